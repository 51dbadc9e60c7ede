// What the avatar must never do: snag, pass through, jitter, sink or slip.
#include "support/sim.h"

static const char *shuttle(Vec3 from, Vec3 size, Vec3 to, double seconds, double wait) {
    return piece("caja", from, size,
                 quoted("'movimiento': {'tipo': 'vaiven', 'hasta': [%g, %g, %g], 'duracion': %g, 'espera': %g}", to.x,
                        to.y, to.z, seconds, wait));
}

TEST(seams_in_floors_and_walls_do_not_snag) {
    const char *pieces = "";
    for (int z = -1; z < 30; z++) {
        pieces = ITEMS(pieces, block(V(-2, -1, z), V(0, 0, z + 1)), block(V(0, -1, z), V(2, 0, z + 1)));
        for (int y = 0; y < 5; y++) {
            pieces = ITEMS(pieces, block(V(0.45, y, z), V(2, y + 1, z + 1)));
        }
    }
    Sim *sim = SIM(.pieces = pieces);
    sim_hold(sim, UP | LEFT, 30);
    for (int tick = 0; tick < 240; tick++) {
        double before = sim->body->feet.z;
        sim_hold(sim, UP | LEFT | (tick % 60 < 30 ? JUMP : 0), 1);
        assert_near(sim->body->feet.z - before, sqrt(18) / 60, 1e-6);
        assert_near(sim->body->feet.x, 0, 1e-5);
        assert_true(sim->body->stance == STANCE_AIR || sim->body->feet.y == 0);
    }
    assert_near(sim->highest, 2.65, 1e-9);
}

TEST(thin_solids_stop_any_speed) {
    Sim *falling = SIM(.pieces = block(V(-2, -0.001, -2), V(2, 0, 2)), .spawn = V(0, 4000, 0),
                       .scene = "'ambiente': {'gravedad': 4096}");
    sim_hold(falling, 0, 120);
    assert_vec3(falling->body->feet, 0, 0, 0, 1e-9);
    assert_int_equal(sim_count(falling, HAPPENED_FALL), 0);

    const Vec3 impulses[] = {{0, 4096, 0}, {0, 1, 4096}, {0, 3000, 3000}};
    for (int i = 0; i < COUNT_OF(impulses); i++) {
        Sim *thrown = SIM(.pieces = ITEMS(
                              FLOOR, block(V(-99, 20, -99), V(99, 20.001, 99)), block(V(-99, 0, 30), V(99, 99, 30.001)),
                              piece("caja", V(0, 0, 0), V(1, 0.1, 1),
                                    quoted("'solida': false, 'impulso': [0, %g, %g]", impulses[i].y, impulses[i].z))));
        sim_hold(thrown, 0, 20);
        assert_between(thrown->highest, 0, 18.2 + 1e-4);
        assert_between(thrown->body->feet.z, 0, 29.55 + 1e-4);
        assert_true(thrown->highest > 17 || thrown->body->feet.z > 29);
    }
}

TEST(pressing_into_a_corner_of_any_angle_comes_to_rest) {
    for (int angle = 10; angle <= 170; angle += 16) {
        const char *pieces = FLOOR;
        for (int side = -1; side <= 1; side += 2) {
            Vec3 along = heading_forward(180 + side * angle / 2.0);
            Vec3 centre = vec3_along(vec3_along(V(0, 2, 12), along, 8), vec3_cross(along, VEC3_UP), -0.5 * side);
            pieces =
                ITEMS(pieces, piece("caja", centre, V(1, 4, 20), quoted("'rotacion': [0, %g, 0]", side * angle / 2.0)));
        }
        Sim *sim = SIM(.pieces = pieces, .spawn = V(0.2, 0, 0));
        sim_hold(sim, UP, 240);
        Vec3 rest = sim->body->feet;
        assert_vec3(rest, 0, 0, 12 - 0.45 / sin_degrees(angle / 2.0), 0.05);
        for (int tick = 0; tick < 60; tick++) {
            sim_hold(sim, UP, 1);
            assert_vec3(sim->body->feet, rest.x, 0, rest.z, 2e-4);
        }
    }
}

TEST(a_crevice_between_steep_faces_holds_and_can_be_jumped_from) {
    Sim *sim = SIM(.pieces = ITEMS(piece("cuna", V(0, 4, 2), V(8, 8, 4), ""),
                                   piece("cuna", V(0, 4, -2), V(8, 8, 4), "'rotacion': [0, 180, 0]")),
                   .spawn = V(0, 6, 1));
    sim_hold(sim, 0, 120);
    assert_true(stance_is_grounded(sim->body->stance));
    assert_vec3(sim->body->feet, 0, 0.45 * sqrt(5) - 0.45, 0, 0.02);
    sim_hold(sim, JUMP, 20);
    assert_between(sim->body->feet.y, 2.5, 3.3);
}

