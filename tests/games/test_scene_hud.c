// What is written over a scene, from the world through the stream of changes to the marks of a picture.
#include "games/scenes/hud/dashboard.h"
#include "games/scenes/scenes.h"
#include "room/room.h"
#include "support/sim.h"
#include "ui/scores.h"

#define SPRITE "{'formato': 1, 'ancho': 1, 'alto': 1, 'paleta': ['rojo'], 'cuadros': [['0']]}"
#define LADDER_MAP \
    "'mapas': [{'id': 'm', 'baldosas': {'H': {'material': 'gris', 'colision': 'escalera'}}, 'capas': [{'filas': ['H']}]}]"

typedef struct Show {
    Room *room;
    World *world;
    Stage *stage;
} Show;

static void tell(Show *show) {
    assert_true(scene_front.advance(show->stage, room_news(show->room)));
}

static Show *open_show(int seats) {
    Package *package = package_for((Setup){ITEMS(FLOOR, piece("caja", V(0, 1, -2), V(2, 2, 1), "'acertijo': 'p'")),
                                           .puzzle = "['*-E', '|.|', 'S-+']"});
    package_add(&scratch, package, source_of("laminas/l.json", quoted(SPRITE)));
    Cartridge cartridge = cartridge_of(package);
    Show *show = ARENA_NEW(&scratch, Show);
    show->room = room_open(&scratch, cartridge, &(Options){.seats = seats, .view = -1});
    show->world = (World *)scene_world(show->room->state);
    show->stage = scene_front.open(&scratch, cartridge.contents, &show->room->options);
    tell(show);
    return show;
}

static void step(Show *show, unsigned controls) {
    room_step(show->room, (Input[MAX_SEATS]){{.controls = controls}});
    tell(show);
}

static void put(Show *show, HudItem item, const char *text) {
    saying_set(&item.text, (const char *[]){text, text, "ż"});
    assert_true(hud_put(&scratch, &show->world->hud, &item));
}

static void change_at_random(Show *show, Random *random, int seats) {
    static const char *const texts[] = {"", "Vidas", "a\tb\nlonger name\t12\n", "one\ntwo\n\nthree",
                                        "\t\t\t\t\t\t\t\t\n\n"};
    char endless[SAYING_SIZE] = "";
    memset(endless, 'W', sizeof endless - 1);
    HudItem item = {{(char)('a' + random_below(random, 12))},
                    random_below(random, seats + 1) - 1,
                    (HudKind)random_below(random, HUD_KIND_COUNT),
                    random_below(random, ANCHOR_COUNT + 1) - 1,
                    -1,
                    .start = show->world->clock,
                    .amount = random_below(random, 9) ? random_below(random, 9) : 1e12};
    if (random_below(random, 4) == 0) {
        hud_remove(&show->world->hud, item.id, item.seat);
    } else {
        put(show, item, random_below(random, 12) ? texts[random_below(random, COUNT_OF(texts))] : endless);
    }
}

static Ui begin_picture(Frame *frame, int width, int height) {
    frame_begin(frame, width, height);
    return ui_begin(frame, words_load(&scratch, LANGUAGE_EN));
}

TEST(a_spectator_has_the_items_that_the_world_has) {
    Random random = {1};
    Show *show = open_show(2);
    for (int tick = 0; tick < 400; tick++) {
        for (int i = random_below(&random, 4); i > 0; i--) {
            change_at_random(show, &random, 2);
        }
        step(show, 0);
        assert_int_equal(show->stage->bulletin.items.count, show->world->hud.items.count);
        for (int i = 0; i < show->world->hud.items.count; i++) {
            const HudItem *real = &show->world->hud.items.items[i];
            const HudItem *seen = &show->stage->bulletin.items.items[i].item;
            assert_true(seen->seat == real->seat && seen->kind == real->kind && seen->amount == real->amount);
            assert_string_equal(seen->id, real->id);
            assert_string_equal(seen->text.in[LANGUAGE_EN], real->text.in[LANGUAGE_EN]);
            assert_string_equal(seen->text.in[LANGUAGE_PL], "ż");
        }
    }
}

