// A line along a puzzle's corridors.
#pragma once

#include "package/puzzle.h"

enum { MOST_JUNCTIONS = (MOST_CELLS_ACROSS + 1) * (MOST_CELLS_ACROSS + 1) };

// Counted in junctions from the top left. Its place in `filas` is twice that.
typedef struct Junction {
    int column, row;
} Junction;

typedef struct Path {
    int length; // junctions: 0 for no path, and 1 for a start with no moves
    Junction junctions[MOST_JUNCTIONS];
} Path;
