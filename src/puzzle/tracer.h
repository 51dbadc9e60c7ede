// Turns a mouse or a finger into a path at once, and then tells the rules of it, one `point` a tick.
#pragma once

#include "puzzle/drawing_line.h"
#include "puzzle/stroke.h"
#include "ui/actions.h"

// Start one as `{.puzzle = puzzle}`.
typedef struct Tracer {
    const Puzzle *puzzle;
    Path path;       // what the player sees: the rules' own, or what theirs is about to be
    bool is_leading; // the rules have not heard the end of a gesture yet
    bool is_down;
    int finger;
    Vec3 spot;        // of the pointer
    bool is_anchored; // the pointer has been close to the tip's junction, so it was meant and is no cut corner
    bool is_dragged;  // the path's last change came from a drag, and not from a click or a key
} Tracer;

// `spot` is where the touch is on the board. Returns false for a press that takes hold of nothing.
bool tracer_touch(Tracer *tracer, const Touch *touch, Vec3 spot);
// Enters a legal path as one gesture.
void tracer_enter(Tracer *tracer, const Path *path);

// Replaces the input for as long as the rules lag behind.
void tracer_steer(Tracer *tracer, const Stroke *stroke, Input *input);
// Call after each tick.
void tracer_listen(Tracer *tracer, const Stroke *stroke);

// The path, with its tip drawn out towards the pointer.
Thread tracer_thread(const Tracer *tracer);
