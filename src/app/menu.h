// A short column of buttons, for keys, gamepad, mouse and touch alike.
#pragma once

#include "app/shell.h"

typedef struct Menu {
    const char *title; // a key of Words; NULL for a menu that sits low and leaves the game in view
    const char *const *items;
    int count;
    int selected;
    double shown; // seconds since it opened
} Menu;

// Draws the menu and takes the commands. Returns the item that was chosen, or -1.
int menu_run(Menu *menu, Shell *shell, const Ui *ui, unsigned commands);
// Whether it has stopped moving.
bool menu_is_at_rest(const Menu *menu);
