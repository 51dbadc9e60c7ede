// What stands round the board in play: its heading, its buttons, and a line that says how things stand.
#pragma once

#include "games/front.h"
#include "puzzle/tableau.h"

typedef struct HudLayout {
    bool is_wide; // the heading and the tools stand beside the board, and not over and under it
    Rect board, heading, message;
    Rect tools; // after a win, the screens' menu goes here
} HudLayout;

HudLayout hud_layout(const Ui *ui);
// The dark ground of every screen, with a light behind `focus`.
void hud_draw_ground(const Ui *ui, Rect focus);
// Also acts on the buttons and the Commands of an AUDIENCE_PLAYER.
void hud_run(Tableau *tableau, const Moment *moment, const Ui *ui, const HudLayout *layout);

// What to call the set in this folder.
const char *hud_set_title(const Ui *ui, const char *folder);
