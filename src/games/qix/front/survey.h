// The land at one moment, merged into few rectangles and lines. It is made again only when the land changes.
#pragma once

#include "games/qix/front/history.h"

enum { FLASH_TICKS = 16 }; // that new land takes to cool

typedef struct Plot {
    int x, y, width, height;
    int land;
    int shown_at; // the tick when the sweep reaches it
} Plot;

typedef struct Fence {
    Corner from, to;
} Fence;

typedef struct Survey {
    Arena *arena;
    uint8_t *land;       // as of the last survey, in a frame of LAND_OUTSIDE
    int begun, settled;  // how many fills had by then
    LIST(Plot) plots;    // of the filled cells
    LIST(Fence) borders; // between open and filled cells
    LIST(Fence) seams;   // between two owners
} Survey;

// Start one as `{.arena = arena}`.
void survey_update(Survey *survey, const History *history, int tick);
