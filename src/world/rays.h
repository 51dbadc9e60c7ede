// Finds the first thing along a line: for a script's rays, and for projectiles.
#pragma once

#include "world/world.h"

typedef struct Ray {
    Vec3 from;
    Vec3 direction; // of length 1
    double reach;
    double radius;
    // A ray meets everything but what it starts inside. A projectile meets that too, but passes through what is not
    // solid, unless their contacts are watched.
    Thing projectile;
    const Ignored *ignored;
} Ray;

typedef struct RayHit {
    Thing thing; // 0 if there is none
    Hit at;
} RayHit;

RayHit world_cast(const World *world, const Ray *ray);
// Of the characters that a point is inside, the one whose middle is nearest; 0 if there is none.
Thing world_character_around(const World *world, Vec3 point);
