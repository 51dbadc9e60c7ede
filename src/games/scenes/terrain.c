#include "games/scenes/terrain.h"

// Flat tiles hang this far behind the plane, clear of the avatar's capsule.
static const double BEHIND_AVATAR = 0.46;
// Each layer lies this much outside the one before, so that it covers it.
static const double LAYER_GAP = 0.003;

// Quads point at these, so animating a kind of tile is one assignment however many there are.
typedef struct TileLook {
    const Tile *tile;
    Cel face;
    Cel crust; // the face's top rows, for the top of a block in an upright map
    uint32_t rgb;
} TileLook;

typedef struct Mason {
    Arena *arena;
    const Grid *grid;
    const Layer *layer;
    const TileLook *looks;
    double gap;
    int grid_index; // in the level's space; -1 for a backdrop
    LIST(Quad) quads;
    Box bounds;

    CellRange block; // the one in hand
    const TileLook *look;
} Mason;

static void show_frame(TileLook *look, const Gallery *gallery, double seconds) {
    look->face = look->crust = *gallery_cel(gallery, &look->tile->picture, seconds);
    look->crust.height = (look->face.height + 3) / 4;
}

static TileLook *build_looks(Arena *arena, Terrain *terrain, const TileMap *map, const Gallery *gallery) {
    TileLook *looks = ARENA_ARRAY(arena, TileLook, map->tiles.count);
    for (int i = 0; i < map->tiles.count; i++) {
        const Tile *tile = &map->tiles.items[i];
        looks[i] = (TileLook){.tile = tile, .rgb = tile->material.colour.rgb};
        if (tile->picture.sprite.text) {
            show_frame(&looks[i], gallery, 0);
            looks[i].rgb = gallery_average(gallery, &looks[i].face);
        }
        if (tile->picture.sprite.text && tile->picture.animation.text) {
            LIST_PUSH(arena, terrain->looks, &looks[i]);
        }
    }
    return looks;
}

// The face shows to whoever sees `right` pointing right and `up` pointing up.
static void add_face(Mason *mason, Vec3 centre, Vec3 right, Vec3 up, unsigned flags) {
    const TileLook *look = mason->look;
    Vec3 normal = vec3_unit(vec3_cross(right, up));
    bool is_crust = mason->grid->upright && normal.y > 0;
    double cell = mason->grid->cell;
    centre = vec3_along(centre, normal, mason->gap);
    Quad quad = {
        .centre = to_float3(centre),
        .right = to_float3(right),
        .up = to_float3(up),
        .repeat = {(float)(2 * vec3_length(right) / cell), (float)(2 * vec3_length(up) / cell * (is_crust ? 4 : 1))},
        .colour = rgba(look->rgb, 1),
        .flags = (uint8_t)(flags | QUAD_TILE | (look->tile->picture.mirrored ? QUAD_MIRRORED : 0)),
        .handle = mason->grid_index < 0 ? 0 : collider_of_block(mason->grid_index, mason->block),
    };
    if (look->tile->picture.sprite.text) {
        quad.cel = is_crust ? &look->crust : &look->face;
    }
    LIST_PUSH(mason->arena, mason->quads, quad);
    mason->bounds = box_union(mason->bounds, box_around(centre, vec3_add(vec3_abs(right), vec3_abs(up))));
}

// Whether solid neighbours hide the whole of the block's side toward (column, row).
static bool is_side_hidden(const Mason *mason, int toward_column, int toward_row) {
    CellRange block = mason->block;
    const GridTile *own = &mason->grid->tiles[grid_tile_at(mason->grid, block.column, block.row)];
    int column = block.column + (toward_column > 0 ? block.columns : toward_column);
    int row = block.row + (toward_row > 0 ? block.rows : toward_row);
    for (int i = 0; i < (toward_column ? block.rows : block.columns); i++) {
        int index = grid_tile_at(mason->grid, column + (toward_column ? 0 : i), row + (toward_column ? i : 0));
        const GridTile *other = index < 0 ? NULL : &mason->grid->tiles[index];
        bool is_whole = other && (other->slope == 0 || toward_row < 0 || other->slope == -toward_column);
        if (!is_whole || (other->presence != PRESENCE_SOLID && other->presence != own->presence) ||
            other->high < own->high || other->low > own->low) {
            return false;
        }
    }
    return true;
}

static void add_side(Mason *mason, Box box, Vec3 normal, unsigned flags) {
    Vec3 half = box_half(box);
    Vec3 up = normal.y == 0 ? VEC3_UP : (Vec3){0, 0, -normal.y};
    add_face(mason, vec3_add(box_centre(box), vec3_mul(normal, half)), vec3_mul(vec3_cross(up, normal), half),
             vec3_mul(up, half), flags);
}

// The four sides that lie toward other cells.
static void add_rim(Mason *mason, Box box, const GridTile *kind) {
    for (int side = 0; side < 4; side++) {
        int column = (side == 0) - (side == 1);
        int row = (side == 2) - (side == 3);
        bool is_cut_away = kind->slope != 0 && (row < 0 || column == -kind->slope);
        // A platform's picture seldom reaches down to the bottom of its cell.
        bool is_open_below = mason->grid->upright && row > 0 && kind->presence == PRESENCE_PLATFORM &&
                             mason->look->tile->picture.sprite.text;
        if (!is_cut_away && !is_open_below && !is_side_hidden(mason, column, row)) {
            add_side(mason, box, mason->grid->upright ? (Vec3){column, -row, 0} : (Vec3){column, 0, row}, QUAD_LIT);
        }
    }
}

