#include "cli/headless.h"

#include "app/console.h"
#include "app/match.h"

#include <limits.h>

enum { LARGEST_SHOT = 8192, MAX_TAPE_MEGABYTES = 64, TICKS_AFTER_TAPE = 60 * TICKS_PER_SECOND };

const Option report_options[] = {
    {"--every", "N", "Prints the state every N ticks too, one JSON object a line."},
    {"--shot", "FILE.png", "Draws the last state. It needs no display."},
    {"--size", "WxH", "The picture's size. Default: 1280x720."},
    {0},
};

static void read_size(Arguments *arguments, Plan *plan) {
    plan->width = 1280;
    plan->height = 720;
    arguments_size(arguments, "--size", LARGEST_SHOT, &plan->width, &plan->height);
    if (!arguments->is_wrong && arguments_text(arguments, "--size") && !plan->shot) {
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
        bool is_last = room->tick == plan->ticks || room_outcome(room).over ||
                       (plan->is_bots && (room_outcome(room).won || bots_excuse(&match->bots, room, 0)));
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
    Shell *shell = shell_open_unseen(plan->display);
    if (!shell) {
        return false;
    }
    Ui ui = shell_begin_picture(shell, plan->width, plan->height);
    match_draw(match, &(Moment){.between = 1}, &ui);
    bool saved = shell_save_picture(shell, plan->shot);
    shell_close(shell);
    return saved;
}

Plan read_plan(Arguments *arguments, int default_ticks) {
    Plan plan = {.options = read_game_options(arguments, 1),
                 .shot = arguments_text(arguments, "--shot"),
                 .replay = arguments_text(arguments, "--record")};
    plan.ticks = (int)arguments_number(arguments, "--ticks", 0, INT_MAX, (uint64_t)default_ticks);
    plan.every = (int)arguments_number(arguments, "--every", 1, INT_MAX, 0);
    plan.display = read_display_options(arguments);
    plan.display.quality = plan.display.quality < 0 ? QUALITY_HIGH : plan.display.quality;
    read_size(arguments, &plan);
    return plan;
}

// The strongest takes the first seat. Its rivals are the weakest, unless the user says otherwise.
static void seat_bots(const Arguments *arguments, Match *match) {
    const Options *options = &match->room->options;
    Difficulty rivals = arguments_text(arguments, "--difficulty") ? options->difficulty : DIFFICULTY_EASY;
    for (int seat = 0; seat < options->seats; seat++) {
        bots_seat(&match->bots, &match->arena, match->room, seat, seat == 0 ? DIFFICULTY_HARD : rivals);
    }
}

static bool play_match(const Arguments *arguments, Plan *plan, Cartridge cartridge) {
    Match *match = match_start(cartridge, &plan->options, plan->shot != NULL, plan->replay != NULL);
    if (plan->is_bots && plan->options.bots > 0) {
        seat_bots(arguments, match);
    }
    bool done = play_through(match, plan);
    done &= !plan->replay || match_save_replay(match, plan->replay);
    done &= !plan->shot || take_shot(match, plan);
    if (room_fault(match->room)) {
        console_quote(room_fault(match->room));
        done = false;
    } else if (plan->is_bots && bots_excuse(&match->bots, match->room, 0)) {
        console_say("the bot gave up: %s", bots_excuse(&match->bots, match->room, 0));
        done = false;
    } else if (plan->is_bots && !room_outcome(match->room).won) {
        console_say(room_outcome(match->room).over ? "the bot lost, at tick %d" : "the bot had not won after %d ticks",
                    match->room->tick);
        done = false;
    }
    match_end(match);
    return done;
}

// For a game that takes more than reaching things, the manifest names a tape to play in the bot's place.
static void use_winning_tape(const Manifest *manifest, Plan *plan) {
    plan->tape = manifest->bot.winning_tape;
    plan->options.bots = 0;
    int last_tick = 0;
    for (int i = 0; i < plan->tape.lines.count; i++) {
        plan->options.seats = max_int(plan->options.seats, plan->tape.lines.items[i].seat + 1);
        last_tick = plan->tape.lines.items[i].tick;
    }
    plan->ticks = last_tick < plan->ticks - TICKS_AFTER_TAPE ? last_tick + TICKS_AFTER_TAPE : plan->ticks;
}

Status play_headless(Arguments *arguments, Plan *plan) {
    Loaded *loaded = NULL;
    plan->options.bots = max_int(plan->options.bots, plan->is_bots);
    Status status = load_game(arguments, &plan->options, &loaded);
    if (status != STATUS_DONE) {
        return status;
    }
    plan->options.bots = plan->is_bots ? plan->options.seats : plan->options.bots;
    if (plan->is_bots && loaded->cartridge.contents->manifest.bot.tape.text) {
        use_winning_tape(&loaded->cartridge.contents->manifest, plan);
    }
    bool done = read_tape(arguments, plan->options.seats, &plan->tape) && console_can_save("the picture", plan->shot) &&
                play_match(arguments, plan, loaded->cartridge);
    library_unload(loaded);
    return done ? STATUS_DONE : STATUS_FAILED;
}
