// Rounds of Qix played with no room, by bots or by script. bench/qix.c uses it too, so it needs no cmocka.
#pragma once

#include "base/random.h"
#include "games/qix/bot.h"
#include "games/qix/qix.h"

// A player is a Difficulty, or this: one who presses any direction, on one step in eight.
enum { AT_RANDOM = DIFFICULTY_COUNT };

#define DEFAULT_ROUND ((RoundSettings){.side = 96, .ticks_per_step = 3, .seconds = 120})

typedef struct Table {
    Qix game;
    QixBot *bots[MOST_FENCERS]; // NULL for one who plays at random
    Random random;
    Input inputs[MAX_SEATS];
} Table;

Qix qix_of(Arena *arena, RoundSettings settings, int seats);
// Seat 1 holds `way` for `ticks`, and the others hold nothing.
void qix_go(Qix game, Direction way, int ticks);

// Bots get the seeds that a room would give them.
Table table_of(Arena *arena, RoundSettings settings, int seats, const int players[], uint64_t seed);
// Sets `inputs` for the next tick.
void table_ask(Table *table);
void table_play_out(Table *table);

// How one player did.
typedef struct Record {
    int rounds, wins; // a shared win is none
    int fates[FATE_FILLED + 1];
    int timed_out, ticks;
} Record;

// `player` against rivals who are all `rival`. It takes each seat in turn, and the seed goes up once it has had all.
Record record_against(RoundSettings settings, int seats, int player, int rival, int rounds, uint64_t first_seed);
