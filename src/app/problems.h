// Shows the errors in a game's files, over a game that keeps running or over the launcher.
#pragma once

#include "base/diagnostics.h"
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
// `advice` is a key of Words. Returns the panel.
Rect problems_draw(const ProblemList *problems, const Ui *ui, const char *advice);
