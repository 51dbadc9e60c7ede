// A game's settings: the defaults of its rules, under the manifest's `ajustes`, under each `--set`.
#pragma once

#include "games/game.h"

// Reports what is wrong with the manifest's `ajustes`, which `type` describes.
void settings_check(const Contents *contents, const Type *type, Diagnostics *diagnostics);

// Why a `--set` is refused, or NULL. With no `type`, any key that the manifest has may be set to the same kind of
// value.
const char *settings_refuse(Arena *arena, const Contents *contents, const Type *type, const Options *options);

// Returns a struct of `type`. Neither of the above may have found a fault.
void *settings_read(Arena *arena, const Contents *contents, const Type *type, const Options *options);

// The author's own settings, as a JSON object.
const char *settings_json(Arena *arena, const Contents *contents, const Options *options);

// Adds "KEY=VALUE" to the options, in place of any earlier value of that key. The old list is left as it was.
void settings_put(Arena *arena, Options *options, const char *key, const char *value);
// Whether the options set this key.
bool settings_has(Arena *arena, const Options *options, const char *key);
