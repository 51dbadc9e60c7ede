// Tile maps as the avatar meets them.
#include "support/sim.h"

#define TILES                                                                                                                      \
    "'baldosas': {'#': {'material': 'gris'}, 'T': {'material': 'verde'}, '=': {'material': 'madera', 'colision': 'plataforma'},"   \
    "'H': {'material': 'ambar', 'colision': 'escalera'}, '^': {'material': 'rojo', 'colision': 'peligro', 'etiquetas': ['puas']}," \
    "'u': {'material': 'gris', 'colision': 'pendiente-sube'}, 'd': {'material': 'gris', 'colision': 'pendiente-baja'},"            \
    "'ñ': {'material': 'azul', 'colision': 'ninguna'}}"

// A side view of `rows`, the last of which is the floor, with its top at y = 0.
static Sim *side_on(const char *rows, Vec3 spawn, const char *manifest) {
    int count = 0;
    for (const char *at = rows; (at = strchr(at, ',')); at++) {
        count++;
    }
    return SIM(.spawn = spawn, .manifest = manifest,
               .scene = quoted("'vista': 'lateral', 'mapas': [{'id': 'm', 'origen': [0, %d, 0], " TILES
                               ", 'capas': [{'filas': [%s]}]}]",
                               count, rows));
}

TEST(a_floor_of_mixed_tiles_across_chunks_is_smooth) {
    Buffer row = {.arena = &scratch};
    for (int i = 0; i < 100; i++) {
        buffer_text(&row, i % 7 < 3 ? "#" : "T");
    }
    Sim *sim = side_on(quoted("'ñññ', '%s'", row.data), V(1, 0, 0), NULL);
    sim_hold(sim, RIGHT | UP, 900);
    assert_vec3(sim->body->feet, 90.85, 0, 0, 1e-6);
    assert_true(sim->highest == 0 && sim->lowest == 0);
}

TEST(two_cells_are_jumped_onto_and_three_are_not) {
    Sim *sim = side_on("'......#', '......#', '......#', '...####', '...####', '#######'", V(1, 0, 0), NULL);
    for (int i = 0; i < 5; i++) {
        sim_hold(sim, RIGHT | JUMP, 59);
        sim_hold(sim, RIGHT, 1);
    }
    assert_vec3(sim->body->feet, 5.55, 2, 0, 1e-4);
}

TEST(platforms_hold_from_above_only_and_drop_one_at_a_time) {
    Sim *sim = side_on("'..===', '..===', '#########'", V(0.5, 0, 0), NULL);
    sim_hold(sim, RIGHT, 31);
    sim_hold(sim, 0, 10);
    assert_vec3(sim->body->feet, 3.6, 0, 0, 0.01);
    sim_hold(sim, JUMP, 70);
    assert_near(sim->highest, 2.65, 1e-9);
    for (int height = 2; height >= 0; height--) {
        sim_hold(sim, DOWN, 30);
        assert_near(sim->body->feet.y, height, 1e-9);
        sim_hold(sim, DOWN | JUMP, 1);
    }
    assert_int_equal(sim_count(sim, HAPPENED_JUMP), 2); // on solid ground it is a jump again
}

TEST(a_ladder_is_climbed_stood_on_and_descended) {
    Sim *sim = side_on("'##H##', '..H..', '..H..', '..H..', '#####'", V(2.2, 0, 0), NULL);
    sim_hold(sim, UP, 20);
    double height = sim->body->feet.y;
    sim_hold(sim, 0, 60);
    assert_int_equal(sim->body->stance, STANCE_LADDER);
    assert_true(height > 1 && sim->body->feet.y == height);
    sim_hold(sim, UP, 90);
    assert_vec3(sim->body->feet, 2.5, 4, 0, 1e-9);
    assert_int_equal(sim->body->stance, STANCE_GROUND);
    assert_near(sim->highest, 4, 1e-9);
    sim_hold(sim, RIGHT, 3);
    sim_hold(sim, 0, 10);
    sim_hold(sim, DOWN, 90);
    assert_vec3(sim->body->feet, 2.5, 0, 0, 1e-9);
    assert_int_equal(sim->body->stance, STANCE_GROUND);
}

