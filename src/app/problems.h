// Shows the errors in a game's files over the game that keeps running.
#pragma once

#include "ui/ui.h"

enum { PROBLEMS_SHOWN = 3 };

typedef struct ProblemList {
    int errors; // in all
    struct ShownProblem {
        const char *place, *message;
        Excerpt excerpt;
    } shown[PROBLEMS_SHOWN];
} ProblemList;

// It lives in the diagnostics' arena.
ProblemList problems_list(Diagnostics *diagnostics);
void problems_draw(const ProblemList *problems, const Ui *ui);
