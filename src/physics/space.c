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

Space space_build(Arena *arena, Fixture *fixtures, int fixture_count, Grid *grids, int grid_count) {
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
    Space space = {arena, fixtures, fixture_count, fixture_count, grids, .grid_count = grid_count};
    space.tree = tree_build(arena, all.items, all.count);
    space.movers = tree_build(arena, movers.items, movers.count);
    return space;
}

static LooseSet *set_of(Space *space, int index) {
    return space->fixtures[index].is_body ? &space->bodies : &space->loose;
}

void space_put(Space *space, int index, Solid at_rest, Motion motion, Presence presence) {
    if (index == space->fixture_capacity) {
        space->fixtures = list_grow(space->arena, space->fixtures, index, &space->fixture_capacity, sizeof(Fixture));
    }
    space->fixture_count = max_int(space->fixture_count, index + 1);
    LooseSet *set = set_of(space, index);
    int item = space->fixtures[index].loose_item;
    set->is_unsettled |= item != 0 || presence != PRESENCE_NONE;
    if (presence != PRESENCE_NONE) {
        if (item == 0) {
            LIST_PUSH(space->arena, set->items, (TreeItem){0});
            item = set->items.count;
        }
        set->items.items[item - 1] = (TreeItem){motion_bounds(&motion, &at_rest), index};
    } else if (item != 0) {
        set->items.items[item - 1] = set->items.items[--set->items.count];
        space->fixtures[set->items.items[item - 1].index].loose_item = item;
        item = 0;
    }
    space->fixtures[index] = (Fixture){at_rest, motion, presence, space->fixtures[index].is_body, true, item};
}

void space_set_body(Space *space, int index, bool is_body) {
    Fixture fixture = space->fixtures[index];
    space_put(space, index, fixture.at_rest, fixture.motion, PRESENCE_NONE);
    space->fixtures[index].is_body = is_body;
    space_put(space, index, fixture.at_rest, fixture.motion, fixture.presence);
}

static void settle(Arena *arena, LooseSet *set) {
    if (set->is_unsettled) {
        set->sorted.count = 0;
        for (int i = 0; i < set->items.count; i++) {
            LIST_PUSH(arena, set->sorted, set->items.items[i]);
        }
        tree_rebuild(arena, &set->tree, set->sorted.items, set->sorted.count);
        set->is_unsettled = false;
    }
}

void space_settle(Space *space) {
    settle(space->arena, &space->loose);
    settle(space->arena, &space->bodies);
}

static int next_loose(const LooseSet *set, const Box *region, int *node) {
    if (!set->is_unsettled) {
        return tree_next(&set->tree, region, node);
    }
    while (*node < set->items.count) {
        const TreeItem *item = &set->items.items[(*node)++];
        if (box_overlaps(&item->bounds, region)) {
            return item->index;
        }
    }
    return -1;
}

// From the fixtures that the space was built with, then the loose ones, then the bodies.
static int next_candidate(SpaceQuery *query) {
    const Space *space = query->space;
    const Tree *tree = query->skips & SKIP_STILL ? &space->movers : query->tree;
    int index;
    while ((index = tree_next(tree, &query->region, &query->node)) >= 0) {
        if (!space->fixtures[index].is_loose) {
            return index;
        }
    }
    index = next_loose(&space->loose, &query->region, &query->loose_node);
    return index >= 0 || (query->skips & SKIP_BODIES) ? index
                                                      : next_loose(&space->bodies, &query->region, &query->body_node);
}

int space_next_fixture(SpaceQuery *query) {
    for (int index; (index = next_candidate(query)) >= 0;) {
        const Fixture *fixture = &query->space->fixtures[index];
        Skip kind = fixture->motion.kind == MOTION_NONE ? SKIP_STILL : SKIP_MOVERS;
        if ((fixture->presence & query->presences) && (fixture->is_body || !(query->skips & kind))) {
            return index;
        }
    }
    return -1;
}

SpaceQuery space_query(const Space *space, Box region, unsigned presences, double time) {
    return (SpaceQuery){
        .space = space, .region = region, .presences = presences, .time = time, .tree = &space->tree, .grid = -1};
}

static bool next_fixture(SpaceQuery *query, Collider *collider) {
    for (int index; (index = space_next_fixture(query)) >= 0;) {
        const Fixture *fixture = &query->space->fixtures[index];
        Solid solid = motion_place(&fixture->motion, &fixture->at_rest, query->time);
        *collider = (Collider){collider_of_fixture(index), fixture->presence, fixture->motion.kind != MOTION_NONE,
                               solid, solid_bounds(&solid)};
        if (box_overlaps(&collider->bounds, &query->region)) {
            return true;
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
        if (query->grid + 1 == query->space->grid_count || (query->skips & SKIP_STILL)) {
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
    SpaceQuery query = space_query(space, region, PRESENCE_ANY, time);
    query.skips = SKIP_STILL;
    for (int index; (index = space_next_fixture(&query)) >= 0;) {
        const Fixture *mover = &space->fixtures[index];
        travel = greater(travel, motion_travel(&mover->motion, &mover->at_rest, region, time));
    }
    return travel;
}

bool space_is_body(const Space *space, ColliderId id) {
    return collider_fixture(id) >= 0 && space->fixtures[collider_fixture(id)].is_body;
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