// The level itself has depth, from its flat tiles to the fronts of its solids. However near the plane a backdrop
// is written to be, it goes behind or in front of all that, and backdrops keep their order.
static double backdrop_depth(double depth, double solids_front) {
    const double clear = LAYER_GAP * MAX_LAYERS + 0.01;
    return depth < 0 ? lesser(depth, depth / 10 - solids_front - clear)
                     : greater(depth, depth / 10 + BEHIND_AVATAR + clear);
}

static void add_upright_block(Mason *mason, Box box, const GridTile *kind) {
    const unsigned halves[] = {QUAD_FALLING, 0, QUAD_RISING};
    unsigned front = halves[1 + kind->slope];
    unsigned back = halves[1 - kind->slope];
    if (mason->layer->backdrop || !(kind->presence & (PRESENCE_SOLID | PRESENCE_PLATFORM))) {
        box.min.z = box.max.z =
            mason->grid->origin.z -
            (mason->layer->backdrop ? backdrop_depth(mason->layer->depth, kind->high) : BEHIND_AVATAR);
        add_side(mason, box, (Vec3){0, 0, 1}, front | QUAD_NO_SHADOW);
        if (!mason->layer->backdrop) {
            add_side(mason, box, (Vec3){0, 0, -1}, back | QUAD_NO_SHADOW);
        }
        return;
    }
    add_side(mason, box, (Vec3){0, 0, 1}, front);
    add_side(mason, box, (Vec3){0, 0, -1}, back);
    add_rim(mason, box, kind);
    if (kind->slope != 0) {
        Vec3 half = box_half(box);
        add_face(mason, box_centre(box), (Vec3){half.x, kind->slope * half.y, 0}, (Vec3){0, 0, -half.z}, QUAD_LIT);
    }
}

static void add_lying_block(Mason *mason, Box box, const GridTile *kind) {
    if (mason->layer->backdrop || kind->presence == PRESENCE_NONE || kind->presence == PRESENCE_SENSOR) {
        box.max.y = mason->grid->origin.y + (mason->layer->backdrop ? -mason->layer->depth : 4 * LAYER_GAP);
        box.min.y = box.max.y;
        add_side(mason, box, VEC3_UP, QUAD_LIT | QUAD_NO_SHADOW);
        return;
    }
    add_side(mason, box, VEC3_UP, QUAD_LIT);
    add_rim(mason, box, kind);
    if (kind->low != 0) {
        add_side(mason, box, (Vec3){0, -1, 0}, QUAD_LIT);
    }
}

static void build_chunk(Mason *mason, Terrain *terrain, CellRange chunk, Box map_bounds) {
    mason->quads.count = 0;
    mason->bounds = BOX_EMPTY;
    for (BlockSearch search = {.cells = chunk}; grid_next_block(mason->grid, &search, &mason->block);) {
        int tile = grid_tile_at(mason->grid, mason->block.column, mason->block.row);
        mason->look = &mason->looks[tile];
        (mason->grid->upright ? add_upright_block : add_lying_block)(
            mason, grid_block_bounds(mason->grid, mason->block), &mason->grid->tiles[tile]);
    }
    if (mason->quads.count > 0) {
        const void *quads = arena_copy(mason->arena, mason->quads.items, (size_t)mason->quads.count * sizeof(Quad));
        double parallax = mason->layer->backdrop && mason->grid->upright ? mason->layer->parallax : 1;
        LIST_PUSH(mason->arena, terrain->groups,
                  (QuadGroup){quads, mason->quads.count, mason->bounds, parallax, map_bounds});
    }
}

static void build_layer(Mason *mason, Terrain *terrain) {
    const Grid *grid = mason->grid;
    Box map_bounds =
        box_move((Box){{0, -grid->rows * grid->cell, 0}, {grid->columns * grid->cell, 0, 0}}, grid->origin);
    for (int row = 0; row < grid->rows; row += GRID_CHUNK) {
        for (int column = 0; column < grid->columns; column += GRID_CHUNK) {
            build_chunk(mason, terrain,
                        (CellRange){column, row, min_int(GRID_CHUNK, grid->columns - column),
                                    min_int(GRID_CHUNK, grid->rows - row)},
                        map_bounds);
        }
    }
}

Terrain terrain_build(Arena *arena, const Level *level, const Gallery *gallery) {
    Terrain terrain = {0};
    Mason mason = {.arena = arena};
    int colliding = 0;
    for (int m = 0; m < level->scene->maps.count; m++) {
        const TileMap *map = &level->scene->maps.items[m];
        mason.looks = build_looks(arena, &terrain, map, gallery);
        for (int l = 0; l < map->layers.count; l++) {
            mason.layer = &map->layers.items[l];
            mason.grid_index = mason.layer->backdrop ? -1 : colliding++;
            Grid grid = mason.layer->backdrop ? level_merge_layer(arena, map, mason.layer->cells)
                                              : level->space.grids[mason.grid_index];
            mason.grid = &grid;
            mason.gap = LAYER_GAP * l;
            build_layer(&mason, &terrain);
        }
    }
    return terrain;
}

void terrain_draw(Terrain *terrain, const Gallery *gallery, double seconds, Frame *frame) {
    for (int i = 0; i < terrain->looks.count; i++) {
        show_frame(terrain->looks.items[i], gallery, seconds);
    }
    for (int i = 0; i < terrain->groups.count; i++) {
        LIST_PUSH(frame->arena, frame->groups, terrain->groups.items[i]);
    }
}
