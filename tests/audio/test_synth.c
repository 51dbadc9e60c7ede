#include "audio/synth.h"
#include "support/test.h"

enum { SECONDS = 3, LENGTH = SECONDS * SAMPLE_RATE };

static double loudest(const float *samples, int from, int to) {
    double peak = 0;
    for (int i = from; i < to; i++) {
        peak = greater(peak, fabs((double)samples[i]));
    }
    return peak;
}

TEST(each_sound_is_heard_starts_softly_and_ends) {
    float *samples = ARENA_ARRAY(&scratch, float, LENGTH);
    const char *names[] = {"salto", "victoria", "foco"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Synth synth = {0};
        synth_play(&synth, &(SoundCue){.name = names[i], .volume = 1});
        synth_mix(&synth, samples, LENGTH);
        assert_between(loudest(samples, 0, LENGTH), 0.03, 0.8);
        assert_between(loudest(samples, 0, 4), 0, 0.02);
        assert_near(loudest(samples, LENGTH - SAMPLE_RATE, LENGTH), 0, 0);
    }
}

TEST(more_sounds_than_voices_do_not_clip) {
    float *samples = ARENA_ARRAY(&scratch, float, SAMPLE_RATE);
    Synth synth = {0};
    for (int i = 0; i < 3 * MAX_VOICES; i++) {
        synth_play(&synth, &(SoundCue){.name = "victoria", .volume = 1});
    }
    synth_mix(&synth, samples, SAMPLE_RATE);
    assert_between(loudest(samples, 0, SAMPLE_RATE), 0.5, 1);
}

RUN_TESTS(CASE(each_sound_is_heard_starts_softly_and_ends), CASE(more_sounds_than_voices_do_not_clip))
