// Playing with no window, as `run` and `bot` do. It starts at once, and never touches the user's saves.
#pragma once

#include "cli/commands.h"
#include "package/tape.h"

typedef struct Plan {
    Options options;
    bool is_bots; // every seat is a bot's, and it ends as soon as the first has won
    int ticks, every;
    const char *shot, *replay;
    int width, height;
    Display display;
    Tape tape;
} Plan;

extern const Option report_options[];

Plan read_plan(Arguments *arguments, int default_ticks);
Status play_headless(Arguments *arguments, Plan *plan);
