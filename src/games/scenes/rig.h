// One player's camera: how each view follows them, and how one view gives way to the next.
// It moves a tick at a time, so a picture of a tick is the same however it was reached.
#pragma once

#include "frame/frame.h"
#include "world/view.h"

// What a camera follows.
typedef struct Subject {
    Vec3 feet;
    Vec3 velocity;
    double yaw, pitch;
    bool grounded;
    int view_zone;
} Subject;

// The part of a rig that is blended between ticks.
typedef struct Follow {
    Vec3 feet;
    Vec3 anchor; // trails the feet
    double yaw, pitch;
    double boom; // how far back the third-person camera has room to be
    double darkness;
} Follow;

typedef struct Rig {
    Follow before, now;
    int zone, previous_zone;
    Follow left;     // as it was when the previous view ended
    double progress; // of the change between the two; 1 when it is done
    double pace;     // progress a tick
    int ticks_in_view;
} Rig;

Rig rig_create(const Level *level, const Subject *subject, int tick);
void rig_advance(Rig *rig, const Level *level, const Subject *subject, int tick);
// After a respawn: no travelling across the level.
void rig_jump(Rig *rig, const Level *level, const Subject *subject, int tick);

// Fills in the viewport's camera, fade and parallax. Its rect must be set. `time` is in ticks.
void rig_aim(const Rig *rig, const Level *level, double between, double time, Viewport *viewport);
