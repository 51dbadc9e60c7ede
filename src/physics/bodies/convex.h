// A shape as contacts see it: its farthest point in a direction, and the part of its surface that faces that way.
#pragma once

#include "physics/capsule.h"

// For the innermost loops, where a call would cost as much as the work.
#define ALWAYS_INLINE static inline __attribute__((always_inline))

// All that lies within `radius` of a core. A ball's core is a box of no size, and a capsule's is a line.
typedef struct Convex {
    Solid core;
    double radius;
} Convex;

// The side view of a wedge or a ramp, at x = 0 in its own frame.
typedef struct Outline {
    Vec3 corners[4];
    int count;
} Outline;

enum { PATCH_CORNERS = 8, MOST_FACES = 6 };

// Corners in order, or the two ends of a line along a round side. A ball has none.
typedef struct Patch {
    Vec3 corners[PATCH_CORNERS];
    int count;
} Patch;

Convex convex_of_solid(const Solid *solid);
Convex convex_of_capsule(const Capsule *capsule);

Outline outline_of_slope(const Solid *solid);
// Of the side that starts at a corner.
Vec3 outline_normal(const Outline *outline, int corner);

// The normals of the flat faces. Returns how many there are.
int convex_faces(const Convex *convex, Vec3 normals[MOST_FACES]);
// The normal of the face that `convex_patch` gives for a unit direction; zero if that patch is not a face.
Vec3 convex_face_toward(const Convex *convex, Vec3 direction);
void convex_patch(const Convex *convex, Vec3 direction, Patch *patch);

static inline bool convex_is_ball(const Convex *convex) {
    return convex->core.half.y == 0;
}

// The core's farthest point. This is the innermost step of every search, so the commonest shapes are spelled out.
ALWAYS_INLINE Vec3 convex_support(const Convex *convex, Vec3 direction) {
    const Solid *core = &convex->core;
    Vec3 h = core->half;
    Vec3 d = mat3_undo(&core->turn, direction);
    Vec3 local;
    if (core->shape == SHAPE_BOX) {
        local = (Vec3){copysign(h.x, d.x), copysign(h.y, d.y), copysign(h.z, d.z)};
    } else if (core->shape == SHAPE_CYLINDER) {
        double x = h.x * d.x;
        double z = h.z * d.z;
        double scale = 1 / sqrt(x * x + z * z + 1e-100);
        local = (Vec3){h.x * x * scale, copysign(h.y, d.y), h.z * z * scale};
    } else {
        local = solid_local_support(core, d);
    }
    return solid_to_world(core, local);
}
