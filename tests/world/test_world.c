// Zones, views, spawns, spring pads, difficulties, seats and goals.
#include "support/sim.h"
#include "world/props.h"

static const char *zone(const char *id, Vec3 centre, Vec3 size, const char *more) {
    return quoted("{'id': '%s', 'forma': 'caja', 'posicion': [%g, %g, %g], 'tamano': [%g, %g, %g]%s%s}", id, centre.x,
                  centre.y, centre.z, size.x, size.y, size.z, *more ? ", " : "", more);
}

static const char *zones(const char *items) {
    return quoted("'zonas': [%s]", items);
}

static const char *coin(const char *id, double z) {
    return piece("esfera", V(0, 1, z), V(0.5, 0.5, 0.5),
                 quoted("'id': '%s', 'solida': false, 'etiquetas': ['moneda']", id));
}

static const char *view_now(const Sim *sim) {
    return view_names[view_of(&sim->level, avatar_view_zone(&sim->level, sim->avatar))->kind];
}

TEST(each_view_maps_the_controls) {
    const double d = sqrt(0.5);
    const struct {
        const char *view;
        Vec3 up, right;
    } views[] = {
        {"'tercera'", {0, 0, 1}, {-1, 0, 0}},      {"'primera-persona'", {0, 0, 1}, {-1, 0, 0}},
        {"'lateral'", {0, 0, 0}, {1, 0, 0}},       {"{'tipo': 'lateral', 'plano': {'eje': 'x'}}", {0, 0, 0}, {0, 0, 1}},
        {"'plano'", {0, 0, -1}, {1, 0, 0}},        {"'cenital'", {0, 0, -1}, {1, 0, 0}},
        {"'isometrica'", {-d, 0, -d}, {d, 0, -d}},
    };
    for (int i = 0; i < 2 * COUNT_OF(views); i++) {
        Sim *sim = SIM(.pieces = FLOOR, .scene = quoted("'vista': %s", views[i / 2].view));
        sim_hold(sim, i % 2 ? RIGHT : UP, 10);
        Vec3 expected = vec3_scale(i % 2 ? views[i / 2].right : views[i / 2].up, 6);
        assert_vec3(walker_velocity(sim->body), expected.x, 0, expected.z, 1e-9);
    }
}

TEST(yaw_is_set_or_turned_and_a_respawn_resets_it) {
    Sim *sim = SIM(.pieces = block(V(-2, -1, -2), V(2, 0, 2)));
    sim_step(sim, (Input){.controls = CONTROL_SET_YAW, .yaw = 100 * ANGLE_STEPS, .pitch = -900 * ANGLE_STEPS / 10});
    sim_step(sim, (Input){.yaw = -10 * ANGLE_STEPS});
    sim_hold(sim, UP, 10);
    assert_vec3(walker_velocity(sim->body), 6, 0, 0, 1e-9);
    assert_int_equal(sim->avatar->pitch, -STEEPEST_PITCH * ANGLE_STEPS);
    while (sim_count(sim, HAPPENED_FALL) == 0) {
        sim_hold(sim, UP, 1);
    }
    assert_between(sim->lowest, -30, -29);
    assert_vec3(sim->body->feet, 0, 0, 0, 0);
    assert_int_equal(sim->avatar->yaw, 0);
}

TEST(a_zone_gives_one_enter_and_one_exit_at_any_speed) {
    const char *thin =
        ITEMS(zone("start", V(0, 4000, 0), V(4, 4, 4), ""), zone("film", V(0, 500, 0), V(4, 0.001, 4), ""));
    Sim *sim =
        SIM(.pieces = FLOOR, .spawn = V(0, 4000, 0), .scene = ITEMS(zones(thin), "'ambiente': {'gravedad': 4000}"));
    sim_hold(sim, 0, 1);
    assert_string_equal(sim_ids(sim, HAPPENED_ENTER), "start ");
    sim_hold(sim, 0, 120);
    assert_string_equal(sim_ids(sim, HAPPENED_ENTER), "start film ");
    assert_string_equal(sim_ids(sim, HAPPENED_EXIT), "start film ");
}

