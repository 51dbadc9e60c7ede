// A puzzle as sets of bits, for those who try hundreds of thousands of lines on it: the generator and the measure of
// difficulty. Unlike the judge, it takes unfinished lines too, and says only yes or no.
#pragma once

#include "puzzle/cells.h"

typedef enum Ingredient {
    WITH_DIAMOND = 1 << 0,
    WITH_STAR = 1 << 1,
    WITH_FIGURE = 1 << 2,
    WITH_CARD = 1 << 3,
    WITH_SHAPE = 1 << 4,
    WITH_NUMBER = 1 << 5,
    WITH_ROTATABLE = 1 << 6,
    WITH_BROKEN = 1 << 7,
} Ingredient;
enum { INGREDIENT_COUNT = 8, WITH_ANY_SHAPE = WITH_SHAPE | WITH_ROTATABLE };

// Junctions and corridors. A junction has the bit of the cell whose top left corner it is, and a corridor has that of
// its left or upper end.
typedef struct Marks {
    Cells junctions, across, down;
} Marks;

typedef struct Sketch {
    const Puzzle *puzzle;
    Marks open, diamonds;
    Cells starts, goals;
    Cells cells, filled; // all of them, and those with an element
    Cells stars, figures, cards, numbers, plain_shapes, turning_shapes;
    Cells of_hue[HUE_COUNT], of_form[FORM_COUNT], of_suit[SUIT_COUNT];
} Sketch;

static inline Cells bit_at(int bit) {
    return (Cells)1 << bit;
}

// Adds the corridor between two neighbouring junctions, and the second of them.
static inline void marks_step(Marks *marks, int from, int to) {
    int first = from < to ? from : to, last = from + to - first;
    *(last - first == 1 ? &marks->across : &marks->down) |= bit_at(first);
    marks->junctions |= bit_at(to);
}

// The junctions one corridor away from any of `from`.
static inline Cells marks_beside(const Marks *marks, Cells from) {
    return (from & marks->across) << 1 | (from >> 1 & marks->across) | (from & marks->down) << CELL_STRIDE |
           (from >> CELL_STRIDE & marks->down);
}

// It points to the puzzle, and is out of date once that changes.
Sketch sketch_of(const Puzzle *puzzle);
// The area that `line` leaves around the cell at `bit`.
Cells sketch_area(const Sketch *sketch, const Marks *line, int bit);
// The sum of cells that hold numbers, or the squares of cells that hold shapes.
int sketch_total(const Sketch *sketch, Cells cells);
// Whether the stars or the figures among the cells cannot share an area.
bool sketch_clashes(const Sketch *sketch, Cells cells);
// Whether the areas break no rule, leaving out what depends on those that have an `unsettled` cell.
bool sketch_areas_hold(const Sketch *sketch, const Marks *line, Cells unsettled);
// Whether a line from a start to a goal solves the puzzle.
bool sketch_accepts(const Sketch *sketch, const Marks *line);
