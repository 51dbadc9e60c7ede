#include "app/console.h"
#include "cli/puzzle.h"
#include "platform/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define SECONDS_BETWEEN_REPORTS 0.25
#define ERASE_LINE "\r\033[K"

const Option timeout_options[] = {
    {"--timeout", "S", "Gives up after S seconds, such as 30 or 0.5, and exits 1. Default: never."},
    {0},
};

Vigil vigil_start(Arguments *arguments, const char *work) {
    Vigil vigil = {.work = work, .started = system_seconds(), .limit = INFINITY, .has_terminal = isatty(STDERR_FILENO)};
    const char *text = arguments_text(arguments, "--timeout");
    if (text) {
        char *end;
        vigil.limit = strtod(text, &end);
        if (*end || !(vigil.limit > 0)) {
            arguments_complain(arguments, "--timeout takes a number of seconds above 0, such as 2.5, not \"%s\"", text);
        }
    }
    return vigil;
}

bool vigil_goes_on(Vigil *vigil, JobStatus status, double share) {
    double taken = system_seconds() - vigil->started;
    if (status != JOB_WORKING || taken >= vigil->limit) {
        return false;
    }
    if (vigil->has_terminal && taken >= vigil->shown_at + SECONDS_BETWEEN_REPORTS) {
        fprintf(stderr, ERASE_LINE "%s: %.1f s", vigil->work, taken);
        if (share >= 0) {
            fprintf(stderr, ", %d%% of the board", (int)(100 * share));
        }
        vigil->shown_at = taken;
        vigil->is_showing = true;
    }
    return true;
}

void vigil_hide(Vigil *vigil) {
    if (vigil->is_showing) {
        fputs(ERASE_LINE, stderr);
    }
    vigil->is_showing = false;
}

bool vigil_end(Vigil *vigil, JobStatus status, const char *too_hard) {
    vigil_hide(vigil);
    if (status == JOB_WORKING) {
        console_say("time ran out: %s was not finished after the --timeout of %g s", vigil->work, vigil->limit);
    } else if (status == JOB_TOO_HARD) {
        console_say("%s", too_hard);
    }
    return status == JOB_DONE;
}
