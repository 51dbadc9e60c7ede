// Makes the built-in sounds from a few notes each, and mixes those that are playing.
#pragma once

#include "base/random.h"
#include "frame/frame.h"

enum { SAMPLE_RATE = 48000, MAX_VOICES = 48 };

// A zeroed one is silent and ready.
typedef struct Synth {
    struct Voice {
        const struct Note *note; // NULL if it is free
        int sample;              // negative until the note begins
        double phase, pitch, volume;
        double smoothed; // the noise's filter
    } voices[MAX_VOICES];
    Random random;
} Synth;

void synth_play(Synth *synth, const SoundCue *cue);
// One channel, from -1 to 1.
void synth_mix(Synth *synth, float *samples, int count);
