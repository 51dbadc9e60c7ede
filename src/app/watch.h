// The screen where a replay is watched, from its stream of changes: nothing is simulated.
#pragma once

#include "app/shell.h"
#include "room/replay.h"

typedef struct Watch {
    Shell *shell;
    const Replay *replay;
    Cartridge cartridge;

    Arena arena; // of the front, which starts again for a seek backward
    void *front;
    Cursor changes;
    int tick;
    int ticks_over; // shown since the last one
    bool is_damaged;

    double owed;
    int speed; // as a power of two
    bool is_paused;
} Watch;

void watch_begin(Watch *watch, Shell *shell, const Replay *replay, Cartridge cartridge);
// One frame. Returns false when the viewer leaves, or the stream turns out to be damaged.
bool watch_frame(Watch *watch);
void watch_end(Watch *watch);
