// How a solid moves. It is a pure function of time, so it never drifts and can be asked about any moment.
// Time is in ticks since the scene began, and may fall between two.
#pragma once

#include "physics/solid.h"

// Replays store these values: add to the end only.
typedef enum MotionKind {
    MOTION_NONE,
    MOTION_SPIN,
    MOTION_SHUTTLE,
    MOTION_GLIDE, // to `target` once, from `start`
    MOTION_COAST, // at `velocity` and `tumble` for the one tick from `start`; whoever moves it sets the next
    MOTION_KIND_COUNT,
} MotionKind;

typedef struct Motion {
    MotionKind kind;
    Vec3 spin; // degrees a second about the world's axes, since time 0; a glide or a coast keeps it
    Vec3 target;
    double duration, wait; // seconds
    double phase;          // a share of the whole cycle
    double start;
    Vec3 velocity, tumble; // a second; `tumble` is as `spin`
} Motion;

Solid motion_place(const Motion *motion, const Solid *at_rest, double time);
// Everywhere that this motion takes the solid.
Box motion_bounds(const Motion *motion, const Solid *at_rest);
// How far, at most, the parts of the solid within `region` travel between `time` and a tick later.
double motion_travel(const Motion *motion, const Solid *at_rest, Box region, double time);
