// Moves a capsule a short way and fits it between the solids: out of walls, under ceilings, onto the ground.
//
// Walls only ever push sideways. That is why a steep slope cannot be climbed and a gentle one is not slid down.
#pragma once

#include "physics/footing.h"

// Under half the radius, so a move cannot carry the capsule's axis into a solid, however thin.
#define LONGEST_SLIDE 0.2
#define SLIDE_TOLERANCE 1e-5

typedef struct SlideRules {
    const Space *space;
    double time;
    Reach reach;
    Vec3 locked_axis; // walls do not push along it; zero when the body is free
} SlideRules;

typedef struct Slide {
    Vec3 feet;
    Footing footing;
    double overlap;  // what could not be resolved; over SLIDE_TOLERANCE, the capsule does not fit here
    Vec3 walls[2];   // the level normals of the last walls met; zero if fewer
    ColliderId wall; // the last of them
    bool hit_ceiling;
} Slide;

Slide slide(const SlideRules *rules, Capsule capsule, Vec3 offset);
// What is left of a level velocity after the walls that were met.
Vec3 slide_velocity(const Slide *result, Vec3 velocity);
