// Makes puzzles from a seed. It is a job like those of solver.h, and the same recipe gives the same puzzle everywhere.
#pragma once

#include "package/scene.h"
#include "puzzle/sketch.h"
#include "puzzle/solver.h"

typedef struct Recipe {
    int columns, rows;
    unsigned ingredients; // Ingredients
    uint64_t seed;
    Difficulty difficulty;
    bool is_irregular, is_unique;
} Recipe;

typedef struct Generator Generator;

// Why the recipe is impossible on the face of it, or NULL.
const char *recipe_refuse(Arena *arena, const Recipe *recipe);

Generator *generator_open(const Recipe *recipe);
// JOB_TOO_HARD if it gives up.
JobStatus generator_run(Generator *generator, int steps);
const Puzzle *generator_puzzle(const Generator *generator);
void generator_close(Generator *generator);
