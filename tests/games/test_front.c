// What the scenes' front puts in a frame: cameras, changes of view, sprites and the split screen.
#include "support/screen.h"

TEST(each_view_stands_where_it_should) {
    const double d = sqrt(1.0 / 3);
    const struct {
        const char *view;
        bool has_perspective;
        Vec3 back, right;
    } views[] = {
        {"'tercera'", true, {0, 0.342, -0.94}, {-1, 0, 0}},
        {"'primera'", true, {0, 0, -1}, {-1, 0, 0}},
        {"'lateral'", false, {0, 0, 1}, {1, 0, 0}},
        {"{'tipo': 'lateral', 'plano': {'eje': 'x'}}", false, {-1, 0, 0}, {0, 0, 1}},
        {"'plano'", false, {0, 1, 0}, {1, 0, 0}},
        {"'cenital'", true, {0, 0.914, 0.407}, {1, 0, 0}},
        {"'isometrica'", false, {d, d, d}, {0.707, 0, -0.707}},
    };
    for (int i = 0; i < COUNT_OF(views); i++) {
        const Camera *camera = &SHOW(.pieces = FLOOR, .scene = quoted("'vista': %s", views[i].view))->view->camera;
        assert_int_equal(camera->fov > 0, views[i].has_perspective);
        assert_near(vec3_distance(camera_axes(camera).z, views[i].back), 0, 0.002);
        assert_near(vec3_distance(camera_axes(camera).x, views[i].right), 0, 0.002);
        assert_vec3(camera->focus, 0, 0.9, 0, 0.9);
    }
}

TEST(limits_keep_the_picture_inside_or_centre_it) {
    Screen *screen =
        SHOW(.pieces = FLOOR,
             .scene = "'vista': {'tipo': 'lateral', 'zoom': 9, 'limites': {'min': [0, -2, 0], 'max': [30, 4, 0]}}");
    assert_vec3(screen->view->camera.focus, 8, 1, 0, 1e-9);
    screen_play(screen, (Input){.controls = RIGHT}, 400);
    assert_vec3(screen->view->camera.focus, 22, 1, 0, 1e-9);
    assert_vec3(screen->view->home, 8, 1, 0, 1e-9);
}

TEST(a_zone_with_limits_of_its_own_leaves_the_backdrops_at_home) {
    Screen *screen =
        SHOW(.pieces = FLOOR,
             .scene = "'vista': {'tipo': 'lateral', 'zoom': 9, 'limites': {'min': [0, -2, 0], 'max': [30, 4, 0]}},"
                      "'zonas': [{'forma': 'caja', 'posicion': [20, 1, 0], 'tamano': [20, 4, 2],"
                      "'vista': {'tipo': 'lateral', 'limites': {'min': [18, 2, 0], 'max': [22, 4, 0]}}}]");
    screen_play(screen, (Input){.controls = RIGHT}, 200);
    assert_vec3(screen->view->camera.focus, 20, 3, 0, 1e-9);
    assert_vec3(screen->view->home, 8, 1, 0, 1e-9);
}

TEST(from_above_limits_never_hide_the_player) {
    const char *kinds[] = {"plano", "cenital"};
    for (int i = 0; i < 2 * 25; i++) {
        int row = i / 10;
        Vec3 feet = {i / 2 % 5 * 9.5 - 19, 0, row * 9.5 - 19};
        Screen *screen =
            SHOW(.pieces = FLOOR, .spawn = feet,
                 .scene = quoted("'vista': {'tipo': '%s', 'limites': {'min': [-20, 0, -20], 'max': [20, 0, 20]}}",
                                 kinds[i % 2]));
        assert_true(viewport_project(screen->view, feet, &(Rect){0}));
    }
}

TEST(backdrops_near_the_plane_clear_the_levels_own_tiles) {
    const Frame *frame =
        &SHOW(.pieces = FLOOR,
              .scene =
                  "'mapas': [{'id': 'm', 'baldosas': {'#': {'material': 'gris'}, 'H': {'material': 'gris', 'colision': 'escalera'}}, "
                  "'capas': [{'filas': ['#'], 'fondo': true, 'profundidad': -0.1}, {'filas': ['#']}, {'filas': ['H']},"
                  "{'filas': ['#'], 'fondo': true, 'profundidad': 0}, {'filas': ['#'], 'fondo': true, 'profundidad': 0.2}]}]")
             ->frame;
    assert_int_equal(frame->groups.count, 5);
    for (int i = 1; i < 5; i++) {
        assert_true(frame->groups.items[i].quads[0].centre.z < frame->groups.items[i - 1].quads[0].centre.z);
    }
}

