// Writes a scene's stream of changes, and remembers what one spectator has been told.
#pragma once

#include "games/scenes/sight.h"

// Start one as `{.arena = arena}`.
typedef struct Watcher {
    Arena *arena;
    int scenes_begun; // 0 until the first message

    // Forgotten when a scene begins.
    int tick;
    int64_t values[GAME_VALUE_COUNT];
    SeenPlayer players[MAX_SEATS];
    uint8_t hidden[MAX_PIECES / 8]; // a bit a piece
} Watcher;

// Writes one message, which takes the spectator to what the world is now.
void watcher_write(Watcher *told, Buffer *out, const Setting *setting, const World *world);
