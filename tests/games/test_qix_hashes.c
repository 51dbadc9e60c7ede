// The same inputs give the same game on every build and in every later version. tools/determinism.sh runs this with
// each compiler and optimisation level. If the hashes change on purpose, raise SIMULATION_VERSION with them.
#include "package/files.h"
#include "room/replay.h"
#include "support/qix_table.h"
#include "support/test.h"

TEST(random_rounds_have_their_golden_hash) {
    uint64_t hash = 0;
    for (int i = 0; i < 60; i++) {
        RoundSettings settings = {.side = 8 + 2 * i, .ticks_per_step = 1 + i % 2, .seconds = 10};
        Table table =
            table_of(&scratch, settings, 2 + i % 3, (int[]){AT_RANDOM, AT_RANDOM, AT_RANDOM, AT_RANDOM}, (uint64_t)i);
        while (table.game.round->ending == ROUND_GOES_ON) {
            table_ask(&table);
            round_tick(table.game.round, table.game.claims, table.inputs);
            hash = hash_int(hash, (int64_t)round_hash(table.game.round));
        }
    }
    assert_int_equal(hash, 0x40e2ce5b7f396ed6U);
}

TEST(the_recorded_sample_verifies) {
    Diagnostics diagnostics = {.arena = &scratch};
    Replay replay;
    const Source *file = file_read(&scratch, REPOSITORY "/tests/samples/qix-1.replay", 1, &diagnostics);
    assert_true(file && replay_read(&scratch, file, &replay, &diagnostics));
    Room *room = room_open(&scratch, replay_load(&scratch, &replay, &diagnostics), &replay.options);
    assert_true(replay_verify(&replay, room, &diagnostics));
    const Round *round = ((const Qix *)room->state)->round;
    assert_true(round->seats == 4 && round->ending != ROUND_GOES_ON && round->open < round->side * round->side / 2);
}

RUN_TESTS(CASE(random_rounds_have_their_golden_hash), CASE(the_recorded_sample_verifies))