TEST(lifts_carry_without_sinking_or_slipping_at_any_speed) {
    const Vec3 trips[] = {{0, 8, 0}, {0, -8, 0}, {9, 0, 0}, {-5, 6, 7}, {0, 60, 0}, {40, -20, 0}};
    for (int i = 0; i < 2 * COUNT_OF(trips); i++) {
        Sim *sim =
            SIM(.pieces = shuttle(V(0, -0.1, 0), V(3, 0.2, 3), vec3_raise(trips[i / 2], -0.1), i % 2 ? 0.4 : 2.6, 0.5),
                .spawn = V(1.7, 0, -1));
        for (int tick = 0; tick < 800; tick++) {
            sim_hold(sim, 0, 1);
            assert_vec3(vec3_sub(sim->body->feet, world_position(&sim->world, collider_of_fixture(0))), 1.7, 0.1, -1,
                        1e-6);
            assert_int_equal(sim->body->stance, STANCE_GROUND);
        }
        assert_int_equal(sim_count(sim, HAPPENED_TOUCH), 1);
    }
}

TEST(a_jump_on_a_moving_platform_comes_down_on_it) {
    Sim *sim = SIM(.pieces = shuttle(V(0, -0.1, 0), V(3, 0.2, 3), V(20, -0.1, 0), 6, 0));
    sim_hold(sim, 0, 150);
    sim_hold(sim, JUMP, 70);
    assert_vec3(vec3_sub(sim->body->feet, world_position(&sim->world, collider_of_fixture(0))), 0, 0.1, 0, 0.2);
}

TEST(a_fast_lift_catches_whoever_is_falling_onto_it) {
    Sim *sim = SIM(.pieces = shuttle(V(0, -20, 0), V(3, 0.05, 3), V(0, 60, 0), 0.5, 9), .spawn = V(1.6, 5, 0));
    sim_hold(sim, 0, 60);
    assert_vec3(sim->body->feet, 1.6, 60.025, 0, 1e-6);
}

TEST(a_lift_that_sinks_through_a_floor_leaves_its_rider_on_it) {
    Sim *sim = SIM(.pieces = ITEMS(FLOOR, shuttle(V(0, 2.5, 0), V(3, 1, 3), V(0, -5, 0), 1, 5)), .spawn = V(0, 3, 0));
    sim_hold(sim, 0, 120);
    assert_vec3(sim->body->feet, 0, 0, 0, 1e-9);
    assert_int_equal(sim_count(sim, HAPPENED_CRUSH), 0);
}

TEST(a_turntable_carries_its_rider_round) {
    Sim *sim = SIM(.pieces = piece("cilindro", V(0, -0.5, 0), V(10, 1, 10),
                                   "'movimiento': {'tipo': 'giro', 'velocidad': [0, 90, 0]}"),
                   .spawn = V(0, 0, 4));
    sim_hold(sim, 0, 60);
    assert_vec3(sim->body->feet, 4, 0, 0, 1e-6);
    sim_hold(sim, 0, 60 * 40);
    assert_vec3(sim->body->feet, 4, 0, 0, 1e-6);
}

TEST(a_mover_that_is_flush_with_the_floor_carries_too) {
    const char *slider = shuttle(V(0, -0.5, 0), V(4, 1, 4), V(6, -0.5, 0), 1, 9);
    for (int order = 0; order < 2; order++) {
        Sim *sim = SIM(.pieces = order ? ITEMS(FLOOR, slider) : ITEMS(slider, FLOOR));
        sim_hold(sim, 0, 60);
        assert_vec3(sim->body->feet, 6, 0, 0, 1e-6);
    }
}

TEST(movers_push_whoever_is_in_their_way) {
    for (int fast = 0; fast < 2; fast++) {
        Sim *sim = SIM(.pieces = ITEMS(FLOOR, shuttle(V(0, 1, -3), V(4, 2, 0.1), V(0, 1, 40), fast ? 0.2 : 3, 9)));
        sim_hold(sim, DOWN, 200);
        assert_vec3(sim->body->feet, 0, 0, 40.5, 1e-4);
        assert_int_equal(sim_count(sim, HAPPENED_CRUSH), 0);
    }
}

