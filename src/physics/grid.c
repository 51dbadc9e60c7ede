#include "physics/grid.h"

#include <string.h>

typedef struct BlockExtent {
    uint8_t left, up;      // from this cell to the block's first
    uint8_t columns, rows; // 0 until merged
} BlockExtent;

int grid_tile_at(const Grid *grid, int column, int row) {
    bool inside = column >= 0 && row >= 0 && column < grid->columns && row < grid->rows;
    return inside ? grid->cells[row * grid->columns + column] - 1 : -1;
}

static bool can_join(const Grid *grid, int tile, int column, int row, int count) {
    for (int i = column; i < column + count; i++) {
        if (grid_tile_at(grid, i, row) != tile || grid->extents[row * grid->columns + i].columns != 0) {
            return false;
        }
    }
    return true;
}

static void merge_from(Grid *grid, int column, int row) {
    int tile = grid_tile_at(grid, column, row);
    const GridTile *kind = &grid->tiles[tile];
    int columns = 1;
    int rows = 1;
    while (kind->slope == 0 && (column + columns) % GRID_CHUNK != 0 && can_join(grid, tile, column + columns, row, 1)) {
        columns++;
    }
    // Each row of platforms keeps its own top to stand on.
    bool stacks = kind->slope == 0 && !(grid->upright && kind->presence == PRESENCE_PLATFORM);
    while (stacks && (row + rows) % GRID_CHUNK != 0 && can_join(grid, tile, column, row + rows, columns)) {
        rows++;
    }
    for (int up = 0; up < rows; up++) {
        for (int left = 0; left < columns; left++) {
            grid->extents[(row + up) * grid->columns + column + left] =
                (BlockExtent){(uint8_t)left, (uint8_t)up, (uint8_t)columns, (uint8_t)rows};
        }
    }
}

static void merge_cells(Grid *grid, CellRange cells) {
    for (int row = cells.row; row < cells.row + cells.rows; row++) {
        for (int column = cells.column; column < cells.column + cells.columns; column++) {
            int at = row * grid->columns + column;
            if (grid->cells[at] != 0 && grid->extents[at].columns == 0) {
                merge_from(grid, column, row);
            }
        }
    }
}

void grid_merge(Arena *arena, Grid *grid) {
    grid->extents = ARENA_ARRAY(arena, BlockExtent, grid->columns * grid->rows);
    merge_cells(grid, (CellRange){0, 0, grid->columns, grid->rows});
}

void grid_merge_chunk(Grid *grid, int column, int row) {
    CellRange chunk = {.column = column - column % GRID_CHUNK, .row = row - row % GRID_CHUNK};
    chunk.columns = min_int(GRID_CHUNK, grid->columns - chunk.column);
    chunk.rows = min_int(GRID_CHUNK, grid->rows - chunk.row);
    for (int i = chunk.row; i < chunk.row + chunk.rows; i++) {
        memset(&grid->extents[i * grid->columns + chunk.column], 0, (size_t)chunk.columns * sizeof(BlockExtent));
    }
    merge_cells(grid, chunk);
}

CellRange grid_block_at(const Grid *grid, int column, int row) {
    BlockExtent extent = grid->extents[row * grid->columns + column];
    return (CellRange){column - extent.left, row - extent.up, extent.columns, extent.rows};
}

Box grid_block_bounds(const Grid *grid, CellRange block) {
    const GridTile *tile = &grid->tiles[grid_tile_at(grid, block.column, block.row)];
    double left = block.column * grid->cell;
    double right = (block.column + block.columns) * grid->cell;
    double first = block.row * grid->cell;
    double last = (block.row + block.rows) * grid->cell;
    return box_move(grid->upright ? (Box){{left, -last, tile->low}, {right, -first, tile->high}}
                                  : (Box){{left, tile->low, first}, {right, tile->high, last}},
                    grid->origin);
}

Solid grid_block_solid(const Grid *grid, CellRange block) {
    Solid solid = solid_from_box(grid_block_bounds(grid, block));
    double slope = grid->tiles[grid_tile_at(grid, block.column, block.row)].slope;
    if (slope != 0) {
        // A wedge rises along its own Z.
        solid.shape = SHAPE_WEDGE;
        solid.half = (Vec3){solid.half.z, solid.half.y, solid.half.x};
        solid.turn = (Mat3){{0, 0, -slope}, {0, 1, 0}, {slope, 0, 0}};
    }
    return solid;
}

static int cell_index(const Grid *grid, double distance, int count) {
    return (int)clamp(floor(distance / grid->cell), -1, count);
}

CellRange grid_cells_in(const Grid *grid, Box region) {
    Box local = box_move(region, vec3_scale(grid->origin, -1));
    int column = max_int(cell_index(grid, local.min.x, grid->columns), 0);
    int row = max_int(cell_index(grid, grid->upright ? -local.max.y : local.min.z, grid->rows), 0);
    int last_column = min_int(cell_index(grid, local.max.x, grid->columns), grid->columns - 1);
    int last_row = min_int(cell_index(grid, grid->upright ? -local.min.y : local.max.z, grid->rows), grid->rows - 1);
    if (last_column < column || last_row < row) {
        return (CellRange){0};
    }
    return (CellRange){column, row, last_column - column + 1, last_row - row + 1};
}

bool grid_next_block(const Grid *grid, BlockSearch *search, CellRange *block) {
    for (; search->row < search->cells.rows; search->row++, search->column = 0) {
        int row = search->cells.row + search->row;
        while (search->column < search->cells.columns) {
            int column = search->cells.column + search->column;
            if (grid->cells[row * grid->columns + column] == 0) {
                search->column++;
                continue;
            }
            *block = grid_block_at(grid, column, row);
            search->column = block->column + block->columns - search->cells.column;
            if (block->row == row || search->row == 0) {
                return true;
            }
        }
    }
    return false;
}
