#include "world/level.h"

static const Thing FIRST_ZONE = 1U << 31;
static const double SLAB_THICKNESS = 0.2;
// A hazard in an xz map is drawn flat on the floor, so a small hop should clear it.
static const double FLAT_HAZARD_HEIGHT = 0.25;

static Solid solid_of(Shape shape, Vec3 position, Vec3 size, Vec3 rotation) {
    // Any size above zero is valid, but the geometry divides by it.
    return (Solid){shape, position, vec3_max(vec3_scale(size, 0.5), vec3_splat(1e-5)), mat3_from_angles(rotation)};
}

static Fixture fixture_of(const Piece *piece, Difficulty difficulty) {
    Fixture fixture = {solid_of((Shape)piece->shape, piece->position, piece->size, piece->rotation),
                       piece->movement.motion, PRESENCE_NONE};
    if (piece->physics != PHYSICS_NONE && exists_in(piece->difficulties, difficulty)) {
        fixture.presence = piece->solid ? PRESENCE_SOLID : PRESENCE_SENSOR;
    }
    return fixture;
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

Grid level_merge_layer(Arena *arena, const TileMap *map, const Layer *layer) {
    GridTile *tiles = ARENA_ARRAY(arena, GridTile, map->tiles.count);
    for (int i = 0; i < map->tiles.count; i++) {
        tiles[i] = grid_tile_of(map, &map->tiles.items[i]);
    }
    Grid grid = {map->plane == MAP_XY, map->origin, map->cell, map->columns, map->rows, layer->cells, tiles, NULL};
    grid_merge(arena, &grid);
    return grid;
}

static void build_space(Arena *arena, Level *level) {
    const Scene *scene = level->scene;
    Fixture *fixtures = ARENA_ARRAY(arena, Fixture, scene->pieces.count);
    for (int i = 0; i < scene->pieces.count; i++) {
        fixtures[i] = fixture_of(&scene->pieces.items[i], level->difficulty);
    }
    LIST(Grid) grids = {0};
    LIST(LayerGrid) layers = {0};
    for (int m = 0; m < scene->maps.count; m++) {
        const TileMap *map = &scene->maps.items[m];
        for (int l = 0; l < map->layers.count; l++) {
            if (!map->layers.items[l].backdrop) {
                LIST_PUSH(arena, grids, level_merge_layer(arena, map, &map->layers.items[l]));
                LIST_PUSH(arena, layers, (LayerGrid){map, &map->layers.items[l]});
            }
        }
    }
    level->layers = layers.items;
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
    Level level = {.scene = scene,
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

Thing thing_of_zone(int index) {
    return FIRST_ZONE + (Thing)index;
}

int thing_zone(Thing thing) {
    return thing >= FIRST_ZONE ? (int)(thing - FIRST_ZONE) : -1;
}

const Piece *thing_piece(const Level *level, Thing thing) {
    int index = collider_fixture(thing);
    return index < 0 ? NULL : &level->scene->pieces.items[index];
}

const Tile *block_tile(const Level *level, BlockAddress block) {
    return &level->layers[block.grid]
                .map->tiles.items[grid_tile_at(&level->space.grids[block.grid], block.column, block.row)];
}

const char *thing_id(const Level *level, Thing thing) {
    if (thing_zone(thing) >= 0) {
        return level->scene->zones.items[thing_zone(thing)].id.text;
    }
    const Piece *piece = thing_piece(level, thing);
    return piece ? piece->id.text : NULL;
}

const NameList *thing_tags(const Level *level, Thing thing) {
    if (thing_zone(thing) >= 0) {
        return &level->scene->zones.items[thing_zone(thing)].tags;
    }
    const Piece *piece = thing_piece(level, thing);
    return piece ? &piece->tags : &block_tile(level, collider_block(thing))->tags;
}

bool thing_matches(const Level *level, Thing thing, const char *selector) {
    return selector_matches(selector, thing_id(level, thing), thing_tags(level, thing));
}
