// The table after a round, and the winner's screen after a match.
#pragma once

#include "games/front.h"
#include "games/qix/front/spectacle.h"

// The one seat that has won enough rounds and more than any other, or NOBODY.
int standings_champion(const int wins[MOST_FENCERS]);
// `seconds` is how long it has been shown. WISH_NO_MATCH stands for the lobby.
Wish standings_run(const Spectacle *show, const Ui *under, double seconds);
