// A bot's map of the border: one loop round the open ground, clockwise. With it, the area that any trail would claim
// is a subtraction.
#pragma once

#include "games/qix/field.h"

typedef struct ShorePoint {
    Corner corner;
    Direction way; // to the next point
    int swept;     // by the sides from the first point to this one
} ShorePoint;

typedef struct Shore {
    int open; // the round's when it was traced
    int length;
    ShorePoint *points;
    int *places; // of each corner in `points`, by round_index; stale for those that are not on the border
} Shore;

// The stretch of the shore that a claim would cover.
typedef struct Bay {
    int cells;
    int first, length; // in `points`, going round
} Bay;

Shore shore_new(Arena *arena, const Round *round);
// Traces it again if there has been a fill. `start` is any corner on the border.
void shore_update(Shore *shore, const Round *round, Corner start);

// The index of a corner in `points`, or -1 if it is not on the border.
int shore_place(const Shore *shore, const Round *round, Corner at);
// `sides` further round, or back if negative.
int shore_along(const Shore *shore, int place, int sides);
// The shorter way from one place to another, as for shore_along.
int shore_distance(const Shore *shore, int from, int to);

// What a trail from one place to another would claim. `swept` is the sum of its side_sweeps.
Bay shore_bay(const Shore *shore, int from, int to, int swept);
// Whether filling the bay would bury whoever is at `place`.
bool shore_bay_holds(const Shore *shore, Bay bay, int place);
