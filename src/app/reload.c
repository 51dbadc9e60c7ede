#include "app/reload.h"

#include "app/console.h"

static const double CHECK_FILES_EVERY = 0.2;

static Reload take_new_files(Reloader *reloader, Loaded *fresh, Options options) {
    library_check_options(fresh, options);
    console_report(&fresh->diagnostics);
    library_unload(reloader->rejected);
    reloader->rejected = fresh->diagnostics.errors > 0 ? fresh : NULL;
    if (reloader->rejected) {
        reloader->problems = problems_list(&fresh->diagnostics);
        return RELOAD_REJECTED;
    }
    library_unload(reloader->outgoing);
    reloader->outgoing = reloader->loaded;
    reloader->loaded = fresh;
    console_say("reloaded %s", fresh->path);
    return RELOAD_TAKEN;
}

Reload reloader_check(Reloader *reloader, const Options *asked, double now) {
    Loaded *latest = reloader->rejected ? reloader->rejected : reloader->loaded;
    if (now - reloader->checked_at < CHECK_FILES_EVERY) {
        return RELOAD_NOTHING;
    }
    reloader->checked_at = now;
    if (!folder_has_changed(&latest->folder)) {
        return RELOAD_NOTHING;
    }
    Loaded *fresh = library_load(latest->path);
    if (fresh->folder.files_stamp != latest->folder.files_stamp ||
        fresh->folder.watched.count != latest->folder.watched.count ||
        fresh->diagnostics.errors != latest->diagnostics.errors) {
        return take_new_files(reloader, fresh, *asked);
    }
    // Something else in the folder changed, such as an editor's swap file or this game's own replay.
    latest->folder.watched_stamp = fresh->folder.watched_stamp;
    library_unload(fresh);
    return RELOAD_NOTHING;
}

void reloader_close(Reloader *reloader) {
    library_unload(reloader->loaded);
    library_unload(reloader->rejected);
    library_unload(reloader->outgoing);
}
