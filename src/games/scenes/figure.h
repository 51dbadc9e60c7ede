// How a player looks: a small figure of blocks, or the scene's sprite, animated from how they move.
#pragma once

#include "games/scenes/gallery.h"
#include "games/scenes/sight.h"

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
    Vec3 last_moves[2]; // the last level direction that went across, and along, the world's X axis
} Figure;

Figure figure_create(const SeenPlayer *player);
// Returns whether a foot came down.
bool figure_advance(Figure *figure, const SeenPlayer *player);
// Positive flattens it, as on landing; negative stretches it.
void figure_squash(Figure *figure, double amount);

// Whether a viewport leaves out the figure of `seat`, standing at `feet`.
bool figure_is_in_the_way(Vec3 feet, int seat, const Viewport *viewport);
// For all of the frame's viewports, which must be aimed already.
void figure_draw(const Figure *figure, int seat, const Scene *scene, const Gallery *gallery, double between,
                 Frame *frame);

uint32_t seat_colour(int seat);
