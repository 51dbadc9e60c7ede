// One sound while it plays, once or round and round: it starts the notes on time, or reads the recording.
#pragma once

#include "audio/voice.h"

enum { MAX_VOICES = 32 }; // of one sound; a further note is left out

// Start one by setting the members down to `tempo`. Those after `repeats` may change between blocks.
typedef struct Playback {
    const Sound *sound; // NULL once it has ended
    bool repeats;
    double pan, semitones;
    double tempo; // a recording ignores it: as on a tape, its speed goes with its pitch

    double position; // in the units of the sound's length
    int next_note;
    Gains gains; // at the end of the last block
    Voice voices[MAX_VOICES];
    int voice_count;
} Playback;

// Adds the next block, reaching `volume` at its end.
void playback_render(Playback *playback, Bus *bus, double volume);
