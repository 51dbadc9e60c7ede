// Lays out and draws a script's HUD items: those for everyone over the whole window, and a seat's in its viewport.
#pragma once

#include "games/scenes/front/stage.h"
#include "games/scenes/hud/shelves.h"

// They keep clear of what `shelves` holds, and are added to it.
void dashboard_draw(const Stage *stage, const Moment *moment, const Ui *ui, Shelves *shelves);
