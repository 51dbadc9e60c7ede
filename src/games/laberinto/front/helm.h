// Turns keys, on-screen buttons, swipes and clicks into the presses that the rules act on.
#pragma once

#include "games/laberinto/chase.h"
#include "ui/actions.h"

// What the last picture showed, in pixels. Its ways are of length 1, with y down.
typedef struct Bearings {
    Vec3 player;
    Vec3 ways[DIRECTIONS];
    Vec3 pad;
    double pad_radius; // 0 while the buttons are hidden
    double swipe;      // the shortest
} Bearings;

typedef enum Grip { GRIP_NONE, GRIP_MAZE, GRIP_PAD } Grip;

enum { MAX_QUEUED = 4 };

typedef struct Helm {
    Bearings bearings;
    struct Finger {
        Grip grip;
        Vec3 from;      // where its swipe is measured from
        Direction last; // that it asked for
    } fingers[MAX_FINGERS];
    Direction queue[MAX_QUEUED]; // one is pressed on each tick
    int queued;
    unsigned held; // the keys of the last tick
} Helm;

void helm_point(Helm *helm, const Touch *touch);
// Whether a finger is on this button.
bool helm_is_pressing(const Helm *helm, Direction button);
// With a `facing`, directions are relative to it and up is ahead. With GO_NOWHERE they are the maze's.
void helm_steer(Helm *helm, const Pursuit *now, Direction facing, Input *input);

// Where `way` leads for someone who faces `facing` and calls that up.
Direction helm_absolute(Direction facing, Direction way);
// On a screen where the maze is not turned.
Vec3 helm_screen_way(Direction way);
