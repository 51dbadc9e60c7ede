// How the scenes' front shows and sounds what a script does, and how the mouse, the stick and fingers aim.
#include "games/scenes/scenes.h"
#include "support/screen.h"
#include "world/actors.h"
#include "world/props.h"

// With a script that does nothing, and a sprite whose frames are a pixel each, so that a cel's offset is its frame.
static Screen *scripted(const char *view, const char *more) {
    Package *package = package_for((Setup){
        .pieces = ITEMS(
            FLOOR, piece("caja", V(30, 1, 0), V(2, 2, 2), ""),
            "{'forma': 'lamina', 'material': 'gris', 'posicion': [9, 9, 0], 'tamano': [1, 1, 1], 'lamina': 'h', 'animacion': 'a'}"),
        .scene = quoted("'vista': '%s'%s", view, more),
        .manifest = "'script': 'main.js'"});
    package_add(&scratch, package, source_of("main.js", ""));
    package_add(&scratch, package,
                source_of("laminas/h.json",
                          quoted("{'formato': 1, 'ancho': 1, 'alto': 1, 'paleta': ['rojo'], 'cuadros': [['0'], ['0'], "
                                 "['0']], 'animaciones': {'a': {'cuadros': [1, 2], 'fps': 2, 'bucle': false}}}")));
    return screen_show(package, 1);
}

static World *world_of(const Screen *screen) {
    return (World *)scene_world(screen->room->state);
}

static void wait_for(Screen *screen, int ticks) {
    screen_play(screen, (Input){0}, ticks);
}

// A tick that ends with this effect.
static void cause(Screen *screen, Effect effect) {
    Room *room = screen->room;
    World *world = world_of(screen);
    scene_rules.step(room->state, (Input[MAX_SEATS]){0});
    LIST_PUSH(world->arena, world->effects, effect);
    buffer_clear(&room->changes);
    scene_rules.write_changes(room->state, room->watcher, &room->changes);
    assert_true(scene_front.advance(screen->front, room_news(room)));
    screen_draw(screen, 1);
}

static int models_in(const Screen *screen, uint32_t rgb) {
    Rgba colour = rgba(rgb, 1);
    int count = 0;
    for (int i = 0; i < screen->frame.models.count; i++) {
        count += memcmp(&screen->frame.models.items[i].colour, &colour, sizeof colour) == 0;
    }
    return count;
}

TEST(an_actor_is_drawn_at_its_size_in_its_colour_or_sprite) {
    Screen *screen = scripted(
        "lateral", ", 'actores': [{'posicion': [5, 0, 0], 'tamano': [2, 3, 2], 'apariencia': {'color': "
                   "'lima'}}, {'posicion': [-5, 0, 0], 'tamano': [1, 0.6, 1], 'apariencia': {'lamina': 'h'}}]");
    assert_int_equal(models_in(screen, RGB_LIMA), 1);
    Box bounds = BOX_EMPTY;
    for (const Model *model = screen->frame.models.items;
         model < screen->frame.models.items + screen->frame.models.count; model++) {
        if ((model->flags & MODEL_CHARACTER) && model->centre.x > 3) {
            Vec3 size = vec3_add(vec3_add(vec3_abs(to_vec3(model->axes[0])), vec3_abs(to_vec3(model->axes[1]))),
                                 vec3_abs(to_vec3(model->axes[2])));
            bounds = box_union(bounds, box_around(to_vec3(model->centre), vec3_scale(size, 0.5)));
        }
    }
    assert_vec3(bounds.min, 4, 0, -1, 0.3);
    assert_vec3(bounds.max, 6, 3, 1, 0.3);
    assert_vec3(to_vec3(screen->frame.quads.items[1].centre), -5, 0.3, 0, 0.01);
    actor_remove(world_of(screen), 0);
    wait_for(screen, 1);
    assert_int_equal(models_in(screen, RGB_LIMA), 0);
}

TEST(a_look_recolours_hides_blinks_or_forces_an_animation) {
    Screen *screen = scripted("lateral", "");
    Look *look = &world_of(screen)->players[0].look;
    *look = (Look){.sprite = -1, .rgb = RGB_LIMA, .blinks_until = 61};
    int shown[2] = {0};
    for (int tick = 0; tick < 120; tick++) {
        wait_for(screen, 1);
        shown[tick / 60] += models_in(screen, RGB_LIMA) > 0;
    }
    assert_true(shown[0] == 30 && shown[1] == 60);
    look->is_hidden = true;
    wait_for(screen, 1);
    assert_int_equal(models_in(screen, RGB_LIMA), 0);

    *look = (Look){.rgb = -1, .animation = "a", .animation_start = world_of(screen)->clock};
    world_of(screen)->level->props.items[2].animation_start = world_of(screen)->tick;
    prop_changed(world_of(screen), 2);
    for (int frame = 1; frame <= 2; frame++) {
        wait_for(screen, 20);
        assert_int_equal(screen->frame.quads.items[0].cel->offset, frame);
        assert_int_equal(screen->frame.quads.items[1].cel->offset, frame);
    }
}

