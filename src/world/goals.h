// The manifest's `bot` list: selectors that the players, together, must reach in order.
#pragma once

#include "world/level.h"

enum { MAX_TARGETS = MAX_PIECES + MAX_ZONES };

typedef struct Goal {
    const char *selector;
    int targets;   // how many things it names
    Thing example; // one of them
} Goal;

// Without the selectors that name nothing in this level.
typedef LIST(Goal) Goals;

typedef struct Progress {
    int goal; // the one in hand; the count of goals once all are reached
    int reached_count;
    Thing reached[MAX_TARGETS];
    uint64_t hash; // of all that has been reached, kept up as it grows
} Progress;

Goals goals_find(Arena *arena, const Level *level);
Goal goal_find(const Level *level, const char *selector);

// Returns whether `thing` counted.
bool goals_reach(const Goals *goals, const Level *level, Progress *progress, Thing thing);
// Whether a thing that counted for goal number `goal` is drawn as picked up.
bool goals_pick_up(const Goals *goals, const Level *level, int goal, Thing thing);
