#include "world/level.h"

#include "base/hash.h"

static const double SLAB_THICKNESS = 0.2;
// A hazard in an xz map is drawn flat on the floor, so a small hop should clear it.
static const double FLAT_HAZARD_HEIGHT = 0.25;

static Solid solid_of(Shape shape, Vec3 position, Vec3 size, Vec3 rotation) {
    // Any size above zero is valid, but the geometry divides by it.
    return (Solid){shape, position, vec3_max(vec3_scale(size, 0.5), vec3_splat(1e-5)), mat3_from_angles(rotation)};
}

Solid piece_solid(const Piece *piece) {
    return solid_of((Shape)piece->shape, piece->position, piece->size, piece->rotation);
}

static Presence presence_of(const Prop *prop) {
    if (!prop->exists || prop->is_projectile || prop->piece.physics == PHYSICS_NONE) {
        return PRESENCE_NONE;
    }
    return prop->piece.solid ? PRESENCE_SOLID : PRESENCE_SENSOR;
}

static GridTile grid_tile_of(const TileMap *map, const Tile *tile) {
    static const Presence presences[] = {
        [COLLISION_SOLID] = PRESENCE_SOLID,       [COLLISION_FLOOR] = PRESENCE_SOLID,
        [COLLISION_PLATFORM] = PRESENCE_PLATFORM, [COLLISION_LADDER] = PRESENCE_LADDER,
        [COLLISION_HAZARD] = PRESENCE_SENSOR,     [COLLISION_NONE] = PRESENCE_NONE,
        [COLLISION_SLOPE_UP] = PRESENCE_SOLID,    [COLLISION_SLOPE_DOWN] = PRESENCE_SOLID,
    };
    GridTile result = {presences[tile->collision],
                       (tile->collision == COLLISION_SLOPE_UP) - (tile->collision == COLLISION_SLOPE_DOWN), 0,
                       tile->height};
    if (map->plane == MAP_XY) {
        result.high = greater(map->thickness / 2, 1e-5);
        result.low = -result.high;
    } else if (tile->collision == COLLISION_FLOOR || tile->collision == COLLISION_PLATFORM) {
        result.high = tile->collision == COLLISION_FLOOR ? 0 : tile->height;
        result.low = result.high - SLAB_THICKNESS;
    } else if (tile->collision == COLLISION_HAZARD && !json_member(tile->json, "alto")) {
        result.high = FLAT_HAZARD_HEIGHT;
    }
    result.high = greater(result.high, result.low + 2e-5);
    return result;
}

Grid level_merge_layer(Arena *arena, const TileMap *map, const uint16_t *cells) {
    GridTile *tiles = ARENA_ARRAY(arena, GridTile, map->tiles.count);
    for (int i = 0; i < map->tiles.count; i++) {
        tiles[i] = grid_tile_of(map, &map->tiles.items[i]);
    }
    Grid grid = {map->plane == MAP_XY, map->origin, map->cell, map->columns, map->rows, cells, tiles, NULL};
    grid_merge(arena, &grid);
    return grid;
}

static void build_space(Arena *arena, Level *level) {
    const Scene *scene = level->scene;
    Fixture *fixtures = ARENA_ARRAY(arena, Fixture, scene->pieces.count);
    level->props.items = ARENA_ARRAY(arena, Prop, scene->pieces.count);
    level->props.count = level->props.capacity = scene->pieces.count;
    for (int i = 0; i < scene->pieces.count; i++) {
        const Piece *piece = &scene->pieces.items[i];
        level->props.items[i] = (Prop){*piece, .exists = exists_in(piece->difficulties, level->difficulty),
                                       .serial = collider_of_fixture(i), .gravity = piece->physics == PHYSICS_DYNAMIC};
        fixtures[i] =
            (Fixture){piece_solid(piece), piece->movement.motion, .presence = presence_of(&level->props.items[i])};
    }
    LIST(Grid) grids = {0};
    for (int m = 0; m < scene->maps.count; m++) {
        const TileMap *map = &scene->maps.items[m];
        for (int l = 0; l < map->layers.count; l++) {
            const Layer *layer = &map->layers.items[l];
            LIST_PUSH(arena, level->layers,
                      (LayerGrid){map, layer, layer->cells, .grid = layer->backdrop ? -1 : grids.count});
            if (!layer->backdrop) {
                LIST_PUSH(arena, grids, level_merge_layer(arena, map, layer->cells));
                LIST_PUSH(arena, level->grid_layers, level->layers.count - 1);
            }
        }
    }
    level->space = space_build(arena, fixtures, scene->pieces.count, grids.items, grids.count);
}

static void build_zones(Arena *arena, Level *level) {
    Solid *solids = ARENA_ARRAY(arena, Solid, level->scene->zones.count);
    LIST(TreeItem) items = {0};
    for (int i = 0; i < level->scene->zones.count; i++) {
        const Zone *zone = &level->scene->zones.items[i];
        solids[i] = solid_of(zone->shape == 0 ? SHAPE_BOX : SHAPE_SPHERE, zone->position, zone->size, zone->rotation);
        if (exists_in(zone->difficulties, level->difficulty)) {
            LIST_PUSH(arena, items, (TreeItem){solid_bounds(&solids[i]), i});
        }
    }
    level->zones = solids;
    level->zone_tree = tree_build(arena, items.items, items.count);
}

