// Finds a place on the screen for each part of the HUD: at its anchor, or as near as it can be without covering
// another.
#pragma once

#include "ui/ui.h"
#include "world/hud.h"

#define HUD_MARGIN 20.0 // points

enum { ANCHOR_TOP_LEFT, ANCHOR_TOP, ANCHOR_TOP_RIGHT, ANCHOR_CENTRE = 4, ANCHOR_BOTTOM_LEFT = 6, ANCHOR_BOTTOM };

// What is taken, in pixels, so that the window and its viewports can share it. Start one zeroed.
typedef struct Shelves {
    Rect taken[MAX_HUD_ITEMS + 8 * MAX_VIEWPORTS];
    int count;
    bool has_overflowed;
} Shelves;

// Everything else is in the points of `ui`.
void shelves_reserve(Shelves *shelves, const Ui *ui, Rect rect);
// Moves `rect` to a free place, and takes it. The top and middle anchors stack downward and the bottom ones upward,
// starting `rect->y` further that way. Returns false if the area has no room.
bool shelves_place(Shelves *shelves, const Ui *ui, int anchor, Rect *rect);
