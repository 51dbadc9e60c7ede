// Makes the daily puzzle and those of the endless mode, a little on each frame.
#pragma once

#include "puzzle/generator.h"

// A zeroed one is idle.
typedef struct Dealer {
    Generator *generator;
    Recipe recipe;
    int tries;
} Dealer;

Recipe dealer_daily_recipe(int date);
// `level` counts from 0.
Recipe dealer_endless_recipe(int seed, int level);

void dealer_begin(Dealer *dealer, Recipe recipe);
// After JOB_DONE the puzzle is `generator_puzzle(dealer->generator)`.
JobStatus dealer_run(Dealer *dealer);
void dealer_close(Dealer *dealer);