TEST(a_round_or_turned_zone_is_its_own_shape_and_not_its_box) {
    Sim *sim =
        SIM(.pieces = FLOOR, .spawn = V(3.5, 0, -10),
            .scene = zones(
                "{'id': 'ball', 'forma': 'esfera', 'posicion': [0, 5, 0], 'tamano': [8, 8, 8]},"
                "{'id': 'turned', 'forma': 'caja', 'posicion': [0, 1, 0], 'tamano': [1, 1, 8], 'rotacion': [0, 90, 0]}"));
    sim_hold(sim, UP, 200);
    assert_string_equal(sim_ids(sim, HAPPENED_ENTER), "turned ");
}

TEST(a_checkpoint_moves_the_spawn_and_a_respawn_leaves_and_enters_zones) {
    Sim *sim = SIM(.pieces = block(V(-2, -1, -2), V(2, 0, 8)),
                   .more_spawns = "{'id': 'second', 'posicion': [1, 0, 5], 'rotacionY': 90}",
                   .scene = zones(ITEMS(zone("flag", V(0, 1, 5), V(4, 2, 1), "'aparicion': 'second'"),
                                        zone("pit", V(0, -30, 0), V(99, 9, 99), ""))));
    while (sim_count(sim, HAPPENED_FALL) == 0) {
        sim_hold(sim, UP, 1);
    }
    assert_vec3(sim->body->feet, 1, 0, 5, 0);
    assert_int_equal(sim->avatar->yaw, 90 * ANGLE_STEPS);
    assert_string_equal(sim_ids(sim, HAPPENED_ENTER), "flag pit flag ");
    assert_string_equal(sim_ids(sim, HAPPENED_EXIT), "flag pit ");
    assert_int_equal(sim_count(sim, HAPPENED_CHECKPOINT), 1);
}

TEST(of_overlapping_zones_the_last_entered_gives_the_view) {
    Sim *sim = SIM(.pieces = FLOOR, .scene = zones(ITEMS(zone("inner", V(0, 1, 6), V(9, 4, 2), "'vista': 'primera'"),
                                                         zone("plain", V(0, 1, 6), V(9, 4, 1), ""),
                                                         zone("outer", V(0, 1, 7), V(9, 4, 10),
                                                              "'vista': {'tipo': 'tercera', 'distancia': 3}"))));
    const int expected[] = {-1, 2, 0, 2, 2, -1};
    const int ticks[] = {10, 20, 30, 30, 20, 30};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        sim_hold(sim, UP, ticks[i]);
        assert_int_equal(avatar_view_zone(&sim->level, sim->avatar), expected[i]);
    }
}

TEST(a_side_zone_draws_to_its_centre_at_nine_and_frees_on_leaving) {
    Sim *sim = SIM(.pieces = ITEMS(FLOOR, piece("cilindro", V(-6, 1, 3.3), V(1, 2, 1), "")),
                   .scene = zones(zone("side", V(0, 1, 3), V(20, 9, 9), "'vista': 'lateral'")));
    assert_string_equal(view_now(sim), "lateral");
    sim_hold(sim, UP, 10);
    assert_vec3(sim->body->feet, 0, 0, 1.5, 1e-9);
    sim_hold(sim, LEFT, 120);
    assert_vec3(sim->body->feet, -6 + sqrt(0.95 * 0.95 - 0.09), 0, 3, 1e-4);
    while (avatar_view_zone(&sim->level, sim->avatar) >= 0) {
        sim_hold(sim, RIGHT, 1);
    }
    assert_int_equal(sim->avatar->yaw, 90 * ANGLE_STEPS);
    sim_hold(sim, UP, 30);
    assert_vec3(sim->body->feet, 13.5, 0, 3, 0.1);
}

TEST(a_wall_on_the_way_to_the_plane_stops_only_the_pull) {
    Sim *sim = SIM(.pieces = ITEMS(FLOOR, block(V(-3, 0, -1), V(3, 9, 1))), .spawn = V(0, 0, 2),
                   .scene = "'vista': 'lateral'");
    sim_hold(sim, JUMP, 70);
    assert_near(sim->highest, 2.65, 1e-9);
    assert_vec3(sim->body->feet, 0, 0, 1.45, 1e-4);
    sim_hold(sim, RIGHT, 60);
    assert_vec3(sim->body->feet, 6, 0, 0, 0.4);
    assert_near(sim->body->feet.z, 0, 1e-9);
}

