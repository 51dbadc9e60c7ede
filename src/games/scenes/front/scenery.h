// Draws a level's pieces, sky and lights.
#pragma once

#include "games/scenes/front/gallery.h"
#include "games/scenes/stream/sight.h"

// `time` is in ticks.
void scenery_draw(const Sight *sight, const Gallery *gallery, double time, Frame *frame);

// The colour that a piece mostly is.
uint32_t scenery_piece_colour(const Piece *piece, const Gallery *gallery);
