// The few points that stand for the whole area in which two shapes touch, or are about to.
#pragma once

#include "physics/bodies/separation.h"

enum { MANIFOLD_POINTS = 4 };

typedef struct ManifoldPoint {
    Vec3 point;      // on `a`
    double distance; // to `b`, along the normal; negative in an overlap
} ManifoldPoint;

// Whose flat face gives the normal.
typedef enum Facing { FACING_NEITHER, FACING_A, FACING_B } Facing;

typedef struct Manifold {
    Vec3 normal; // from `b` toward `a`
    ManifoldPoint points[MANIFOLD_POINTS];
    int count; // at least 1
    Facing facing;
    bool is_clipped; // the separation is that of a point where the two patches overlap
} Manifold;

// Points over `margin` apart are left out, all but the nearest.
void manifold_build(Manifold *manifold, const Convex *a, const Convex *b, const Separation *separation, double margin);
