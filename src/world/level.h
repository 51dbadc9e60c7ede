// A scene's pieces, tiles and zones at one difficulty, as they are now, arranged for queries.
//
// A room and a front each have one. Every change raises `revision` and stamps what it changed, so whoever keeps
// something made from a level can find what is out of date.
#pragma once

#include "physics/walker.h"
#include "world/thing.h"

// Declared and created, alive at once.
enum { MAX_PROPS = 2 * MAX_PIECES };

// What a ray or a projectile passes through.
typedef struct Ignored {
    LIST(uint64_t) serials;
    NameList selectors;
} Ignored;

// A piece in play. Where it is and how it moves are in its Fixture, which has the same index.
typedef struct Prop {
    Piece piece;
    bool exists;
    bool is_hidden;
    int animation_start; // a tick
    uint64_t serial;     // tells it from the others that have had its index
    uint64_t revision;   // 0 while it is as declared

    // Only the room knows these.
    Vec3 velocity;
    double gravity;  // the share of the scene's that pulls it
    int body;        // its number among the world's bodies, while its fixture is one
    bool is_active;  // it is in the world's list of those that need work on each tick
    bool is_watched; // its contacts with pieces and blocks are reported
    bool is_spent;   // it goes at the end of the tick
    bool is_projectile;
    int expires; // a projectile's last tick
    Ignored ignored;
} Prop;

typedef struct LayerGrid {
    const TileMap *map;
    const Layer *layer;
    const uint16_t *cells; // as they are now
    int grid;              // in the level's space; -1 for a backdrop
    uint64_t revision;     // 0 while it is as declared, and then the next two are NULL
    uint16_t *own_cells;
    uint64_t *chunk_revisions; // row by row; a cell on a chunk's border stamps the neighbour too
} LayerGrid;

typedef struct Level {
    Arena *arena;
    const Scene *scene;
    const Manifest *manifest;
    Difficulty difficulty;
    View view; // outside the zones that have their own
    WalkerDef avatar;
    LIST(Prop) props;       // the scene's pieces in order, and then those that were created
    LIST(LayerGrid) layers; // of every map, in order
    LIST(int) grid_layers;  // for each grid of the space, its index in `layers`
    Space space;
    const Solid *zones; // for each of the scene's zones
    Tree zone_tree;     // of those that exist at this difficulty
    uint64_t revision;
} Level;

// `view_kind` replaces the scene's view, unless it is -1.
Level level_build(Arena *arena, const Manifest *manifest, const Scene *scene, Difficulty difficulty, int view_kind);

Solid piece_solid(const Piece *piece);
// Where a piece is at a time, in ticks.
Solid level_place(const Level *level, int index, double time);
// Adds a prop that does not exist yet, and returns its index.
int level_add_prop(Level *level);
// Call after changing a prop's looks.
void level_stamp_prop(Level *level, int index);
// Call after changing whether it exists or is solid, or to move it.
void level_move_prop(Level *level, int index, Solid at_rest, Motion motion);

// The index in `layers` of a map's first.
int level_first_layer(const Level *level, int map);
// A map's chunks are numbered as in `chunk_revisions`.
int map_chunk_count(const TileMap *map);
CellRange map_chunk(const TileMap *map, int index);
// `cell` is as in a Grid. Collision follows at once.
void level_put_tile(Level *level, int layer, int column, int row, uint16_t cell);
// Any layer's blocks, a backdrop's too. The grid keeps `cells`.
Grid level_merge_layer(Arena *arena, const TileMap *map, const uint16_t *cells);

// Unlike `revision`, it changes only with what can be stood on or run into, and not with rigid bodies.
uint64_t level_hash_scenery(const Level *level);

// Of a piece, a block or a zone.
Label level_label(const Level *level, Thing thing);
// NULL if it is not one.
const Piece *thing_piece(const Level *level, Thing thing);
// NULL if the cell is empty.
const Tile *block_tile(const Level *level, BlockAddress block);
// Names the block by its cell that is nearest `point`, instead of by its first. Other things are left as they are.
Thing block_cell_near(const Level *level, Thing thing, Vec3 point);
