// How a solid's mass is spread, if its density is even.
#pragma once

#include "physics/solid.h"

// In the solid's own frame, and for a mass of 1: a body's real mass matters only beside another's.
typedef struct MassLayout {
    Vec3 centre;
    Mat3 inertia;        // about `centre`
    double inner_radius; // a ball this large around `centre` is inside the solid
    double outer_radius; // and one this large holds it
} MassLayout;

MassLayout mass_layout(const Solid *solid);
