// What the whole mix goes through last: an echo, and a limiter that keeps it from clipping.
#pragma once

#include "audio/bus.h"

enum { ECHO_LINES = 4, ECHO_SIZE = 1 << 14 };

// A zeroed one is ready.
typedef struct Master {
    float lines[ECHO_SIZE][ECHO_LINES];
    float dulled[ECHO_LINES];
    unsigned written;
    Bus held; // the limiter looks a block ahead
    float held_peak;
    float reduction; // 1 less the limiter's gain
} Master;

// After this long without sound going in, nothing audible comes out.
#define MASTER_RING_SECONDS 2.5

// Writes BLOCK frames, left and right in turn, within -1 and 1.
void master_render(Master *master, Bus *bus, float *frames);