TEST(a_touch_is_reported_once_and_drawn_only_pieces_are_not_there) {
    Sim *sim = SIM(.pieces = ITEMS(FLOOR, coin("coin", 2),
                                   piece("caja", V(0, 1, 4), V(2, 2, 1), "'id': 'ghost', 'fisica': 'ninguna'"),
                                   piece("caja", V(0, 1, 7), V(2, 2, 1), "'id': 'wall'")));
    sim_hold(sim, UP, 200);
    sim_hold(sim, 0, 20);
    assert_string_equal(sim_ids(sim, HAPPENED_TOUCH), "floor coin wall ");
}

TEST(a_spring_pad_gives_its_velocity_whether_jump_is_held_or_not) {
    for (int i = 0; i < 4; i++) {
        Sim *sim =
            SIM(.pieces = ITEMS(FLOOR, piece("caja", V(0, 0.1, 0), V(2, 0.2, 2),
                                             quoted("'impulso': [5, 20, 0], 'solida': %s", i / 2 ? "false" : "true"))),
                .spawn = V(0, 1, 0));
        while (sim_count(sim, HAPPENED_LAUNCH) == 0) {
            sim_hold(sim, i % 2 && sim->world.tick > 0 ? 0 : JUMP, 1);
        }
        double from = sim->body->feet.y;
        assert_vec3(walker_velocity(sim->body), 5, 20, 0, 1e-9);
        sim_hold(sim, i % 2 ? 0 : JUMP, 120);
        assert_near(sim->highest, from + 400.0 / 56, 1e-6);
        assert_near(sim->body->feet.x, 7.2, 0.15);
        assert_int_equal(sim_count(sim, HAPPENED_LAUNCH), 1);
    }
}

TEST(pieces_and_zones_exist_only_in_their_difficulties) {
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Sim *sim =
            SIM(.pieces = ITEMS(FLOOR, piece("caja", V(0, 1, 4), V(2, 2, 1), "'dificultades': ['normal', 'dificil']")),
                .difficulty = (Difficulty)difficulty,
                .scene = zones(zone("hard", V(0, 1, 0), V(2, 2, 2), "'dificultades': ['dificil']")));
        sim_hold(sim, UP, 60);
        assert_int_equal(sim->body->feet.z > 5, difficulty == DIFFICULTY_EASY);
        assert_int_equal(sim_count(sim, HAPPENED_ENTER), difficulty == DIFFICULTY_HARD);
    }
}

TEST(goals_count_only_in_order_and_a_tag_means_all) {
    Sim *sim = SIM(.pieces = ITEMS(FLOOR, coin("a", 2), coin("b", 9)),
                   .scene = zones(zone("meta", V(0, 1, 5), V(4, 2, 1), "")),
                   .manifest = "'bot': ['#moneda', 'elsewhere', 'meta']");
    assert_int_equal(sim->world.goals.count, 2);
    sim_hold(sim, UP, 100);
    assert_string_equal(sim_ids(sim, HAPPENED_GOAL), "a b ");
    assert_false(sim->world.ending.won);
    sim_hold(sim, DOWN, 50);
    assert_true(sim->world.ending.won);
    for (int i = 0; i < sim->level.props.count; i++) {
        assert_int_equal(sim->level.props.items[i].is_hidden, i > 0);
    }
}

TEST(a_scene_with_none_of_the_goals_is_never_won) {
    Sim *sim = SIM(.pieces = FLOOR, .manifest = "'bot': ['#moneda']");
    sim_hold(sim, 0, 5);
    assert_false(sim->world.ending.won);
}

TEST(players_pass_through_each_other_and_come_and_go) {
    Sim *sim = SIM(.pieces = FLOOR, .seats = 2, .scene = zones(zone("all", V(0, 0, 0), V(99, 9, 99), "")));
    sim_hold(sim, UP, 30);
    assert_vec3(sim->world.players[1].avatar.walker.feet, 0, 0, 0, 0);
    sim_hold(sim, CONTROL_LEAVE, 1);
    assert_false(sim->world.players[0].present);
    assert_int_equal(sim_count(sim, HAPPENED_EXIT), 1);
    sim_step(sim, (Input){.controls = CONTROL_JOIN, .name = "Ícaro"});
    assert_vec3(sim->body->feet, 0, 0, 0, 0);
    assert_string_equal(sim->world.players[0].name, "Ícaro");
    assert_int_equal(sim_count(sim, HAPPENED_ENTER), 3);
}