TEST(text_loses_only_what_cannot_be_shown) {
    Show *show = open_show(1);
    put(show, (HudItem){"t", .seat = NO_SEAT}, "\x1b[2J%s <b>ñ</b>\r\n\xe2\x80\x8b\xc2\x9b!");
    step(show, 0);
    assert_string_equal(show->stage->bulletin.items.items[0].item.text.in[LANGUAGE_EN], "[2J%s <b>ñ</b>\n!");
}

static void assert_apart_and_within(const Shelves *shelves, const Frame *frame) {
    for (int i = 0; i < shelves->count; i++) {
        Rect a = shelves->taken[i];
        assert_between(a.x, 0, frame->width - a.width + 1e-6);
        assert_between(a.y, 0, frame->height - a.height + 1e-6);
        for (int j = 0; j < i; j++) {
            Rect b = shelves->taken[j];
            assert_true(a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height);
        }
    }
}

TEST(items_never_overlap_or_leave_the_window) {
    Random random = {2};
    Frame frame = {.arena = &scratch, .font = font_open(&scratch)};
    int placed = 0;
    for (int trial = 0; trial < 40; trial++) {
        int seats = 1 + trial % MAX_VIEWPORTS;
        Show *show = open_show(seats);
        for (int i = 0; i < trial; i++) {
            change_at_random(show, &random, seats);
        }
        step(show, 0);
        Ui ui = begin_picture(&frame, 100 + random_below(&random, 1900), 100 + random_below(&random, 1200));
        scene_front.draw(show->stage, &(Moment){0}, &ui);
        Shelves shelves = {0};
        dashboard_draw(show->stage, &(Moment){0}, &ui, &shelves);
        assert_apart_and_within(&shelves, &frame);
        placed += shelves.count;
    }
    assert_between(placed, 300, 780);
}

TEST(players_are_ranked_with_ties_shared_and_null_last) {
    Show *show = open_show(4);
    const double scores[] = {99, 2.5, 7, 7};
    for (int seat = 0; seat < 4; seat++) {
        show->world->players[seat].score = scores[seat];
    }
    show->world->players[0].is_unranked = show->world->ending.over = true;
    step(show, 0);
    const Placing expected[] = {{2, 1, 7}, {3, 1, 7}, {1, 3, 2.5}, {0, 0, 99}};
    assert_int_equal(show->stage->bulletin.results.count, 4);
    assert_memory_equal(show->stage->bulletin.results.placings, expected, sizeof expected);
}

