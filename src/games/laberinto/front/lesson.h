// The learning overlay: where each chaser aims, the route that it plans, and how it thinks.
#pragma once

#include "games/laberinto/front/show.h"

void lesson_draw_plans(const Instant *instant, const Chart *chart);
// A row for each chaser in the maze, or with no `chase` for all five. Their rows share the height of `room`, up to
// `tallest` each. Returns the height used.
double lesson_draw_legend(const Ui *ui, const Chase *chase, Rect room, double tallest);