TEST(a_changed_tile_is_drawn_and_only_its_chunk_is_built_again) {
    Screen *screen =
        scripted("lateral", ", 'mapas': [{'id': 'm', 'origen': [0, 9, 0], 'baldosas': {'#': {'material': 'gris'}}, "
                            "'capas': [{'filas': ['#......................................#']}]}]");
    const QuadGroup *groups = screen->frame.groups.items;
    ((Quad *)groups[1].quads)->handle = 12345;
    const Quad *room = NULL;
    for (int i = 0; i < 50; i++) {
        props_put_tile(world_of(screen), 0, 5, 0, i % 2 == 0);
        wait_for(screen, 1);
        assert_int_equal(groups[0].count, i % 2 ? 6 : 12);
        room = room ? room : groups[0].quads;
        assert_ptr_equal(groups[0].quads, room);
    }
    assert_int_equal(groups[1].quads->handle, 12345);
}

TEST(a_scripts_view_comes_and_goes_in_its_transition) {
    Screen *screen = scripted("tercera", "");
    Character *player = &world_of(screen)->players[0];
    const View views[] = {{.kind = VIEW_SIDE, .zoom = 7}, {.kind = -1}};
    for (int i = 0; i < COUNT_OF(views); i++) {
        player->view_transition = 1 + i;
        avatar_set_view(world_of(screen)->level, &player->avatar, views[i]);
        wait_for(screen, 1 + 30 * (1 + i));
        assert_near(screen->view->fade, 1, 1e-6);
        wait_for(screen, 30 * (1 + i));
        assert_near(screen->view->fade, 0, 1e-6);
        assert_near(screen->view->camera.height, views[i].zoom, 0);
        assert_int_equal(scene_front.wants_mouse(screen->front, 0), i);
    }
}

TEST(the_camera_travels_to_what_it_follows_and_cuts_to_a_teleport) {
    Screen *screen = scripted("plano", "");
    World *world = world_of(screen);
    world->players[0].followed = collider_of_fixture(1);
    wait_for(screen, 18);
    assert_between(screen->view->camera.focus.x, 5, 20);
    wait_for(screen, 200);
    assert_vec3(screen->view->camera.focus, 30, 1, 0, 0.01);
    prop_remove(world, 1);
    wait_for(screen, 200);
    assert_vec3(screen->view->camera.focus, 0, 0.9, 0, 0.01);

    avatar_teleport(world->level, world->tick, &world->players[0].avatar, V(-20, 0, 0), &(AvatarReport){0});
    wait_for(screen, 1);
    screen_draw(screen, 0.1);
    assert_vec3(screen->view->feet, -20, 0, 0, 0.01);
    assert_vec3(screen->view->camera.focus, -20, 0.9, 0, 0.01);
}

TEST(a_shake_dies_away_and_spares_whoever_wants_less_motion) {
    Screen *screen = scripted("lateral", "");
    Vec3 still = screen->view->camera.focus;
    cause(screen, (Effect){EFFECT_SHAKE, NO_SEAT, .amount = 0.5, .seconds = 0.5});
    assert_between(vec3_distance(screen->view->camera.focus, still), 0.1, 0.71);
    screen->gui.reduced_motion = true;
    wait_for(screen, 1);
    assert_near(vec3_distance(screen->view->camera.focus, still), 0, 1e-9);
    screen->gui.reduced_motion = false;
    wait_for(screen, 30);
    assert_near(vec3_distance(screen->view->camera.focus, still), 0, 1e-9);
}

TEST(particles_have_their_colour_and_count) {
    Screen *screen = scripted("lateral", "");
    cause(screen, (Effect){EFFECT_PARTICLES, NO_SEAT, true, .rgb = 0x123456, .amount = 37});
    assert_int_equal(models_in(screen, 0x123456), 37);
    wait_for(screen, 60);
    assert_int_equal(models_in(screen, 0x123456), 0);
}

TEST(a_sound_is_panned_and_faded_by_its_place) {
    const struct {
        double x, volume, pan;
    } places[] = {{0, 1, 0}, {4, 1, 0.4}, {-8, 1, -0.8}, {14, 0.5, 0.8}, {56, 0, 0}};
    Screen *screen = scripted("lateral", "");
    for (int i = 0; i < COUNT_OF(places); i++) {
        cause(screen, (Effect){EFFECT_SOUND, 0, true, V(places[i].x, 0, 0), .name = "golpe"});
        assert_int_equal(screen->frame.sounds.count, places[i].volume > 0);
        if (screen->frame.sounds.count > 0) {
            assert_string_equal(screen->frame.sounds.items[0].name, "golpe");
            assert_near(screen->frame.sounds.items[0].volume, places[i].volume, 1e-3);
            assert_near(screen->frame.sounds.items[0].pan, places[i].pan, 1e-3);
        }
    }
}