TEST(a_stick_that_is_a_little_off_still_climbs_straight) {
    Sim *sim = side_on("'##H##', '..H..', '..H..', '..H..', '#####'", V(2.7, 4, 0), NULL);
    for (int way = -1; way <= 1; way += 2) {
        for (int tick = 0; tick < 52; tick++) {
            sim_step(sim, (Input){.stick = {15, 98 * way}});
        }
        assert_vec3(sim->body->feet, 2.5, 2 + 1.9 * way, 0, 0.35);
    }
}

TEST(a_ladder_never_slows_a_walk_past_it_or_over_it) {
    for (int top = 0; top < 2; top++) {
        Sim *sim = side_on("'###H#####', '...H.....', '...H.....', '#########'", V(0.5, 3 * top, 0), NULL);
        sim_hold(sim, RIGHT | (top ? DOWN : UP), 60);
        assert_vec3(sim->body->feet, 6.35, 3 * top, 0, 1e-6);
    }
}

TEST(a_ladder_across_chunks_has_one_top_and_can_be_jumped_from) {
    Buffer rows = {.arena = &scratch};
    for (int i = 0; i < 40; i++) {
        buffer_text(&rows, "'.H', ");
    }
    Sim *falling = side_on(quoted("%s'###'", rows.data), V(1.5, 20, 0), NULL);
    sim_hold(falling, 0, 120);
    assert_vec3(falling->body->feet, 1.5, 0, 0, 1e-9);
    sim_hold(falling, UP, 60);
    sim_hold(falling, JUMP, 26);
    assert_near(falling->highest, 20, 0);
    assert_near(falling->body->feet.y, 4.5 + 2.65, 0.01);
    sim_hold(falling, UP, 600);
    assert_vec3(falling->body->feet, 1.5, 40, 0, 1e-9);
}

TEST(a_ladder_that_stands_on_a_platform_does_not_lead_through_it) {
    Sim *sim = side_on("'.H', '.H', '===', '...', '...', '###'", V(1.5, 5, 0), NULL);
    sim_hold(sim, DOWN, 120);
    assert_vec3(sim->body->feet, 1.5, 3, 0, 1e-9);
}

TEST(slopes_are_walked_over_at_full_speed) {
    Sim *sim = side_on("'....u##d', '...u####d', '..u######d', '##############'", V(0.5, 0, 0), NULL);
    for (int tick = 0; tick < 120; tick++) {
        double before = sim->body->feet.y;
        sim_hold(sim, RIGHT, 1);
        assert_int_equal(sim->body->stance, STANCE_GROUND);
        assert_between(fabs(sim->body->feet.y - before), 0, 0.115);
    }
    assert_near(sim->highest, 3, 1e-9);
    assert_vec3(sim->body->feet, 12.35, 0, 0, 1e-6);
}

TEST(walking_through_random_slopes_ends_at_rest) {
    for (uint64_t seed = 0; seed < 1500; seed++) {
        Random random = {seed};
        Buffer rows = {.arena = &scratch};
        for (int cell = 0; cell < 3 * 10; cell++) {
            char tile = "uudd#=.........."[random_below(&random, 16 - cell / 10 * 3)];
            buffer_format(&rows, "%s%c%s", cell % 10 ? "" : "'#", tile, cell % 10 == 9 ? "#', " : "");
        }
        Sim *sim = side_on(quoted("'#..........#', '#..........#', %s'############'", rows.data), V(6, 3, 0), NULL);
        unsigned way = seed % 2 ? LEFT : RIGHT;
        sim_hold(sim, way, 150);
        Walker rest = *sim->body;
        for (int tick = 0; tick < 6; tick++) {
            sim_hold(sim, way, 1);
            assert_true(stance_is_grounded(sim->body->stance));
            assert_between(vec3_distance(sim->body->feet, rest.feet), 0, 1e-5);
        }
        arena_free(&scratch);
    }
}

