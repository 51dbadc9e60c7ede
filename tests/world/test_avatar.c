// The avatar's measures: speed, jumps, steps, ledges and slopes.
#include "support/sim.h"

// Walks toward +Z, jumping again whenever it can.
static void bound_forward(Sim *sim, int ticks) {
    for (int i = 0; i < ticks; i++) {
        bool lets_go = sim->body->stance == STANCE_GROUND && (sim->avatar->held & JUMP);
        sim_hold(sim, lets_go ? UP : UP | JUMP, 1);
    }
}

static const char *slope(const char *shape, double degrees, double length) {
    double height = length * tan_degrees(degrees);
    return ITEMS(FLOOR, piece(shape, V(0, height / 2, 2 + length / 2), V(8, height, length), ""),
                 block(V(-4, 0, 2 + length), V(4, height, 90)));
}

TEST(reaches_full_speed_and_stops_within_a_tenth_of_a_second) {
    Sim *sim = SIM(.pieces = FLOOR);
    assert_int_equal(sim->body->stance, STANCE_GROUND);
    sim_hold(sim, UP, 6);
    assert_vec3(walker_velocity(sim->body), 0, 0, 6, 1e-9);
    sim_hold(sim, UP | LEFT, 12);
    assert_vec3(walker_velocity(sim->body), sqrt(18), 0, sqrt(18), 1e-9);
    sim_hold(sim, 0, 6);
    assert_vec3(walker_velocity(sim->body), 0, 0, 0, 0);
    assert_true(sim->highest == 0 && sim->lowest == 0);
}

TEST(half_a_stick_is_half_the_speed_and_the_air_can_be_steered) {
    Sim *sim = SIM(.pieces = FLOOR);
    for (int i = 0; i < 6; i++) {
        sim_step(sim, (Input){.stick = {50, 0}});
    }
    assert_vec3(walker_velocity(sim->body), -3, 0, 0, 1e-9);
    sim_hold(sim, 0, 6);
    sim_hold(sim, JUMP, 2);
    sim_hold(sim, JUMP | UP, 6);
    assert_near(sim->body->walk.z, 6, 1e-9);
}

TEST(feet_peak_at_the_jump_height_under_any_gravity) {
    const double gravities[] = {0.5, 9.8, 28, 77, 500, 4096};
    for (int i = 0; i < COUNT_OF(gravities); i++) {
        Sim *sim = SIM(.pieces = FLOOR, .scene = quoted("'ambiente': {'gravedad': %g}", gravities[i]));
        sim_hold(sim, JUMP, 420);
        assert_near(sim->highest, 2.65, 1e-9);
        assert_int_equal(sim_count(sim, HAPPENED_JUMP), 1);
        assert_true(sim->body->feet.y == 0);
    }
}

TEST(a_longer_press_jumps_higher) {
    double last = 0.5;
    for (int ticks = 1; ticks <= 21; ticks += 5) {
        Sim *sim = SIM(.pieces = FLOOR);
        sim_hold(sim, JUMP, ticks);
        sim_hold(sim, 0, 60);
        assert_between(sim->highest, last + 0.1, ticks == 1 ? 1.2 : 2.65);
        last = sim->highest;
    }
}

TEST(a_jump_counts_six_ticks_early_or_late_but_not_ten) {
    const char *ledge = block(V(-5, -1, -5), V(5, 0, 2));
    int landing = 0;
    int leaving = 0;
    for (Sim *sim = SIM(.pieces = FLOOR, .spawn = V(0, 3, 0)); sim_hold(sim, 0, 1), sim->body->stance == STANCE_AIR;) {
        landing++;
    }
    for (Sim *sim = SIM(.pieces = ledge); sim_hold(sim, UP, 1), sim->body->stance == STANCE_GROUND;) {
        leaving++;
    }
    for (int off = 0; off <= 10; off += off == 6 ? 4 : 1) {
        Sim *early = SIM(.pieces = FLOOR, .spawn = V(0, 3, 0));
        sim_hold(early, 0, landing - off);
        sim_hold(early, JUMP, 30);
        assert_int_equal(sim_count(early, HAPPENED_JUMP), off <= 6);
        Sim *late = SIM(.pieces = ledge);
        sim_hold(late, UP, leaving + 1 + off);
        sim_hold(late, UP | JUMP, 5);
        assert_int_equal(sim_count(late, HAPPENED_JUMP), off <= 6);
    }
}

TEST(there_is_no_second_jump_in_the_air) {
    Sim *sim = SIM(.pieces = FLOOR);
    for (int i = 0; i < 6; i++) {
        sim_hold(sim, JUMP, 1);
        sim_hold(sim, 0, 1);
    }
    assert_int_equal(sim_count(sim, HAPPENED_JUMP), 1);
}

