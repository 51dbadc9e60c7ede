#include "app/console.h"
#include "app/watch.h"
#include "cli/commands.h"

static const Option replay_options[] = {
    {"--verify", NULL, "Runs it again with no window, prints the last state, and names the first tick that differs."},
    {0},
};

static bool verify(Arena *arena, const Replay *replay, Cartridge cartridge, Diagnostics *diagnostics) {
    Room *room = room_open(arena, cartridge, &replay->options);
    room_keep_events(room, arena);
    bool agrees = replay_verify(replay, room, diagnostics);
    Buffer out = {.arena = arena};
    room_print(room, &out);
    return console_print(&out) && agrees;
}

static bool show(Arena *arena, const Replay *replay, Cartridge cartridge, Preferences preferences,
                 Diagnostics *diagnostics) {
    Shell *shell = shell_open(shell_title(arena, &cartridge.contents->manifest, preferences), preferences);
    if (!shell) {
        return false;
    }
    Watch watch;
    watch_begin(&watch, shell, replay, cartridge);
    while (watch_frame(&watch)) {
    }
    if (watch.is_damaged) {
        diagnose(diagnostics, replay->place, PROBLEM_REPLAY,
                 arena_format(arena, "this replay is damaged at tick %d", watch.tick));
    }
    watch_end(&watch);
    shell_close(shell);
    return !watch.is_damaged;
}

static Status open_replay(Arguments *arguments) {
    Arena *arena = arguments->arena;
    Preferences preferences = read_display_options(arguments, QUALITY_AUTOMATIC);
    if (arguments->is_wrong) {
        return STATUS_USAGE;
    }
    Diagnostics diagnostics = {.arena = arena};
    Replay replay;
    Cartridge cartridge = {0};
    const Source *file = file_read(arena, arguments->operands.items[0], MAX_REPLAY_MEGABYTES, &diagnostics);
    if (file && replay_read(arena, file, &replay, &diagnostics)) {
        cartridge = replay_load(arena, &replay, &diagnostics);
    }
    bool done = cartridge.game != NULL;
    if (done) {
        done = arguments_text(arguments, "--verify") ? verify(arena, &replay, cartridge, &diagnostics)
                                                     : show(arena, &replay, cartridge, preferences, &diagnostics);
    }
    console_report(&diagnostics);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const Subcommand replay_command = {
    "replay",
    "FILE",
    "Shows a recording. Space pauses, the arrows seek and set the speed, and , and . step.",
    "dedalo replay best.replay --verify",
    {replay_options, display_options},
    open_replay,
};
