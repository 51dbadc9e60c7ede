// A player of one puzzle: it solves it a little each tick, and then enters the path with the keys.
#pragma once

#include "puzzle/attempt.h"

typedef struct PuzzleBot PuzzleBot;

PuzzleBot *puzzle_bot_new(Arena *arena, const Puzzle *puzzle);
Input puzzle_bot_play(PuzzleBot *bot, const Attempt *attempt);
// Why it will never win, or NULL.
const char *puzzle_bot_excuse(const PuzzleBot *bot);
void puzzle_bot_close(PuzzleBot *bot);
