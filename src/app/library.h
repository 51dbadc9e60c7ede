// Finds games, bundled or on the disk, and loads them.
#pragma once

#include "games/game.h"
#include "package/folder.h"

// The folder of a bundled template or game, or NULL.
const char *library_find(Arena *arena, const char *name);
// Their names; ends in NULL.
const char *const *library_names(Arena *arena);

// A game as it was on the disk at one moment. It owns its memory, and that of its diagnostics.
typedef struct Loaded {
    Arena arena;
    const char *path;
    Folder folder;
    Diagnostics diagnostics;
    Cartridge cartridge;
} Loaded;

// `game` is a path, or else a bundled name. Check `cartridge.game` for success, and free it either way.
Loaded *library_load(const char *game);
void library_unload(Loaded *loaded);

// Fills in what the user left open (no seats, no scene), and returns why the game cannot start, or NULL.
const char *library_settle_options(Loaded *loaded, Options *options);
