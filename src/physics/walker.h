// The character controller: how walking, jumping and climbing answer to what a player wants.
// It only decides velocities; stride.h carries them out against the world.
#pragma once

#include "physics/capsule.h"
#include "physics/space.h"

typedef struct WalkerDef {
    double radius, height;
    double speed;
    double jump_height;
    double gravity;
} WalkerDef;

// Replays store these values: add to the end only.
typedef enum Stance {
    STANCE_AIR,
    STANCE_GROUND,
    STANCE_LADDER,
    STANCE_WEDGED, // held up between steep faces, from where it can still jump
    STANCE_COUNT,
} Stance;

typedef struct Walker {
    Vec3 feet;
    Vec3 walk;   // the level velocity that the controls steer
    Vec3 drift;  // level velocity from a spring pad, or from the platform that was left
    double rise; // vertical velocity
    Stance stance;
    ColliderId ground;
    int late_jump;  // ticks left in which a jump counts although the ground is gone
    int early_jump; // ticks left in which a press waits for the ground
    bool jumping;   // rising from its own jump, which letting go cuts short
    bool just_placed;
} Walker;

typedef struct Intent {
    Vec3 move;    // level, at most 1 long
    double climb; // up is positive
    double side;  // sideways on the screen; it decides whether `climb` is meant
    bool jump_pressed, jump_held;
    Vec3 locked_axis; // in a side view; otherwise zero
    double plane;     // where along that axis the walker is held
} Intent;

WalkerDef walker_default_def(void);

// A walker at rest, as after a spawn or a teleport.
Walker walker_place(const WalkerDef *def, const Space *space, double time, Vec3 feet);

typedef struct Steering {
    Vec3 offset; // this tick's movement that `walk` and `drift` do not give
    Vec3 pull;   // toward a side view's plane; apart, because a wall may stop this and nothing else
    bool jumped;
} Steering;

Steering walker_steer(Walker *walker, const WalkerDef *def, const Space *space, double time, const Intent *intent);
void walker_launch(Walker *walker, Vec3 velocity);
// Unlike a launch, it leaves to the controls the part of `velocity` that they are giving already.
void walker_set_velocity(Walker *walker, Vec3 velocity);

static inline Capsule walker_capsule(const Walker *walker, const WalkerDef *def) {
    return (Capsule){walker->feet, def->radius, def->height};
}

// Its own, without that of the platform it rides.
static inline Vec3 walker_velocity(const Walker *walker) {
    return vec3_raise(vec3_add(walker->walk, walker->drift), walker->rise);
}

static inline bool stance_is_grounded(Stance stance) {
    return stance == STANCE_GROUND || stance == STANCE_WEDGED;
}

uint64_t walker_hash(uint64_t hash, const Walker *walker);
