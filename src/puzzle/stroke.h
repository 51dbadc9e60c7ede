// The path in a player's hand: every gesture that edits it, with undo and redo. It is plain data, so a front can run
// inputs on a copy to see what they will do. A zeroed one has no path.
#pragma once

#include "base/input.h"
#include "puzzle/path.h"

// Older steps are forgotten.
enum { MOST_UNDOS = 127 };

typedef struct PackedPath {
    uint8_t length;
    uint8_t junctions[MOST_JUNCTIONS]; // the row in the high four bits, and the column in the low
} PackedPath;

typedef struct Stroke {
    Path path;
    unsigned held;  // the Controls of the last tick
    Junction point; // where the pointer was, if CONTROL_POINT is held

    // A ring of the paths after each finished gesture. That at `now` is `path`, except during a drag.
    PackedPath history[MOST_UNDOS + 1];
    int now, undos, redos;
} Stroke;

// Applies one tick's input, and returns whether the path changed.
//
// A press of `point` on the path retreats to it, on another start begins there, and in a straight line from the tip
// (or, failing that, from a start) extends as far as is legal. While it is held, a new point extends in a straight
// line from the tip, or erases if it lies straight back along the path; it never cuts the path anywhere else.
bool stroke_step(Stroke *stroke, const Puzzle *puzzle, const Input *input);

bool stroke_can_undo(const Stroke *stroke);
bool stroke_can_redo(const Stroke *stroke);

uint64_t stroke_hash(uint64_t hash, const Stroke *stroke);
