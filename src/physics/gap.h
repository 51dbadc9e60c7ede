// How far a solid is from an upright line, and where a moving sphere first touches it.
//
// A capsule is an upright line plus a radius. Only the line is measured, so the radius is a margin in which
// contacts are exact: the slow and rough case of true overlap is left to bodies placed inside a solid.
#pragma once

#include "physics/solid.h"

typedef struct Gap {
    double distance; // 0 if the line enters the solid; the other members are then zero too
    Vec3 point;      // the solid's nearest
    Vec3 normal;     // from `point` toward the line
} Gap;

// The line rises `height` from `bottom`; with 0 it is a point.
Gap gap_to_line(const Solid *solid, Vec3 bottom, double height);

// The same between two solids; `normal` points from the first toward the second.
Gap gap_between(const Solid *solid, const Solid *other);

typedef struct Hit {
    double travelled;
    Vec3 point;
    Vec3 normal;
} Hit;

// False if the sphere touches nothing within `reach`, or overlaps the solid from the start.
bool cast_sphere(const Solid *solid, Vec3 from, double radius, Vec3 unit_direction, double reach, Hit *hit);
