// How hard a puzzle is: the moves that a model of a person expects to draw before it finds a solution.
//
// The model draws from a start and backs up as soon as it sees that it has cut off the goal, passed a diamond by, left
// two clashing neighbours together, split a suit or closed a faulty area. docs/generator.md has the method.
#pragma once

#include "puzzle/solver.h"

typedef struct Rating {
    double moves;
    int level;          // ten for each doubling of the moves
    bool is_unsolvable; // as counting showed
} Rating;

// A job like those of solver.h. It never gives up.
typedef struct Rater Rater;

// `known_solutions` is how many the puzzle has at least, or 0 to have them counted, which takes longer.
Rater *rater_open(const Puzzle *puzzle, int known_solutions);
JobStatus rater_run(Rater *rater, int steps);
Rating rater_result(const Rater *rater);
void rater_close(Rater *rater);

// The whole job at once.
Rating puzzle_rate(const Puzzle *puzzle);
