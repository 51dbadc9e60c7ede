#include "games/scenes/hud/shelves.h"

static const double GAP = 8;

static const Rect *obstacle(const Shelves *shelves, Rect pixels) {
    for (int i = 0; i < shelves->count; i++) {
        if (rect_overlaps(shelves->taken[i], pixels)) {
            return &shelves->taken[i];
        }
    }
    return NULL;
}

void shelves_reserve(Shelves *shelves, const Ui *ui, Rect rect) {
    if (shelves->count < COUNT_OF(shelves->taken)) {
        shelves->taken[shelves->count++] = ui_pixels(ui, rect);
    }
}

bool shelves_place(Shelves *shelves, const Ui *ui, int anchor, Rect *rect) {
    int row = anchor / 3;
    bool rises = anchor >= ANCHOR_BOTTOM_LEFT;
    rect->x = HUD_MARGIN + (ui->width - 2 * HUD_MARGIN - rect->width) * (anchor % 3) / 2;
    rect->y = HUD_MARGIN + (ui->height - 2 * HUD_MARGIN - rect->height) * row / 2 + (rises ? -rect->y : rect->y);
    for (const Rect *other; (other = obstacle(shelves, ui_pixels(ui, rect_grow(*rect, GAP / 2))));) {
        double top = ui_point(ui, 0, other->y).y;
        rect->y = rises ? top - GAP - rect->height : top + other->height / ui->scale + GAP;
    }
    bool fits = rect->x >= 0 && rect->y >= 0 && rect->y + rect->height <= ui->height;
    if (fits) {
        shelves_reserve(shelves, ui, *rect);
    }
    shelves->has_overflowed |= !fits;
    return fits;
}
