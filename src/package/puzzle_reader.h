// Reads a puzzle's file, and reports every problem in it.
#pragma once

#include "package/puzzle.h"

extern const Type puzzle_type;

// False after an error, and then the puzzle must not be played. Its texts live in `arena`, and its `key` is NULL.
bool puzzle_read(Arena *arena, Puzzle *puzzle, const Source *file, Diagnostics *diagnostics);

// Adds a tidy file that reads back as the same puzzle.
void puzzle_write(Buffer *out, const Puzzle *puzzle);