TEST(movers_respawn_those_they_would_crush) {
    const char *traps[] = {
        ITEMS(FLOOR, shuttle(V(0, 5, 6), V(6, 1, 6), V(0, 0.5, 6), 2.5, 9)),
        ITEMS(FLOOR, shuttle(V(0, 0, 6), V(6, 0.4, 6), V(0, 9, 6), 9, 9), block(V(-9, 4, 0), V(9, 4.01, 12))),
        ITEMS(FLOOR, shuttle(V(-9, 1, 6), V(1, 2, 6), V(9, 1, 6), 4, 9), block(V(2, 0, 0), V(2.01, 4, 12))),
    };
    for (int i = 0; i < COUNT_OF(traps); i++) {
        Sim *sim = SIM(.pieces = traps[i]);
        sim_hold(sim, UP, 60);
        for (int tick = 0; tick < 300; tick++) {
            sim_hold(sim, 0, 1);
            assert_between(sim_overlap(sim), 0, 0.12);
        }
        assert_int_equal(sim_count(sim, HAPPENED_CRUSH), 1);
        assert_vec3(sim->body->feet, 0, 0, 0, 0);
    }
}

TEST(a_platform_that_passes_under_a_wall_scrapes_its_rider_off_unharmed) {
    Sim *sim = SIM(.pieces = ITEMS(shuttle(V(0, -0.5, 0), V(4, 1, 30), V(0, -0.5, 10), 2, 9),
                                   block(V(-5, 0.1, 3), V(5, 4, 4))));
    sim_hold(sim, 0, 200);
    assert_vec3(sim->body->feet, 0, 0, 2.55, 1e-4);
    assert_int_equal(sim_count(sim, HAPPENED_CRUSH), 0);
}

TEST(a_spawn_inside_a_solid_comes_out_of_it) {
    const char *shapes[] = {"caja", "cuna", "cilindro", "esfera", "cono"};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Sim *sim = SIM(.pieces = ITEMS(FLOOR, piece(shapes[i], V(0, 2, 0), V(9, 4, 9), "")), .spawn = V(0.3, 0, 0.5));
        sim_hold(sim, 0, 60);
        assert_between(sim_overlap(sim), 0, 1e-5);
        assert_int_equal(sim->body->stance, STANCE_GROUND);
    }
}

TEST(random_play_in_random_clutter_never_enters_a_solid_jumps_in_space_or_trembles) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        bool moves = seed % 3 == 0;
        Sim *sim = SIM(.pieces = random_clutter(&random, moves), .spawn = V(0, 9, 0));
        for (int spell = 0; spell < 40; spell++) {
            unsigned controls = (unsigned)random_below(&random, 32);
            for (int tick = 0; tick < 25; tick++) {
                Vec3 before = sim->body->feet;
                int crushes = sim_count(sim, HAPPENED_CRUSH);
                sim_hold(sim, controls, 1);
                if (crushes == sim_count(sim, HAPPENED_CRUSH) && !sim->body->just_placed) {
                    assert_between(sim_overlap(sim), 0, moves ? 0.121 : 2e-5);
                    assert_between(vec3_length(vec3_flat(vec3_sub(sim->body->feet, before))), 0, moves ? 1.3 : 0.9);
                }
                assert_between(sim->body->feet.y, moves ? -0.121 : -2e-5, 30);
            }
        }
        sim_hold(sim, 0, 240);
        Vec3 rest = sim->body->feet;
        sim_hold(sim, 0, 1);
        assert_true(moves || (stance_is_grounded(sim->body->stance) && vec3_distance(rest, sim->body->feet) < 1e-4));
        arena_free(&scratch);
    }
}

RUN_TESTS(CASE(seams_in_floors_and_walls_do_not_snag), CASE(thin_solids_stop_any_speed),
          CASE(pressing_into_a_corner_of_any_angle_comes_to_rest),
          CASE(a_crevice_between_steep_faces_holds_and_can_be_jumped_from),
          CASE(lifts_carry_without_sinking_or_slipping_at_any_speed),
          CASE(a_jump_on_a_moving_platform_comes_down_on_it), CASE(a_fast_lift_catches_whoever_is_falling_onto_it),
          CASE(a_lift_that_sinks_through_a_floor_leaves_its_rider_on_it), CASE(a_turntable_carries_its_rider_round),
          CASE(a_mover_that_is_flush_with_the_floor_carries_too), CASE(movers_push_whoever_is_in_their_way),
          CASE(movers_respawn_those_they_would_crush),
          CASE(a_platform_that_passes_under_a_wall_scrapes_its_rider_off_unharmed),
          CASE(a_spawn_inside_a_solid_comes_out_of_it),
          CASE(random_play_in_random_clutter_never_enters_a_solid_jumps_in_space_or_trembles))
