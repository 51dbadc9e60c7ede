#include "physics/walker.h"

#include "base/hash.h"
#include "base/input.h"
#include "physics/footing.h"

// Ticks from rest to full speed, or back. Turning round is twice as quick, or it would feel like ice.
static const double GROUND_RESPONSE = 4;
static const double AIR_RESPONSE = 5.5;
// How many times stronger gravity is once `jump` is let go: a tap rises about a third as high.
static const double SHORT_JUMP_GRAVITY = 3.2;
static const double DRIFT_GROUND_FRICTION = 30;
static const double DRIFT_AIR_BRAKING = 20;
static const double CLIMB_SPEED = 4.5;
static const double PLANE_PULL_SPEED = 9;
static const double TOP_SPEED = 4096; // bounds a tick's work
// Six ticks of grace, counted from the tick after the one on which the ground is met or lost.
enum { JUMP_GRACE = 6 + 2 };

WalkerDef walker_default_def(void) {
    return (WalkerDef){.radius = 0.45, .height = 1.8, .speed = 6, .jump_height = 2.65, .gravity = 28};
}

Walker walker_place(const WalkerDef *def, const Space *space, double time, Vec3 feet) {
    Walker walker = {.feet = feet, .just_placed = true};
    Capsule capsule = walker_capsule(&walker, def);
    walker.ground = footing_find(space, time, &capsule, &(Reach){.level = feet.y, .one_ways = true}).id;
    walker.stance = walker.ground ? STANCE_GROUND : STANCE_AIR;
    return walker;
}

static void take_off(Walker *walker, double rise) {
    walker->stance = STANCE_AIR;
    walker->ground = 0;
    walker->rise = rise;
    walker->late_jump = 0;
    walker->jumping = false;
}

void walker_launch(Walker *walker, Vec3 velocity) {
    if (velocity.y > 0 || walker->stance != STANCE_GROUND) {
        take_off(walker, velocity.y);
    }
    walker->walk = (Vec3){0};
    walker->drift = vec3_flat(velocity);
}

void walker_set_velocity(Walker *walker, Vec3 velocity) {
    velocity = vec3_approach((Vec3){0}, velocity, TOP_SPEED);
    Vec3 level = vec3_flat(velocity);
    double steered = clamp(vec3_dot(walker->walk, vec3_unit(level)), 0, vec3_length(level));
    walker_launch(walker, velocity);
    walker->walk = vec3_scale(vec3_unit(level), steered);
    walker->drift = vec3_sub(level, walker->walk);
}

static void steer_level(Walker *walker, const WalkerDef *def, const Intent *intent) {
    Vec3 wanted = vec3_scale(intent->move, def->speed);
    bool has_grip = walker->stance != STANCE_AIR;
    double change = def->speed / (has_grip ? GROUND_RESPONSE : AIR_RESPONSE);
    walker->walk = vec3_without(walker->walk, intent->locked_axis);
    walker->walk = vec3_approach(walker->walk, wanted, vec3_dot(walker->walk, wanted) < 0 ? 2 * change : change);

    double against = greater(-vec3_dot(intent->move, vec3_unit(walker->drift)), 0);
    double braking = has_grip ? DRIFT_GROUND_FRICTION : DRIFT_AIR_BRAKING * against;
    walker->drift = vec3_approach(vec3_without(walker->drift, intent->locked_axis), (Vec3){0}, braking * TICK_SECONDS);
}

static bool stands_on_one_way(const Walker *walker, const WalkerDef *def, const Space *space, double time) {
    Capsule capsule = walker_capsule(walker, def);
    return walker->stance == STANCE_GROUND &&
           !footing_find(space, time, &capsule, &(Reach){.level = walker->feet.y}).id;
}

// Returns whether it jumped.
static bool steer_jump(Walker *walker, const WalkerDef *def, const Space *space, double time, const Intent *intent) {
    walker->late_jump = walker->stance != STANCE_AIR ? JUMP_GRACE : max_int(walker->late_jump - 1, 0);
    walker->early_jump = intent->jump_pressed ? JUMP_GRACE : max_int(walker->early_jump - 1, 0);
    if (walker->early_jump == 0 || walker->late_jump == 0) {
        return false;
    }
    walker->early_jump = 0;
    if (intent->climb < -0.5 && stands_on_one_way(walker, def, space, time)) {
        take_off(walker, 0);
        walker->feet.y -= 1.5 * LEDGE_GRACE;
        return false;
    }
    if (def->jump_height <= 0) {
        return false;
    }
    // Keeping the platform's speed is what makes a jump on the spot land on the same spot.
    Vec3 carried = vec3_flat(space_carry(space, walker->ground, walker->feet, time, time + 1));
    Vec3 drift = vec3_along(walker->drift, vec3_without(carried, intent->locked_axis), TICKS_PER_SECOND);
    walker->drift = vec3_approach((Vec3){0}, drift, TOP_SPEED);
    take_off(walker, sqrt(2 * def->gravity * def->jump_height));
    walker->jumping = true;
    return true;
}

