// The maze in three dimensions, from above, from a corner or from inside.
#pragma once

#include "games/laberinto/front/show.h"

#define SOLID_HOVER 0.65 // how high everyone floats, in the views from outside

// Fills the frame's world and its one viewport. From outside, the maze is fitted into `room`, in pixels.
void solid_draw(const Instant *instant, Rect room, Frame *frame);
