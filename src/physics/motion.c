#include "physics/motion.h"

#include "base/input.h"

static Vec3 centre_at(const Motion *motion, Vec3 start, double time) {
    switch (motion->kind) {
    case MOTION_SHUTTLE: {
        double leg = motion->duration + motion->wait;
        double into_cycle = fmod(time / TICKS_PER_SECOND + motion->phase * 2 * leg, 2 * leg);
        return into_cycle < leg ? vec3_lerp(start, motion->target, ease(into_cycle / motion->duration))
                                : vec3_lerp(motion->target, start, ease((into_cycle - leg) / motion->duration));
    }
    case MOTION_GLIDE:
        return vec3_lerp(start, motion->target, ease((time - motion->start) * TICK_SECONDS / motion->duration));
    case MOTION_COAST:
        return vec3_along(start, motion->velocity, clamp(time - motion->start, 0, 1) * TICK_SECONDS);
    default:
        return start;
    }
}

static Mat3 turned(Mat3 turn, Vec3 rate, double ticks) {
    double speed = vec3_length(rate);
    return speed > 0 ? mat3_mul(mat3_about(vec3_unit(rate), speed * ticks / TICKS_PER_SECOND), turn) : turn;
}

Solid motion_place(const Motion *motion, const Solid *at_rest, double time) {
    Solid placed = *at_rest;
    if (motion->kind != MOTION_NONE) {
        placed.centre = centre_at(motion, at_rest->centre, time);
        placed.turn =
            turned(turned(placed.turn, motion->spin, time), motion->tumble, clamp(time - motion->start, 0, 1));
    }
    return placed;
}

// How far turning at `rate` can move a point that is `reach` from the centre, in a tick.
static double turning_travel(Vec3 rate, double reach) {
    return vec3_length(rate) * (PI / 180) * TICK_SECONDS * reach;
}

Box motion_bounds(const Motion *motion, const Solid *at_rest) {
    Box bounds = solid_bounds(at_rest);
    if (motion->kind == MOTION_NONE) {
        return bounds;
    }
    double reach = vec3_length(at_rest->half);
    if (!vec3_is_zero(motion->spin)) {
        Box swept = box_around(at_rest->centre, vec3_splat(reach));
        if (vec3_is_zero(vec3_flat(motion->spin))) {
            swept.min.y = bounds.min.y;
            swept.max.y = bounds.max.y;
        }
        bounds = swept;
    }
    if (motion->kind == MOTION_COAST) {
        bounds = box_grow(bounds, lesser(turning_travel(motion->tumble, reach), reach));
        return box_union(bounds, box_move(bounds, vec3_scale(motion->velocity, TICK_SECONDS)));
    }
    return motion->kind == MOTION_SPIN ? bounds
                                       : box_union(bounds, box_move(bounds, vec3_sub(motion->target, at_rest->centre)));
}

static double centre_travel(const Motion *motion, Vec3 start, double time) {
    double moved = vec3_distance(centre_at(motion, start, time), centre_at(motion, start, time + 1));
    if (motion->kind != MOTION_SHUTTLE && motion->kind != MOTION_GLIDE) {
        return moved;
    }
    // A shuttle quicker than a tick can be back where it began, and easing peaks at 1.5 times the mean.
    double ticks = motion->duration * TICKS_PER_SECOND;
    return 1.5 * (ticks < 2 ? vec3_distance(start, motion->target) / ticks : moved);
}

double motion_travel(const Motion *motion, const Solid *at_rest, Box region, double time) {
    double reach = vec3_length(at_rest->half);
    if (motion->kind == MOTION_SPIN) {
        reach = lesser(vec3_distance(box_centre(region), at_rest->centre) + vec3_length(box_half(region)), reach);
    }
    return centre_travel(motion, at_rest->centre, time) + turning_travel(motion->spin, reach) +
           turning_travel(motion->tumble, reach);
}
