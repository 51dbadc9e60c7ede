// What the scenes' bot can do, one thing at a time.
#include "games/scenes/scenes.h"
#include "support/course.h"

enum { ENOUGH = 6000 };
#define GOAL "'bot': ['meta']"

static const Options hard = {.difficulty = DIFFICULTY_HARD};

static const char *marker(const char *members, Vec3 centre) {
    return piece("caja", centre, V(0.6, 0.6, 0.6), quoted("'solida': false, %s", members));
}

static const char *goal_at(Vec3 centre) {
    return marker("'id': 'meta'", centre);
}

static const char *coin_at(Vec3 centre) {
    return marker("'etiquetas': ['coin']", centre);
}

// 3 wide, from z = -2 to z = 20, with walls and a roof.
static const char *tunnel(double height) {
    return ITEMS(block(V(-2, -1, -2), V(2, 0, 20)), block(V(-2, 0, -2), V(-1.5, height, 20)),
                 block(V(1.5, 0, -2), V(2, height, 20)), block(V(-2, height, -2), V(2, height + 9, 20)));
}

static Package *with_script(Setup setup, const char *script) {
    setup.manifest = quoted("%s, 'script': 'main.js'", setup.manifest);
    const Package *plain = package_for(setup);
    const char *ending = "mundo.alTocar('meta', () => juego.ganar());";
    return PACKAGE("juego.json", package_find(plain, "juego.json")->data, "escenas/s.json",
                   package_find(plain, "escenas/s.json")->data, "main.js", quoted("%s %s", ending, script));
}

static BotRun win_unhurt(const Package *package) {
    BotRun run = bot_run(package, hard, ENOUGH);
    assert_string_equal(run.excuse, "");
    assert_true(run.won);
    assert_int_equal(run.respawns, 0);
    return run;
}

TEST(on_level_ground_it_runs_straight_there) {
    BotRun run = win_unhurt(package_for((Setup){ITEMS(FLOOR, goal_at(V(-24, 1, 18))), .manifest = GOAL}));
    assert_in_range(run.room->tick, 290, 310); // 30 units at 6 a second
}

TEST(it_takes_the_far_coin_before_a_drop_with_no_way_back) {
    const char *pieces = ITEMS(block(V(-20, -1, -2), V(1, 0, 2)), block(V(1, -7, -2), V(9, -6, 2)),
                               coin_at(V(-18, 1, 0)), coin_at(V(3, -5, 0)), goal_at(V(8, -5, 0)));
    win_unhurt(package_for((Setup){pieces, .manifest = "'bot': ['#coin', 'meta']"}));
}

TEST(it_respawns_if_that_is_the_only_way_back) {
    const char *pieces = ITEMS(block(V(-4, -1, -2), V(1, 0, 2)), block(V(1, -7, -2), V(6, -6, 2)), coin_at(V(3, -5, 0)),
                               goal_at(V(-3, 1, 0)));
    BotRun run = bot_run(package_for((Setup){pieces, .manifest = "'bot': ['#coin', 'meta']"}), hard, ENOUGH);
    assert_true(run.won);
    assert_int_equal(run.respawns, 1);
}

TEST(it_snatches_a_coin_over_a_gap) {
    const char *pieces =
        ITEMS(block(V(-2, -1, -2), V(2, 0, 2)), block(V(6, -1, -2), V(9, 0, 2)), coin_at(V(4, 3.5, 0)));
    win_unhurt(package_for((Setup){pieces, .manifest = "'bot': ['#coin']"}));
}

TEST(it_keeps_off_lava_that_only_the_script_punishes) {
    const char *lava = piece("caja", V(0, 0, 8), V(3, 0.2, 3), "'etiquetas': ['lava']");
    win_unhurt(with_script((Setup){ITEMS(tunnel(6), lava, goal_at(V(0, 1, 18))), .manifest = GOAL},
                           "mundo.alTocar('#lava', (lava, player) => player.reaparecer());"));
}

TEST(it_gets_past_guards_on_patrol_in_a_side_view) {
    Setup setup = {ITEMS(block(V(-2, -1, -2), V(30, 0, 2)), goal_at(V(28, 1, 0))), .manifest = GOAL,
                   .scene =
                       "'vista': 'lateral', 'actores': ["
                       "{'posicion': [9, 0, 0], 'tamano': [1, 1, 1], 'etiquetas': ['peligro'], 'patrulla': 'bordes'},"
                       "{'posicion': [20, 0, 0], 'tamano': [1, 1, 1], 'etiquetas': ['peligro'], "
                       "'patrulla': [[8, 0, 0], [24, 0, 0]]}]"};
    win_unhurt(with_script(setup, "mundo.alTocar('#peligro', (guard, player) => player.reaparecer());"));
}

