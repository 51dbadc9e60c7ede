// Seeded obstacle courses that can be won, and the bot that plays them.
#pragma once

#include "room/room.h"
#include "support/sim.h"

// Gaps of 3.5 to 4, ledges of 2 to 2.6, a ladder, a spring pad, a mover and hazards, in a random order.
// The view goes by the seed. The goal is `meta`.
Package *random_course(uint64_t seed);

typedef struct BotRun {
    Room *room;
    bool won;
    const char *excuse;
    int respawns;
    int sharpest_turn; // of the camera in one tick, in ANGLE_STEPS
} BotRun;

// With a bot in each seat, until the game is over, the first gives up or `ticks` have gone by.
BotRun bot_run(const Package *package, Options options, int ticks);
