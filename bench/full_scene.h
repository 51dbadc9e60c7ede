// A package as large as the format allows, with every shape and finish, 8 textures and 64 sprites.
#pragma once

#include "package/package.h"

// Smaller counts leave out what is farthest, so the players' surroundings are the same at any size.
Package *full_scene(Arena *arena, int pieces, int tiles);
