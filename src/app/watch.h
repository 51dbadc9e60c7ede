// The screen where a replay is watched, with pause, step, slow motion and seek.
#pragma once

#include "app/projector.h"
#include "app/shell.h"

typedef struct Watch {
    Projector projector;
    double owed;
    int ticks_over; // shown since the last one
    int speed;      // as a power of two
    bool is_paused;
    int scrubbed_to; // the tick that the pointer holds on the timeline, or -1
    double shown;    // seconds, for the hints
    double idle;     // seconds since the viewer did anything; the controls then leave the picture clear
} Watch;

// One frame. Returns false when the viewer leaves, or the replay turns out to be damaged.
bool watch_frame(Watch *watch, Shell *shell, const Ui *ui);