TEST(a_hazard_is_touched_once_and_only_harms_if_the_manifest_says_so) {
    Sim *harmless = side_on("'...^^^', '#########'", V(0.5, 0, 0), NULL);
    sim_hold(harmless, RIGHT, 70);
    assert_vec3(harmless->body->feet, 7.35, 0, 0, 1e-6);
    assert_int_equal(sim_count(harmless, HAPPENED_TOUCH), 2);
    const NameList *tags = &harmless->history.items[harmless->history.count - 1].label.tags;
    const char *expected[] = {"mapa", "mapa-m", "puas", "peligro"};
    assert_int_equal(tags->count, COUNT_OF(expected));
    for (int i = 0; i < tags->count; i++) {
        assert_string_equal(tags->items[i].text, expected[i]);
    }

    Sim *harmful = side_on("'...^^^', '#########'", V(0.5, 0, 0), "'peligros': ['#peligro']");
    sim_hold(harmful, RIGHT, 22);
    assert_int_equal(sim_count(harmful, HAPPENED_HAZARD), 1);
    assert_vec3(harmful->body->feet, 0.5, 0, 0, 0);
}

TEST(a_flat_map_has_floors_at_its_origin_and_walls_as_high_as_they_say) {
    Sim *sim =
        SIM(.spawn = V(11, 5, 21),
            .scene =
                "'vista': 'plano', 'mapas': [{'id': 'm', 'plano': 'xz', 'origen': [10, 5, 20], 'celda': 2, 'baldosas': {"
                "'s': {'material': 'gris', 'colision': 'suelo'}, 'M': {'material': 'rojo', 'alto': 2}},"
                "'capas': [{'filas': ['ssM', 's', 'M']}, {'fondo': true, 'filas': ['MMM']}]}]");
    sim_hold(sim, RIGHT, 60);
    assert_vec3(sim->body->feet, 13.55, 5, 21, 1e-4);
    sim_hold(sim, LEFT, 28);
    sim_hold(sim, DOWN, 60);
    assert_near(sim->body->feet.z, 23.55, 1e-4);
    sim_hold(sim, DOWN | JUMP, 30);
    sim_hold(sim, 0, 30);
    assert_near(sim->body->feet.y, 7, 1e-9);
}

TEST(a_mould_tile_places_a_piece_in_each_cell) {
    Sim *sim =
        SIM(.manifest =
                "'moldes': {'coin': {'forma': 'esfera', 'tamano': [1, 1, 1], 'material': 'ambar', 'solida': false}}",
            .pieces = "{'molde': 'coin', 'posicion': [9, 9, 9], 'solida': true}",
            .scene =
                "'mapas': [{'id': 'm', 'origen': [0, 4, 1], 'baldosas': {'o': {'molde': 'coin'}}, 'capas': [{'filas': ['o', '..o']}]}]");
    const Scene *scene = sim->level.scene;
    assert_int_equal(scene->pieces.count, 3);
    assert_true(scene->pieces.items[0].solid && !scene->pieces.items[2].solid);
    assert_int_equal(scene->pieces.items[0].shape, SHAPE_SPHERE);
    assert_vec3(scene->pieces.items[1].position, 0.5, 3.5, 1, 0);
    assert_vec3(scene->pieces.items[2].position, 2.5, 2.5, 1, 0);
}

RUN_TESTS(CASE(a_floor_of_mixed_tiles_across_chunks_is_smooth), CASE(two_cells_are_jumped_onto_and_three_are_not),
          CASE(platforms_hold_from_above_only_and_drop_one_at_a_time), CASE(a_ladder_is_climbed_stood_on_and_descended),
          CASE(a_stick_that_is_a_little_off_still_climbs_straight),
          CASE(a_ladder_never_slows_a_walk_past_it_or_over_it),
          CASE(a_ladder_across_chunks_has_one_top_and_can_be_jumped_from),
          CASE(a_ladder_that_stands_on_a_platform_does_not_lead_through_it), CASE(slopes_are_walked_over_at_full_speed),
          CASE(walking_through_random_slopes_ends_at_rest),
          CASE(a_hazard_is_touched_once_and_only_harms_if_the_manifest_says_so),
          CASE(a_flat_map_has_floors_at_its_origin_and_walls_as_high_as_they_say),
          CASE(a_mould_tile_places_a_piece_in_each_cell))
