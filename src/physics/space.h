// Everything that a body can meet, pieces and tile blocks alike. A query names a time, and moving pieces answer
// where they are then.
#pragma once

#include "physics/grid.h"
#include "physics/motion.h"
#include "physics/tree.h"

// Names a fixture or a block; 0 is nothing.
typedef uint32_t ColliderId;

typedef struct Fixture {
    Solid at_rest;
    Motion motion;
    Presence presence;
    bool is_body;   // a rigid body moves it
    bool is_loose;  // it was added or changed after the space was built
    int loose_item; // then 1 + its place in its LooseSet, or 0 while it has no presence
} Fixture;

// Queries look through loose fixtures one by one, until space_settle gives them a tree again.
typedef struct LooseSet {
    LIST(TreeItem) items, sorted;
    Tree tree;
    bool is_unsettled;
} LooseSet;

typedef struct Space {
    Arena *arena;
    Fixture *fixtures;
    int fixture_count, fixture_capacity;
    Grid *grids;
    int grid_count;
    Tree tree;   // of the fixtures that it was built with, each with everywhere it goes
    Tree movers; // the same for those that move
    LooseSet loose;
    LooseSet bodies; // apart, because they change in every tick, and do not look for each other here
} Space;

typedef struct Collider {
    ColliderId id;
    Presence presence;
    bool moves;
    Solid solid;
    Box bounds;
} Collider;

// Keeps both arrays.
Space space_build(Arena *arena, Fixture *fixtures, int fixture_count, Grid *grids, int grid_count);
// Replaces a fixture, or adds one if `index` is their count.
void space_put(Space *space, int index, Solid at_rest, Motion motion, Presence presence);
void space_set_body(Space *space, int index, bool is_body);
// Makes queries quick again after a run of space_put.
void space_settle(Space *space);

// Which colliders a query leaves out. These are bits.
typedef enum Skip { SKIP_STILL = 1 << 0, SKIP_MOVERS = 1 << 1, SKIP_BODIES = 1 << 2 } Skip;

//     SpaceQuery query = space_query(space, region, PRESENCE_SOLID, time);
//     for (Collider collider; space_next(&query, &collider);) { ... }
typedef struct SpaceQuery {
    const Space *space;
    Box region;
    unsigned presences;
    double time;
    // These two may be changed before the first space_next.
    unsigned skips;
    const Tree *tree; // the space's, or a part of it that covers the region

    int node, loose_node, body_node;
    int grid;
    BlockSearch blocks;
} SpaceQuery;

SpaceQuery space_query(const Space *space, Box region, unsigned presences, double time);
bool space_next(SpaceQuery *query, Collider *collider);
// Instead of space_next: the next fixture whose motion may ever take it into the region, or -1.
int space_next_fixture(SpaceQuery *query);

// How far a sphere gets before it touches a solid; `reach` if it does not.
double space_cast_sphere(const Space *space, Vec3 from, double radius, Vec3 unit_direction, double reach, double time);
// The farthest that any fixture in `region` travels between `time` and a tick later.
double space_travel_in(const Space *space, Box region, double time);
bool space_is_body(const Space *space, ColliderId id);
// How far a point that is fixed to a collider moves between two times.
Vec3 space_carry(const Space *space, ColliderId id, Vec3 point, double from, double to);

ColliderId collider_of_fixture(int index);
ColliderId collider_of_block(int grid, CellRange block);
// -1 if `id` is not a fixture.
int collider_fixture(ColliderId id);

typedef struct BlockAddress {
    int grid, column, row;
} BlockAddress;

// The first cell of the block that `id` names.
BlockAddress collider_block(ColliderId id);
