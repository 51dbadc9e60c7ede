#include "physics/motion.h"

#include "base/input.h"

static Vec3 shuttle_centre(const Motion *motion, Vec3 start, double time) {
    double leg = motion->duration + motion->wait;
    double into_cycle = fmod(time / TICKS_PER_SECOND + motion->phase * 2 * leg, 2 * leg);
    return into_cycle < leg ? vec3_lerp(start, motion->target, ease(into_cycle / motion->duration))
                            : vec3_lerp(motion->target, start, ease((into_cycle - leg) / motion->duration));
}

Solid motion_place(const Motion *motion, const Solid *at_rest, double time) {
    Solid placed = *at_rest;
    if (motion->kind == MOTION_SHUTTLE) {
        placed.centre = shuttle_centre(motion, at_rest->centre, time);
    } else if (motion->kind == MOTION_SPIN && vec3_length(motion->spin) > 0) {
        double angle = vec3_length(motion->spin) * time / TICKS_PER_SECOND;
        placed.turn = mat3_mul(mat3_about(vec3_unit(motion->spin), angle), at_rest->turn);
    }
    return placed;
}

Box motion_bounds(const Motion *motion, const Solid *at_rest) {
    Box bounds = solid_bounds(at_rest);
    if (motion->kind == MOTION_SHUTTLE) {
        return box_union(bounds, box_move(bounds, vec3_sub(motion->target, at_rest->centre)));
    }
    if (motion->kind == MOTION_SPIN) {
        Box swept = box_around(at_rest->centre, vec3_splat(vec3_length(at_rest->half)));
        if (vec3_is_zero(vec3_flat(motion->spin))) {
            swept.min.y = bounds.min.y;
            swept.max.y = bounds.max.y;
        }
        return swept;
    }
    return bounds;
}

double motion_travel(const Motion *motion, const Solid *at_rest, Box region, double time) {
    if (motion->kind == MOTION_SPIN) {
        double farthest = vec3_distance(box_centre(region), at_rest->centre) + vec3_length(box_half(region));
        return vec3_length(motion->spin) * (PI / 180) * TICK_SECONDS * lesser(farthest, vec3_length(at_rest->half));
    }
    if (motion->kind == MOTION_SHUTTLE) {
        // A shuttle quicker than a tick can be back where it began, and easing peaks at 1.5 times the mean.
        double ticks = motion->duration * TICKS_PER_SECOND;
        return 1.5 * (ticks < 2 ? vec3_distance(at_rest->centre, motion->target) / ticks
                                : vec3_distance(shuttle_centre(motion, at_rest->centre, time),
                                                shuttle_centre(motion, at_rest->centre, time + 1)));
    }
    return 0;
}
