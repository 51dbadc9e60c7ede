// Runs a mixer with no device, and measures what comes out.
#pragma once

#include "audio/mixer.h"
#include "audio/score.h"
#include "support/test.h"

typedef struct Heard {
    const float *samples; // of one side, every other one
    int count;
} Heard;

static inline SoundBank *bank_of(const Source *files) {
    Diagnostics diagnostics = {.arena = &scratch};
    SoundBank *bank = ARENA_NEW(&scratch, SoundBank);
    *bank = scores_read(&scratch, files, &diagnostics);
    Buffer report = {.arena = &scratch};
    diagnostics_print(&diagnostics, &report);
    assert_string_equal(buffer_string(&report), "");
    return bank;
}

static inline const Source *score_of(const char *text) {
    Source *files = ARENA_ARRAY(&scratch, Source, 2);
    files[0] = *source_of("test.json", quoted("%s", text));
    files[0].path = "sounds/test.json";
    return files;
}

static inline void cue(Mixer *mixer, SoundCue what) {
    mixer_play(mixer, &(Frame){.sounds = {&what, 1, 1}});
}

// The left side of the next `seconds`.
static inline Heard hear(Mixer *mixer, double seconds) {
    int blocks = round_to_int(seconds / BLOCK_SECONDS);
    float *frames = ARENA_ARRAY(&scratch, float, 2 * BLOCK * blocks);
    for (int i = 0; i < blocks; i++) {
        mixer_render(mixer, frames + 2 * BLOCK * i);
    }
    return (Heard){frames, blocks * BLOCK};
}

static inline Heard right_of(Heard left) {
    return (Heard){left.samples + 1, left.count};
}

static inline Heard between(Heard heard, double from, double to) {
    int first = round_to_int(from * SAMPLE_RATE);
    return (Heard){heard.samples + 2 * first, min_int(round_to_int(to * SAMPLE_RATE), heard.count) - first};
}

// Infinite if any sample is not a number.
static inline double peak(Heard heard) {
    double most = 0;
    for (int i = 0; i < heard.count; i++) {
        most = isnan(heard.samples[2 * i]) ? INFINITY : greater(most, fabsf(heard.samples[2 * i]));
    }
    return most;
}

static inline double decibels(Heard heard) {
    double sum = 0;
    for (int i = 0; i < heard.count; i++) {
        sum += heard.samples[2 * i] * heard.samples[2 * i];
    }
    return 10 * log10(sum / heard.count + 1e-20);
}

// The amplitude of one frequency.
static inline double strength(Heard heard, double hertz) {
    double real = 0;
    double imaginary = 0;
    for (int i = 0; i < heard.count; i++) {
        double windowed = heard.samples[2 * i] * (1 - cos(2 * PI * i / heard.count));
        real += windowed * cos(2 * PI * hertz * i / SAMPLE_RATE);
        imaginary += windowed * sin(2 * PI * hertz * i / SAMPLE_RATE);
    }
    return 2 * hypot(real, imaginary) / heard.count;
}

// The largest third difference. Tones of the pitches of music have next to none, and a click has about twice its size.
static inline double roughness(Heard heard) {
    double most = 0;
    for (const float *at = heard.samples; at < heard.samples + 2 * (heard.count - 3); at += 2) {
        most = greater(most, fabsf(at[0] - 3 * at[2] + 3 * at[4] - at[6]));
    }
    return most;
}
