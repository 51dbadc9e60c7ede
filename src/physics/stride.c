#include "physics/stride.h"

#include "base/input.h"
#include "physics/slide.h"

// This bounds a tick's work. A mover that covers more, at over 760 units a second, can pass through a walker.
static const double FARTHEST_MOVER_TRAVEL = 64 * LONGEST_SLIDE;
static const double CRUSHING_OVERLAP = 0.12;

static bool is_rising(const Stride *stride) {
    return stride->offset.y > 0;
}

static Slide try_offset(const Stride *stride, Vec3 offset, bool steps, Vec3 locked_axis) {
    const Walker *walker = stride->walker;
    Reach reach = {
        .level = walker->feet.y + greater(steps ? offset.y : 0, 0),
        .steps = steps,
        .one_ways = walker->stance != STANCE_LADDER && !is_rising(stride),
        .run = vec3_length(vec3_flat(offset)),
        .mover_rise = stride->mover_travel,
        .squeezers = &stride->squeezers,
    };
    return slide(&(SlideRules){stride->space, stride->time, reach, locked_axis}, walker_capsule(walker, stride->def),
                 offset);
}

static void stop_rising(Stride *stride) {
    stride->walker->rise = 0;
    stride->walker->jumping = false;
    stride->offset.y = 0;
}

// A body that gives way is followed at its own pace. To stop at it and start again would be a tremble.
static Vec3 slide_walk(const Stride *stride, const Slide *result) {
    const Walker *walker = stride->walker;
    Vec3 stopped = slide_velocity(result, walker->walk);
    if (!space_is_body(stride->space, result->wall) || !vec3_is_zero(result->walls[1])) {
        return stopped;
    }
    Vec3 yielded = space_carry(stride->space, result->wall, walker->feet, stride->tick, stride->tick + 1);
    return vec3_approach(stopped, walker->walk, greater(-vec3_dot(yielded, result->walls[0]) * TICKS_PER_SECOND, 0));
}

static void commit(Stride *stride, const Slide *result) {
    Walker *walker = stride->walker;
    walker->feet = result->feet;
    walker->walk = slide_walk(stride, result);
    walker->drift = slide_velocity(result, walker->drift);
    if (result->hit_ceiling && is_rising(stride)) {
        stop_rising(stride);
    }
    if (walker->stance == STANCE_LADDER) {
        return;
    }
    bool stands = result->footing.id && !is_rising(stride);
    if (stands && walker->stance != STANCE_GROUND) {
        stride->landing_speed = -walker->rise;
        walker->drift = (Vec3){0};
        stop_rising(stride);
    }
    walker->stance = stands ? STANCE_GROUND : STANCE_AIR;
    walker->ground = stands ? result->footing.id : 0;
}

// The height at which the capsule would rest on top of all the solids that it overlaps.
static double height_over_solids(const Stride *stride) {
    Capsule capsule = walker_capsule(stride->walker, stride->def);
    double height = capsule.feet.y + 0.01;
    SpaceQuery query = space_query(stride->space, capsule_bounds(&capsule), PRESENCE_SOLID, stride->time);
    for (Collider collider; space_next(&query, &collider);) {
        Vec3 above = {capsule.feet.x, collider.bounds.max.y + 2 * capsule.radius, capsule.feet.z};
        Hit hit;
        if (capsule_gap(&capsule, &collider.solid).distance < capsule.radius - SLIDE_TOLERANCE &&
            cast_sphere(&collider.solid, above, capsule.radius, (Vec3){0, -1, 0}, above.y - capsule.feet.y, &hit)) {
            height = greater(height, above.y - hit.travelled - capsule.radius);
        }
    }
    return height;
}

// A spawn may be inside a solid. The way out is sideways if that is near, and otherwise up.
static void leave_solids(Stride *stride) {
    Walker *walker = stride->walker;
    for (;;) {
        Slide result = try_offset(stride, (Vec3){0}, false, (Vec3){0});
        if (result.overlap <= SLIDE_TOLERANCE) {
            commit(stride, &result);
            return;
        }
        walker->feet.y = height_over_solids(stride);
    }
}

// Notes the bodies that the walker would overlap at `feet`, and returns whether any is new.
static bool find_squeezers(Stride *stride, Vec3 feet) {
    Squeezers *squeezers = &stride->squeezers;
    int before = squeezers->count;
    Capsule capsule = {feet, stride->def->radius, stride->def->height};
    SpaceQuery query = space_query(stride->space, capsule_bounds(&capsule), PRESENCE_SOLID, stride->time);
    query.skips = SKIP_STILL | SKIP_MOVERS;
    for (Collider body; space_next(&query, &body);) {
        if (!squeezers_include(squeezers, stride->space, body.id) &&
            capsule_gap(&capsule, &body.solid).distance < capsule.radius - 2 * SLIDE_TOLERANCE) {
            squeezers->ids[squeezers->count++] = body.id;
        }
    }
    return squeezers->count > before;
}

