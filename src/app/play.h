// The screen where a game is played: pausing, playing again, and reloading when its files are saved.
#pragma once

#include "app/library.h"
#include "app/match.h"
#include "app/menu.h"
#include "app/problems.h"

typedef struct Play {
    Shell *shell;
    Options asked;           // as the user gave them, before a game's defaults
    const char *replay_path; // NULL if it is not recorded
    bool replay_failed;
    int saved_ticks;

    Loaded *loaded;
    Loaded *rejected; // a newer reading that had errors, or NULL
    ProblemList problems;
    double checked_at, reloaded_at;

    Match *match;
    double owed; // seconds of game that have passed and are not yet a whole tick
    bool is_paused;
    bool wants_mouse_look;
    int ticks_over;
    Menu menu;
} Play;

// Takes over `loaded`, which must be playable with `asked`.
Play play_begin(Shell *shell, Loaded *loaded, const Options *asked, const char *replay_path);
// One frame. Returns false when the player leaves.
bool play_frame(Play *play);
// Returns false if the replay could not be saved.
bool play_end(Play *play);
