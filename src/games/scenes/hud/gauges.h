// How each kind of a script's HUD items looks.
#pragma once

#include "games/scenes/front/gallery.h"
#include "games/scenes/stream/bulletin.h"

// An item at the moment of a picture.
typedef struct Gauge {
    const SeenItem *seen;
    const Gallery *gallery;
    double clock; // the bulletin's
    double game_clock;
} Gauge;

int gauge_anchor(const HudItem *item);
// At the origin, and empty if there is nothing to show.
Rect gauge_measure(const Gauge *gauge, const Ui *ui);
void gauge_draw(const Gauge *gauge, const Ui *ui, Rect rect);
