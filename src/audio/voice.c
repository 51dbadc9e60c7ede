#include "audio/voice.h"

#include "base/hash.h"

static const double SILENT = 0.001;          // 60 dB down, which is what an instrument's times are measured to
static const double HIGHEST_HERTZ = 20000;   // a little under half the sample rate
static const double CHORUS_PAN = 0.7;        // how far to each side its voices are
static const double VIBRATO_HERTZ = 5.5;     // a singer's rate
static const double VIBRATO_ONSET = 0.4;     // seconds until it is at its full depth
static const double FULL_TURN = 4294967296.; // of a voice's phase

const Wave *wave_make(Arena *arena, const double *harmonics) {
    float sine[WAVE_SIZE];
    for (int i = 0; i < WAVE_SIZE; i++) {
        sine[i] = sinf((float)(2 * PI / WAVE_SIZE) * (float)i);
    }
    double power = 0;
    for (int i = 0; i < MAX_HARMONICS; i++) {
        power += harmonics[i] * harmonics[i];
    }
    Wave *wave = ARENA_NEW(arena, Wave);
    for (int level = 0; level < WAVE_LEVELS; level++) {
        for (int harmonic = 1; harmonic <= 1 << level; harmonic++) {
            float strength = (float)(harmonics[harmonic - 1] / sqrt(greater(power, SILENT)));
            for (int i = 0; i <= WAVE_SIZE && strength != 0; i++) {
                wave->levels[level][i] += strength * sine[i * harmonic % WAVE_SIZE];
            }
        }
    }
    return wave;
}

Voice voice_start(const Note *note, int side) {
    const Instrument *instrument = note->instrument;
    double pan = clamp(instrument->pan + side * CHORUS_PAN, -1, 1);
    return (Voice){
        .note = note,
        .detune = side * instrument->chorus,
        .gains = gains_panned(instrument->volume * note->volume * (side ? sqrt(0.5) : 1), pan, instrument->echo),
        // No two drum hits are the same noise.
        .phase = instrument->wave ? 0 : (uint32_t)hash_mix((uint64_t)note->start * 3 + (uint64_t)(side + 2)),
    };
}

// What is left, after `seconds`, of something that takes `lifetime` to die away.
static double remainder_of(double seconds, double lifetime) {
    return seconds < 2 * lifetime ? exp2f((float)(log2(SILENT) * seconds / lifetime)) : 0;
}

static double next_level(const Voice *voice) {
    const Instrument *instrument = voice->note->instrument;
    if (voice->seconds < instrument->attack) {
        return ease(lesser((voice->seconds + BLOCK_SECONDS) / instrument->attack, 1));
    }
    bool is_released = instrument->release > 0 && voice->steps >= voice->note->length;
    double level = is_released
                       ? voice->level * remainder_of(BLOCK_SECONDS, instrument->release)
                       : lerp(instrument->sustain, voice->level, remainder_of(BLOCK_SECONDS, instrument->decay));
    return level > SILENT ? level : 0;
}

static double hertz_of(const Voice *voice, double semitones) {
    const Note *note = voice->note;
    const Instrument *instrument = note->instrument;
    double key = lerp(note->from, note->to, lesser(voice->steps / note->length, 1)) + voice->detune + semitones;
    if (instrument->drop != 0) {
        key += instrument->drop * remainder_of(voice->seconds, instrument->drop_time);
    }
    if (instrument->vibrato > 0) {
        double depth = instrument->vibrato * lesser(voice->seconds / VIBRATO_ONSET, 1);
        key += depth * sinf((float)(2 * PI * VIBRATO_HERTZ * voice->seconds));
    }
    return lesser(440 * exp2f((float)(key - 69) / 12), HIGHEST_HERTZ);
}

static void make_tone(Voice *voice, float *samples, double hertz) {
    enum { FRACTION_BITS = 32 - WAVE_BITS, ONE = 1 << FRACTION_BITS };
    int level = WAVE_LEVELS - 1;
    while (hertz * (1 << level) > SAMPLE_RATE / 2.0) {
        level--;
    }
    const float *table = voice->note->instrument->wave->levels[level];
    uint32_t step = (uint32_t)(hertz / SAMPLE_RATE * FULL_TURN);
    uint32_t phase = voice->phase;
    for (int i = 0; i < BLOCK; i++, phase += step) {
        const float *pair = table + (phase >> FRACTION_BITS);
        samples[i] = pair[0] + (pair[1] - pair[0]) * ((float)(int)(phase % ONE) / ONE);
    }
    voice->phase = phase;
}

static void make_noise(Voice *voice, float *samples) {
    uint32_t state = voice->phase;
    for (int i = 0; i < BLOCK; i++) {
        state = state * 1664525U + 1013904223U;
        samples[i] = (float)state * (float)(2 / FULL_TURN) - 1;
    }
    voice->phase = state;
}

// A state-variable filter with trapezoidal integrators, which stays stable however fast its frequency moves.
// Each new state is written straight in terms of the old ones, as that chain is what limits the speed.
static void filter(Voice *voice, float *samples, double hertz, bool passes_band) {
    float g = tanf((float)(PI / SAMPLE_RATE * lesser(hertz, HIGHEST_HERTZ)));
    float damping = (float)(1 / voice->note->instrument->resonance);
    float scale = 2 / (1 + g * (g + damping));
    float band_kept = scale - 1;
    float crossed = g * scale;
    float low_fed = g * crossed;
    float low_kept = 1 - low_fed;
    // A narrower band lets less of the noise through, which this makes up for.
    float band_gain = passes_band ? sqrtf(damping * (1 + g * g) / g) / 2 : 0;
    float low_gain = passes_band ? 0 : 0.5F;
    float band = voice->band;
    float low = voice->low;
    for (int i = 0; i < BLOCK; i++) {
        float next_band = (band_kept * band + crossed * samples[i]) - crossed * low;
        float next_low = (low_kept * low + low_fed * samples[i]) + crossed * band;
        samples[i] = band_gain * (band + next_band) + low_gain * (low + next_low);
        band = next_band;
        low = next_low;
    }
    voice->band = band;
    voice->low = low;
}

bool voice_render(Voice *voice, Bus *bus, double steps, double semitones) {
    const Instrument *instrument = voice->note->instrument;
    double hertz = hertz_of(voice, semitones);
    float samples[BLOCK];
    if (!instrument->wave) {
        make_noise(voice, samples);
        filter(voice, samples, hertz, true);
    } else {
        make_tone(voice, samples, hertz);
        if (instrument->open > 0) {
            double openness = remainder_of(voice->seconds, instrument->sweep);
            filter(voice, samples, hertz * lerp(instrument->closed, instrument->open, openness), false);
        }
    }
    float from = (float)voice->level;
    voice->level = next_level(voice);
    float to = (float)voice->level;
    block_add(bus->left, samples, from * voice->gains.left, to * voice->gains.left);
    block_add(bus->right, samples, from * voice->gains.right, to * voice->gains.right);
    block_add(bus->echo, samples, from * voice->gains.echo, to * voice->gains.echo);
    voice->steps += steps;
    voice->seconds += BLOCK_SECONDS;
    return voice->level > 0;
}