// The ladder blocks at the walker's hands and feet, as one box.
static Box ladder_within_reach(const Walker *walker, const WalkerDef *def, const Space *space, double time) {
    double grasp = def->radius / 2;
    Box region = {vec3_add(walker->feet, (Vec3){-grasp, -0.1, -grasp}),
                  vec3_add(walker->feet, (Vec3){grasp, def->height / 2, grasp})};
    Box ladder = BOX_EMPTY;
    SpaceQuery query = space_query(space, region, PRESENCE_LADDER, time);
    for (Collider collider; space_next(&query, &collider);) {
        ladder = box_union(ladder, collider.bounds);
    }
    return ladder;
}

// A stick is never pushed exactly up or down.
static bool climbs_straight(const Intent *intent) {
    return 2 * fabs(intent->side) < fabs(intent->climb);
}

// Returns whether the walker is on a ladder during this tick, and then how it moves.
static bool steer_ladder(Walker *walker, const WalkerDef *def, const Space *space, double time, const Intent *intent,
                         Vec3 *offset) {
    // A diagonal is a walk past the ladder, and a jump off one must not catch it again at once.
    bool wants = fabs(intent->climb) > greater(fabs(intent->side), 0.4) && !walker->jumping;
    if (!wants && walker->stance != STANCE_LADDER) {
        return false;
    }
    Box ladder = ladder_within_reach(walker, def, space, time);
    double above = ladder.max.y - walker->feet.y;
    double below = walker->feet.y - ladder.min.y;
    if (above < -1e-6 || (intent->climb >= 0 && above < 1e-6) || (intent->climb < 0 && below < 1e-6)) {
        walker->stance = walker->stance == STANCE_LADDER ? STANCE_AIR : walker->stance;
        return false;
    }
    take_off(walker, 0);
    walker->stance = STANCE_LADDER;
    walker->drift = (Vec3){0};
    offset->y = clamp(intent->climb * CLIMB_SPEED * TICK_SECONDS, -greater(below, 0), above);
    if (climbs_straight(intent)) {
        // A shaft one tile wide leaves the capsule little room, so climbing centres it.
        Vec3 slack = vec3_max(vec3_sub(box_half(ladder), vec3_splat(def->radius + 0.05)), (Vec3){0});
        Vec3 centred = box_nearest(box_around(box_centre(ladder), slack), walker->feet);
        Vec3 shift = vec3_without(vec3_flat(vec3_sub(centred, walker->feet)), intent->locked_axis);
        *offset = vec3_add(*offset, vec3_approach((Vec3){0}, shift, def->speed * TICK_SECONDS));
    }
    walker->rise = offset->y * TICKS_PER_SECOND;
    return true;
}

// The exact parabola, with its top always on a tick: the height of a jump does not depend on gravity.
static double fall(Walker *walker, const WalkerDef *def, const Intent *intent) {
    double gravity = def->gravity * (walker->jumping && !intent->jump_held ? SHORT_JUMP_GRAVITY : 1);
    double before = walker->rise;
    walker->rise = greater(before - gravity * TICK_SECONDS, -TOP_SPEED);
    walker->jumping &= walker->rise > 0;
    if (before > 0 && walker->rise <= 0) {
        walker->rise = 0;
        return before * before / (2 * gravity);
    }
    return (before + walker->rise) / 2 * TICK_SECONDS;
}

Steering walker_steer(Walker *walker, const WalkerDef *def, const Space *space, double time, const Intent *intent) {
    Steering steering = {.jumped = steer_jump(walker, def, space, time, intent)};
    bool was_climbing = walker->stance == STANCE_LADDER;
    bool climbs = steer_ladder(walker, def, space, time, intent, &steering.offset);
    if (was_climbing && !climbs) {
        walker->rise = 0;
    }
    Intent level = *intent;
    level.move = climbs && climbs_straight(intent) ? (Vec3){0} : intent->move;
    steer_level(walker, def, &level);
    if (!climbs && walker->stance != STANCE_GROUND) {
        steering.offset.y = fall(walker, def, intent);
    }
    double off_plane = intent->plane - vec3_dot(walker->feet, intent->locked_axis);
    steering.pull = vec3_scale(intent->locked_axis, approach(0, off_plane, PLANE_PULL_SPEED * TICK_SECONDS));
    return steering;
}

uint64_t walker_hash(uint64_t hash, const Walker *walker) {
    hash = hash_vec3(hash_vec3(hash_vec3(hash, walker->feet), walker->walk), walker->drift);
    hash = hash_int(hash_int(hash_number(hash, walker->rise), walker->stance), walker->ground);
    return hash_int(hash,
                    walker->late_jump | walker->early_jump << 8 | walker->jumping << 16 | walker->just_placed << 17);
}
