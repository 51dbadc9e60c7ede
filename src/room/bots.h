// The bots that play some of a room's seats. They only make inputs, so a replay needs none of them.
#pragma once

#include "room/room.h"

typedef struct Bots {
    void *of_seat[MAX_SEATS]; // NULL for a person's
} Bots;

// The game must have a bot.
void bots_seat(Bots *bots, Arena *arena, const Room *room, int seat, Difficulty strength);
// Replaces the inputs of the bots' seats, for the next step.
void bots_play(Bots *bots, const Room *room, Input inputs[MAX_SEATS]);
// Why a seat's bot has given up, or NULL.
const char *bots_excuse(const Bots *bots, const Room *room, int seat);
// Before the room ends.
void bots_close(Bots *bots, const Room *room);
