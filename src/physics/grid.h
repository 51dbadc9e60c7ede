// One layer of a tile map, with equal neighbours merged into rectangular blocks.
//
// Blocks never cross a chunk's border, so changing a tile means merging one chunk again.
#pragma once

#include "base/arena.h"
#include "physics/solid.h"

#include <stdint.h>

enum { GRID_CHUNK = 32, GRID_MAX_SIDE = 512 };

// How something meets a body. These are bits, so that a query can ask for several.
typedef enum Presence {
    PRESENCE_NONE = 0,
    PRESENCE_SOLID = 1 << 0,
    PRESENCE_PLATFORM = 1 << 1, // solid only from above
    PRESENCE_LADDER = 1 << 2,
    PRESENCE_SENSOR = 1 << 3, // passed through, but touched
    PRESENCE_ANY = (1 << 4) - 1,
} Presence;

typedef struct GridTile {
    Presence presence;
    int slope;        // 1 rises toward +X, -1 falls, 0 is a block
    double low, high; // its extent across the plane, from the origin: Z in an upright grid, else Y
} GridTile;

typedef struct Grid {
    bool upright; // rows run down Y; otherwise along Z
    Vec3 origin;
    double cell;
    int columns, rows;
    const uint16_t *cells; // row by row: 0 for empty, or 1 + an index of `tiles`
    const GridTile *tiles;
    struct BlockExtent *extents; // for each cell, the block that it belongs to
} Grid;

typedef struct CellRange {
    int column, row;
    int columns, rows;
} CellRange;

// Call once the members above `extents` are set.
void grid_merge(Arena *arena, Grid *grid);

// Call after changing a cell.
void grid_merge_chunk(Grid *grid, int column, int row);

// An index of `tiles`, or -1 for a cell that is empty or outside.
int grid_tile_at(const Grid *grid, int column, int row);
// The block that a cell with a tile belongs to.
CellRange grid_block_at(const Grid *grid, int column, int row);
Box grid_block_bounds(const Grid *grid, CellRange block);
Solid grid_block_solid(const Grid *grid, CellRange block);

// The cells that a region covers; none if it misses the grid.
CellRange grid_cells_in(const Grid *grid, Box region);

// Visits each block that reaches into some cells, once. Start one as `{.cells = range}`.
typedef struct BlockSearch {
    CellRange cells;
    int column, row; // within `cells`
} BlockSearch;

bool grid_next_block(const Grid *grid, BlockSearch *search, CellRange *block);
