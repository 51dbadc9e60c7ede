// The geometry of the field: sides, corners and borders. Left and right are as seen on screen by one who walks a side.
#pragma once

#include "games/qix/round.h"

static inline Direction way_to_right(Direction way) {
    static const Direction turned[] = {
        [GO_LEFT] = GO_UP, [GO_RIGHT] = GO_DOWN, [GO_UP] = GO_RIGHT, [GO_DOWN] = GO_LEFT};
    return turned[way];
}

static inline Direction way_to_left(Direction way) {
    return direction_opposite(way_to_right(way));
}

static inline bool way_is_vertical(Direction way) {
    return way == GO_UP || way == GO_DOWN;
}

// What a side adds to the area on the right of a closed walk, by the shoelace formula.
static inline int side_sweep(Corner from, Direction way) {
    return way == GO_DOWN ? from.x : way == GO_UP ? -from.x : 0;
}

static inline Corner cell_on_right(Corner from, Direction way) {
    return (Corner){from.x - (way == GO_LEFT || way == GO_DOWN), from.y - (way == GO_LEFT || way == GO_UP)};
}

static inline Corner cell_on_left(Corner from, Direction way) {
    return (Corner){from.x - (way == GO_LEFT || way == GO_UP), from.y - (way == GO_RIGHT || way == GO_UP)};
}

// What one side adds to a round_index.
static inline int field_stride(const Round *round, Direction way) {
    Corner step = corner_along((Corner){0, 0}, way, 1);
    return step.y * round_stride(round) + step.x;
}

static inline bool field_open_on_right(const Round *round, Corner from, Direction way) {
    return round->planes[round_index(round, cell_on_right(from, way))] == LAND_OPEN;
}

static inline bool field_open_on_left(const Round *round, Corner from, Direction way) {
    return round->planes[round_index(round, cell_on_left(from, way))] == LAND_OPEN;
}

static inline bool field_is_usable(const Round *round, Corner from, Direction way) {
    return field_open_on_right(round, from, way) || field_open_on_left(round, from, way);
}

static inline bool field_is_inner(const Round *round, Corner from, Direction way) {
    return field_open_on_right(round, from, way) && field_open_on_left(round, from, way);
}

static inline bool field_is_free(const Round *round, Corner at) {
    return field_is_inner(round, at, GO_LEFT) && field_is_inner(round, at, GO_RIGHT);
}

static inline bool field_is_buried(const Round *round, Corner at) {
    return !field_is_usable(round, at, GO_LEFT) && !field_is_usable(round, at, GO_RIGHT);
}

// How the border goes on from `at`, for one who came along `way` with open ground on the right. Trying the right turn
// first is what keeps apart two cells that touch only at a corner.
static inline Direction field_border_way(const Round *round, Corner at, Direction way) {
    if (!field_open_on_right(round, at, way)) {
        return way_to_right(way);
    }
    return field_open_on_left(round, at, way) ? way_to_left(way) : way;
}

// The seat whose trail has this corner, or NOBODY. Heads have no mark.
static inline int field_marked_by(const Round *round, Corner at) {
    return round->planes[round_mark_index(round, at)] / MARK_SEAT - 1;
}
