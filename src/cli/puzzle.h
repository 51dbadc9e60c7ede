// What the commands under `dedalo puzzle` share: a clock for long work.
#pragma once

#include "cli/commands.h"
#include "puzzle/solver.h"

// A job is given this many steps between two looks at the clock: about a millisecond's worth.
enum { STEPS_A_TURN = 10000 };

extern const Subcommand puzzle_generate_command;
extern const Option timeout_options[];

typedef struct Vigil {
    const char *work; // such as "counting"
    double started, limit, shown_at;
    bool has_terminal, is_showing;
} Vigil;

// Complains of a faulty --timeout.
Vigil vigil_start(Arguments *arguments, const char *work);
// Whether the job should have another turn. On a terminal it shows the time taken and `share`, unless that is negative.
bool vigil_goes_on(Vigil *vigil, JobStatus status, double share);
// Takes the progress off the screen, to make way for other output.
void vigil_hide(Vigil *vigil);
// Whether the job was done. If time ran out, or with `too_hard` if the job gave up, it says so.
bool vigil_end(Vigil *vigil, JobStatus status, const char *too_hard);