TEST(it_waits_for_a_door_that_the_script_opens) {
    const char *door = piece("caja", V(0, 2, 8), V(3, 4, 1), "'id': 'door'");
    BotRun run = win_unhurt(with_script((Setup){ITEMS(tunnel(4), door, goal_at(V(0, 1, 18))), .manifest = GOAL},
                                        "juego.despues(10, () => mundo.pieza('door').moverA([0, -3, 8], 1));"));
    assert_in_range(run.room->tick, 600, 850);
}

TEST(it_rides_a_lift_that_the_script_moves_once_it_is_stood_on) {
    const char *pieces =
        ITEMS(block(V(-3, -1, -3), V(3, 0, 3)), piece("caja", V(-4.5, -0.5, 0), V(3, 1, 3), "'id': 'lift'"),
              block(V(-3, 7, -3), V(3, 8, 3)), goal_at(V(2, 9, 0)));
    win_unhurt(
        with_script((Setup){pieces, .manifest = "'bot': ['lift', 'meta']"},
                    "mundo.alTocar('lift', (lift) => juego.despues(0.5, () => lift.moverA([-4.5, 7.5, 0], 3)));"));
}

TEST(it_stands_still_while_the_script_says_so_and_then_goes_on) {
    const char *script = "juego.cada(2, () => { juego.detenerBots(1); juego.despues(0.2, () => {"
                         "const [player] = juego.jugadores(), z = player.posicion[2];"
                         "juego.despues(0.75, () => player.posicion[2] === z || juego.perder()); }); });";
    win_unhurt(with_script((Setup){ITEMS(FLOOR, goal_at(V(0, 1, 40))), .manifest = GOAL}, script));
}

TEST(it_crosses_by_ferry_though_it_is_stopped_again_and_again) {
    const char *ferry = piece("caja", V(0, -0.5, 4), V(3, 1, 3),
                              "'movimiento': {'tipo': 'vaiven', 'hasta': [0, -0.5, 16], 'duracion': 3, 'espera': 0.5}");
    const char *pieces =
        ITEMS(block(V(-2, -1, -2), V(2, 0, 2)), ferry, block(V(-2, -1, 18), V(2, 0, 24)), goal_at(V(0, 1, 23)));
    win_unhurt(with_script((Setup){pieces, .manifest = GOAL}, "juego.cada(3.1, () => juego.detenerBots(1.7));"));
}

TEST(it_makes_do_with_the_speed_and_jump_that_the_script_gives_it) {
    const char *pieces =
        ITEMS(block(V(-2, -1, -2), V(2, 0, 4)), block(V(-2, -1, 13), V(2, 4, 20)), goal_at(V(0, 5, 18)));
    win_unhurt(with_script((Setup){pieces, .manifest = GOAL},
                           "juego.despues(2, () => Object.assign(juego.jugadores()[0], {rapidez: 12, salto: 6}));"));
}

TEST(it_learns_not_to_wait_on_what_gives_way) {
    const char *lift = piece("caja", V(0, -0.5, 13), V(3, 1, 3),
                             "'movimiento': {'tipo': 'vaiven', 'hasta': [0, 7.5, 13], 'duracion': 3, 'espera': 1}");
    const char *pieces =
        ITEMS(block(V(-2, -1, -2), V(2, 0, 2)), piece("caja", V(0, -0.5, 7), V(3, 1, 3), "'etiquetas': ['tile']"), lift,
              block(V(-2, 7, 15), V(2, 8, 20)), goal_at(V(0, 9, 18)));
    const char *script = "mundo.alTocar('#tile', (tile) => { juego.despues(0.8, () => tile.solida = false);"
                         "juego.despues(1.6, () => tile.solida = true); });";
    BotRun run = bot_run(with_script((Setup){pieces, .manifest = GOAL}, script), hard, ENOUGH);
    assert_true(run.won);
    assert_in_range(run.respawns, 0, 1);
}

TEST(each_bot_passes_a_checkpoint_for_itself) {
    Setup setup = {FLOOR, .manifest = "'bot': ['post', 'meta'], 'jugadores': {'min': 1, 'max': 2}",
                   .scene = "'zonas': [{'id': 'post', 'forma': 'caja', 'posicion': [12, 1, 0], 'tamano': [2, 2, 2]},"
                            "{'id': 'meta', 'forma': 'caja', 'posicion': [0, 1, 12], 'tamano': [2, 2, 2]}]"};
    const char *script = "juego.jugadores()[1].rapidez = 2; let passes = 0; mundo.alEntrar('post', () => passes++);"
                         "mundo.alEntrar('meta', (zone, who) => who.asiento === 2 && passes === 2 && juego.ganar());";
    assert_true(bot_run(with_script(setup, script), (Options){.seats = 2, .difficulty = DIFFICULTY_HARD}, ENOUGH).won);
}

