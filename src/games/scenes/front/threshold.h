// Keeps a held key from trapping a player on the border between two views.
//
// Controls switch with the view, at once. So the key that leads out of one view can lead straight back in the
// next, again and again. When that happens, the key goes on meaning what it meant at first until it is let go.
// This changes a live player's input before the room sees it; the rules know nothing of it.
#pragma once

#include "world/view.h"

typedef struct Threshold {
    Intent last;
    int zone;
    int crossings; // in quick succession, with the same keys down
    int ticks_since_crossing;
    Intent crossing; // what made the first of them
} Threshold;

// Call once a tick, with the player's view, its zone and their yaw before it.
void threshold_steer(Threshold *threshold, const View *view, int zone, double yaw, Input *input);
