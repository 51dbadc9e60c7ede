// Finds what a capsule stands on, and at what height.
//
// On a face the capsule rests on its round end. Over an edge it rests as if its sole were flat, so the feet
// stay level with a ledge until they leave it, and a ledge or step is exactly as high as it measures.
#pragma once

#include "physics/capsule.h"
#include "physics/space.h"

#define STEP_HEIGHT 0.45
#define WALKABLE_NORMAL_Y 0.642788 // just over cos 50°
// Feet this far under a ledge's top still land on it: two ticks of falling, enough to run across a crack.
#define LEDGE_GRACE 0.02

// The rigid bodies that have squeezed a walker. It passes through them until it is clear, so none can crush or trap it.
typedef struct Squeezers {
    ColliderId ids[16]; // once this is full, every body counts
    int count;
} Squeezers;

// Which footings count after a move.
typedef struct Reach {
    double level;               // the height of the feet before the move
    bool steps;                 // on the ground: go up or down by a step
    bool one_ways;              // platforms and the tops of ladders hold
    double run;                 // how far the feet moved sideways, which a slope may have risen under them
    double mover_rise;          // how far a moving solid may have risen
    const Squeezers *squeezers; // may be NULL
} Reach;

typedef struct Footing {
    ColliderId id; // 0 if there is none
    double height; // of the feet
    // Of two at one height, the greater holds the feet: a face before an edge, and then a mover before the
    // floor that it is set in.
    int claim;
    bool is_edge;
} Footing;

bool squeezers_include(const Squeezers *squeezers, const Space *space, ColliderId id);

// The highest footing within reach.
Footing footing_find(const Space *space, double time, const Capsule *capsule, const Reach *reach);
// Whether the capsule may stand on this solid, rather than be stopped by it.
bool footing_is_offered(const Collider *collider, const Capsule *capsule, const Reach *reach);
