// Qix, a fight for territory among two to four players.
#pragma once

#include "games/game.h"
#include "games/qix/round.h"

// The state that its rules start.
typedef struct Qix {
    Round *round;
    Claims *claims;
} Qix;

extern const Rules qix_rules;
extern const Front qix_front;
extern const Screens qix_screens;
