// The line that a player draws: a thread of light along the corridors, which can end anywhere between two junctions.
#pragma once

#include "puzzle/drawing.h"

enum { RGB_THREAD = RGB_AMBAR, RGB_THREAD_RIGHT = 0x3fe686, RGB_THREAD_WRONG = RGB_CORAL };

typedef struct Thread {
    int count;
    Vec3 spots[MOST_JUNCTIONS + 1]; // a path's junctions, and perhaps one that it is heading for
    double length;                  // how many corridors of it are drawn
} Thread;

Thread thread_of(const Path *path);
// The spot that lies this far along a thread, which must have one.
Vec3 thread_spot(const Thread *thread, double length);
// Moves `shown` this share of the way to `wanted`, along the corridors: back to where they part, and then on.
// Returns whether it has arrived.
bool thread_follow(Thread *shown, const Thread *wanted, double share);

void drawing_thread(const Easel *easel, const Thread *thread, uint32_t rgb);
// The bead at its end. `size` is 1 at rest.
void drawing_tip(const Easel *easel, const Thread *thread, uint32_t rgb, double size);
// A whole still picture: the board, with this path on it.
void drawing_still(const Easel *easel, const Path *path, uint32_t rgb);
