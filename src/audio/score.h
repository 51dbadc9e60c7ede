// Reads the built-in sounds from their JSON files: instruments, which all the files share, and then the effects,
// drones and music written for them.
#pragma once

#include "audio/sound.h"
#include "base/diagnostics.h"

// Reads those of `files` whose path is in "sounds/", such as `embedded_assets`. The list ends in one with no name.
// A sound with a fault is reported and left out.
SoundBank scores_read(Arena *arena, const Source *files, Diagnostics *diagnostics);
