// Tapes: inputs written as text, one "TICK SEAT CONTROL..." a line.
#pragma once

#include "base/diagnostics.h"
#include "base/input.h"

typedef struct TapeLine {
    int tick;
    int seat; // from 0
    Input input;
} TapeLine;

typedef struct Tape {
    LIST(TapeLine) lines;
    int next;
} Tape;

// Reports every faulty line, and leaves it out.
Tape tape_parse(Arena *arena, const Source *source, int seats, Diagnostics *diagnostics);

// Turns the inputs of the tick before into those of `tick`. Call it for each tick in order, from zeroed inputs.
void tape_play(Tape *tape, int tick, Input inputs[MAX_SEATS]);
