// A player's body, and the one function that moves it.
//
// avatar_step reads a level that never changes and writes only the avatar, so a room, a client that predicts
// and a bot that tries moves can all call it, on copies, for any tick.
#pragma once

#include "world/view.h"

enum { MAX_TOUCHES = 128, THIRD_PERSON_PITCH = -20, STEEPEST_PITCH = 89 };

typedef struct Avatar {
    Walker walker;
    double heading; // the way that the body faces
    int yaw, pitch; // the camera's, in ANGLE_STEPS
    uint32_t held;
    int spawn;
    ColliderId pad; // the spring pad that it is touching, which has thrown it already
    bool has_stepped;
    int zone_count;
    uint8_t zones[MAX_ZONES]; // those that it is inside, in the order that it entered
} Avatar;

// Replays store these values: add to the end only.
typedef enum HappeningKind {
    HAPPENED_JUMP,
    HAPPENED_LANDING,
    HAPPENED_LAUNCH,
    HAPPENED_CHECKPOINT,
    HAPPENED_FALL,
    HAPPENED_CRUSH,
    HAPPENED_HAZARD,
    HAPPENED_GOAL,
    HAPPENED_ENTER,
    HAPPENED_EXIT,
    HAPPENED_TOUCH,
} HappeningKind;

static inline bool happening_is_respawn(HappeningKind kind) {
    return kind == HAPPENED_FALL || kind == HAPPENED_CRUSH || kind == HAPPENED_HAZARD;
}

typedef struct Happening {
    HappeningKind kind;
    Thing thing; // 0 if there is none
    Vec3 where;  // the feet
    int amount;  // a landing's speed, or the spawn that is taken or returned to
} Happening;

typedef struct Touches {
    int count;
    ColliderId ids[MAX_TOUCHES];
} Touches;

// What one step did. A zone can be entered and left on the way, and again after a respawn.
typedef struct AvatarReport {
    Touches touches; // everything in contact at some point of the step
    int count;
    Happening happenings[4 * MAX_ZONES];
} AvatarReport;

Avatar avatar_create(const Level *level, int spawn, int tick);
// Takes the avatar from the start of `tick` to its end.
void avatar_step(const Level *level, int tick, Avatar *avatar, const Input *input, AvatarReport *report);

// The last entered of the zones with a view that it is inside, or -1.
int avatar_view_zone(const Level *level, const Avatar *avatar);
uint64_t avatar_hash(uint64_t hash, const Avatar *avatar);

bool touches_include(const Touches *touches, ColliderId id);
