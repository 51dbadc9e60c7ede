// What surrounds the maze: the score and lives, the banners, the buttons and the hints.
#pragma once

#include "games/laberinto/front/layout.h"

void hud_draw_status(const Instant *instant, const Ui *ui, const Layout *layout);
// "Ready!" and the like, over the maze.
void hud_draw_banner(const Instant *instant, const Ui *ui, const Layout *layout);
// The buttons and shortcuts that change the view and the overlay, and either the direction pad or the key hints.
void hud_run_controls(Show *show, const Ui *ui, const Layout *layout, const Legend *legend);
