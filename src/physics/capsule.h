// The upright capsule that players and actors collide as.
#pragma once

#include "physics/gap.h"

typedef struct Capsule {
    Vec3 feet;
    double radius;
    double height;
} Capsule;

static inline Box capsule_bounds(const Capsule *capsule) {
    double half_height = capsule->height / 2;
    return box_around(vec3_raise(capsule->feet, half_height), (Vec3){capsule->radius, half_height, capsule->radius});
}

// Measured to the capsule's axis: they overlap when the distance is under the radius.
static inline Gap capsule_gap(const Capsule *capsule, const Solid *solid) {
    return gap_to_line(solid, vec3_raise(capsule->feet, capsule->radius), capsule->height - 2 * capsule->radius);
}
