// A place that may be carried by a moving piece.
#pragma once

#include "world/level.h"

typedef struct Spot {
    ColliderId on; // the piece that carries it, or 0
    Vec3 at;       // in that piece's frame, or else the world's
} Spot;

// It is carried only if `on` is a piece whose motion is known.
Spot spot_make(const Level *level, ColliderId on, Vec3 point, int tick);
Vec3 spot_place(const Level *level, Spot spot, double time);
bool collider_is_mover(const Level *level, ColliderId id);
// The same for spots in one cell. On a mover, that is also where it is and which way it is going.
uint64_t spot_key(const Level *level, Spot spot, int tick, double cell);
