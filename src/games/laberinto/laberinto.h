// Laberinto, a maze chase. The state that its rules start is a Chase (chase.h).
#pragma once

#include "games/game.h"

extern const Rules laberinto_rules;
extern const Front laberinto_front;
extern const Screens laberinto_screens;
