#include "physics/space.h"

#include "physics/gap.h"

// Fixtures take the ids below this, and each grid the same number again, one for each cell.
enum { IDS_PER_GRID = GRID_MAX_SIDE * GRID_MAX_SIDE };

ColliderId collider_of_fixture(int index) {
    return (ColliderId)index + 1;
}

ColliderId collider_of_block(int grid, CellRange block) {
    return (ColliderId)((grid + 1) * IDS_PER_GRID + block.row * GRID_MAX_SIDE + block.column);
}

int collider_fixture(ColliderId id) {
    return id < IDS_PER_GRID ? (int)id - 1 : -1;
}

BlockAddress collider_block(ColliderId id) {
    return (BlockAddress){(int)(id / IDS_PER_GRID) - 1, (int)(id % GRID_MAX_SIDE),
                          (int)(id % IDS_PER_GRID / GRID_MAX_SIDE)};
}

Space space_build(Arena *arena, const Fixture *fixtures, int fixture_count, const Grid *grids, int grid_count) {
    LIST(TreeItem) all = {0};
    LIST(TreeItem) movers = {0};
    for (int i = 0; i < fixture_count; i++) {
        TreeItem item = {motion_bounds(&fixtures[i].motion, &fixtures[i].at_rest), i};
        if (fixtures[i].presence != PRESENCE_NONE) {
            LIST_PUSH(arena, all, item);
        }
        if (fixtures[i].presence != PRESENCE_NONE && fixtures[i].motion.kind != MOTION_NONE) {
            LIST_PUSH(arena, movers, item);
        }
    }
    return (Space){fixtures,
                   fixture_count,
                   grids,
                   grid_count,
                   tree_build(arena, all.items, all.count),
                   tree_build(arena, movers.items, movers.count)};
}

SpaceQuery space_query(const Space *space, Box region, unsigned presences, double time) {
    return (SpaceQuery){.space = space, .region = region, .presences = presences, .time = time, .grid = -1};
}

static bool next_fixture(SpaceQuery *query, Collider *collider) {
    for (int index; (index = tree_next(&query->space->tree, &query->region, &query->node)) >= 0;) {
        const Fixture *fixture = &query->space->fixtures[index];
        if (fixture->presence & query->presences) {
            Solid solid = motion_place(&fixture->motion, &fixture->at_rest, query->time);
            *collider = (Collider){collider_of_fixture(index), fixture->presence, fixture->motion.kind != MOTION_NONE,
                                   solid, solid_bounds(&solid)};
            if (box_overlaps(&collider->bounds, &query->region)) {
                return true;
            }
        }
    }
    return false;
}

static bool next_block(SpaceQuery *query, Collider *collider) {
    const Grid *grid = &query->space->grids[query->grid];
    for (CellRange block; grid_next_block(grid, &query->blocks, &block);) {
        Presence presence = grid->tiles[grid_tile_at(grid, block.column, block.row)].presence;
        Box bounds = grid_block_bounds(grid, block);
        if ((presence & query->presences) && box_overlaps(&bounds, &query->region)) {
            *collider = (Collider){collider_of_block(query->grid, block), presence, false,
                                   grid_block_solid(grid, block), bounds};
            return true;
        }
    }
    return false;
}

bool space_next(SpaceQuery *query, Collider *collider) {
    while (!(query->grid < 0 ? next_fixture(query, collider) : next_block(query, collider))) {
        if (query->grid + 1 == query->space->grid_count) {
            return false;
        }
        query->grid++;
        query->blocks = (BlockSearch){.cells = grid_cells_in(&query->space->grids[query->grid], query->region)};
    }
    return true;
}

double space_cast_sphere(const Space *space, Vec3 from, double radius, Vec3 unit_direction, double reach, double time) {
    Vec3 to = vec3_along(from, unit_direction, reach);
    SpaceQuery query =
        space_query(space, box_grow((Box){vec3_min(from, to), vec3_max(from, to)}, radius), PRESENCE_SOLID, time);
    for (Collider collider; space_next(&query, &collider);) {
        Hit hit;
        if (cast_sphere(&collider.solid, from, radius, unit_direction, reach, &hit)) {
            reach = hit.travelled;
        }
    }
    return reach;
}

double space_travel_in(const Space *space, Box region, double time) {
    double travel = 0;
    for (int node = 0, index; (index = tree_next(&space->movers, &region, &node)) >= 0;) {
        const Fixture *mover = &space->fixtures[index];
        travel = greater(travel, motion_travel(&mover->motion, &mover->at_rest, region, time));
    }
    return travel;
}

Vec3 space_carry(const Space *space, ColliderId id, Vec3 point, double from, double to) {
    int index = collider_fixture(id);
    if (index < 0 || space->fixtures[index].motion.kind == MOTION_NONE) {
        return (Vec3){0};
    }
    const Fixture *mover = &space->fixtures[index];
    Solid before = motion_place(&mover->motion, &mover->at_rest, from);
    Solid after = motion_place(&mover->motion, &mover->at_rest, to);
    Vec3 local = solid_to_local(&before, point);
    return vec3_sub(solid_to_world(&after, local), solid_to_world(&before, local));
}
