// A package's puzzles in their sets, and what the save says of each. docs/saves.md gives the format.
#pragma once

#include "package/contents.h"
#include "package/save.h"
#include "puzzle/path.h"

// The puzzles of one folder.
typedef struct PuzzleSet {
    const char *folder; // "" for those that are in none
    LIST(int) puzzles;  // indices of the package's
    int solved;
} PuzzleSet;

typedef struct Standing {
    int set, place;                 // among the sets, and within its own
    const char *solution, *in_hand; // paths, or NULL. The solution has been judged
} Standing;

// Where the daily puzzle or the endless mode has got to.
typedef struct Run {
    int seed;  // a date
    int level; // how many have been solved
    int streak, best;
    char in_hand[PATH_TEXT_SIZE];
} Run;

typedef struct Progress {
    const Contents *contents;
    Save *save;
    const Json *read; // the save's data when it was last looked at
    LIST(PuzzleSet) sets;
    Standing *standings; // of each puzzle
    int solved;
    int last; // the puzzle that was played last, or -1
    Run daily, endless;
} Progress;

Progress progress_open(Arena *arena, const Contents *contents, Save *save);
// Reads the save again if it has changed.
void progress_refresh(Progress *progress);

// Each changes only its own part of the save.
void progress_keep_puzzle(Progress *progress, int index, const Path *path, bool is_solved);
void progress_keep_daily(Progress *progress, const Run *run);
void progress_keep_endless(Progress *progress, const Run *run);

// The first unsolved puzzle from this one on, going round; or -1.
int progress_next_unsolved(const Progress *progress, int from);
// What the saved text means on this board: no path at all if it is NULL or not legal.
Path progress_path(const Puzzle *puzzle, const char *text);
