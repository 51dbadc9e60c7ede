// How a player or an actor looks: a figure of blocks or a sprite, animated from how they move.
#pragma once

#include "games/scenes/front/gallery.h"
#include "games/scenes/stream/sight.h"

// The part of a figure that is blended between ticks.
typedef struct Posture {
    Vec3 feet;
    double heading;
    double stride;   // degrees of the walk cycle
    double pace;     // 1 at full speed
    double airborne; // from 0 to 1, and so is `climbing`
    double climbing;
    double rise;
    double squash; // positive is flattened
} Posture;

typedef enum Action { ACTION_STAND, ACTION_WALK, ACTION_JUMP, ACTION_FALL, ACTION_CLIMB } Action;

typedef struct Figure {
    Posture before, now;
    double step_lag; // drawn this far under the feet, so that a step is a glide and not a jump
    double squash_speed;
    Action action;
    double action_seconds;
    Vec3 last_moves[2];         // the last level direction that went across, and along, the world's X axis
    int64_t serial, placements; // as last seen
} Figure;

// What a figure is drawn as.
typedef struct Costume {
    int seat;   // NO_SEAT for an actor
    int sprite; // -1 for blocks, in `rgb`
    uint32_t rgb;
    Vec3 size;         // a sprite takes the height, and keeps its proportions
    int64_t animation; // unless the sprite has one of this index, it is chosen from the action
    double animation_seconds;
} Costume;

#define PLAYER_SIZE ((Vec3){0.9, 1.8, 0.9})

Figure figure_create(const SeenPlayer *player);
// Returns whether a foot came down.
bool figure_advance(Figure *figure, const SeenPlayer *player);
// Positive flattens it, as on landing; negative stretches it.
void figure_squash(Figure *figure, double amount);

// Whether a viewport leaves out the figure of `seat`, standing at `feet`.
bool figure_is_in_the_way(Vec3 feet, int seat, const Viewport *viewport);
// For all of the frame's viewports, which must be aimed already.
void figure_draw(const Figure *figure, const Costume *costume, const Gallery *gallery, double between, Frame *frame);

uint32_t seat_colour(int seat);
