// How a game of scenes ended, and who came where.
#pragma once

#include "world/world.h"

enum { FAULT_SIZE = 2048 };

typedef struct Placing {
    int seat;
    int place; // from 1, and shared in a tie; 0 if its score is null
    double score;
} Placing;

typedef struct Results {
    bool won;
    int winner; // a seat, or NO_SEAT
    int ticks;
    char fault[FAULT_SIZE]; // the start of why the script was stopped, or ""
    int count;
    Placing placings[MAX_SEATS]; // the best first
} Results;

Results results_of(const World *world);
