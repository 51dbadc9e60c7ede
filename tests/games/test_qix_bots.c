// A quick share of the bots' ladder, of which bench/qix.c plays the whole, and their conduct on any field.
#include "games/qix/shore.h"
#include "support/qix_table.h"
#include "support/test.h"

TEST(each_strength_beats_the_one_below) {
    assert_between(record_against(DEFAULT_ROUND, 2, DIFFICULTY_HARD, DIFFICULTY_NORMAL, 30, 1).wins, 21, 30);
    assert_between(record_against(DEFAULT_ROUND, 2, DIFFICULTY_NORMAL, DIFFICULTY_EASY, 30, 1).wins, 21, 30);
}

TEST(the_weakest_beats_random_turns) {
    Record record = record_against(DEFAULT_ROUND, 2, DIFFICULTY_EASY, AT_RANDOM, 200, 1);
    assert_between(record.wins, 180, 200);
    assert_int_equal(record.fates[FATE_SELF], 0);
}

TEST(on_any_field_bots_keep_moving_end_the_round_and_never_cross_their_trails) {
    enum { ROUNDS = 180 };
    int timed_out = 0;
    for (int i = 0; i < ROUNDS; i++) {
        RoundSettings settings = {.side = 8 + i % 13 * 2, .ticks_per_step = 1 + i % 5 * (i % 7), .seconds = 600};
        int players[] = {i / 3 % 3, i / 9 % 3, i / 27 % 3, i % 2};
        Table table = table_of(&scratch, settings, 2 + i % 3, players, (uint64_t)i);
        const Round *round = table.game.round;
        int still[MOST_FENCERS] = {0};
        while (round->ending == ROUND_GOES_ON) {
            table_ask(&table);
            round_tick(table.game.round, table.game.claims, table.inputs);
            for (int seat = 0; seat < round->seats && round->tick % round->ticks_per_step == 0; seat++) {
                const Fencer *bot = &round->fencers[seat];
                still[seat] =
                    bot->fate == FATE_ALIVE && corner_equal(bot->position, bot->previous) ? still[seat] + 1 : 0;
                assert_true(still[seat] < 3 && bot->fate != FATE_SELF);
            }
        }
        timed_out += round->ending == ROUND_TIME_UP;
    }
    assert_between(timed_out, 0, ROUNDS / 20.0);
}

TEST(the_shore_foretells_the_size_of_each_fill) {
    int fills = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        RoundSettings settings = {.side = 24, .ticks_per_step = 1, .seconds = 30};
        Table table = table_of(&scratch, settings, 2, (int[]){DIFFICULTY_EASY, AT_RANDOM}, seed);
        const Round *round = table.game.round;
        Shore shore = shore_new(&scratch, round);
        while (round->ending == ROUND_GOES_ON && round->fencers[0].fate == FATE_ALIVE) {
            const Fencer was = round->fencers[0];
            Corner root = was.trail > 0 ? was.take_off : was.position;
            shore_update(&shore, round, root);
            table_ask(&table);
            round_tick(table.game.round, table.game.claims, table.inputs);
            const RoundIncident *fill = &round->incidents[0];
            if (round->incident_count == 1 && fill->kind == ROUND_FILL && fill->seat == 0) {
                int swept = was.swept + side_sweep(was.position, round->fencers[0].heading);
                Bay bay =
                    shore_bay(&shore, shore_place(&shore, round, root), shore_place(&shore, round, fill->where), swept);
                assert_int_equal(bay.cells, fill->cells);
                fills++;
            }
        }
    }
    assert_true(fills > 200);
}

RUN_TESTS(CASE(each_strength_beats_the_one_below), CASE(the_weakest_beats_random_turns),
          CASE(on_any_field_bots_keep_moving_end_the_round_and_never_cross_their_trails),
          CASE(the_shore_foretells_the_size_of_each_fill))
