// Keeps a game's files fresh while it is played. A reading with errors is kept beside the last good one.
#pragma once

#include "app/library.h"
#include "app/problems.h"

typedef struct Reloader {
    Loaded *loaded;
    Loaded *rejected; // a newer reading that had errors, or NULL
    ProblemList problems;
    Loaded *outgoing; // the reading before, until whatever uses it has moved on
    double checked_at;
} Reloader;

typedef enum Reload { RELOAD_NOTHING, RELOAD_REJECTED, RELOAD_TAKEN } Reload;

// Looks at the files a few times a second. New ones are taken if they can be played with `asked`.
Reload reloader_check(Reloader *reloader, const Options *asked, double now);
void reloader_close(Reloader *reloader);
