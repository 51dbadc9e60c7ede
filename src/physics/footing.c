#include "physics/footing.h"

// The sole is a hair narrower than the body, so the seams in a wall give no footing.
static const double SOLE_INSET = 0.001;
static const double ROUNDING = 1e-6;

typedef struct Touchdown {
    Hit hit;
    Vec3 surface; // the normal of the uppermost face there
    bool is_edge;
} Touchdown;

// The sloping faces under the sole. An edge that is flush with one, or buried in it, is no ledge.
typedef struct Slopes {
    Touchdown faces[8];
    int count;
} Slopes;

bool squeezers_include(const Squeezers *squeezers, const Space *space, ColliderId id) {
    for (int i = 0; squeezers && i < squeezers->count; i++) {
        if (squeezers->ids[i] == id) {
            return true;
        }
    }
    return squeezers && squeezers->count == COUNT_OF(squeezers->ids) && space_is_body(space, id);
}

static double lowest_footing(const Capsule *capsule, const Reach *reach) {
    return capsule->feet.y - (reach->steps ? STEP_HEIGHT : 0) - ROUNDING;
}

static double probe_start(const Reach *reach) {
    return reach->level + STEP_HEIGHT + 0.01;
}

static bool touch_down(const Collider *collider, const Capsule *capsule, const Reach *reach, Touchdown *touchdown) {
    Vec3 from = {capsule->feet.x, probe_start(reach) + capsule->radius, capsule->feet.z};
    double drop = from.y - lowest_footing(capsule, reach);
    if (!cast_sphere(&collider->solid, from, capsule->radius - SOLE_INSET, (Vec3){0, -1, 0}, drop, &touchdown->hit)) {
        return false;
    }
    touchdown->surface = solid_top_normal(&collider->solid, touchdown->hit.point);
    touchdown->is_edge = vec3_dot(touchdown->surface, touchdown->hit.normal) < 1 - ROUNDING;
    return true;
}

static bool is_buried(const Slopes *slopes, const Touchdown *edge) {
    for (int i = 0; i < slopes->count; i++) {
        const Touchdown *slope = &slopes->faces[i];
        bool is_same_edge = slope->is_edge && vec3_dot(slope->surface, edge->surface) > 1 - ROUNDING;
        if (!is_same_edge && vec3_dot(vec3_sub(edge->hit.point, slope->hit.point), slope->surface) < 0.01) {
            return true;
        }
    }
    return false;
}

// Where the round end rests on the plane through `point`, but no higher than `point` itself.
static double height_on(const Capsule *capsule, Vec3 point, Vec3 normal) {
    double across = vec3_dot(vec3_flat(vec3_sub(capsule->feet, point)), normal);
    return point.y + lesser((capsule->radius - across) / normal.y - capsule->radius, 0);
}

static Footing footing_on(const Collider *collider, const Touchdown *touchdown, const Capsule *capsule,
                          const Reach *reach, const Slopes *slopes) {
    Vec3 normal = touchdown->surface;
    bool rests_on_top = touchdown->hit.normal.y >= WALKABLE_NORMAL_Y;
    if (touchdown->is_edge && slopes && is_buried(slopes, touchdown)) {
        if (!rests_on_top) {
            return (Footing){0};
        }
        normal = touchdown->hit.normal;
    } else if (normal.y < WALKABLE_NORMAL_Y) {
        // The crest of a steep roof holds, and so does anything low enough to be a step, whatever its shape.
        bool is_step = reach->steps && collider->bounds.max.y <= reach->level + STEP_HEIGHT + ROUNDING;
        if (!rests_on_top && !is_step) {
            return (Footing){0};
        }
        normal = VEC3_UP;
    }

    double height = height_on(capsule, touchdown->hit.point, normal);
    double rise = LEDGE_GRACE + reach->run * vec3_length(vec3_flat(normal)) / normal.y +
                  (collider->moves ? reach->mover_rise : 0);
    if (collider->presence == PRESENCE_SOLID && (reach->steps || !touchdown->is_edge)) {
        rise = STEP_HEIGHT;
    }
    if (height > reach->level + rise + ROUNDING || height < lowest_footing(capsule, reach)) {
        return (Footing){0};
    }
    return (Footing){collider->id, height, (touchdown->is_edge ? 0 : 2) + collider->moves, touchdown->is_edge};
}

bool footing_is_offered(const Collider *collider, const Capsule *capsule, const Reach *reach) {
    Touchdown touchdown;
    return touch_down(collider, capsule, reach, &touchdown) &&
           footing_on(collider, &touchdown, capsule, reach, NULL).id != 0;
}

// A long ladder is several blocks, and only the last has a top.
static bool ladder_goes_on_above(const Space *space, double time, const Collider *ladder, Vec3 point) {
    Vec3 above = vec3_raise(box_nearest(box_grow(ladder->bounds, -0.01), point), 0.02);
    SpaceQuery query = space_query(space, (Box){above, above}, PRESENCE_LADDER, time);
    Collider next;
    return space_next(&query, &next);
}

// Near its crest the round end touches only a slope's edge, but the feet are still on the way up.
static bool is_on_slope(const Touchdown *touchdown, const Capsule *capsule) {
    Vec3 point = touchdown->hit.point;
    if (touchdown->is_edge) {
        return touchdown->surface.y >= WALKABLE_NORMAL_Y &&
               height_on(capsule, point, touchdown->surface) < point.y - ROUNDING;
    }
    return touchdown->surface.y < 1 - ROUNDING;
}

// The first look gathers the slopes into `found`. A second look, if one is needed, is given them as `known`.
static Footing highest_footing(SpaceQuery query, const Capsule *capsule, const Reach *reach, const Slopes *known,
                               Slopes *found) {
    Footing best = {0};
    for (Collider collider; space_next(&query, &collider);) {
        Touchdown touchdown;
        if (squeezers_include(reach->squeezers, query.space, collider.id) ||
            !touch_down(&collider, capsule, reach, &touchdown)) {
            continue;
        }
        if (found && is_on_slope(&touchdown, capsule) && found->count < COUNT_OF(found->faces)) {
            found->faces[found->count++] = touchdown;
        }
        Footing footing = footing_on(&collider, &touchdown, capsule, reach, known);
        double margin = footing.claim > best.claim ? -ROUNDING : ROUNDING;
        if (footing.id && (!best.id || footing.height > best.height + margin) &&
            !(collider.presence == PRESENCE_LADDER &&
              ladder_goes_on_above(query.space, query.time, &collider, touchdown.hit.point))) {
            best = footing;
        }
    }
    return best;
}

Footing footing_find(const Space *space, double time, const Capsule *capsule, const Reach *reach) {
    Box region = capsule_bounds(capsule);
    region.min.y = lowest_footing(capsule, reach);
    region.max.y = probe_start(reach) + capsule->radius;
    unsigned presences = PRESENCE_SOLID | (reach->one_ways ? PRESENCE_PLATFORM | PRESENCE_LADDER : 0);
    SpaceQuery query = space_query(space, region, presences, time);
    Slopes slopes;
    slopes.count = 0;
    Footing best = highest_footing(query, capsule, reach, NULL, &slopes);
    return best.is_edge && slopes.count > 0 ? highest_footing(query, capsule, reach, &slopes, NULL) : best;
}
