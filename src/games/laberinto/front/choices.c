#include "games/laberinto/front/choices.h"

#include "games/laberinto/course.h"
#include "games/laberinto/front/show.h"
#include "games/laberinto/laberinto.h"
#include "games/settings.h"

static int first_known(int index, int otherwise) {
    return index >= 0 ? index : otherwise;
}

static const ChaseSettings *settings_of(Arena *arena, const Visit *visit, const Options *options) {
    return settings_read(arena, visit->contents, laberinto_rules.settings, options);
}

// What the package starts with. A choice that was made against other defaults is dropped, or its author would edit
// them to no effect.
static const char *defaults_of(Arena *arena, const Visit *visit) {
    const Name *first = &visit->contents->manifest.first_scene;
    return arena_format(arena, "%s/%s", chase_mode_names[settings_of(arena, visit, &(Options){0})->mode],
                        first->text ? first->text : "");
}

Choices choices_read(Arena *arena, const Visit *visit) {
    const Contents *contents = visit->contents;
    const Options *options = &visit->options;
    int named = options->scene ? names_find(&contents->maze_names, options->scene) : -1;
    const char *defaults_then = save_text(visit->save, "inicio");
    bool is_stale = *defaults_then && !text_equal(defaults_then, defaults_of(arena, visit));
    int saved_mode = is_stale || settings_has(arena, options, "modo")
                         ? -1
                         : text_find_word(chase_mode_names, save_text(visit->save, "modo"));
    int saved_maze = is_stale ? -1 : names_find(&contents->maze_names, save_text(visit->save, "laberinto"));
    int view = first_known(options->view, text_find_word(view_names, save_text(visit->save, "vista")));
    const Json *plans = json_member(visit->save->data, "aprender");
    return (Choices){
        .mode = first_known(saved_mode, settings_of(arena, visit, options)->mode),
        .maze = first_known(named, first_known(saved_maze, course_first_maze(contents, MODE_CLASICO))),
        .arcade_maze = first_known(named, course_first_maze(contents, MODE_ARCADE)),
        .view = show_next_view(view_kind_named(first_known(view, VIEW_PLAN)), 0),
        .shows_plans = plans && plans->kind == JSON_BOOL && plans->boolean,
    };
}

void choices_apply(Arena *arena, const Choices *choices, Visit *visit) {
    settings_put(arena, &visit->options, "modo", chase_mode_names[choices->mode]);
    visit->options.scene =
        visit->contents->mazes.items[choices->mode == MODE_ARCADE ? choices->arcade_maze : choices->maze]->id;
    visit->options.view = (int)choices->view;
}

void choices_remember(Arena *arena, const Choices *choices, Visit *visit) {
    Buffer text = {.arena = arena};
    JsonWriter writer = {.out = &text};
    json_open(&writer, NULL, '{');
    json_put_text(&writer, "inicio", defaults_of(arena, visit));
    json_put_text(&writer, "modo", chase_mode_names[choices->mode]);
    json_put_text(&writer, "laberinto", visit->contents->mazes.items[choices->maze]->id);
    json_put_text(&writer, "vista", view_names[choices->view]);
    json_put_bool(&writer, "aprender", choices->shows_plans);
    json_close(&writer, '}');
    save_set_data(visit->save, buffer_string(&text));
}

static const char *figures_of(Arena *arena, const ChaseSettings *settings) {
    return arena_format(arena, "%.10g-%.10g-%.10g-%.10g-%d", settings->player_speed, settings->chaser_speed,
                        settings->frightened_speed, settings->power_seconds, settings->lives);
}

const char *choices_table(Arena *arena, const Visit *visit) {
    const ChaseSettings *settings = settings_of(arena, visit, &visit->options);
    const char *figures = figures_of(arena, settings);
    bool is_usual = text_equal(figures, figures_of(arena, settings_of(arena, visit, &(Options){0})));
    return arena_format(arena, "%s/%s%s%s", chase_mode_names[settings->mode], visit->options.scene, is_usual ? "" : "/",
                        is_usual ? "" : figures);
}
