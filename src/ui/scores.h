// The table of high scores, as every game shows it.
#pragma once

#include "package/save.h"
#include "ui/ui.h"

#define SCORE_TABLE_HEIGHT 330.0 // points

typedef struct ScoreLook {
    unsigned newest; // a bit for each place to mark
    bool has_levels;
    bool is_time; // the scores are seconds
} ScoreLook;

// All its places, taken or not. `table` may be NULL.
void ui_score_table(const Ui *ui, Rect rect, const ScoreTable *table, ScoreLook look);

// "1:05.30", or "12" or "12.5"
enum { SCORE_TEXT_SIZE = 32 };
void ui_format_score(char text[SCORE_TEXT_SIZE], double score, bool is_time);
