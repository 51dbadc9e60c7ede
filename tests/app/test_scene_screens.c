// A scripted scene in the whole app: its panel, its end screen, its scores and what it keeps.
#include "app/driver.h"
#include "games/scenes/front/stage.h"
#include "games/scenes/scenes.h"

static void write_script(const char *script) {
    write_text(data_path("g/juego.js"), script);
}

static App *open_game(const char *order, const char *script) {
    use_new_data_folder();
    write_text(
        data_path("g/juego.json"),
        quoted("{'formato': 1, 'id': 'g', 'escenaInicial': 's', 'script': 'juego.js', 'puntajes': {'orden': '%s'}}",
               order));
    write_text(
        data_path("g/escenas/s.json"),
        quoted(
            "{'formato': 1, 'id': 's', 'apariciones': [{'id': 'a', 'posicion': [0, 0, 2], 'rotacionY': 180}], 'piezas': ["
            "{'forma': 'caja', 'posicion': [0, -1, 0], 'tamano': [9, 2, 9], 'material': 'gris'}]}"));
    write_text(data_path("g/acertijos/p.json"), quoted("{'formato': 1, 'filas': ['*-E', '|.|', 'S-+']}"));
    write_script(script);
    App *app = open_app();
    drop(app, data_path("g"));
    assert_non_null(app->play.sitting);
    return app;
}

static void play_on(App *app) {
    sitting_run(app->play.sitting, 1.2);
    settle(app);
}

static const char *scores_in(const App *app, const char *name) {
    Save save = save_read(&scratch, source_of("", text_of_file(app->play.sitting->stored.path)),
                          &(Diagnostics){.arena = &scratch});
    const ScoreTable *table = save_table(&save, name);
    Buffer text = {.arena = &scratch};
    for (int i = 0; table && i < table->scores.count; i++) {
        buffer_format(&text, "%g ", table->scores.items[i].points);
    }
    return buffer_string(&text);
}

// Each play scores what the list says, and loses if that is 1.
static const char counting[] = "const play = juego.guardado.plays ?? 0;"
                               "juego.guardado.plays = play + 1;"
                               "juego.despues(0.1, () => {"
                               "  const [player] = juego.jugadores();"
                               "  player.puntos = juego.dificultad == 'dificil' ? 50 : [5, null, 9, 1][play];"
                               "  if (player.puntos == 1) juego.perder(); else juego.ganar();"
                               "});";

static App *play_four_times(const char *order) {
    App *app = open_game(order, counting);
    play_on(app);
    for (int i = 0; i < 3; i++) {
        assert_string_equal(app->shell->gui.screen, "end");
        tap_widget(app, 0);
        play_on(app);
    }
    return app;
}

TEST(each_difficulty_has_its_table_and_each_play_starts_from_what_was_kept) {
    App *app = play_four_times("mayor");
    tap_widget(app, 1);
    tap_widget(app, 0);
    play_on(app);
    assert_string_equal(scores_in(app, "normal/mayor-puntos"), "9 5 1 ");
    assert_string_equal(scores_in(app, "dificil/mayor-puntos"), "50 ");
    assert_contains(text_of_file(app->play.sitting->stored.path), "\"plays\":5");
    assert_true(app_close(app));
}

TEST(where_less_is_better_a_lost_game_is_not_ranked) {
    App *app = play_four_times("menor");
    assert_string_equal(scores_in(app, "normal/menor-puntos"), "5 9 ");
    assert_true(app_close(app));
}

TEST(a_fault_is_shown_and_saving_a_fix_starts_again) {
    App *app = open_game("mayor", "\njuego.despues(0.1, () => nada());");
    play_on(app);
    assert_true(
        text_starts_with(((const Stage *)app->play.sitting->visit.front)->bulletin.results.fault, "juego.js:2:"));
    assert_string_equal(scores_in(app, "normal/mayor-puntos"), "");
    write_script("");
    for (int tries = 0; tries < 200 && !sitting_is_live(app->play.sitting); tries++) {
        SDL_Delay(20);
        settle(app);
    }
    assert_true(play_takes_input(&app->play));
    assert_true(app_close(app));
}

static void finger(App *app, SDL_EventType type, double column, double row) {
    const Stage *stage = app->play.sitting->visit.front;
    Vec3 at = easel_point(&stage->bulletin.panels.items[0]->tableau.easel, (Vec3){column, row, 0});
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = type,
                                           .fingerID = 1,
                                           .x = (float)(at.x / app->shell->frame.width),
                                           .y = (float)(at.y / app->shell->frame.height)}});
    settle(app);
}

TEST(a_finger_enters_leaves_and_solves_a_panel_that_the_script_made) {
    App *app = open_game(
        "mayor",
        "mundo.crear({id: 'p', forma: 'esfera', posicion: [0, 1, -1], tamano: [2, 2, 2], material: 'rojo', acertijo: 'p'});"
        "juego.alPulsar('accion', () => juego.perder());"
        "mundo.alResolver('p', () => juego.despues(2, () => juego.ganar()));");
    const World *world = scene_world(app->play.sitting->visit.state);
    const int widgets[] = {0, 3, 0}; // the prompt, the way out, and the prompt
    play_on(app);
    for (int i = 0; i < COUNT_OF(widgets); i++) {
        tap_widget(app, widgets[i]);
        play_on(app);
        assert_int_equal(panel_of_seat(world, 0) != NULL, i != 1);
    }
    finger(app, SDL_EVENT_FINGER_DOWN, 0, 1);
    finger(app, SDL_EVENT_FINGER_MOTION, 0, 0);
    finger(app, SDL_EVENT_FINGER_MOTION, 1, 0);
    play_on(app);
    play_on(app);
    assert_true(app->play.sitting->visit.outcome.won);
    assert_true(app_close(app));
}

RUN_TESTS(CASE(each_difficulty_has_its_table_and_each_play_starts_from_what_was_kept),
          CASE(where_less_is_better_a_lost_game_is_not_ranked), CASE(a_fault_is_shown_and_saving_a_fix_starts_again),
          CASE(a_finger_enters_leaves_and_solves_a_panel_that_the_script_made))