TEST(steps_are_climbed_up_to_045_at_any_speed_and_whatever_their_shape) {
    const double heights[] = {0.05, 0.2, 0.44, 0.45, 0.451, 0.46, 0.6};
    const int pushes[] = {5, 30, 100};
    for (int i = 0; i < COUNT_OF(heights) * COUNT_OF(pushes) * 3; i++) {
        double height = heights[i % COUNT_OF(heights)];
        const char *steps[] = {block(V(-30, 0, 1), V(30, height, 60)),
                               piece("cilindro", V(0, height / 2, 31), V(60, height, 60), ""),
                               piece("caja", V(0, 0, 31), V(60, 2 * height, 60), "'rotacion': [180, 0, 0]")};
        Sim *sim = SIM(.pieces = ITEMS(FLOOR, steps[i / COUNT_OF(heights) % 3]));
        for (int tick = 0; tick < 300; tick++) {
            sim_step(sim, (Input){.stick = {0, pushes[i / COUNT_OF(heights) / 3]}});
            assert_int_equal(sim->body->stance, STANCE_GROUND);
        }
        assert_near(sim->body->feet.y, height <= 0.45 ? height : 0, 1e-6);
        assert_true(height <= 0.45 ? sim->body->feet.z > 1.2 : fabs(sim->body->feet.z - 0.55) < 1e-3);
    }
}

TEST(low_things_with_no_flat_top_are_stepped_over) {
    const char *things[] = {piece("cilindro", V(0, 0.2, 2), V(0.4, 6, 0.4), "'rotacion': [0, 0, 90]"),
                            piece("esfera", V(0, 0.2, 2), V(0.4, 0.4, 0.4), ""),
                            piece("cono", V(0, 0.2, 2), V(0.3, 0.4, 0.3), ""),
                            piece("cuna", V(0, 0.2, 2), V(6, 0.4, 0.1), "")};
    for (int i = 0; i < COUNT_OF(things); i++) {
        Sim *sim = SIM(.pieces = ITEMS(FLOOR, things[i]));
        sim_hold(sim, UP, 60);
        assert_vec3(sim->body->feet, 0, 0, 5.85, 0.01);
        assert_near(sim->highest, 0.39, 0.011);
    }
}

TEST(a_wall_beside_a_step_does_not_stop_it_but_a_low_ceiling_does) {
    const char *step = block(V(-5, 0, 2), V(5, 0.45, 30));
    Sim *beside = SIM(.pieces = ITEMS(FLOOR, step, block(V(0.45, 0, -5), V(2, 5, 30))));
    sim_hold(beside, UP | LEFT, 90);
    assert_vec3(beside->body->feet, 0, 0.45, 6.2, 0.2);
    Sim *between =
        SIM(.pieces = ITEMS(FLOOR, step, block(V(0.45, 0, -5), V(2, 5, 30)), block(V(-2, 0, -5), V(-0.45, 5, 30))));
    sim_hold(between, UP, 60);
    assert_vec3(between->body->feet, 0, 0.45, 5.85, 0.01);
    Sim *under = SIM(.pieces = ITEMS(FLOOR, step, block(V(-5, 2, -5), V(5, 3, 30))));
    sim_hold(under, UP, 60);
    assert_vec3(under->body->feet, 0, 0, 1.55, 0.01);
}

TEST(stairs_are_walked_up_and_down_without_slowing_or_leaving_the_ground) {
    const char *stairs = FLOOR;
    for (int i = 0; i < 10; i++) {
        stairs = ITEMS(stairs, block(V(-3, 0, 1 + 0.5 * i), V(3, 0.4 * (i + 1), 12 - 0.5 * i)));
    }
    Sim *sim = SIM(.pieces = stairs);
    for (int tick = 0; tick < 150; tick++) {
        sim_hold(sim, UP, 1);
        assert_int_equal(sim->body->stance, STANCE_GROUND);
    }
    assert_near(sim->highest, 4, 1e-9);
    assert_vec3(sim->body->feet, 0, 0, 14.9, 0.15);
}

TEST(ledges_are_reached_up_to_the_jump_and_no_higher) {
    const double heights[] = {1, 2.5, 2.6, 2.7, 2.8, 2.9, 3};
    for (int i = 0; i < COUNT_OF(heights) * 12; i++) {
        double height = heights[i % COUNT_OF(heights)];
        int run_up = i / COUNT_OF(heights);
        Sim *sim = SIM(.pieces = ITEMS(FLOOR, block(V(-9, 0, 0.45 + 0.37 * run_up), V(9, height, 90))));
        bound_forward(sim, 150);
        sim_hold(sim, 0, 60);
        assert_near(sim->body->feet.y, height < 2.65 ? height : 0, 1e-9);
    }
}

TEST(a_ledge_is_stood_on_at_its_own_height_to_the_very_edge) {
    Sim *sim = SIM(.pieces = block(V(-1, -1, -1), V(1, 0, 0)), .spawn = V(0, 1, 0.4));
    sim_hold(sim, 0, 120);
    assert_vec3(sim->body->feet, 0, 0, 0.4, 0);
}

