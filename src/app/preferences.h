// What the user has chosen in the settings, and the folders that they have played. docs/saves.md gives the format.
#pragma once

#include "package/format.h"
#include "platform/keymap.h"

#define PREFERENCES_NAME "ajustes.json"
enum { RECENT_KEPT = 8 };

typedef struct Preferences {
    const Json *json;
    int format;
    int language; // a Language, or -1 for the system's
    int quality;  // a Quality, or -1 for the automatic one
    bool is_fullscreen, reduces_motion;
    double effects_volume, music_volume;
    NameList keys;   // as read; `keymap` is what counts
    NameList recent; // absolute paths, the latest first
    Keymap keymap;
} Preferences;

// A StoredReader.
void preferences_read(Arena *arena, const Source *file, Diagnostics *diagnostics, void *out);
void preferences_write(const Preferences *preferences, Buffer *out);

// Puts a path first among the recent ones.
void preferences_remember(Arena *arena, Preferences *preferences, const char *path);
