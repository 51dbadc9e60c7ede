// The same inputs give the same game on every build and in every later version. tools/determinism.sh runs this with
// each compiler and optimisation level. If the hashes change on purpose, raise SIMULATION_VERSION with them.
#include "package/files.h"
#include "room/replay.h"
#include "support/maze_game.h"

static uint64_t play_at_random(Chase *chase) {
    Random random = {21};
    uint64_t hash = 0;
    for (int tick = 0; tick < 20000; tick++) {
        hold(chase, random_below(&random, 10) ? 0 : 1U << random_below(&random, DIRECTIONS), 1);
        hash = hash_int(hash, (int64_t)chase_hash(chase));
    }
    return hash;
}

TEST(clasico_has_its_golden_hash) {
    Chase *chase = chase_of(laberinto_package(), maze_options(NULL, "vidas=999", 9));
    assert_int_equal(play_at_random(chase), 0x185790bc3751cce5U);
}

// The first maze is soon cleared, and the next is a generated one.
TEST(arcade_has_its_golden_hash) {
    Chase *chase = chase_in("####|#P.#|####", "modo=arcade vidas=999");
    assert_int_equal(play_at_random(chase), 0x9860259967c9b9fdU);
    assert_true(chase->course.level > 1);
}

static const Chase *verified(const char *path) {
    Diagnostics diagnostics = {.arena = &scratch};
    Replay *replay = ARENA_NEW(&scratch, Replay);
    assert_true(replay_read(&scratch, file_read(&scratch, path, 1, &diagnostics), replay, &diagnostics));
    Room *room = room_open(&scratch, replay_load(&scratch, replay, &diagnostics), &replay->options);
    assert_true(replay_verify(replay, room, &diagnostics));
    return room->state;
}

TEST(the_recorded_samples_verify) {
    const Chase *clasico = verified(REPOSITORY "/tests/samples/laberinto-clasico-1.replay");
    assert_true(clasico->now.tick == 1200 && clasico->now.score > 1000);
    const Chase *arcade = verified(REPOSITORY "/tests/samples/laberinto-arcade-1.replay");
    assert_true(arcade->now.tick == 1800 && arcade->course.level == 2);
}

RUN_TESTS(CASE(clasico_has_its_golden_hash), CASE(arcade_has_its_golden_hash), CASE(the_recorded_samples_verify))
