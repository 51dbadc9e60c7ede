// Declared movement. It is a pure function of time, so it never drifts and can be asked about any moment.
// Time is in ticks since the scene began, and may fall between two.
#pragma once

#include "physics/solid.h"

typedef enum MotionKind { MOTION_NONE, MOTION_SPIN, MOTION_SHUTTLE } MotionKind;

typedef struct Motion {
    MotionKind kind;
    Vec3 spin; // degrees a second about the world's axes
    Vec3 target;
    double duration, wait; // seconds
    double phase;          // a share of the whole cycle
} Motion;

Solid motion_place(const Motion *motion, const Solid *at_rest, double time);
// Everywhere that the solid will ever be.
Box motion_bounds(const Motion *motion, const Solid *at_rest);
// How far, at most, the parts of the solid within `region` travel between `time` and a tick later.
double motion_travel(const Motion *motion, const Solid *at_rest, Box region, double time);
