// What a script does that the printed state does not show.
#include "games/scenes/scenes.h"
#include "support/scripted.h"
#include "world/world.h"

static const World *world_after(const char *script, int ticks) {
    Room *room = SCRIPTED(quoted("const [first, second] = juego.jugadores(); %s", script), .seats = 2);
    scripted_wait(room, ticks);
    assert_null(room_fault(room));
    return scene_world(room->state);
}

TEST(a_sound_is_a_file_or_built_in_and_may_have_a_place_and_a_player) {
    const World *world =
        world_after("sonido.tocar('clic'); sonido.tocar('moneda', {posicion: [1, 2, 3], jugador: second});", 0);
    const Effect *sounds = world->effects.items;
    assert_int_equal(world->effects.count, 2);
    assert_string_equal(sounds[0].name, "clic");
    assert_true(sounds[0].kind == EFFECT_SOUND && !sounds[0].has_place && sounds[0].seat == NO_SEAT);
    assert_string_equal(sounds[1].name, "moneda");
    assert_true(sounds[1].has_place && sounds[1].seat == 1);
    assert_vec3(sounds[1].where, 1, 2, 3, 0);
}

TEST(music_lasts_across_scenes_until_it_is_stopped) {
    const char *script =
        "sonido.musica('calma'); juego.cambiarEscena('tiles'); juego.despues(1, () => sonido.musica(null));";
    assert_string_equal(world_after(script, 59)->music, "calma");
    assert_string_equal(world_after(script, 60)->music, "");
}

TEST(particles_and_shakes_are_passed_on_and_like_sounds_are_not_hashed) {
    const World *world =
        world_after("juego.cada(0, () => { mundo.particulas([1, 2, 3], {color: '#102030', cantidad: 7});"
                    "camara.sacudir(0.5, 2); sonido.tocar('golpe'); });",
                    3);
    const Effect *effects = world->effects.items;
    assert_int_equal(world->effects.count, 3);
    assert_true(effects[0].kind == EFFECT_PARTICLES && effects[0].rgb == 0x102030 && effects[0].amount == 7);
    assert_true(effects[1].kind == EFFECT_SHAKE && effects[1].amount == 0.5 && effects[1].seconds == 2);
    assert_true(world_hash(world) == world_hash(world_after("", 3)));
}

TEST(a_camera_follows_its_target_until_null_or_the_target_goes) {
    const char *script = "camara.seguir(mundo.actor('sentry')); juego.despues(1, () => camara.seguir(null, first));"
                         "juego.despues(2, () => mundo.actor('sentry').eliminar());";
    for (int seconds = 0; seconds < 3; seconds++) {
        const World *world = world_after(script, seconds * TICKS_PER_SECOND);
        assert_int_equal(world->players[0].followed, seconds < 1 ? thing_of_actor(0) : 0);
        assert_int_equal(world->players[1].followed, seconds < 2 ? thing_of_actor(0) : 0);
    }
}

TEST(blinks_animations_transitions_and_waiting_bots_are_timed) {
    const World *world = world_after("juego.despues(1, () => { second.parpadear(2); juego.detenerBots(0.5);"
                                     "juego.detenerBots(1, second);"
                                     "mundo.pieza('gem').animacion = 'brillar';"
                                     "camara.vista('plano', {transicion: 1.5}, second); });",
                                     70);
    assert_int_equal(world->players[1].look.blinks_until, 180);
    assert_int_equal(world->players[0].bot_waits_until, 90);
    assert_int_equal(world->players[1].bot_waits_until, 120);
    assert_int_equal(thing_piece(world->level, world_find(world, "gem"))->picture.animation.index, 0);
    assert_int_equal(world->level->props.items[collider_fixture(world_find(world, "gem"))].animation_start, 60);
    assert_near(world->players[1].view_transition, 1.5, 0);
}

TEST(the_hud_keeps_each_language_an_anchor_and_a_colour) {
    const HudItem *item =
        world_after("hud.texto('a', {es: 'Sí', en: 'Yes'}, {ancla: 'abajo', color: '#ff8000'});", 0)->hud.items.items;
    assert_string_equal(item->text.in[LANGUAGE_ES], "Sí");
    assert_string_equal(item->text.in[LANGUAGE_PL], "Yes");
    assert_string_equal(anchor_names[item->anchor], "abajo");
    assert_int_equal(item->rgb, 0xff8000);
}

TEST(the_log_shows_values_as_they_are_written) {
    const Room *room = SCRIPTED("const loop = {}; loop.in = [loop];"
                                "console.log('a', 1.5, [null, 'b'], {c: undefined}, mundo.pieza('crate'));"
                                "console.log(loop, Symbol('s'), 2n, Object.create(null), juego);",
                                .seats = 1);
    assert_null(room_fault(room));
    assert_string_equal(room_log_line(room, 0), quoted("a 1.5 [null, 'b'] {c: undefined} the piece 'crate'"));
    assert_string_equal(room_log_line(room, 1), "{in: [{in: [{in: ...}]}]} Symbol(s) 2 {} juego");
}

RUN_TESTS(CASE(a_sound_is_a_file_or_built_in_and_may_have_a_place_and_a_player),
          CASE(music_lasts_across_scenes_until_it_is_stopped),
          CASE(particles_and_shakes_are_passed_on_and_like_sounds_are_not_hashed),
          CASE(a_camera_follows_its_target_until_null_or_the_target_goes),
          CASE(blinks_animations_transitions_and_waiting_bots_are_timed),
          CASE(the_hud_keeps_each_language_an_anchor_and_a_colour), CASE(the_log_shows_values_as_they_are_written))