TEST(scores_are_written_as_points_or_as_times) {
    const struct {
        double score;
        const char *points, *time;
    } cases[] = {{0, "0", "0:00.00"},
                 {120, "120", "2:00.00"},
                 {59.999, "60", "1:00.00"},
                 {-2.5, "-2.5", "-0:02.50"},
                 {65.31, "65.31", "1:05.31"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[SCORE_TEXT_SIZE];
        ui_format_score(text, cases[i].score, false);
        assert_string_equal(text, cases[i].points);
        ui_format_score(text, cases[i].score, true);
        assert_string_equal(text, cases[i].time);
    }
}

// One message that has every record, with a few of its bytes changed.
TEST(a_damaged_message_is_refused_or_drawn) {
    Random random = {3};
    Show *show = open_show(1);
    for (int i = 0; i < 6; i++) {
        put(show, (HudItem){{(char)('a' + i)}, NO_SEAT, (HudKind)i, -1, -1, .amount = 3}, "a\tb");
    }
    step(show, CONTROL_ACTION);
    step(show, UP);
    show->world->ending = (Ending){true, .winner = 0, .fault = "a.js:1:1: no\nat f"};
    Buffer message = {.arena = &scratch};
    scene_rules.write_changes(show->room->state, scene_rules.new_watcher(&scratch), &message);
    Frame frame = {.arena = &scratch, .font = font_open(&scratch)};
    Ui ui = begin_picture(&frame, 320, 200);
    int refused = 0;
    for (int trial = 0; trial < 1500; trial++) {
        Arena arena = {0};
        char *bytes = arena_copy(&arena, message.data, message.size);
        bytes[random_below(&random, (int)message.size)] = (char)random_below(&random, trial % 2 ? 256 : 8);
        Stage *stage = scene_front.open(&arena, show->room->cartridge.contents, &show->room->options);
        refused += !scene_front.advance(stage, (News){.changes = {bytes, message.size, 0, false}});
        stage->bulletin.is_over &= trial % 3 == 0;
        frame_begin(&frame, 320, 200);
        if (stage->scenes_begun > 0) {
            scene_front.draw(stage, &(Moment){0}, &ui);
        }
        arena_free(&arena);
    }
    assert_between(refused, 100, 1400);
}

// Whether naming one more control adds to what is drawn.
static bool hints_at(Setup setup, const char *script, Legend legend) {
    Package *package = package_for(setup);
    package_add(&scratch, package, source_of("scripts/part.js", script));
    package_add(&scratch, package, source_of("scripts/dedalo.d.ts", "accion accion2"));
    Cartridge cartridge = cartridge_of(package);
    Show show = {.room = room_open(&scratch, cartridge, &(Options){.seats = 1, .view = VIEW_SIDE})};
    show.stage = scene_front.open(&scratch, cartridge.contents, &show.room->options);
    tell(&show);
    for (int tick = 0; tick < 30; tick++) {
        step(&show, 0);
    }
    Frame frame = {.arena = &scratch, .font = font_open(&scratch)};
    legend.move = legend.sideways = "M";
    const Legend legends[] = {{.move = "M", .sideways = "M"}, legend};
    int marks[COUNT_OF(legends)];
    for (int i = 0; i < COUNT_OF(legends); i++) {
        Ui ui = begin_picture(&frame, 1280, 720);
        Moment moment = {1, .audience = AUDIENCE_PLAYER};
        moment.legends[0] = legends[i];
        scene_front.draw(show.stage, &moment, &ui);
        marks[i] = frame.marks.count;
    }
    return marks[1] > marks[0];
}

TEST(only_the_controls_that_a_game_can_use_are_hinted_at) {
    const Setup bare = {.pieces = FLOOR};
    const Setup panel = {ITEMS(FLOOR, piece("caja", V(0, 1, -20), V(2, 2, 1), "'acertijo': 'p'")),
                         .puzzle = "['*-E', '|.|', 'S-+']"};
    const Setup ladder = {FLOOR, .scene = LADDER_MAP};
    const struct {
        Setup setup;
        const char *script;
        bool climb, action, action2;
    } cases[] = {{bare, "hud.barra('a', fraccion); acciones(accion_2, accion22);", false, false, false},
                 {bare, "fraccion; juego.alPulsar('accion', f);", false, true, false},
                 {bare, "player.controles.accion2", false, false, true},
                 {bare, "const { accion2, accion } = player.controles;", false, true, true},
                 {panel, "", false, true, false},
                 {ladder, "", true, false, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(hints_at(cases[i].setup, cases[i].script, (Legend){.climb = "W"}), cases[i].climb);
        assert_int_equal(hints_at(cases[i].setup, cases[i].script, (Legend){.action = "E"}), cases[i].action);
        assert_int_equal(hints_at(cases[i].setup, cases[i].script, (Legend){.action2 = "Q"}), cases[i].action2);
    }
}

TEST(a_notice_keeps_clear_of_the_top_half_and_of_the_hints) {
    Frame frame = {.arena = &scratch, .font = font_open(&scratch)};
    Ui ui = begin_picture(&frame, 1280, 720);
    ui_notice(&ui, RGB_MENTA, "Changes loaded");
    assert_true(frame.marks.count > 0);
    for (int i = 0; i < frame.marks.count; i++) {
        Rect rect = frame.marks.items[i].rect;
        assert_between(rect.y + rect.height / 2, 360, 720 - (HUD_MARGIN + 42) * ui.scale);
    }
}

RUN_TESTS(CASE(only_the_controls_that_a_game_can_use_are_hinted_at),
          CASE(a_notice_keeps_clear_of_the_top_half_and_of_the_hints),
          CASE(a_spectator_has_the_items_that_the_world_has), CASE(text_loses_only_what_cannot_be_shown),
          CASE(items_never_overlap_or_leave_the_window), CASE(players_are_ranked_with_ties_shared_and_null_last),
          CASE(scores_are_written_as_points_or_as_times), CASE(a_damaged_message_is_refused_or_drawn))
