// One tick of a walker's movement, cut into parts so short that nothing is passed through unnoticed.
// Moving solids advance with each part: they carry the walker, push it, or crush it.
//
//     Stride stride = stride_begin(&walker, &def, space, tick, &intent);
//     while (stride_advance(&stride)) { ...see what the walker touches at stride.time... }
#pragma once

#include "physics/footing.h"
#include "physics/walker.h"

typedef struct Stride {
    Walker *walker;
    const WalkerDef *def;
    const Space *space;
    Vec3 locked_axis;
    double tick;
    double time; // of the part just done
    int parts, parts_done;
    Vec3 offset, pull;   // for each part
    double mover_travel; // at most, in each part
    double overlap;      // with a mover that has begun to squeeze
    Squeezers squeezers;

    bool jumped;
    bool crushed;
    double landing_speed; // 0 unless it landed
} Stride;

Stride stride_begin(Walker *walker, const WalkerDef *def, const Space *space, double tick, const Intent *intent);
bool stride_advance(Stride *stride);
