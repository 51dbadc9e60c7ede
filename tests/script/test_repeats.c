// Scripted games come out the same each time, whatever the script does.
#include "base/random.h"
#include "games/scenes/scenes.h"
#include "games/scenes/stream/sight.h"
#include "room/replay.h"
#include "support/scripted.h"
#include "world/world.h"

#include <stdlib.h>

#define ARENA_GAME "import './arena.js';"

static void step_at_random(Room *room, Random *random) {
    Input inputs[MAX_SEATS] = {0};
    for (int seat = 0; seat < room->options.seats; seat++) {
        int roll = random_below(random, 300);
        inputs[seat].controls =
            roll < 30 ? (unsigned)random_below(random, 128) : input_held(room->inputs[seat]).controls;
        inputs[seat].controls |= roll == 0 ? CONTROL_LEAVE : roll < 6 ? CONTROL_JOIN : 0;
    }
    room_step(room, inputs);
}

static void watch(const Room *room, Sight *sight) {
    Cues cues = {0};
    Cursor changes = {.data = room->changes.data, .size = room->changes.size};
    assert_true(sight_read(changes, room->cartridge.contents, sight, &cues));
}

// Plays it, and checks that a front can read every tick and that a recording verifies.
static Room *play(Room *room, int ticks) {
    Random random = {5};
    Recording *recording = recording_begin(&scratch, room);
    Sight sight = {.arena = &scratch};
    watch(room, &sight);
    while (room->tick < ticks && !room_outcome(room).over) {
        step_at_random(room, &random);
        recording_add(recording, room);
        watch(room, &sight);
    }
    Buffer bytes = {.arena = &scratch};
    recording_write(recording, room, &bytes);

    Diagnostics diagnostics = {.arena = &scratch};
    Replay replay;
    assert_true(replay_read(&scratch, &(Source){"r", "r", bytes.data, bytes.size}, &replay, &diagnostics));
    assert_contains(replay.script_engine, "QuickJS 20");
    Room *again = room_open(&scratch, replay_load(&scratch, &replay, &diagnostics), &replay.options);
    assert_true(replay_verify(&replay, again, &diagnostics));
    assert_string_equal(scripted_state(again), scripted_state(room));
    return room;
}

// tools/determinism.sh runs this with each compiler and optimisation level. If a change to the simulation changes the
// hash on purpose, raise SIMULATION_VERSION with it.
TEST(a_scripted_game_has_its_golden_hash) {
    const Room *room = play(SCRIPTED(ARENA_GAME, .seats = 3, .seed = 7), 900);
    assert_null(room_fault(room));
    assert_int_equal(room_hash(room), 0x45e9ebf4c357c82d);
}

TEST(another_seed_gives_another_game) {
    assert_true(room_hash(play(SCRIPTED(ARENA_GAME, .seed = 1), 30)) !=
                room_hash(play(SCRIPTED(ARENA_GAME, .seed = 2), 30)));
}

TEST(what_was_kept_and_set_is_in_the_replay) {
    static const char *settings[] = {"lives=10"};
    Room *room = play(SCRIPTED(ARENA_GAME, .kept = "{\"plays\": 4}", .settings = {settings, 1, 1}), 1);
    assert_contains(scripted_state(room), "\"score\": 50,");
    assert_string_equal(scene_kept(room->state), "{\"plays\":5}");
}

TEST(a_fault_is_repeated_on_the_same_tick) {
    const Room *room = play(SCRIPTED("juego.despues(0.5, () => mundo.nada());", .seats = 1), 60);
    assert_int_equal(room->tick, 30);
    assert_contains(room_fault(room), "nada");
}

// For a longer search, set SEEDS.
static uint64_t seeds(uint64_t usual) {
    const char *asked = getenv("SEEDS");
    return asked ? strtoull(asked, NULL, 10) : usual;
}

TEST(no_use_of_the_api_does_worse_than_throw) {
    for (uint64_t seed = 1; seed <= seeds(4); seed++) {
        Room *room = play(
            SCRIPTED("import './monkey.js';", .scene = seed % 2 ? "yard" : "tiles", .seats = 3, .seed = seed), 150);
        assert_string_equal(room_fault(room) ? room_fault(room) : "", "");
        assert_true(scene_world(room->state)->hud.revision > 0);
        free_scratch(NULL);
    }
}

// The API runs on the script's own built-ins, so this may stop the game. It must not reach the engine.
TEST(tampering_with_built_ins_does_no_harm) {
    for (uint64_t seed = 1; seed <= seeds(8); seed++) {
        const Room *room = play(SCRIPTED("import {tamper} from './monkey.js'; tamper(); tamper();",
                                         .scene = seed % 2 ? "yard" : "tiles", .seats = 2, .seed = seed),
                                60);
        assert_true(room->tick == 60 || room_fault(room));
        free_scratch(NULL);
    }
}

RUN_TESTS(CASE(a_scripted_game_has_its_golden_hash), CASE(another_seed_gives_another_game),
          CASE(what_was_kept_and_set_is_in_the_replay), CASE(a_fault_is_repeated_on_the_same_tick),
          CASE(no_use_of_the_api_does_worse_than_throw), CASE(tampering_with_built_ins_does_no_harm))
