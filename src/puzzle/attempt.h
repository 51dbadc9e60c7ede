// One player's attempt at one puzzle. It is plain data, and a zeroed one with a `puzzle` is ready.
#pragma once

#include "puzzle/judge.h"
#include "puzzle/stroke.h"

typedef struct Attempt {
    const Puzzle *puzzle; // its `key` is NULL if it is not one of the package's
    Stroke stroke;
    Verdict verdict; // of the path while its tip is on a goal, even during a drag; otherwise empty and not solved
    // A solved path ends the attempt, but not while a drag could still take it on to another goal.
    bool is_over;
    bool has_changed; // the path, in the last tick
    int tick;
} Attempt;

// One that begins with a path already drawn, and is over if that solves the puzzle.
Attempt attempt_from_path(const Puzzle *puzzle, const Path *path);
void attempt_step(Attempt *attempt, const Input *input);
uint64_t attempt_hash(const Attempt *attempt);
