#include "cli/headless.h"

enum { DEFAULT_TICKS = 600 };

static const Option run_options[] = {
    {"--inputs", "TAPE", "Takes the players' inputs from a tape: lines of TICK SEAT CONTROL..."},
    {"--ticks", "N", "Stops after N ticks of 1/60 s, or when the game is over. Default: 600."},
    {0},
};

static Status run_game(Arguments *arguments) {
    Plan plan = read_plan(arguments, DEFAULT_TICKS);
    return play_headless(arguments, &plan);
}

const Subcommand run_command = {
    "run",
    "GAME",
    "Plays with no window, as fast as it can, and prints the state as JSON.",
    "dedalo run basica --inputs walk.tape --ticks 120 --shot end.png",
    {run_options, report_options, game_options, display_options},
    .run = run_game,
};
