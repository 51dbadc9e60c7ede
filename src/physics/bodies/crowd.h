// Finds the bodies whose boxes overlap a region. With so few, all moving, it is quicker to compare every box, four
// at a time, than to keep a tree.
#pragma once

#include "physics/bodies/bodies.h"
#include "physics/bodies/wide.h"

typedef struct Crowd {
    struct CrowdBoxes {
        Wide3 min, max;
    } boxes[(MAX_BODIES + LANES - 1) / LANES];
    int first, count; // of `boxes`; those before the first are empty
} Crowd;

void crowd_fill(Crowd *crowd, const Box boxes[], int count);
void crowd_remove(Crowd *crowd, int body);
// Returns how many it found, in order. It may write one more.
int crowd_find(const Crowd *crowd, const Box *region, int found[MAX_BODIES + 1]);
