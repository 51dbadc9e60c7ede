// The maze from straight above: the default view, and the minimap.
#pragma once

#include "games/laberinto/front/show.h"

// Other fireflies, far below.
void flat_draw_backdrop(const Instant *instant, const Ui *ui);
void flat_draw_maze(const Instant *instant, const Chart *chart);
// Where cells are smaller than `least`, in pixels, everyone is drawn as if they were not.
void flat_draw_troupe(const Instant *instant, const Chart *chart, double least);
// `size` is in the Ui's points, and `turn` in degrees.
void flat_draw_power_up(const Ui *ui, Vec3 at, double size, double turn);