TEST(clears_a_gap_of_four_but_not_of_seven) {
    for (int gap = 4; gap <= 7; gap += 3) {
        Sim *sim = SIM(.pieces = ITEMS(block(V(-3, -1, -3), V(3, 0, 3)), block(V(-3, -1, 3 + gap), V(3, 0, 40))));
        sim_hold(sim, UP, 24);
        sim_hold(sim, UP | JUMP, 70);
        assert_int_equal(sim->lowest == 0, gap == 4);
    }
}

TEST(slopes_under_fifty_degrees_are_walked_smoothly_both_ways) {
    const double angles[] = {10, 21.8, 35, 45, 49.9};
    for (int i = 0; i < 2 * COUNT_OF(angles); i++) {
        double rise = tan_degrees(angles[i / 2]);
        Sim *sim = SIM(.pieces = slope(i % 2 ? "rampa" : "cuna", angles[i / 2], 5));
        for (int tick = 0; tick < 200; tick++) {
            double before = sim->body->feet.y;
            sim_hold(sim, tick < 100 ? UP : DOWN, 1);
            assert_int_equal(sim->body->stance, STANCE_GROUND);
            assert_between(fabs(sim->body->feet.y - before), 0, 0.1 * rise + 0.02);
            assert_between(sim_overlap(sim), 0, 1e-5);
        }
        assert_near(sim->highest, 5 * rise, 1e-6);
        assert_vec3(sim->body->feet, 0, 0, 0, 0.3);
    }
}

TEST(steeper_slopes_are_not_climbed_even_by_jumping) {
    const double angles[] = {50.1, 52, 60, 75, 89};
    for (int i = 0; i < COUNT_OF(angles); i++) {
        Sim *walking = SIM(.pieces = slope("cuna", angles[i], 5));
        sim_hold(walking, UP, 200);
        assert_true(walking->highest == 0);
        Sim *jumping = SIM(.pieces = slope("cuna", angles[i], 5));
        bound_forward(jumping, 600);
        assert_between(jumping->highest, 2.6, 2.65 + 1e-9);
    }
}

TEST(corners_buried_in_a_steep_slope_give_no_foothold) {
    Sim *sim = SIM(.pieces = ITEMS(FLOOR, piece("cuna", V(0, 1, 2.5), V(8, 2, 1), ""), block(V(-4, 0, 3), V(4, 2, 9)),
                                   piece("cuna", V(0, 5, 4.5), V(8, 6, 3), "")));
    bound_forward(sim, 600);
    assert_between(sim->highest, 2.6, 2.65 + 1e-9);
}

TEST(never_creeps_on_a_walkable_surface) {
    const char *surfaces[] = {piece("cuna", V(0, 0, 0), V(8, 9, 8), "'rotacion': [0, 33, 0]"),
                              piece("esfera", V(1.5, -1, 1), V(8, 6, 7), ""), piece("cono", V(1, 0, 1), V(9, 4, 9), ""),
                              piece("caja", V(0, 0, 0), V(8, 1, 8), "'rotacion': [25, 10, 30]")};
    for (int i = 0; i < COUNT_OF(surfaces); i++) {
        Sim *sim = SIM(.pieces = surfaces[i], .spawn = V(0, 4, 0));
        sim_hold(sim, 0, 60);
        Vec3 landed = sim->body->feet;
        sim_hold(sim, 0, 600);
        assert_int_equal(sim->body->stance, STANCE_GROUND);
        assert_vec3(sim->body->feet, 0, landed.y, 0, 1e-6);
    }
}

RUN_TESTS(CASE(reaches_full_speed_and_stops_within_a_tenth_of_a_second),
          CASE(half_a_stick_is_half_the_speed_and_the_air_can_be_steered),
          CASE(feet_peak_at_the_jump_height_under_any_gravity), CASE(a_longer_press_jumps_higher),
          CASE(a_jump_counts_six_ticks_early_or_late_but_not_ten), CASE(there_is_no_second_jump_in_the_air),
          CASE(steps_are_climbed_up_to_045_at_any_speed_and_whatever_their_shape),
          CASE(low_things_with_no_flat_top_are_stepped_over),
          CASE(a_wall_beside_a_step_does_not_stop_it_but_a_low_ceiling_does),
          CASE(stairs_are_walked_up_and_down_without_slowing_or_leaving_the_ground),
          CASE(ledges_are_reached_up_to_the_jump_and_no_higher),
          CASE(a_ledge_is_stood_on_at_its_own_height_to_the_very_edge), CASE(clears_a_gap_of_four_but_not_of_seven),
          CASE(slopes_under_fifty_degrees_are_walked_smoothly_both_ways),
          CASE(steeper_slopes_are_not_climbed_even_by_jumping), CASE(corners_buried_in_a_steep_slope_give_no_foothold),
          CASE(never_creeps_on_a_walkable_surface))
