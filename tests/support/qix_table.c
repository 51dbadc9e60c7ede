#include "support/qix_table.h"

#include "games/qix/claims.h"

enum { STEPS_PER_RANDOM_PRESS = 8 };

Qix qix_of(Arena *arena, RoundSettings settings, int seats) {
    return (Qix){round_new(arena, &settings, seats), claims_new(arena, settings.side)};
}

void qix_go(Qix game, Direction way, int ticks) {
    for (int i = 0; i < ticks; i++) {
        round_tick(game.round, game.claims, (Input[MAX_SEATS]){{.controls = way == GO_NOWHERE ? 0 : 1U << way}});
    }
}

Table table_of(Arena *arena, RoundSettings settings, int seats, const int players[], uint64_t seed) {
    Table table = {qix_of(arena, settings, seats), .random = {seed}};
    for (int seat = 0; seat < seats; seat++) {
        if (players[seat] != AT_RANDOM) {
            table.bots[seat] =
                qix_bot_new(arena, table.game.round, seat, (Difficulty)players[seat], hash_int(seed, seat));
        }
    }
    return table;
}

void table_ask(Table *table) {
    const Round *round = table->game.round;
    for (int seat = 0; seat < round->seats; seat++) {
        if (table->bots[seat]) {
            table->inputs[seat] = qix_bot_play(table->bots[seat], round);
        } else {
            bool presses = random_below(&table->random, STEPS_PER_RANDOM_PRESS * round->ticks_per_step) == 0;
            table->inputs[seat].controls = presses ? 1U << random_below(&table->random, DIRECTIONS) : 0;
        }
    }
}

void table_play_out(Table *table) {
    while (table->game.round->ending == ROUND_GOES_ON) {
        table_ask(table);
        round_tick(table->game.round, table->game.claims, table->inputs);
    }
}

Record record_against(RoundSettings settings, int seats, int player, int rival, int rounds, uint64_t first_seed) {
    Record record = {.rounds = rounds};
    for (int i = 0; i < rounds; i++) {
        int seat = i % seats;
        int players[] = {rival, rival, rival, rival};
        players[seat] = player;
        Arena arena = {0};
        Table table = table_of(&arena, settings, seats, players, first_seed + (uint64_t)(i / seats));
        table_play_out(&table);
        const Round *round = table.game.round;
        record.wins += round->winners == 1U << seat;
        record.fates[round->fencers[seat].fate]++;
        record.timed_out += round->ending == ROUND_TIME_UP;
        record.ticks += round->tick;
        arena_free(&arena);
    }
    return record;
}
