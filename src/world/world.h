// A scene in play: its players, and how far they are through its goals.
//
// A World is plain data, so assigning it makes a copy. What happens in a tick is queued, to be read after it.
#pragma once

#include "world/avatar.h"
#include "world/goals.h"

typedef struct Player {
    bool present;
    char name[SEAT_NAME_SIZE];
    int score;
    Avatar avatar;
    Touches touching;
} Player;

typedef struct World {
    const Level *level;
    const Goals *goals;
    int tick;
    int seats;
    Player players[MAX_SEATS];
    Progress progress;
    uint8_t picked_up[MAX_PIECES / 8]; // a bit a piece; they are only drawn as gone
} World;

typedef struct Event {
    int seat;
    Happening what;
} Event;

// The last tick's events, in order. Start one as `{.arena = arena}`.
typedef struct Events {
    Arena *arena;
    LIST(Event) list;
} Events;

void world_start(World *world, const Level *level, const Goals *goals, int seats);
void world_step(World *world, const Input inputs[], Events *events);

bool world_is_won(const World *world);
uint64_t world_hash(const World *world);

// Where a piece is now, and its `rotacion`.
Vec3 world_piece_position(const World *world, int piece);
Vec3 world_piece_rotation(const World *world, int piece);
