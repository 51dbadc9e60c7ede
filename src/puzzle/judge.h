// Whether a path solves a puzzle and, if not, exactly what offends. It is written to be plainly right, not fast.
#pragma once

#include "base/json_writer.h"
#include "puzzle/cells.h"
#include "puzzle/path.h"

typedef struct Areas {
    int count;
    Cells cells[MOST_CELLS_ACROSS * MOST_CELLS_ACROSS]; // in the reading order of their first cells
} Areas;

// The path may be unfinished, or empty.
void areas_find(const Puzzle *puzzle, const Path *path, Areas *areas);

typedef enum PuzzleRule {
    RULE_DIAMOND,
    RULE_STAR,
    RULE_FIGURE,
    RULE_CARD,
    RULE_SHAPE,
    RULE_NUMBER,
    RULE_PATH,
} PuzzleRule;
extern const char *const puzzle_rule_names[]; // ends in NULL

typedef struct Offence {
    PuzzleRule rule;
    Site at;
} Offence;

typedef struct Verdict {
    bool is_solved;
    bool is_undecided; // an area's tiling was FIT_UNKNOWN: its shapes are not in `broken`, and it is not solved
    int count;
    Offence broken[MOST_PLACES_ACROSS * MOST_PLACES_ACROSS]; // by rule, and then in reading order
} Verdict;

// `path` is legal so far, and not empty. If it stops short of a goal, its tip breaks RULE_PATH and nothing else is
// judged. Returns `is_solved`.
bool judge_path(const Puzzle *puzzle, const Path *path, Verdict *verdict);
// The same for any `COLUMN,ROW:MOVES`, legal or not. False if the text is not of that form.
bool judge_text(const Puzzle *puzzle, const char *text, Verdict *verdict);

// The member "broken".
void verdict_print(const Verdict *verdict, JsonWriter *writer);
