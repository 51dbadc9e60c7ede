// Reads a maze's text drawing, and reports every problem in it.
#pragma once

#include "base/diagnostics.h"
#include "package/maze.h"

// After an error the maze must not be played.
void maze_read(Maze *maze, const Source *file, Diagnostics *diagnostics);