Stride stride_begin(Walker *walker, const WalkerDef *def, const Space *space, double tick, const Intent *intent) {
    Stride stride = {
        .walker = walker, .def = def, .space = space, .locked_axis = intent->locked_axis, .tick = tick, .time = tick};
    if (walker->just_placed) {
        walker->just_placed = false;
        leave_solids(&stride);
    }
    find_squeezers(&stride, walker->feet);
    Steering steering = walker_steer(walker, def, space, tick, intent);
    Vec3 offset = vec3_along(steering.offset, vec3_flat(walker_velocity(walker)), TICK_SECONDS);
    Capsule capsule = walker_capsule(walker, def);
    double mover_travel =
        space_travel_in(space, box_grow(capsule_bounds(&capsule), vec3_length(offset) + STEP_HEIGHT), tick);
    stride.parts = max_int(
        (int)ceil(greater(vec3_length(offset), lesser(mover_travel, FARTHEST_MOVER_TRAVEL)) / LONGEST_SLIDE), 1);
    stride.offset = vec3_scale(steering.offset, 1.0 / stride.parts);
    stride.pull = vec3_scale(steering.pull, 1.0 / stride.parts);
    stride.mover_travel = mover_travel / stride.parts;
    stride.jumped = steering.jumped;
    return stride;
}

static void yield_to_movers(Stride *stride, double time_before) {
    Walker *walker = stride->walker;
    bool steps = walker->stance == STANCE_GROUND;
    Vec3 carried = vec3_without(space_carry(stride->space, walker->ground, walker->feet, time_before, stride->time),
                                stride->locked_axis);
    Slide result = try_offset(stride, carried, steps, stride->locked_axis);
    while (result.overlap > SLIDE_TOLERANCE &&
           (find_squeezers(stride, result.feet) || find_squeezers(stride, walker->feet))) {
        result = try_offset(stride, carried, steps, stride->locked_axis);
    }
    if (result.overlap > SLIDE_TOLERANCE) {
        // Being left behind by the platform, or shoved off a side view's plane, beats being crushed.
        Slide other = try_offset(stride, (Vec3){0, carried.y, 0}, steps, (Vec3){0});
        result = other.overlap <= SLIDE_TOLERANCE ? other : result;
    }
    stride->overlap = result.overlap;
    stride->crushed = result.overlap > CRUSHING_OVERLAP;
    commit(stride, &result);
}

static void move_to_plane(Stride *stride) {
    if (vec3_is_zero(stride->pull)) {
        return;
    }
    Slide result = try_offset(stride, stride->pull, stride->walker->stance == STANCE_GROUND, (Vec3){0});
    if (result.overlap <= stride->overlap + SLIDE_TOLERANCE) {
        commit(stride, &result);
    }
}

static bool move_if_it_fits(Stride *stride, Vec3 offset, bool steps) {
    Walker *walker = stride->walker;
    Slide result = try_offset(stride, offset, steps, stride->locked_axis);
    if (result.overlap > stride->overlap + SLIDE_TOLERANCE) {
        return false;
    }
    // Where slopes or curves meet, the way out can lie behind the start. Taking it would be a tremble.
    if (walker->stance == STANCE_GROUND && vec3_dot(vec3_flat(vec3_sub(result.feet, walker->feet)), offset) < -1e-9) {
        walker->walk = walker->drift = (Vec3){0};
    } else {
        commit(stride, &result);
    }
    return true;
}

static void move_by_itself(Stride *stride) {
    Walker *walker = stride->walker;
    Vec3 offset = vec3_along(stride->offset, vec3_flat(walker_velocity(walker)), TICK_SECONDS / stride->parts);
    // A step with no headroom over it is a wall.
    if ((walker->stance == STANCE_GROUND && move_if_it_fits(stride, offset, true)) ||
        move_if_it_fits(stride, offset, false)) {
        return;
    }
    if (offset.y == 0 || move_if_it_fits(stride, (Vec3){0, offset.y, 0}, false)) {
        walker->walk = walker->drift = (Vec3){0};
        return;
    }
    stop_rising(stride);
    if (!move_if_it_fits(stride, vec3_flat(offset), false)) {
        walker->walk = walker->drift = (Vec3){0};
    }
    if (offset.y < 0 && walker->stance == STANCE_AIR) {
        walker->stance = STANCE_WEDGED;
    }
}

bool stride_advance(Stride *stride) {
    if (stride->parts_done == stride->parts || stride->crushed) {
        return false;
    }
    double time_before = stride->time;
    stride->parts_done++;
    stride->time = stride->tick + (double)stride->parts_done / stride->parts;
    if (stride->mover_travel > 0) {
        yield_to_movers(stride, time_before);
    }
    if (!stride->crushed) {
        move_to_plane(stride);
        move_by_itself(stride);
    }
    return true;
}
