// Puzzle panels as they stand in the world: a framed slab on the piece's face, with the board drawn on it.
#pragma once

#include "games/scenes/front/stage.h"

typedef struct Plaque {
    const Puzzle *puzzle;
    Vec3 centre; // of its front
    Mat3 turn;
    double cell, width, height;
} Plaque;

// The piece must show a puzzle. `time` is in ticks.
Plaque plaque_of(const Stage *stage, int piece, double time);
// Call when the frame has its viewports and its figures, and no marks yet.
void plaques_draw(Stage *stage, double between, double time, const Ui *ui);
