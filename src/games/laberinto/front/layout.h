// Where everything goes, in a wide window and in an upright one. All is in points.
#pragma once

#include "games/laberinto/front/show.h"

#define PAD_RADIUS 82.0

typedef struct Layout {
    bool is_upright;
    Rect board;  // the room for the maze
    Rect status; // the score and the rest
    Rect legend;
    Rect minimap;
    Vec3 pad; // its centre
} Layout;

bool layout_is_upright(const Ui *ui);
Layout layout_match(const Ui *ui, const Show *show, Audience audience);

typedef struct TitleLayout {
    Rect logo, menu, demo;
} TitleLayout;

TitleLayout layout_title(const Ui *ui);
