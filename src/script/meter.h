// Counts the work that a script does, so that an endless loop is stopped on the same tick on every computer.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A step is a call or a turn of a loop. Memory that is taken and the engine's own work are counted in steps too.
enum { STEPS_PER_CALLBACK = 30000000, STEPS_PER_TICK = 3 * STEPS_PER_CALLBACK };

typedef struct Meter {
    int64_t steps;          // in this tick
    int64_t callback_began; // at this many
    // Where that callback is written, for a fault that has no place of its own.
    char file[256];
    int line;
} Meter;

// The steps past whichever budget ends first; negative until then.
static inline int64_t meter_excess(const Meter *meter) {
    int64_t budget = meter->callback_began + STEPS_PER_CALLBACK;
    return meter->steps - (budget < STEPS_PER_TICK ? budget : STEPS_PER_TICK);
}

static inline bool meter_is_spent(const Meter *meter) {
    return meter_excess(meter) > 0;
}
