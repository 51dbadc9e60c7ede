// The direction in which two convex shapes are farthest apart or, if they overlap, come apart soonest.
#pragma once

#include "physics/bodies/convex.h"

typedef struct Separation {
    Vec3 normal;     // from `b` toward `a`
    double distance; // along it; negative in an overlap
    Vec3 point;      // of `a`, the nearest to `b` or the deepest in it
    bool is_best;    // no other normal near this one gives a greater distance
} Separation;

// Along a unit direction of the caller's choice.
Separation separation_along(const Convex *a, const Convex *b, Vec3 normal);

// A first normal for a pair that has none: the best of their faces, and of the line between their centres.
// An overlap is never left along `barred_axis`, which may be zero.
Vec3 separation_guess(const Convex *a, const Convex *b, Vec3 barred_axis);

// Improves on a normal, such as the last tick's. It stops as soon as the two prove to be over `margin` apart.
Separation separation_find(const Convex *a, const Convex *b, Vec3 normal, double margin);
