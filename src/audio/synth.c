#include "audio/synth.h"

typedef enum Timbre { TIMBRE_PURE, TIMBRE_BELL, TIMBRE_REED, TIMBRE_NOISE } Timbre;

typedef struct Note {
    Timbre timbre;
    double start, length; // seconds
    double from, to;      // hertz; for noise, where it is cut off
    double volume;
} Note;

// clang-format off
static const char *const names[] = {"salto", "aterrizaje", "paso", "resorte", "recoger", "meta", "control", "percance", "victoria", "foco"};
static const Note sounds[][8] = {
    {{TIMBRE_REED, 0, 0.16, 260, 560, 0.13}},
    {{TIMBRE_PURE, 0, 0.11, 150, 60, 0.32}, {TIMBRE_NOISE, 0, 0.08, 1400, 300, 0.25}},
    {{TIMBRE_NOISE, 0, 0.045, 1100, 400, 0.13}},
    {{TIMBRE_REED, 0, 0.38, 150, 880, 0.18}, {TIMBRE_PURE, 0.03, 0.35, 225, 1320, 0.12}},
    {{TIMBRE_BELL, 0, 0.2, 784, 784, 0.17}, {TIMBRE_BELL, 0.05, 0.45, 1175, 1175, 0.17}},
    {{TIMBRE_BELL, 0, 0.3, 587, 587, 0.16}, {TIMBRE_BELL, 0.07, 0.3, 784, 784, 0.16},
                    {TIMBRE_BELL, 0.14, 0.3, 880, 880, 0.16}, {TIMBRE_BELL, 0.21, 0.8, 1175, 1175, 0.18}},
    {{TIMBRE_PURE, 0, 0.4, 440, 440, 0.18}, {TIMBRE_PURE, 0.1, 0.7, 659, 659, 0.18}},
    {{TIMBRE_REED, 0, 0.36, 420, 90, 0.2}, {TIMBRE_NOISE, 0, 0.25, 3000, 200, 0.3}},
    {{TIMBRE_REED, 0, 0.22, 392, 392, 0.14}, {TIMBRE_REED, 0.13, 0.22, 523, 523, 0.14},
                   {TIMBRE_REED, 0.26, 0.22, 587, 587, 0.14}, {TIMBRE_REED, 0.42, 1.3, 784, 784, 0.14},
                   {TIMBRE_BELL, 0.42, 1.5, 494, 494, 0.12}, {TIMBRE_BELL, 0.48, 1.5, 1175, 1175, 0.1},
                   {TIMBRE_PURE, 0.42, 1.5, 196, 196, 0.2}},
    {{TIMBRE_PURE, 0, 0.06, 700, 900, 0.12}},
};
// clang-format on

void synth_play(Synth *synth, const SoundCue *cue) {
    const Note *note = NULL;
    for (int i = 0; i < COUNT_OF(names); i++) {
        note = strcmp(names[i], cue->name) == 0 ? sounds[i] : note;
    }
    for (int i = 0; i < MAX_VOICES && note && note->length > 0; i++) {
        if (!synth->voices[i].note) {
            synth->voices[i] =
                (struct Voice){note, -(int)(note->start * SAMPLE_RATE), 0, exp2(cue->semitones / 12), cue->volume, 0};
            note++;
        }
    }
}

static double next_sample(Synth *synth, struct Voice *voice) {
    const Note *note = voice->note;
    double seconds = (double)voice->sample / SAMPLE_RATE;
    double left = 1 - seconds / note->length;
    double hertz = voice->pitch * note->to * pow(note->from / note->to, left);
    voice->phase += 2 * PI * hertz / SAMPLE_RATE;
    double wave = sin(voice->phase);
    if (note->timbre == TIMBRE_BELL) {
        wave = sin(voice->phase + 1.2 * left * left * sin(3 * voice->phase));
    } else if (note->timbre == TIMBRE_REED) {
        wave += sin(2 * voice->phase) / 4 + sin(3 * voice->phase) / 4;
    } else if (note->timbre == TIMBRE_NOISE) {
        voice->smoothed =
            lerp(voice->smoothed, random_between(&synth->random, -2, 2), lesser(2 * PI * hertz / SAMPLE_RATE, 1));
        wave = voice->smoothed;
    }
    // Four milliseconds of attack keep the start from clicking.
    return wave * lesser(seconds / 0.004, 1) * left * left * note->volume * voice->volume;
}

void synth_mix(Synth *synth, float *samples, int count) {
    memset(samples, 0, (size_t)count * sizeof *samples);
    for (struct Voice *voice = synth->voices; voice < synth->voices + MAX_VOICES; voice++) {
        for (int i = 0; i < count && voice->note; i++) {
            samples[i] += voice->sample < 0 ? 0 : (float)next_sample(synth, voice);
            voice->note = ++voice->sample < voice->note->length * SAMPLE_RATE ? voice->note : NULL;
        }
    }
    for (int i = 0; i < count; i++) {
        samples[i] = tanhf(samples[i]);
    }
}