TEST(it_pushes_a_crate_that_blocks_the_way) {
    const char *crate = piece("caja", V(0, 0.95, 6), V(2.6, 1.9, 1.5), "'fisica': 'dinamica', 'masa': 0.5");
    win_unhurt(package_for((Setup){ITEMS(tunnel(2.2), crate, goal_at(V(0, 1, 12))), .manifest = GOAL}));
}

TEST(it_solves_a_panel_that_is_a_goal) {
    const char *panel = piece("caja", V(6, 1.5, 6), V(2, 2, 0.2), "'id': 'meta', 'acertijo': 'p'");
    win_unhurt(package_for(
        (Setup){ITEMS(FLOOR, panel), .manifest = GOAL, .puzzle = "['+-+xE', '|.|.|', '+x+-+', '|.|.x', 'S-+-+']"}));
}

TEST(out_of_reach_it_names_the_goal_and_the_nearest_point) {
    const char *pieces =
        ITEMS(block(V(-3, -1, -3), V(3, 0, 3)), block(V(-3, -1, 11), V(3, 0, 14)), goal_at(V(0, 1, 12)));
    BotRun run = bot_run(package_for((Setup){pieces, .manifest = GOAL}), hard, ENOUGH);
    assert_false(run.won);
    assert_contains(run.excuse, "no way to \"meta\" at [0.0, 1.0, 12.0]");
    assert_contains(run.excuse, "the nearest point that it reached was [0.0, 0.0, ");
    assert_near(scene_world(run.room->state)->players[0].avatar.walker.feet.z, 3, 0.5);
}

TEST(it_says_so_if_there_is_nothing_to_reach_or_the_game_does_not_end) {
    assert_contains(bot_run(package_for((Setup){.pieces = FLOOR}), hard, ENOUGH).excuse, "lists no goal");
    Setup setup = {ITEMS(FLOOR, coin_at(V(0, 1, 3))), .manifest = "'bot': ['#coin']"};
    assert_contains(bot_run(with_script(setup, ""), hard, ENOUGH).excuse, "the game has not ended");
}

TEST(weaker_bots_take_longer_and_the_same_seed_gives_the_same_game) {
    int ticks[DIFFICULTY_COUNT];
    for (int strength = 0; strength < DIFFICULTY_COUNT; strength++) {
        Options options = {.difficulty = (Difficulty)strength};
        BotRun run = bot_run(random_course(8), options, ENOUGH);
        assert_true(run.won && room_hash(run.room) == room_hash(bot_run(random_course(8), options, ENOUGH).room));
        ticks[strength] = run.room->tick;
    }
    assert_true(ticks[DIFFICULTY_EASY] > ticks[DIFFICULTY_HARD] && ticks[DIFFICULTY_NORMAL] >= ticks[DIFFICULTY_HARD]);
}

RUN_TESTS(CASE(on_level_ground_it_runs_straight_there), CASE(it_takes_the_far_coin_before_a_drop_with_no_way_back),
          CASE(it_respawns_if_that_is_the_only_way_back), CASE(it_snatches_a_coin_over_a_gap),
          CASE(it_keeps_off_lava_that_only_the_script_punishes), CASE(it_gets_past_guards_on_patrol_in_a_side_view),
          CASE(it_waits_for_a_door_that_the_script_opens),
          CASE(it_rides_a_lift_that_the_script_moves_once_it_is_stood_on),
          CASE(it_stands_still_while_the_script_says_so_and_then_goes_on),
          CASE(it_crosses_by_ferry_though_it_is_stopped_again_and_again),
          CASE(it_makes_do_with_the_speed_and_jump_that_the_script_gives_it),
          CASE(it_learns_not_to_wait_on_what_gives_way), CASE(each_bot_passes_a_checkpoint_for_itself),
          CASE(it_pushes_a_crate_that_blocks_the_way), CASE(it_solves_a_panel_that_is_a_goal),
          CASE(out_of_reach_it_names_the_goal_and_the_nearest_point),
          CASE(it_says_so_if_there_is_nothing_to_reach_or_the_game_does_not_end),
          CASE(weaker_bots_take_longer_and_the_same_seed_gives_the_same_game))
