// The first screen: shelves of cards to choose a game from.
#pragma once

#include "app/cards.h"

typedef struct Launcher {
    Cards *cards;
    int first_shown[SHELF_COUNT];
    int focus; // to come back to
} Launcher;

typedef struct Choice {
    const char *path; // of a game to open
    bool settings, folder, quit;
} Choice;

Choice launcher_frame(Launcher *launcher, const Ui *ui);
// To lie under another screen.
void launcher_draw_still(Launcher *launcher, const Ui *ui);