TEST(the_third_person_camera_is_never_inside_a_solid) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        Random random = {seed};
        Setup setup = {.pieces = random_clutter(&random, seed % 2), .spawn = V(0, 9, 0)};
        const Space *space = &sim_start(setup)->level.space;
        Screen *screen = screen_show(package_for(setup), 1);
        Input input = {0};
        for (int tick = 1; tick < 500; tick++) {
            if (tick % 20 == 1) {
                input.controls = (unsigned)random_below(&random, 32);
                input.yaw = random_below(&random, 2000) - 1000;
                input.pitch = random_below(&random, 1000) - 500;
            }
            screen_play(screen, input, 1);
            double between = random_between(&random, 0, 1);
            screen_draw(screen, between);
            Vec3 eye = camera_eye(&screen->view->camera);
            SpaceQuery query = space_query(space, box_around(eye, vec3_splat(1)), PRESENCE_SOLID, tick - 1 + between);
            for (Collider collider; space_next(&query, &collider);) {
                assert_between(gap_to_line(&collider.solid, eye, 0).distance, 0.15, 9);
            }
        }
        arena_free(&scratch);
    }
}

static double distance_with_crate(const char *physics, double y, double z) {
    Screen *screen =
        SHOW(.pieces = ITEMS(FLOOR, quoted("{'forma': 'caja', 'posicion': [0, %g, %g], 'tamano': [2, %g, 2],"
                                           "'material': 'madera', 'fisica': '%s'}",
                                           y, z, 2 * y, physics)));
    screen_play(screen, (Input){0}, 30);
    screen_draw(screen, 1);
    return screen->view->camera.distance;
}

TEST(the_third_person_camera_sees_past_a_rigid_body_but_stays_out_of_it) {
    assert_between(distance_with_crate("fija", 2, -3), 0, 2.2);
    assert_between(distance_with_crate("dinamica", 2, -3), 7, 8);
    assert_between(distance_with_crate("dinamica", 3, -7), 5, 6.5);
}

// Walks into a zone, and returns on the tick that it enters.
static Screen *enter(const char *outside, const char *inside) {
    Screen *screen = SHOW(
            .pieces = FLOOR,
            .scene = quoted(
                "'vista': '%s', 'zonas': [{'forma': 'caja', 'posicion': [0, 9, 0], 'tamano': [9, 14.2, 9], 'vista': '%s', 'transicion': 0.5},"
                "{'forma': 'caja', 'posicion': [0, 50, 0], 'tamano': [1, 1, 1]}]",
                outside, inside));
    screen_play(screen, (Input){.controls = JUMP}, 1);
    return screen;
}

TEST(the_same_projection_travels_and_another_fades_through_black) {
    const struct {
        const char *from, *to;
        bool fades;
    } changes[] = {{"tercera", "cenital", false}, {"lateral", "isometrica", false}, {"primera", "tercera", false},
                   {"tercera", "lateral", true},  {"plano", "cenital", true},       {"tercera", "primera", true}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Screen *screen = enter(changes[i].from, changes[i].to);
        Camera first = screen->view->camera;
        assert_near(screen->view->fade, 0, 1e-9);
        screen_play(screen, (Input){.controls = JUMP}, 14);
        Camera before_half = screen->view->camera;
        screen_play(screen, (Input){.controls = JUMP}, 1);
        assert_near(screen->view->fade, changes[i].fades, 1e-6);
        screen_play(screen, (Input){.controls = JUMP}, 15);
        Camera last = screen->view->camera;
        assert_near(screen->view->fade, 0, 1e-6);
        assert_true(last.pitch != first.pitch);
        assert_near((before_half.pitch - first.pitch) / (last.pitch - first.pitch), changes[i].fades ? 0 : 0.45, 0.01);
    }
}

TEST(a_change_that_is_cut_short_goes_back_without_a_jump) {
    Screen *screen = enter("tercera", "lateral");
    double last = 0;
    for (int tick = 0; tick < 90; tick++) {
        screen_play(screen, (Input){0}, 1);
        assert_near(screen->view->fade, last, 0.11);
        last = screen->view->fade;
    }
    assert_true(last == 0 && screen->view->camera.fov > 0);
}

TEST(a_held_key_that_leads_back_and_forth_carries_a_live_player_through) {
    const struct {
        unsigned key;
        double spawn, end;
    } walks[] = {{UP, -8, 3.9}, {DOWN, 0, 11.9}};
    for (int i = 0; i < COUNT_OF(walks); i++) {
        Screen *screen =
            SHOW(.pieces = FLOOR, .spawn = V(0, 0, walks[i].spawn),
                 .scene = "'zonas': [{'forma': 'caja', 'posicion': [0, 0, 0], 'tamano': [9, 9, 9], 'vista': 'plano'}]");
        for (int tick = 0; tick < 130; tick++) {
            Input input = {.controls = walks[i].key};
            screen->room->cartridge.game->front->steer(screen->front, 0, &input);
            screen_play(screen, input, 1);
        }
        assert_vec3(screen->view->feet, 0, 0, walks[i].end, 0.6);
        Input fresh = {.controls = LEFT};
        screen->room->cartridge.game->front->steer(screen->front, 0, &fresh);
        assert_true(input_equal(&fresh, &(Input){.controls = LEFT}));
    }
}

