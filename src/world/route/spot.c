#include "world/route/spot.h"

#include "base/hash.h"

static const double HEIGHT_OF_CELL = 0.5;
enum { PHASE_TICKS = 12 };

bool collider_is_mover(const Level *level, ColliderId id) {
    int index = collider_fixture(id);
    MotionKind kind = index < 0 ? MOTION_NONE : level->space.fixtures[index].motion.kind;
    return kind != MOTION_NONE && kind != MOTION_COAST;
}

Spot spot_make(const Level *level, ColliderId on, Vec3 point, int tick) {
    if (!collider_is_mover(level, on)) {
        return (Spot){0, point};
    }
    Solid solid = level_place(level, collider_fixture(on), tick);
    return (Spot){on, solid_to_local(&solid, point)};
}

Vec3 spot_place(const Level *level, Spot spot, double time) {
    if (!spot.on) {
        return spot.at;
    }
    Solid solid = level_place(level, collider_fixture(spot.on), time);
    return solid_to_world(&solid, spot.at);
}

static uint64_t hash_cell(uint64_t hash, Vec3 point, double cell) {
    hash = hash_number(hash_number(hash, floor(point.x / cell)), floor(point.z / cell));
    // The offset keeps floors at round heights off the border between two cells.
    return hash_number(hash, floor(point.y / HEIGHT_OF_CELL + 0.37));
}

uint64_t spot_key(const Level *level, Spot spot, int tick, double cell) {
    uint64_t key = hash_cell(spot.on, spot.at, cell);
    if (!spot.on) {
        return key;
    }
    const Motion *motion = &level->space.fixtures[collider_fixture(spot.on)].motion;
    if (motion->kind == MOTION_SPIN) {
        return hash_cell(key, spot_place(level, spot, tick), cell);
    }
    double time = motion->kind == MOTION_SHUTTLE
                      ? fmod(tick, 2 * (motion->duration + motion->wait) * TICKS_PER_SECOND)
                      : lesser(tick - motion->start, motion->duration * TICKS_PER_SECOND + PHASE_TICKS);
    return hash_number(key, floor(time / PHASE_TICKS));
}