Level level_build(Arena *arena, const Manifest *manifest, const Scene *scene, Difficulty difficulty, int view_kind) {
    Level level = {.arena = arena,
                   .scene = scene,
                   .manifest = manifest,
                   .difficulty = difficulty,
                   .view = scene->view,
                   .avatar = walker_default_def()};
    level.avatar.gravity = scene->environment.gravity;
    if (view_kind >= 0 && view_kind != scene->view.kind) {
        // One view's zoom and limits mean nothing to another.
        level.view = (View){.kind = view_kind, .plane = scene->view.plane};
    }
    build_space(arena, &level);
    build_zones(arena, &level);
    return level;
}

Solid level_place(const Level *level, int index, double time) {
    const Fixture *fixture = &level->space.fixtures[index];
    return motion_place(&fixture->motion, &fixture->at_rest, time);
}

int level_add_prop(Level *level) {
    int index = level->props.count;
    LIST_PUSH(level->arena, level->props, (Prop){0});
    space_put(&level->space, index, (Solid){0}, (Motion){0}, PRESENCE_NONE);
    return index;
}

void level_stamp_prop(Level *level, int index) {
    level->props.items[index].revision = ++level->revision;
}

void level_move_prop(Level *level, int index, Solid at_rest, Motion motion) {
    space_put(&level->space, index, at_rest, motion, presence_of(&level->props.items[index]));
    level_stamp_prop(level, index);
}

int level_first_layer(const Level *level, int map) {
    int first = 0;
    for (int i = 0; i < map; i++) {
        first += level->scene->maps.items[i].layers.count;
    }
    return first;
}

static int chunks_in(int cells) {
    return (cells + GRID_CHUNK - 1) / GRID_CHUNK;
}

int map_chunk_count(const TileMap *map) {
    return chunks_in(map->columns) * chunks_in(map->rows);
}

CellRange map_chunk(const TileMap *map, int index) {
    int column = index % chunks_in(map->columns) * GRID_CHUNK;
    int row = index / chunks_in(map->columns) * GRID_CHUNK;
    return (CellRange){column, row, min_int(GRID_CHUNK, map->columns - column), min_int(GRID_CHUNK, map->rows - row)};
}

void level_put_tile(Level *level, int layer_index, int column, int row, uint16_t cell) {
    LayerGrid *layer = &level->layers.items[layer_index];
    const TileMap *map = layer->map;
    int chunks_across = chunks_in(map->columns);
    if (!layer->own_cells) {
        layer->own_cells = ARENA_ARRAY(level->arena, uint16_t, map->columns * map->rows);
        layer->cells = memcpy(layer->own_cells, layer->cells, (size_t)map->columns * map->rows * sizeof(uint16_t));
        layer->chunk_revisions = ARENA_ARRAY(level->arena, uint64_t, map_chunk_count(map));
    }
    layer->own_cells[row * map->columns + column] = cell;
    layer->revision = ++level->revision;
    for (int corner = 0; corner < 4; corner++) {
        int near_column = clamp_int(column + (corner & 1 ? 1 : -1), 0, map->columns - 1);
        int near_row = clamp_int(row + (corner & 2 ? 1 : -1), 0, map->rows - 1);
        layer->chunk_revisions[near_row / GRID_CHUNK * chunks_across + near_column / GRID_CHUNK] = layer->revision;
    }
    if (layer->grid >= 0) {
        level->space.grids[layer->grid].cells = layer->cells;
        grid_merge_chunk(&level->space.grids[layer->grid], column, row);
    }
}

const Piece *thing_piece(const Level *level, Thing thing) {
    int index = collider_fixture(thing);
    return index < 0 ? NULL : &level->props.items[index].piece;
}

const Tile *block_tile(const Level *level, BlockAddress block) {
    int tile = grid_tile_at(&level->space.grids[block.grid], block.column, block.row);
    return tile < 0 ? NULL : &level->layers.items[level->grid_layers.items[block.grid]].map->tiles.items[tile];
}

Thing block_cell_near(const Level *level, Thing thing, Vec3 point) {
    if (!thing_is_block(thing)) {
        return thing;
    }
    BlockAddress first = collider_block(thing);
    const Grid *grid = &level->space.grids[first.grid];
    Box bounds = grid_block_bounds(grid, grid_block_at(grid, first.column, first.row));
    Vec3 inside = box_nearest(box_grow(bounds, -1e-6), point);
    return collider_of_block(first.grid, grid_cells_in(grid, (Box){inside, inside}));
}

Label level_label(const Level *level, Thing thing) {
    if (thing_zone(thing) >= 0) {
        const Zone *zone = &level->scene->zones.items[thing_zone(thing)];
        return (Label){zone->id.text, zone->tags};
    }
    const Piece *piece = thing_piece(level, thing);
    if (piece) {
        return (Label){piece->id.text, piece->tags};
    }
    const Tile *tile = thing_is_block(thing) ? block_tile(level, collider_block(thing)) : NULL;
    return tile ? (Label){NULL, tile->tags} : (Label){0};
}

uint64_t level_hash_scenery(const Level *level) {
    uint64_t hash = 0;
    for (int i = 0; i < level->space.fixture_count; i++) {
        const Fixture *fixture = &level->space.fixtures[i];
        if (fixture->is_loose && !fixture->is_body && fixture->presence == PRESENCE_SOLID &&
            !level->props.items[i].is_projectile) {
            hash = hash_vec3(hash_vec3(hash_int(hash, i), fixture->at_rest.centre), fixture->motion.target);
        } else if (fixture->is_loose && i < level->scene->pieces.count) {
            hash = hash_int(hash_int(hash, i), fixture->presence);
        }
    }
    for (int i = 0; i < level->layers.count; i++) {
        hash = hash_int(hash, (int64_t)level->layers.items[i].revision);
    }
    return hash;
}
