// Rigid bodies as pieces of a world: among players and actors, and under a script's orders.
#include "support/sim.h"
#include "world/contacts.h"
#include "world/props.h"

static const char *body(const char *shape, Vec3 centre, Vec3 size, const char *more) {
    return piece(shape, centre, size, quoted("'fisica': 'dinamica'%s%s", *more ? ", " : "", more));
}

static const char *crate(Vec3 centre, double mass) {
    return body("caja", centre, V(1, 1, 1), quoted("'masa': %g", mass));
}

static Vec3 place_of(const Sim *sim, int index) {
    return world_position(&sim->world, collider_of_fixture(index));
}

static double pushed_in_two_seconds(double mass) {
    Sim *sim = SIM(.pieces = ITEMS(FLOOR, crate(V(0, 0.5, 1.5), mass)));
    sim_hold(sim, UP, 60);
    for (int tick = 0; tick < 60; tick++) {
        double before = sim->body->feet.z;
        double pace = sim->body->walk.z;
        sim_hold(sim, UP, 1);
        // The player keeps behind it, at a steady pace.
        assert_near(place_of(sim, 1).z - sim->body->feet.z, 0.95, 0.05);
        assert_near((sim->body->feet.z - before) * TICKS_PER_SECOND, pace, 0.3);
    }
    assert_near(place_of(sim, 1).y, 0.5, 0.01);
    assert_int_equal(sim_count(sim, HAPPENED_TOUCH), 2);
    return place_of(sim, 1).z - 1.5;
}

TEST(a_player_pushes_a_light_crate_easily_and_a_heavy_one_slowly_or_not_at_all) {
    assert_between(pushed_in_two_seconds(1), 10.5, 12);
    assert_between(pushed_in_two_seconds(10), 4, 6);
    assert_between(pushed_in_two_seconds(22), -0.001, 0.005);
}

TEST(a_kicked_ball_rolls_away_and_comes_to_rest) {
    for (int i = 0; i < 4; i++) {
        double width = 0.2 + 0.3 * i;
        Sim *sim =
            SIM(.pieces = ITEMS(FLOOR, body("esfera", V(0, width / 2, 2), V(width, width, width), "'id': 'ball'")));
        sim_hold(sim, UP, 25);
        sim_hold(sim, 0, 600);
        assert_between(place_of(sim, 1).z - sim->body->feet.z, 4, 20);
        assert_vec3(prop_velocity(&sim->world, 1), 0, 0, 0, 0);
        assert_int_equal(sim->level.space.fixtures[1].motion.kind, MOTION_NONE);
        assert_string_equal(sim_ids(sim, HAPPENED_TOUCH), "floor ball ");
        assert_near(sim->highest, 0, 1e-9);
    }
}

TEST(a_stack_that_is_run_into_topples) {
    const char *pieces = FLOOR;
    for (int i = 0; i < 6; i++) {
        pieces = ITEMS(pieces, body("caja", V(0, 0.4 + 0.8 * i, 3), V(0.8, 0.8, 0.8), ""));
    }
    Sim *sim = SIM(.pieces = pieces);
    sim_hold(sim, 0, 100);
    sim_hold(sim, UP, 90);
    sim_hold(sim, 0, 200);
    assert_between(place_of(sim, 6).y, 0.39, 1.3);
    assert_int_equal(sim_count(sim, HAPPENED_CRUSH), 0);
}

TEST(a_player_stands_still_on_a_stack_and_rides_a_crate) {
    Sim *sim = SIM(.pieces = ITEMS(FLOOR, crate(V(0, 0.5, 0), 1), crate(V(0.1, 1.5, 0), 1)), .spawn = V(0, 3, 0));
    sim_hold(sim, 0, 60);
    Vec3 feet = sim->body->feet;
    for (int tick = 0; tick < 120; tick++) {
        sim_hold(sim, 0, 1);
        assert_int_equal(sim->body->stance, STANCE_GROUND);
        assert_between(vec3_distance(sim->body->feet, feet), 0, 1e-9);
    }
    assert_vec3(feet, 0, 2, 0, 0.005);

    const char *lift = piece("caja", V(0, -0.5, 0), V(4, 1, 4),
                             "'movimiento': {'tipo': 'vaiven', 'hasta': [6, 3.5, 0], 'duracion': 3, 'espera': 1}");
    sim = SIM(.pieces = ITEMS(lift, crate(V(0, 0.5, 0), 1)), .spawn = V(0, 1, 0));
    for (int tick = 0; tick < 600; tick++) {
        sim_hold(sim, 0, 1);
        assert_int_equal(sim->body->stance, STANCE_GROUND);
        assert_vec3(vec3_sub(sim->body->feet, place_of(sim, 0)), 0, 1.5, 0, 0.01);
    }
}

