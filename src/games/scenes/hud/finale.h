// What is announced over a world that has stopped: an interlude's message, the result, or the script's fault.
#pragma once

#include "games/scenes/front/stage.h"

#define FINALE_HEIGHT 200.0 // points; the result's card reaches no lower

// Without screens to do so, as in a replay, it ranks the players too.
void finale_draw(const Stage *stage, const Moment *moment, const Ui *ui);

// 0 unless there are several players, and their scores tell them apart.
double ranking_height(const Results *results);
void ranking_draw(const Stage *stage, const Ui *ui, Rect rect);
