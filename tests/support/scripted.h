// Rooms of tests/script/game, whose manifest leaves scripts/main.js for each test to write.
#pragma once

#include "room/room.h"
#include "support/test.h"

Package *scripted_package(const char *script);
// `options` may leave out the seats.
Room *scripted_open(const char *script, Options options);
#define SCRIPTED(script, ...) scripted_open(script, (Options){.view = -1, __VA_ARGS__})

// With no controls held. It stops sooner if the game is over.
void scripted_wait(Room *room, int ticks);
// What `dedalo run` would print.
const char *scripted_state(Room *room);
