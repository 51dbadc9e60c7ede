// The pages that open over the title screen and over a finished game.
#pragma once

#include "games/front.h"
#include "games/laberinto/chase.h"

// One table of high scores, and what it is for.
typedef struct Standings {
    const ScoreTable *table; // or NULL
    const char *caption;
    bool has_levels;
    int newest; // the place of the game just played, or -1
} Standings;

// These two return whether to go back.
bool pages_run_scores(const Ui *under, const Standings *standings);
bool pages_run_help(const Ui *under);
// WISH_DEMO stands for the title screen.
Wish pages_run_end(const Ui *under, const Chase *chase, const Standings *standings);
