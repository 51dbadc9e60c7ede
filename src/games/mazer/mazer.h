// Mazer, a path puzzle. The state that its rules start is an Attempt (puzzle/attempt.h).
#pragma once

#include "games/game.h"

// The setting that holds the whole text of a puzzle's file, to play in place of the package's own.
#define MAZER_PUZZLE_SETTING "acertijo"

extern const Rules mazer_rules;
extern const Front mazer_front;
extern const Screens mazer_screens;
