// Qix's bots. One holds a route that ends on a border, so it never traps itself. Each time that it looks at its rivals
// it weighs that route against some new ones, drawn at random, and keeps the best. It sees only what is on screen.
#pragma once

#include "games/qix/round.h"
#include "package/scene.h"

typedef struct QixBot QixBot;

QixBot *qix_bot_new(Arena *arena, const Round *round, int seat, Difficulty strength, uint64_t seed);
// Its input for the next tick.
Input qix_bot_play(QixBot *bot, const Round *round);
