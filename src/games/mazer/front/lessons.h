// The help page, with each rule pictured right and wrong, and the launcher's card. Their boards are assets/lessons/.
#pragma once

#include "games/mazer/front/hud.h"

enum { LESSON_COUNT = 10 };

typedef struct Example {
    Path path;
    Verdict verdict;
    Areas areas;
    Tiling tiling;
    Cells tiled;
} Example;

typedef struct Lessons {
    struct Lesson {
        Puzzle puzzle;
        Example examples[2]; // of a rule, right and then wrong
    } items[LESSON_COUNT];
    int open;
} Lessons;

Lessons *lessons_read(Arena *arena);
// Turns to the newest rule that this puzzle uses, or with NULL to the first page.
void lessons_turn_to(Lessons *lessons, const Puzzle *puzzle);
// Returns whether the user has gone back.
bool lessons_run(Lessons *lessons, const Ui *ui);

void lessons_draw_cover(const Ui *ui);
