// What a frame asks the mixer for. Sounds go by name: those of assets/sounds, and a package's `sonidos/` files.
// A name that nothing has is silent.
#pragma once

// An effect, heard once.
typedef struct SoundCue {
    const char *name;
    int tick;      // so that a tick that is simulated again is not heard again
    double volume; // 1 as it was made
    double semitones;
    double pan; // from -1, left, to 1
} SoundCue;

// What goes on sounding for as long as each frame names it. The mixer cross-fades when the name changes, and glides
// to a new volume, pitch or tempo.
typedef struct Loop {
    const char *name; // NULL for silence
    double volume;    // zero means 1
    double semitones;
    double tempo; // 2 is twice as fast; zero means 1
} Loop;