TEST(a_copy_of_an_avatar_plays_on_alike) {
    Sim *sim = SIM(.pieces = ITEMS(FLOOR, coin("a", 4), coin("b", 90)), .manifest = "'bot': ['#moneda']");
    sim_hold(sim, UP | JUMP, 10);
    Avatar copy = *sim->avatar;
    sim_hold(sim, UP, 50);
    for (int tick = 10; tick < 60; tick++) {
        assert_true(avatar_hash(0, &copy) != avatar_hash(0, sim->avatar));
        AvatarReport report;
        avatar_step(&sim->level, tick, &copy, &(Input){.controls = UP}, &report);
    }
    assert_true(avatar_hash(0, &copy) == avatar_hash(0, sim->avatar));
}

TEST(movers_follow_the_clock_without_drift) {
    Sim *sim =
        SIM(.pieces = ITEMS(
                piece("caja", V(0, -0.3, 32.7), V(3.4, 0.6, 3.4),
                      "'movimiento': {'tipo': 'vaiven', 'hasta': [0, -0.3, 38.3], 'duracion': 2.6, 'espera': 0.9}"),
                piece("caja", V(0, 0, 0), V(1, 1, 1),
                      "'movimiento': {'tipo': 'vaiven', 'hasta': [8, 0, 0], 'duracion': 1, 'fase': 0.5}"),
                piece("cilindro", V(8, 1, -6), V(1, 1, 1),
                      "'rotacion': [90, 0, 0], 'movimiento': {'tipo': 'giro', 'velocidad': [0, 160, 0]}"),
                piece("caja", V(0, 0, 0), V(1, 1, 1),
                      "'rotacion': [0, 90, 0], 'movimiento': {'tipo': 'giro', 'velocidad': [15, 0, 0]}")));
    assert_vec3(world_position(&sim->world, collider_of_fixture(1)), 8, 0, 0, 1e-9);
    const struct {
        int tick;
        double z;
    } stops[] = {{0, 32.7},   {78, 35.5},  {120, 37.5429677}, {156, 38.3},
                 {210, 38.3}, {288, 35.5}, {400, 32.7},       {420 * 100000 + 78, 35.5}};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        sim->world.tick = stops[i].tick;
        assert_vec3(world_position(&sim->world, collider_of_fixture(0)), 0, -0.3, stops[i].z, 1e-6);
    }
    sim->world.tick = 180;
    assert_vec3(prop_rotation(&sim->world, 2), 90, 120, 0, 1e-9);
    assert_vec3(prop_rotation(&sim->world, 3), 0, 90, 45, 1e-9);
}

RUN_TESTS(CASE(each_view_maps_the_controls), CASE(yaw_is_set_or_turned_and_a_respawn_resets_it),
          CASE(a_zone_gives_one_enter_and_one_exit_at_any_speed),
          CASE(a_round_or_turned_zone_is_its_own_shape_and_not_its_box),
          CASE(a_checkpoint_moves_the_spawn_and_a_respawn_leaves_and_enters_zones),
          CASE(of_overlapping_zones_the_last_entered_gives_the_view),
          CASE(a_side_zone_draws_to_its_centre_at_nine_and_frees_on_leaving),
          CASE(a_wall_on_the_way_to_the_plane_stops_only_the_pull),
          CASE(a_touch_is_reported_once_and_drawn_only_pieces_are_not_there),
          CASE(a_spring_pad_gives_its_velocity_whether_jump_is_held_or_not),
          CASE(pieces_and_zones_exist_only_in_their_difficulties), CASE(goals_count_only_in_order_and_a_tag_means_all),
          CASE(a_scene_with_none_of_the_goals_is_never_won), CASE(players_pass_through_each_other_and_come_and_go),
          CASE(a_copy_of_an_avatar_plays_on_alike), CASE(movers_follow_the_clock_without_drift))
