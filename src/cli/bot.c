#include "cli/headless.h"

// Far more than any bot needs, so that one that is stuck does not hang the command.
enum { MOST_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND };

static const Option bot_options[] = {
    {"--ticks", "N", "Gives up after N ticks of 1/60 s. Default: two hours' worth."},
    {0},
};

static Status let_bot_play(Arguments *arguments) {
    Plan plan = read_plan(arguments, MOST_TICKS);
    plan.is_bots = true;
    return play_headless(arguments, &plan);
}

const Subcommand bot_command = {
    "bot",
    "GAME",
    "Lets the bot play with no window, and prints the last state. Exits 0 only if it won.",
    "dedalo bot laberinto --seed 7 --record win.replay",
    {bot_options, report_options, game_options, display_options},
    .run = let_bot_play,
};
