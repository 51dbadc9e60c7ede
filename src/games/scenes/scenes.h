// The game whose worlds are written as JSON scenes.
#pragma once

#include "games/game.h"

extern const Rules scene_rules;
extern const Front scene_front;
extern const Screens scene_screens;

// The world in a state of `scene_rules`.
const struct World *scene_world(const void *state);
// Its `juego.guardado` as JSON, or NULL if that was not used. Ask only when the game is over or given up.
const char *scene_kept(const void *state);
