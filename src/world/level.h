// The part of a scene's world that never changes: its definition at one difficulty, arranged for queries.
#pragma once

#include "package/manifest.h"
#include "package/scene.h"
#include "physics/walker.h"

typedef struct LayerGrid {
    const TileMap *map;
    const Layer *layer;
} LayerGrid;

typedef struct Level {
    const Scene *scene;
    const Manifest *manifest;
    Difficulty difficulty;
    View view; // outside the zones that have their own
    WalkerDef avatar;
    Space space; // a fixture for each of the scene's pieces, in order, and a grid for each layer that collides
    const LayerGrid *layers; // for each of those grids
    const Solid *zones;      // for each of the scene's zones
    Tree zone_tree;          // of those that exist at this difficulty
} Level;

// `view_kind` replaces the scene's view, unless it is -1.
Level level_build(Arena *arena, const Manifest *manifest, const Scene *scene, Difficulty difficulty, int view_kind);

// Any layer's blocks, a backdrop's too.
Grid level_merge_layer(Arena *arena, const TileMap *map, const Layer *layer);

// Something that a player can reach: a piece or a block by its ColliderId, or a zone.
typedef uint32_t Thing;

Thing thing_of_zone(int index);
// -1 if it is not a zone.
int thing_zone(Thing thing);

// NULL if it has none.
const char *thing_id(const Level *level, Thing thing);
const NameList *thing_tags(const Level *level, Thing thing);
bool thing_matches(const Level *level, Thing thing, const char *selector);
// NULL if it is not one.
const Piece *thing_piece(const Level *level, Thing thing);
const Tile *block_tile(const Level *level, BlockAddress block);
