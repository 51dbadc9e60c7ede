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
    bool is_loose;  // it was added or changed after the space was built
    int loose_item; // then 1 + its place in `loose`, or 0 while it has no presence
} Fixture;

typedef struct Space {
    Arena *arena;
    Fixture *fixtures;
    int fixture_count, fixture_capacity;
    Grid *grids;
    int grid_count;
    Tree tree;   // of the fixtures that it was built with, each with everywhere it goes
    Tree movers; // the same for those that move

    // Queries look through the loose fixtures one by one, until space_settle gives them a tree again.
    LIST(TreeItem) loose, sorted;
    Tree loose_tree;
    bool is_unsettled;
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
// Makes queries quick again after a run of space_put.
void space_settle(Space *space);

//     SpaceQuery query = space_query(space, region, PRESENCE_SOLID, time);
//     for (Collider collider; space_next(&query, &collider);) { ... }
typedef struct SpaceQuery {
    const Space *space;
    Box region;
    unsigned presences;
    double time;
    int node, loose_node;
    int grid;
    BlockSearch blocks;
} SpaceQuery;

SpaceQuery space_query(const Space *space, Box region, unsigned presences, double time);
bool space_next(SpaceQuery *query, Collider *collider);

// How far a sphere gets before it touches a solid; `reach` if it does not.
double space_cast_sphere(const Space *space, Vec3 from, double radius, Vec3 unit_direction, double reach, double time);
// The farthest that any fixture in `region` travels between `time` and a tick later.
double space_travel_in(const Space *space, Box region, double time);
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
