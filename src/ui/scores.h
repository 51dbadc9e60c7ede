// The table of high scores, as every game shows it.
#pragma once

#include "package/save.h"
#include "ui/ui.h"

#define SCORE_TABLE_HEIGHT 330.0 // points

// All its places, taken or not. `table` may be NULL, and `newest` is the place to mark, or -1.
void ui_score_table(const Ui *ui, Rect rect, const ScoreTable *table, int newest, bool has_levels);