TEST(up_to_four_viewports_share_the_window_exactly) {
    for (int seats = 1; seats <= MAX_SEATS; seats++) {
        const Frame *frame = &screen_show(package_for((Setup){.pieces = FLOOR}), seats)->frame;
        double area = 0;
        for (int i = 0; i < frame->viewport_count; i++) {
            area += frame->viewports[i].rect.width * frame->viewports[i].rect.height;
            assert_int_equal(frame->viewports[i].seat, i);
        }
        assert_int_equal(frame->viewport_count, min_int(seats, 4));
        assert_near(area, 1600 * 900, 0);
    }
}

// The sprite's frames are one pixel each, so a cel's offset is its frame.
static Screen *hero_in(const char *view, const char *animations) {
    Package *package =
        package_for((Setup){.pieces = FLOOR, .scene = quoted("'vista': '%s', 'avatar': {'lamina': 'h'}", view)});
    package_add(&scratch, package,
                source_of("laminas/h.json",
                          quoted("{'formato': 1, 'ancho': 1, 'alto': 1, 'paleta': ['rojo'], "
                                 "'cuadros': [['0'], ['0'], ['0'], ['0'], ['0'], ['0']], 'animaciones': {%s}}",
                                 animations)));
    return screen_show(package, 1);
}

static void assert_shows(Screen *screen, unsigned controls, int ticks, int frame, bool mirrored) {
    screen_play(screen, (Input){.controls = controls}, ticks);
    assert_int_equal(screen->frame.quads.items[0].cel->offset, frame);
    assert_int_equal((screen->frame.quads.items[0].flags & QUAD_MIRRORED) != 0, mirrored);
}

TEST(a_sprite_avatar_picks_its_animation_or_the_nearest) {
    const char *animations =
        "'quieto': {'cuadros': [1]}, 'caminar': {'cuadros': [2]}, 'saltar': {'cuadros': [3]}, 'caminar-arriba': {'cuadros': [4]}, 'quieto-abajo': {'cuadros': [5]}";
    Screen *side = hero_in("lateral", animations);
    assert_shows(side, 0, 1, 1, false);
    assert_shows(side, LEFT, 9, 2, true);
    assert_shows(side, 0, 9, 1, true);
    assert_shows(side, RIGHT | JUMP, 9, 3, false);
    assert_shows(side, JUMP, 30, 3, false);
    Screen *above = hero_in("cenital", animations);
    assert_shows(above, UP, 15, 4, false);
    assert_shows(above, 0, 15, 1, false);
    assert_shows(above, DOWN, 15, 2, false);
    assert_shows(above, 0, 15, 5, false);
    assert_shows(above, LEFT, 15, 2, true);
    assert_shows(hero_in("lateral", ""), RIGHT, 9, 0, false);
}

TEST(a_sound_is_cued_once_with_its_tick) {
    Screen *screen = SHOW(.pieces = FLOOR);
    screen_play(screen, (Input){.controls = JUMP}, 3);
    assert_int_equal(screen->frame.sounds.count, 1);
    assert_string_equal(screen->frame.sounds.items[0].name, "salto");
    assert_int_equal(screen->frame.sounds.items[0].tick, 1);
    screen_draw(screen, 1);
    assert_int_equal(screen->frame.sounds.count, 0);
}

RUN_TESTS(CASE(each_view_stands_where_it_should), CASE(limits_keep_the_picture_inside_or_centre_it),
          CASE(a_zone_with_limits_of_its_own_leaves_the_backdrops_at_home),
          CASE(from_above_limits_never_hide_the_player), CASE(backdrops_near_the_plane_clear_the_levels_own_tiles),
          CASE(the_third_person_camera_is_never_inside_a_solid),
          CASE(the_third_person_camera_sees_past_a_rigid_body_but_stays_out_of_it),
          CASE(the_same_projection_travels_and_another_fades_through_black),
          CASE(a_change_that_is_cut_short_goes_back_without_a_jump),
          CASE(a_held_key_that_leads_back_and_forth_carries_a_live_player_through),
          CASE(up_to_four_viewports_share_the_window_exactly), CASE(a_sprite_avatar_picks_its_animation_or_the_nearest),
          CASE(a_sound_is_cued_once_with_its_tick))
