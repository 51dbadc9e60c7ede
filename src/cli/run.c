#include "app/console.h"
#include "app/match.h"
#include "cli/commands.h"
#include "package/tape.h"

#include <limits.h>
#include <stdlib.h>

enum { DEFAULT_TICKS = 600, LARGEST_SHOT = 8192, MAX_TAPE_MEGABYTES = 64 };

static const Option run_options[] = {
    {"--inputs", "TAPE", "Takes the players' inputs from a tape: lines of TICK SEAT CONTROL..."},
    {"--ticks", "N", "Stops after N ticks of 1/60 s, or when the game is over. Default: 600."},
    {"--every", "N", "Prints the state every N ticks too, one JSON object a line."},
    {"--shot", "FILE.png", "Draws the last state. It needs no display."},
    {"--size", "WxH", "The picture's size. Default: 1280x720."},
    {0},
};

typedef struct Plan {
    int ticks, every;
    const char *shot, *replay;
    int width, height;
    Preferences preferences;
    Tape tape;
} Plan;

static int read_side(const char **text) {
    size_t digits = strspn(*text, "0123456789");
    int side = digits > 0 && digits < 6 ? (int)strtol(*text, NULL, 10) : 0;
    *text += digits;
    return side <= LARGEST_SHOT ? side : 0;
}

static void read_size(Arguments *arguments, Plan *plan) {
    const char *size = arguments_text(arguments, "--size");
    const char *at = size ? size : "1280x720";
    plan->width = read_side(&at);
    if (*at == 'x' || *at == 'X') {
        at++;
        plan->height = read_side(&at);
    }
    if (*at || plan->width == 0 || plan->height == 0) {
        arguments_complain(arguments, "--size takes WIDTHxHEIGHT, each from 1 to %d, not \"%s\"", LARGEST_SHOT, size);
    } else if (size && !plan->shot) {
        arguments_complain(arguments, "--size is the size of a --shot, and there is none");
    }
}

static bool read_tape(Arguments *arguments, int seats, Tape *tape) {
    const char *path = arguments_text(arguments, "--inputs");
    Diagnostics diagnostics = {.arena = arguments->arena};
    const Source *file = path ? file_read(arguments->arena, text_equal(path, "-") ? "/dev/stdin" : path,
                                          MAX_TAPE_MEGABYTES, &diagnostics)
                              : NULL;
    if (file) {
        *tape = tape_parse(arguments->arena, file, seats, &diagnostics);
    }
    console_report(&diagnostics);
    return diagnostics.errors == 0;
}

static bool play_through(Match *match, Plan *plan) {
    Room *room = match->room;
    Buffer out = {.arena = &match->arena};
    Input inputs[MAX_SEATS] = {0};
    room_keep_events(room, &match->arena);
    for (;;) {
        bool is_last = room->tick == plan->ticks || room_outcome(room).over;
        if (is_last || (plan->every > 0 && room->tick > 0 && room->tick % plan->every == 0)) {
            room_print(room, &out);
        }
        if ((is_last || out.size > 1 << 16) && !console_print(&out)) {
            return false;
        }
        if (is_last) {
            return true;
        }
        tape_play(&plan->tape, room->tick, inputs);
        match_step(match, inputs);
    }
}

static bool take_shot(const Match *match, const Plan *plan) {
    Shell *shell = shell_open(NULL, plan->preferences);
    if (!shell) {
        return false;
    }
    Ui ui = shell_begin_picture(shell, plan->width, plan->height);
    match_draw(match, &(Moment){.between = 1}, &ui);
    bool saved = shell_save_picture(shell, plan->shot);
    shell_close(shell);
    return saved;
}

static Status run_game(Arguments *arguments) {
    Options options = read_game_options(arguments, 1);
    Plan plan = {.shot = arguments_text(arguments, "--shot"), .replay = arguments_text(arguments, "--record")};
    plan.ticks = (int)arguments_number(arguments, "--ticks", 0, INT_MAX, DEFAULT_TICKS);
    plan.every = (int)arguments_number(arguments, "--every", 1, INT_MAX, 0);
    plan.preferences = read_display_options(arguments, QUALITY_HIGH);
    read_size(arguments, &plan);
    Loaded *loaded = NULL;
    Status status = load_game(arguments, &options, &loaded);
    if (status != STATUS_DONE) {
        return status;
    }
    bool done = read_tape(arguments, options.seats, &plan.tape) && console_can_save("the picture", plan.shot);
    if (done) {
        Match *match = match_start(loaded->cartridge, &options, plan.shot != NULL, plan.replay != NULL);
        done = play_through(match, &plan);
        done &= !plan.replay || match_save_replay(match, plan.replay);
        done &= !plan.shot || take_shot(match, &plan);
        match_end(match);
    }
    library_unload(loaded);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const Subcommand run_command = {
    "run",
    "GAME",
    "Plays with no window, as fast as it can, and prints the state as JSON.",
    "dedalo run basica --inputs walk.tape --ticks 120 --shot end.png",
    {run_options, game_options, display_options},
    run_game,
};
