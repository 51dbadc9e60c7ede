// Gets an avatar to one of a quest's marks: plans, follows, and plans again when the route no longer holds.
// With no way there, it goes as near as it can and watches for the world to change.
#pragma once

#include "world/route/follower.h"

// What it is searching for. Each is tried when the one before has failed.
typedef enum JourneyStage {
    STAGE_IDLE,
    STAGE_REJOIN, // what is left of a route that it has lost
    STAGE_PLAIN,
    STAGE_THROUGH_BODIES, // as if they and actors were not there, to push them aside or slip past
    STAGE_THOROUGH,
    STAGE_WAY_BACK, // from the end of a route with a drop, while other marks are left
    STAGE_DROPLESS, // to any of those, if there is no way back
    STAGE_FOLLOWING,
    STAGE_STUCK,
} JourneyStage;

typedef struct Journey {
    Quest quest;
    Quest errand; // what the search is after: the quest, or the way back
    RouteSearch *search;
    Follower follower;
    JourneyStage stage;
    bool wants_all;      // the marks, so it must not strand itself
    bool lingers;        // it stops at the next shelter
    bool should_let_go;  // at once, unless that would be the end of it
    bool is_held;        // it can think, but not move
    bool must_not_think; // since another has the search
    int most_steps;      // of one search

    Route detour;
    int rejoins;              // of this route
    int junctions[MAX_MARKS]; // for each mark of a search to rejoin, the leg that ends there

    Pose start;
    int began;      // the tick on which this plan was begun
    int head_start; // ticks allowed for thinking
    bool ignores_bodies;
    Level without_bodies;
    Perils without_actors;
    int failures;        // plans in a row that reached no mark
    int false_starts;    // plans that were dropped because the world changed
    uint64_t scenery;    // as it was for the last plan
    uint64_t revision;   // likewise
    int64_t last_review; // `steps` when the search was last told of changes
    int debt;            // steps taken beyond those allowed
    int64_t steps;       // in all
    bool has_arrived;    // in this tick
} Journey;

// Journeys that take turns to think can share a search.
void journey_open(Journey *journey, RouteSearch *search, int most_steps);
// Drops the plan, once the leg in hand is over. Call after changing the quest's marks.
void journey_restart(Journey *journey);
// Drops it at once.
void journey_halt(Journey *journey);
// Call once a tick. It takes about `steps`.
Intent journey_steer(Journey *journey, const Level *level, const Pose *now, int steps);
bool journey_is_searching(const Journey *journey);
// Whether it is in the middle of a leg.
bool journey_is_committed(const Journey *journey);
