// Makes an arcade maze from a seed: symmetric, connected, with no dead ends and no open squares, and with a house,
// a side tunnel and four power-ups.
#pragma once

#include "package/maze.h"

void maze_generate(Maze *maze, uint64_t seed);
