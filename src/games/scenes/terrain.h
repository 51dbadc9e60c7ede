// A level's tile maps as quads: the faces of their blocks that can be seen, grouped by chunk.
#pragma once

#include "games/scenes/gallery.h"
#include "world/level.h"

typedef struct Terrain {
    LIST(QuadGroup) groups;
    LIST(struct TileLook *) looks;
} Terrain;

Terrain terrain_build(Arena *arena, const Level *level, const Gallery *gallery);
void terrain_draw(Terrain *terrain, const Gallery *gallery, double seconds, Frame *frame);
