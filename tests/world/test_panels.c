// Puzzle panels, as the room plays them.
#include "support/sim.h"
#include "world/props.h"

enum { ACTION = CONTROL_ACTION, LEAVE = CONTROL_ACTION2 };

// Only the way by the top left corner takes the diamond.
#define PUZZLE "['*-E', '|.|', 'S-+']"

// Its face is at z = 0, and reaches 1 to each side.
static const char *panel_with(const char *more) {
    return piece("caja", V(0, 1, -0.5), V(2, 2, 1), quoted("'id': 'p', 'acertijo': 'p'%s", more));
}

static Sim *start_at(Vec3 feet) {
    return SIM(ITEMS(FLOOR, panel_with("")), feet, .manifest = "'bot': ['p']", .seats = 2, .puzzle = PUZZLE);
}

static void tap(Sim *sim, unsigned controls) {
    sim_hold(sim, controls, 1);
    sim_hold(sim, 0, 1);
}

static void solve(Sim *sim) {
    tap(sim, ACTION);
    tap(sim, UP);
    tap(sim, RIGHT);
}

static const char *path_of(const Sim *sim) {
    char text[PATH_TEXT_SIZE];
    path_format(text, &panel_of_piece(&sim->world, 1)->attempt.stroke.path);
    return quoted("%s", text);
}

TEST(it_is_entered_from_within_three_units_and_not_from_behind) {
    const struct {
        Vec3 feet;
        bool enters;
    } cases[] = {
        {{0, 0, 2.95}, true}, {{0, 0, 3.05}, false}, {{3, 0, 2}, true}, {{3.5, 0, 2}, false}, {{0, 0, -1.6}, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Sim *sim = start_at(cases[i].feet);
        tap(sim, ACTION);
        assert_int_equal(panel_of_seat(&sim->world, 0) != NULL, cases[i].enters);
        assert_int_equal(sim_count(sim, HAPPENED_PRESS), !cases[i].enters);
    }
}

TEST(the_controls_go_to_the_puzzle_and_the_path_outlasts_leaving) {
    Sim *sim = start_at(V(0, 0, 2));
    tap(sim, ACTION);
    assert_string_equal(path_of(sim), "");
    sim_hold(sim, UP | JUMP, 30);
    assert_vec3(sim->body->feet, 0, 0, 2, 0.02);
    sim_hold(sim, LEAVE | CONTROL_RESTART, 3);
    assert_null(panel_of_seat(&sim->world, 0));
    assert_string_equal(path_of(sim), "0,1:U");
    assert_int_equal(sim_count(sim, HAPPENED_PRESS), 0);
    sim_hold(sim, UP, 30);
    assert_between(sim->body->feet.z, 3, 9);
}

TEST(a_goal_counts_when_it_is_solved_and_only_once) {
    Sim *sim = start_at(V(0, 0, 2));
    sim_hold(sim, DOWN, 60);
    assert_contains(sim_ids(sim, HAPPENED_TOUCH), "p ");
    tap(sim, ACTION);
    tap(sim, RIGHT);
    tap(sim, UP);
    assert_false(sim->world.ending.won);
    tap(sim, CONTROL_RESTART);
    solve(sim);
    assert_true(sim->world.ending.won);
    assert_null(panel_of_seat(&sim->world, 0));
    solve(sim);
    assert_string_equal(sim_ids(sim, HAPPENED_SOLVE), "p ");
}

TEST(one_solved_before_its_turn_counts_when_that_comes) {
    Sim *sim = SIM(ITEMS(FLOOR, panel_with(""), piece("caja", V(0, 1, 6), V(1, 2, 1), "'id': 'first'")), V(0, 0, 2),
                   .manifest = "'bot': ['first', 'p']", .puzzle = PUZZLE);
    solve(sim);
    assert_false(sim->world.ending.won);
    sim_hold(sim, UP, 90);
    assert_true(sim->world.ending.won);
}

TEST(one_seat_plays_at_a_time) {
    Sim *sim = start_at(V(0, 0, 2));
    world_step(&sim->world, (Input[]){{.controls = ACTION}, {.controls = ACTION}});
    assert_non_null(panel_of_seat(&sim->world, 0));
    assert_null(panel_of_seat(&sim->world, 1));
    world_step(&sim->world, (Input[]){{.controls = CONTROL_LEAVE}, {0}});
    world_step(&sim->world, (Input[]){{0}, {.controls = ACTION}});
    assert_non_null(panel_of_seat(&sim->world, 1));
}

TEST(a_player_is_let_go_when_moved_or_when_the_piece_goes) {
    Sim *sim = start_at(V(0, 0, 2));
    tap(sim, ACTION);
    AvatarReport report = {0};
    avatar_teleport(&sim->level, sim->world.tick, sim->avatar, V(0, 0, 1), &report);
    sim_hold(sim, 0, 1);
    assert_null(panel_of_seat(&sim->world, 0));
    tap(sim, ACTION);
    assert_non_null(panel_of_seat(&sim->world, 0));
    prop_remove(&sim->world, 1);
    assert_null(panel_of_seat(&sim->world, 0));
    assert_null(panel_of_piece(&sim->world, 1));
}

TEST(the_path_is_hashed) {
    Sim *sims[] = {start_at(V(0, 0, 2)), start_at(V(0, 0, 2))};
    for (int i = 0; i < 2; i++) {
        tap(sims[i], ACTION);
        tap(sims[i], i ? UP : RIGHT);
        tap(sims[i], LEAVE);
    }
    assert_int_not_equal(world_hash(&sims[0]->world), world_hash(&sims[1]->world));
}

TEST(the_puzzles_of_a_game_of_scenes_are_checked) {
    assert_contains(report_of(package_for((Setup){panel_with(""), .puzzle = "['+-E', '|.|', '+-+']"})),
                    "acertijos/p.json:1:");
}

RUN_TESTS(CASE(it_is_entered_from_within_three_units_and_not_from_behind),
          CASE(the_controls_go_to_the_puzzle_and_the_path_outlasts_leaving),
          CASE(a_goal_counts_when_it_is_solved_and_only_once), CASE(one_solved_before_its_turn_counts_when_that_comes),
          CASE(one_seat_plays_at_a_time), CASE(a_player_is_let_go_when_moved_or_when_the_piece_goes),
          CASE(the_path_is_hashed), CASE(the_puzzles_of_a_game_of_scenes_are_checked))
