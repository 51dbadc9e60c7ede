// Walls as rounded neon outlines on a flat chart.
#pragma once

#include "games/laberinto/front/chart.h"

enum { NEON_STOPS = 33 };

typedef struct Neon {
    uint32_t stops[NEON_STOPS]; // its colours, from the top left to the bottom right
    uint32_t fill;
    double half;  // from the middle of a wall to its outline, in cells
    double light; // 0 when it has faded into the ground
} Neon;

void neon_draw(const Chart *chart, const Walls *walls, const Maze *maze, const Neon *neon);
