// Turns a map's rows of characters into cells, and its mould tiles into pieces and actors.
#pragma once

#include "package/scene.h"

// Over all of a scene's maps. They keep counting past the limits, so that a message can give the count.
typedef struct MapTotals {
    int tiles, pieces, actors;
} MapTotals;

void map_read(const Reader *reader, Scene *scene, TileMap *map, MapTotals *totals);
