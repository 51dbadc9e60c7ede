// Keeps the front's figures and cameras up with the players and actors that it is told of, and draws the figures.
#pragma once

#include "games/scenes/front/stage.h"

// Call when a scene begins, before the first cast_advance.
void cast_begin(Stage *stage);
void cast_advance(Stage *stage, const Cues *cues);
// The frame's viewports must be aimed already.
void cast_draw(const Stage *stage, double between, bool reduces_motion, Frame *frame);
