// A player that looks a few seconds ahead. At each centre it plays out its ways on with the game's own rules, and
// presses the direction that ends best. It knows what a good player knows: how each chaser thinks, but not how the
// dice will fall.
#pragma once

#include "games/laberinto/chase.h"

typedef struct ChaseBot ChaseBot;

// A weaker one looks less far ahead.
ChaseBot *chase_bot_new(Arena *arena, Difficulty strength, uint64_t seed);
// Its input for the next tick.
Input chase_bot_play(ChaseBot *bot, const Chase *chase);
