// The rules in five small moving pictures, and the game's name drawn in its own trails.
#pragma once

#include "ui/ui.h"

// With negative `seconds`, each stands at its most telling moment.
void lesson_draw(const Ui *ui, Rect room, double seconds);
void lesson_draw_logo(const Ui *ui, Rect room, double seconds);
