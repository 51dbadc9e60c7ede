// One round of Qix: its whole state, and the rules that step it. The state is one block with no pointers, sized by the
// field, so that it is cheap to copy and simulate again. Seats count from 0.
#pragma once

#include "base/input.h"
#include "base/json.h"
#include "package/maze.h" // for Direction

enum {
    MOST_FENCERS = 4,
    SHORTEST_SIDE = 8,
    LONGEST_SIDE = 512,
    QUEUE_LENGTH = 2,
    LAST_OPEN_PERCENT = 5, // with less than this open, the round ends
    NOBODY = -1,
};

// What a cell holds. Seat s owns LAND_FIRST_SEAT + s.
enum { LAND_OPEN, LAND_FIRST_SEAT, LAND_NEUTRAL = LAND_FIRST_SEAT + MOST_FENCERS, LAND_OUTSIDE };

typedef struct RoundSettings {
    const Json *json;
    int side, ticks_per_step, seconds;
} RoundSettings;

// Cell (x, y) has corner (x, y) at its top left.
typedef struct Corner {
    int x, y;
} Corner;

typedef enum Fate { FATE_ALIVE, FATE_SELF, FATE_CUT, FATE_FILLED } Fate;

// A player.
typedef struct Fencer {
    Corner position;
    Corner previous;   // before the last step; the same as `position` if it did not move
    Direction heading; // GO_NOWHERE until its first press
    Fate fate;
    int score;

    int trail;           // its length in sides; round_trail_next follows it
    Corner take_off;     // these four mean nothing without a trail
    Direction first_way; // from `take_off`
    int swept;           // the sum of x * dy along it: its share of the area that it will enclose
    uint64_t trail_hash;

    unsigned held; // the directions of the last tick, as Controls
    int queued;
    Direction queue[QUEUE_LENGTH];
} Fencer;

typedef enum RoundIncidentKind { ROUND_FILL, ROUND_OUT } RoundIncidentKind;

typedef struct RoundIncident {
    RoundIncidentKind kind;
    int seat;
    Corner where; // the trail closed, or the player went out

    int cells;        // a fill: those that the seat gained, which is 0 if other claims took them all
    int neutral;      // those of its claim that went to nobody
    Corner low, high; // the top left and bottom right corners of the box round its claim

    Fate fate;   // an out: how
    unsigned by; // who cut or buried it, one bit a seat; its own bit only if it is alone to blame
} RoundIncident;

// If several hold at once, the first of them.
typedef enum RoundEnding {
    ROUND_GOES_ON,
    ROUND_NOBODY_LEFT,
    ROUND_TIME_UP,
    ROUND_FIELD_FULL,
    ROUND_SURVIVOR
} RoundEnding;

typedef struct Round {
    int side, ticks_per_step, tick_limit, seats;

    int tick; // ticks done. A step has just been taken if this is a multiple of `ticks_per_step`.
    int open, neutral;
    uint64_t land_hash; // changes with every fill
    Fencer fencers[MOST_FENCERS];
    RoundEnding ending;
    unsigned winners; // one bit a seat

    int incident_count; // of the last tick. A seat fills once and goes out once, at most.
    RoundIncident incidents[2 * MOST_FENCERS];

    // Two planes of (side + 2)² bytes, indexed by round_index: the cells in a frame of LAND_OUTSIDE, then the marks.
    uint8_t planes[];
} Round;

// The working space of a fill. It holds nothing between steps, so any number of rounds of one size can share it.
typedef struct Claims Claims;

Round *round_new(Arena *arena, const RoundSettings *settings, int seats);
size_t round_size(const Round *round);
// `to` is a round with the same side, or any round_size bytes.
void round_copy(Round *to, const Round *from);
// One tick. It does nothing to a round that is over, but forget its incidents.
void round_tick(Round *round, Claims *claims, const Input inputs[]);
uint64_t round_hash(const Round *round);

static inline bool corner_equal(Corner a, Corner b) {
    return a.x == b.x && a.y == b.y;
}

static inline Corner corner_along(Corner from, Direction way, int sides) {
    return (Corner){from.x + sides * ((way == GO_RIGHT) - (way == GO_LEFT)),
                    from.y + sides * ((way == GO_DOWN) - (way == GO_UP))};
}

static inline int round_stride(const Round *round) {
    return round->side + 2;
}

// Of a corner, and of the cell below it and to its right.
static inline int round_index(const Round *round, Corner at) {
    return (at.y + 1) * round_stride(round) + at.x + 1;
}

// A LAND_ value. `x` and `y` go from -1 to `side`.
static inline int round_cell(const Round *round, int x, int y) {
    return round->planes[round_index(round, (Corner){x, y})];
}

// Each corner of a trail but its head has a mark: the seat + 1 times MARK_SEAT, plus the way that the trail goes on.
enum { MARK_SEAT = 4 };

static inline int round_mark_index(const Round *round, Corner at) {
    return round_stride(round) * round_stride(round) + round_index(round, at);
}

// The way that a seat's trail leaves `at`, which is its take-off or any of its corners but the head.
static inline Direction round_trail_way(const Round *round, int seat, Corner at) {
    const Fencer *fencer = &round->fencers[seat];
    return corner_equal(at, fencer->take_off) ? fencer->first_way
                                              : (Direction)(round->planes[round_mark_index(round, at)] % MARK_SEAT);
}

// From `take_off`, `trail` calls of this give a trail's corners in order, ending at `position`.
static inline Corner round_trail_next(const Round *round, int seat, Corner at) {
    return corner_along(at, round_trail_way(round, seat, at), 1);
}