TEST(music_plays_until_the_end_and_a_loss_has_no_confetti) {
    Screen *screen = scripted("lateral", "");
    memcpy(world_of(screen)->music, "calma", sizeof "calma");
    wait_for(screen, 1);
    assert_string_equal(screen->frame.music.name, "calma");
    int models = screen->frame.models.count;
    world_of(screen)->ending.over = true;
    wait_for(screen, 5);
    assert_null(screen->frame.music.name);
    assert_int_equal(screen->frame.sounds.count, 1);
    assert_string_equal(screen->frame.sounds.items[0].name, "derrota");
    assert_int_equal(screen->frame.models.count, models);
}

static Input steered(const Screen *screen, Input input) {
    scene_front.steer(screen->front, 0, &input);
    return input;
}

static Vec3 aim_of(Input input) {
    assert_true(input.controls & CONTROL_AIM);
    return vec3_scale(V(input.aim[0], input.aim[1], input.aim[2]), 1.0 / AIM_STEPS);
}

TEST(the_mouse_and_the_stick_aim_in_every_flat_view) {
    const char *views[] = {"lateral", "plano", "cenital", "isometrica"};
    for (int i = 0; i < COUNT_OF(views); i++) {
        Screen *screen = scripted(views[i], "");
        assert_false(steered(screen, (Input){0}).controls);
        Vec3 target = i == 0 ? V(4, 3, 0) : V(4, 1, -3);
        Rect pixel;
        assert_true(viewport_project(screen->view, target, &pixel));
        scene_front.point(screen->front, &(Touch){TOUCH_HOVER, MOUSE_FINGER, pixel.x, pixel.y});
        assert_near(vec3_distance(aim_of(steered(screen, (Input){0})), target), 0, 0.01);

        // Up and to the right, and it stays there when the stick is let go.
        steered(screen, (Input){.yaw = -100, .pitch = 60});
        Rect chest;
        assert_true(viewport_project(screen->view, V(0, 1, 0), &chest));
        assert_true(viewport_project(screen->view, aim_of(steered(screen, (Input){0})), &pixel));
        assert_between((chest.y - pixel.y) / (pixel.x - chest.x), 0.55, 1.01);
        assert_true(pixel.x > chest.x);
    }
}

TEST(nothing_aims_without_a_script_or_in_third_person) {
    Screen *screens[] = {SHOW(.pieces = FLOOR, .scene = "'vista': 'plano'"), scripted("tercera", "")};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        scene_front.point(screens[i]->front, &(Touch){TOUCH_HOVER, MOUSE_FINGER, 10, 10});
        Input input = steered(screens[i], (Input){.yaw = 5});
        assert_true(input_equal(&input, &(Input){.yaw = 5}));
    }
}

static void touch(const Screen *screen, TouchPhase phase, int finger, double x, double y) {
    scene_front.point(screen->front, &(Touch){phase, finger, x, y});
}

TEST(fingers_move_jump_look_and_are_let_go_by_a_pause) {
    Screen *screen = scripted("tercera", "");
    screen->moment = (Moment){.audience = AUDIENCE_PLAYER, .legends[0].uses_pointer = true};
    screen_draw(screen, 1);
    int marks = screen->frame.marks.count;
    touch(screen, TOUCH_DOWN, 1, 150, 714);
    touch(screen, TOUCH_MOVE, 1, 600, 714);
    touch(screen, TOUCH_DOWN, 2, 1490, 740);
    touch(screen, TOUCH_UP, 2, 1490, 740);
    touch(screen, TOUCH_DOWN, 3, 800, 300);
    touch(screen, TOUCH_MOVE, 3, 887, 300);
    Input input = steered(screen, (Input){0});
    assert_true(input.controls == CONTROL_JUMP && input.stick[0] == STICK_STEPS && input.stick[1] == 0);
    assert_near((double)input.yaw / ANGLE_STEPS, -22, 0.5);
    input = steered(screen, (Input){0});
    assert_true(input_equal(&input, &(Input){.stick = {STICK_STEPS}}));
    screen_draw(screen, 1);
    assert_true(screen->frame.marks.count > marks);

    screen->moment.audience = AUDIENCE_PAUSED;
    screen_draw(screen, 1);
    assert_int_equal(steered(screen, (Input){0}).stick[0], 0);
}

RUN_TESTS(CASE(an_actor_is_drawn_at_its_size_in_its_colour_or_sprite),
          CASE(a_look_recolours_hides_blinks_or_forces_an_animation),
          CASE(a_changed_tile_is_drawn_and_only_its_chunk_is_built_again),
          CASE(a_scripts_view_comes_and_goes_in_its_transition),
          CASE(the_camera_travels_to_what_it_follows_and_cuts_to_a_teleport),
          CASE(a_shake_dies_away_and_spares_whoever_wants_less_motion), CASE(particles_have_their_colour_and_count),
          CASE(a_sound_is_panned_and_faded_by_its_place), CASE(music_plays_until_the_end_and_a_loss_has_no_confetti),
          CASE(the_mouse_and_the_stick_aim_in_every_flat_view), CASE(nothing_aims_without_a_script_or_in_third_person),
          CASE(fingers_move_jump_look_and_are_let_go_by_a_pause))
