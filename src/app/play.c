#include "app/play.h"

#include "app/console.h"

static const double CHECK_FILES_EVERY = 0.2;
static const double NOTICE_SECONDS = 1.6;
// The end menu waits, or the jump that won would also press its first button.
enum { TICKS_BEFORE_END_MENU = 50 };

static const char *const pause_items[] = {"resume", "restart", "fullscreen", "quit"};
static const char *const end_items[] = {"again", "quit"};

// A game that had barely begun is not worth losing the last recording for.
static void save_replay(Play *play) {
    bool is_worth_it =
        play->match->room->tick >= TICKS_PER_SECOND || play->saved_ticks == 0 || room_outcome(play->match->room).over;
    if (play->replay_path && is_worth_it) {
        play->replay_failed = !match_save_replay(play->match, play->replay_path);
        play->saved_ticks = play->match->room->tick;
    }
}

static void restart(Play *play) {
    if (play->match) {
        save_replay(play);
        match_end(play->match);
    }
    Options options = play->asked;
    library_settle_options(play->loaded, &options);
    play->match = match_start(play->loaded->cartridge, &options, true, play->replay_path != NULL);
    play->shell->controls.seats = options.seats;
    controls_forget(&play->shell->controls);
    play->owed = 0;
    play->ticks_over = 0;
    play->is_paused = false;
}

Play play_begin(Shell *shell, Loaded *loaded, const Options *asked, const char *replay_path) {
    Play play = {
        .shell = shell, .asked = *asked, .replay_path = replay_path, .loaded = loaded, .reloaded_at = -INFINITY};
    restart(&play);
    return play;
}

bool play_end(Play *play) {
    save_replay(play);
    match_end(play->match);
    library_unload(play->loaded);
    library_unload(play->rejected);
    return !play->replay_failed;
}

static void take_new_files(Play *play, Loaded *fresh) {
    Options options = play->asked;
    const char *refusal = fresh->cartridge.game ? library_settle_options(fresh, &options) : NULL;
    if (refusal) {
        diagnose(&fresh->diagnostics, file_place(&fresh->arena, fresh->path), PROBLEM_OPTIONS, refusal);
    }
    console_report(&fresh->diagnostics);
    library_unload(play->rejected);
    play->rejected = fresh->diagnostics.errors > 0 ? fresh : NULL;
    if (play->rejected) {
        play->problems = problems_list(&fresh->diagnostics);
        return;
    }
    Loaded *old = play->loaded;
    play->loaded = fresh;
    restart(play);
    library_unload(old);
    play->reloaded_at = play->shell->now;
    console_say("reloaded %s", fresh->path);
}

// Returns whether there is something new to show.
static bool reload_if_saved(Play *play) {
    Loaded *latest = play->rejected ? play->rejected : play->loaded;
    if (play->shell->now - play->checked_at < CHECK_FILES_EVERY) {
        return false;
    }
    play->checked_at = play->shell->now;
    if (!folder_has_changed(&latest->folder)) {
        return false;
    }
    Loaded *fresh = library_load(latest->path);
    if (fresh->folder.files_stamp != latest->folder.files_stamp ||
        fresh->folder.watched.count != latest->folder.watched.count ||
        fresh->diagnostics.errors != latest->diagnostics.errors) {
        take_new_files(play, fresh);
        return true;
    }
    // Something else in the folder changed, such as an editor's swap file or this game's own replay.
    latest->folder.watched_stamp = fresh->folder.watched_stamp;
    library_unload(fresh);
    return false;
}

static void run_ticks(Play *play) {
    play->owed += play->shell->elapsed;
    while (play->owed >= TICK_SECONDS) {
        play->owed -= TICK_SECONDS;
        Input inputs[MAX_SEATS];
        controls_read(&play->shell->controls, inputs);
        for (int seat = 0; seat < play->match->room->options.seats; seat++) {
            play->loaded->cartridge.game->front->steer(play->match->front, seat, &inputs[seat]);
        }
        match_step(play->match, inputs);
        if (room_outcome(play->match->room).over && play->ticks_over++ == 0) {
            play->menu = (Menu){.items = end_items, .count = COUNT_OF(end_items)};
            save_replay(play);
        }
    }
}

static void take_commands(Play *play, unsigned commands) {
    Controls *controls = &play->shell->controls;
    bool pauses = (commands & COMMAND_PAUSE) || ((commands & COMMAND_LOST_FOCUS) && !play->is_paused);
    if (pauses && play->ticks_over == 0) {
        play->is_paused = !play->is_paused;
        play->menu = (Menu){.title = "paused", .items = pause_items, .count = COUNT_OF(pause_items)};
        controls_forget(controls);
    }
    if (commands & COMMAND_RESTART) {
        restart(play);
    }
    // The mouse is only taken after a click, so that it stays free for the editor beside the window.
    bool is_playing = !play->is_paused && play->ticks_over == 0;
    play->wants_mouse_look = is_playing && (play->wants_mouse_look || (commands & COMMAND_CLICK));
    controls_capture_mouse(controls, play->wants_mouse_look &&
                                         play->loaded->cartridge.game->front->wants_mouse(play->match->front, 0));
}

// Returns the menu's item that was chosen, or "".
static const char *draw(Play *play, unsigned commands) {
    Shell *shell = play->shell;
    Ui ui = shell_begin_frame(shell);
    Moment moment = {.between = play->owed / TICK_SECONDS};
    for (int seat = 0; seat < MAX_VIEWPORTS && !play->is_paused && !play->rejected; seat++) {
        moment.devices[seat] = controls_device(&shell->controls, seat);
    }
    match_draw(play->match, &moment, &ui);
    bool has_menu = play->is_paused || play->ticks_over > TICKS_BEFORE_END_MENU;
    int chosen = has_menu ? menu_run(&play->menu, shell, &ui, commands) : -1;
    if (play->rejected) {
        problems_draw(&play->problems, &ui);
    }
    Ui fading = ui_faded(&ui, (play->reloaded_at + NOTICE_SECONDS - shell->now) / 0.4);
    ui_notice(&fading, ui_word(&ui, "reloaded"));
    shell_end_frame(shell);
    return chosen < 0 ? "" : play->menu.items[chosen];
}

bool play_frame(Play *play) {
    bool is_at_rest =
        play->is_paused && menu_is_at_rest(&play->menu) && play->shell->now > play->reloaded_at + NOTICE_SECONDS;
    unsigned commands = shell_poll(play->shell, is_at_rest);
    commands |= reload_if_saved(play) ? COMMAND_REDRAW : 0;
    take_commands(play, commands);
    if (!play->is_paused) {
        run_ticks(play);
    }
    const char *chosen = is_at_rest && !commands ? "" : draw(play, commands);
    if (text_equal(chosen, "resume")) {
        take_commands(play, COMMAND_PAUSE | (commands & COMMAND_CLICK));
    } else if (text_equal(chosen, "restart") || text_equal(chosen, "again")) {
        restart(play);
    } else if (text_equal(chosen, "fullscreen")) {
        window_toggle_fullscreen(&play->shell->window);
    }
    return !(commands & COMMAND_QUIT) && !text_equal(chosen, "quit");
}
