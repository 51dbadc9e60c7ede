// Whether a path can still be finished, and what to do next. It is a job like those of solver.h.
#pragma once

#include "puzzle/solver.h"

typedef enum AdviceKind {
    ADVICE_UNKNOWN,     // so far; or for good, after JOB_TOO_HARD
    ADVICE_GO_ON,       // to `junction`: the next one, or with no path yet a start
    ADVICE_GO_BACK,     // to `junction`, the last from which it can be finished
    ADVICE_OTHER_START, // nothing from this start can be finished, and from `junction` something can
    ADVICE_SOLVED,
    ADVICE_NO_SOLUTION,
} AdviceKind;

typedef struct Advice {
    AdviceKind kind;
    Junction junction;
} Advice;

typedef struct Adviser Adviser;

// `path` is legal so far, and may be empty.
Adviser *adviser_open(const Puzzle *puzzle, const Path *path);
JobStatus adviser_run(Adviser *adviser, int steps);
Advice adviser_advice(const Adviser *adviser);
void adviser_close(Adviser *adviser);
