// The game whose worlds are written as JSON scenes.
#pragma once

#include "games/game.h"

extern const Rules scene_rules;
extern const Front scene_front;

// The world in a state of `scene_rules`.
const struct World *scene_world(const void *state);