TEST(no_body_crushes_or_traps_a_player) {
    Random random = {1};
    for (int round = 0; round < 16; round++) {
        static const char *const shapes[] = {"caja", "esfera", "cilindro", "cuna"};
        const char *pieces = ITEMS(FLOOR, block(V(-9, 0, -1.5), V(9, 9, -0.5)));
        for (int i = 0; i < 1 + round % 3 * 3; i++) {
            Vec3 centre = random_in_box(&random, (Box){{-0.5, 3 + 2 * i, 0.5}, {0.5, 3 + 2 * i, 0.7}});
            pieces =
                ITEMS(pieces, body(shapes[(round + i) % 4], centre, V(1.8, 1.5, 1.8), round % 2 ? "'masa': 1e6" : ""));
        }
        Sim *sim = SIM(.pieces = ITEMS(pieces, crate(V(0, 0.5, 4), 5000)));
        prop_set_flight(&sim->world, sim->level.props.count - 1, V(0, 0, -20), 1);
        sim_hold(sim, 0, 240);
        assert_between(sim->body->feet.z, -0.051, 9);
        double farthest = 0;
        for (int tick = 0; tick < 480; tick++) {
            sim_hold(sim, (tick < 160 ? LEFT : tick < 320 ? RIGHT : UP) | (tick % 40 < 30 ? JUMP : 0), 1);
            farthest = greater(farthest, vec3_length(vec3_flat(sim->body->feet)));
        }
        assert_between(farthest, 6, 100);
        assert_between(sim->lowest, -1e-4, 0);
        assert_int_equal(sim_count(sim, HAPPENED_CRUSH) + sim_count(sim, HAPPENED_FALL), 0);
    }
}

static double overlap_with_scenery(const Sim *sim) {
    Capsule capsule = walker_capsule(sim->body, &sim->avatar->def);
    SpaceQuery query = space_query(&sim->level.space, capsule_bounds(&capsule), PRESENCE_SOLID, sim->world.tick);
    query.skips = SKIP_BODIES;
    double overlap = 0;
    for (Collider collider; space_next(&query, &collider);) {
        overlap = greater(overlap, capsule.radius - capsule_gap(&capsule, &collider.solid).distance);
    }
    return overlap;
}

TEST(a_romp_among_bodies_never_forces_a_player_into_the_scenery) {
    static const char *const shapes[] = {"caja", "cuna", "rampa", "cilindro", "esfera", "cono"};
    for (int round = 0; round < 5; round++) {
        Random random = {round};
        const char *pieces = random_clutter(&random, false);
        for (int i = 0; i < 30; i++) {
            Vec3 centre = random_in_box(&random, (Box){{-4, 6, -4}, {4, 20, 4}});
            Vec3 size = random_in_box(&random, (Box){{0.2, 0.2, 0.2}, {2, 2, 2}});
            pieces = ITEMS(pieces,
                           body(shapes[i % 6], centre, i % 4 ? size : vec3_splat(size.x), i % 5 ? "" : "'masa': 200"));
        }
        Sim *sim = SIM(.pieces = pieces, .spawn = V(0, 7, 0));
        sim_hold(sim, 0, 1);
        unsigned controls = 0;
        for (int tick = 0; tick < 900; tick++) {
            controls = tick % 20 ? controls : (unsigned)random_bits(&random) & (LEFT | RIGHT | UP | DOWN | JUMP);
            Vec3 before = sim->body->feet;
            sim_hold(sim, controls, 1);
            assert_between(overlap_with_scenery(sim), 0, 1e-4);
            assert_between(vec3_distance(sim->body->feet, before), 0, 1);
        }
        assert_int_equal(sim->world.dynamic_count, 30);
        assert_int_equal(sim_count(sim, HAPPENED_CRUSH), 0);
    }
}

TEST(an_actor_pushes_too_and_a_body_may_be_a_spring_pad) {
    Sim *sim = SIM(.pieces = ITEMS(FLOOR, crate(V(10, 0.5, 3), 1),
                                   body("caja", V(0, 2, 2), V(2, 0.3, 2), "'impulso': [0, 20, 0]")),
                   .scene = "'actores': [{'posicion': [10, 0, 0], 'patrulla': [[10, 0, 8], [10, 0, 0]]}]");
    sim_hold(sim, 0, 300);
    assert_between(place_of(sim, 1).z, 8.8, 10);
    sim_hold(sim, UP, 60);
    assert_between(sim->highest, 7, 7.5);
}

TEST(orders_move_a_body_and_wake_what_they_disturb) {
    Sim *sim =
        SIM(.pieces = ITEMS(FLOOR, block(V(4, 0, 4), V(6, 2, 6)), crate(V(5, 2.5, 5), 1), crate(V(5, 3.5, 5), 1)));
    World *world = &sim->world;
    sim_hold(sim, 0, 60);
    prop_remove(world, 1);
    sim_hold(sim, 0, 90);
    assert_near(place_of(sim, 3).y, 1.5, 0.01);

    prop_set_position(world, 2, V(-5, 4, 5));
    prop_set_rotation(world, 2, V(0, 30, 0));
    prop_set_flight(world, 2, V(0, 0, 2), 0);
    sim_hold(sim, 0, 60);
    assert_vec3(place_of(sim, 2), -5, 4, 7, 1e-5);
    assert_vec3(prop_rotation(world, 2), 0, 30, 0, 1e-9);
    assert_vec3(prop_velocity(world, 2), 0, 0, 2, 1e-9);
    assert_near(place_of(sim, 3).y, 0.5, 0.01);

    prop_glide(world, 3, V(9, 6, 9), 1);
    sim_hold(sim, 0, 60);
    assert_vec3(place_of(sim, 3), 9, 6, 9, 1e-9);
    sim_hold(sim, 0, 90);
    assert_vec3(place_of(sim, 3), 9, 0.5, 9, 0.05);
}

