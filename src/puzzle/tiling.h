// Whether the shapes in an area tile exactly its cells.
#pragma once

#include "puzzle/cells.h"

typedef enum Fit {
    FIT_NO,
    FIT_YES,
    FIT_UNKNOWN, // an area with dozens of different shapes can outlast the search's fixed budget
} Fit;

// Where each shape lies, in the reading order of the cells that hold them.
typedef struct Tiling {
    int count;
    Cells pieces[MOST_CELLS_ACROSS * MOST_CELLS_ACROSS];
} Tiling;

// An area with no shapes fits. `tiling` may be NULL.
Fit tiling_fit(const Puzzle *puzzle, Cells area, Tiling *tiling);

typedef struct TilingEffort {
    int most_tries; // for one area; 0 is the fixed budget
    int64_t tries;  // over all areas so far
} TilingEffort;

// The same, for a caller who must keep time.
Fit tiling_fit_within(const Puzzle *puzzle, Cells area, Tiling *tiling, TilingEffort *effort);
