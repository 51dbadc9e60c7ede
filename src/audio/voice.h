// One note while it sounds: a wavetable or noise, through a filter and an envelope.
#pragma once

#include "audio/bus.h"

typedef struct Voice {
    const Note *note;
    double steps;   // how much of the note's length has passed
    double seconds; // since it began
    double detune;  // semitones
    double level;   // of the envelope
    Gains gains;
    uint32_t phase;  // 2^32 is a cycle; for noise, the generator's state
    float band, low; // the filter's state
} Voice;

// `harmonics` are the strengths of the first MAX_HARMONICS. Every wave comes out with the power of a sine.
const Wave *wave_make(Arena *arena, const double *harmonics);

// `side` is 0, or -1 and 1 for the two voices of a chorus.
Voice voice_start(const Note *note, int side);
// Adds a block that lasts `steps` of the note's length. Returns false once the note has died away.
bool voice_render(Voice *voice, Bus *bus, double steps, double semitones);