TEST(bodies_that_fall_out_of_the_world_make_room_for_more) {
    Sim *sim = SIM(.pieces = ITEMS(FLOOR, crate(V(200, 0, 0), 1)));
    Piece model = sim->level.props.items[1].piece;
    for (int round = 0; round < 2; round++) {
        for (int i = sim->world.dynamic_count; i < MAX_DYNAMIC_PIECES; i++) {
            model.position = V(200, 0, 2 * i + 2);
            assert_true(prop_add(&sim->world, &model, false) >= 0);
        }
        assert_int_equal(prop_add(&sim->world, &model, false), -1);
        sim_hold(sim, 0, 100);
        assert_int_equal(sim->world.dynamic_count, 0);
    }
    assert_int_equal(sim_count(sim, HAPPENED_END), 2 * MAX_DYNAMIC_PIECES);
}

TEST(each_bounce_and_each_crossing_is_one_touch) {
    Sim *sim = SIM(.pieces = ITEMS(
                       piece("caja", V(9, -0.5, 0), V(4, 1, 4), "'id': 'drum', 'etiquetas': ['hit']"),
                       piece("caja", V(9, 4, 0), V(4, 0.01, 4), "'id': 'beam', 'etiquetas': ['hit'], 'solida': false"),
                       body("esfera", V(9, 20, 0), V(0.1, 0.1, 0.1), "'id': 'ball', 'rebote': 0.3"),
                       block(V(-1, -1, -1), V(1, 0, 1))));
    Name pair[] = {{.text = "ball"}, {.text = "#hit"}};
    contacts_watch(&sim->world, (NameList){pair, 2, 2});
    sim_hold(sim, 0, 122);
    Buffer touched = {.arena = &scratch};
    for (int i = 0; i < sim->history.count; i++) {
        const Event *event = &sim->history.items[i];
        if (event->what.kind == HAPPENED_TOUCH && event->seat == NO_SEAT) {
            buffer_format(&touched, "%s ", world_label(&sim->world, event->who).id);
        }
    }
    assert_string_equal(buffer_string(&touched), "beam drum drum ");
}

TEST(in_a_side_view_bodies_roll_down_tiles_and_fall_when_one_goes) {
    Sim *sim = SIM(.pieces = ITEMS(body("esfera", V(1.5, 4, 0.8), V(0.8, 0.8, 0.8), ""),
                                   body("caja", V(0.5, 4, 0), V(0.8, 1, 1), "")),
                   .spawn = V(14, 1, 0),
                   .scene = "'vista': 'lateral', 'mapas': [{'id': 'm', 'origen': [0, 3, 0], 'baldosas': {"
                            "'#': {'material': 'gris'}, 'v': {'material': 'gris', 'colision': 'pendiente-baja'}},"
                            "'capas': [{'filas': ['#v', '##v......#', '################']}]}]");
    sim_hold(sim, 0, 300);
    assert_vec3(place_of(sim, 0), 8.3, 1.4, 0, 0.35);
    assert_vec3(place_of(sim, 1), 0.5, 3.5, 0, 0.01);
    props_put_tile(&sim->world, 0, 0, 0, 0);
    sim_hold(sim, 0, 60);
    assert_near(place_of(sim, 1).y, 2.5, 0.01);
}

TEST(the_hash_tells_a_slightly_different_throw) {
    uint64_t hashes[3];
    for (int i = 0; i < 3; i++) {
        Sim *sim = SIM(.pieces = ITEMS(FLOOR, crate(V(5, 3, 0), 1)));
        prop_set_flight(&sim->world, 1, V(i == 2 ? 1.001 : 1, 0, 0), 1);
        sim_hold(sim, 0, 100);
        hashes[i] = world_hash(&sim->world);
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_int_not_equal(hashes[0], hashes[2]);
}

RUN_TESTS(CASE(a_player_pushes_a_light_crate_easily_and_a_heavy_one_slowly_or_not_at_all),
          CASE(a_kicked_ball_rolls_away_and_comes_to_rest), CASE(a_stack_that_is_run_into_topples),
          CASE(a_player_stands_still_on_a_stack_and_rides_a_crate), CASE(no_body_crushes_or_traps_a_player),
          CASE(a_romp_among_bodies_never_forces_a_player_into_the_scenery),
          CASE(an_actor_pushes_too_and_a_body_may_be_a_spring_pad), CASE(orders_move_a_body_and_wake_what_they_disturb),
          CASE(bodies_that_fall_out_of_the_world_make_room_for_more), CASE(each_bounce_and_each_crossing_is_one_touch),
          CASE(in_a_side_view_bodies_roll_down_tiles_and_fall_when_one_goes),
          CASE(the_hash_tells_a_slightly_different_throw))
