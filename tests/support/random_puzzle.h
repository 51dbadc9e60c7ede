// Small puzzles of every kind, made with no help from the generator or the solver.
#pragma once

#include "base/random.h"
#include "puzzle/path.h"

// A full board from its bottom left corner to its top right one, with nothing on it.
void puzzle_make_empty(Puzzle *puzzle, int columns, int rows);
Polyomino random_polyomino(Random *random, int squares);
// Most have a solution, and many have holes, breaks, and several starts and goals.
void puzzle_make_random(Puzzle *puzzle, Random *random, int columns, int rows);
// The same, but it has a goal, as a file must.
void puzzle_make_valid(Puzzle *puzzle, Random *random, int columns, int rows);
// A legal path that wanders until it is stuck, or this long.
Path random_walk(const Puzzle *puzzle, Random *random, int longest);
