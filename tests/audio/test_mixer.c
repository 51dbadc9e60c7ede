#include "audio/listen.h"
#include "base/random.h"

static const double SMOOTH = 0.002;

static Mixer *start(void) {
    return mixer_create(
        &scratch,
        bank_of(score_of(
            "{'instruments': {'organ': {'volume': 0.2, 'sustain': 1, 'release': 0.02}, 'blip': {'decay': 0.05},"
            "                 'saw': {'wave': 'saw', 'sustain': 1, 'release': 0.02}, 'far': {'decay': 0.05, 'echo': 1}},"
            " 'effects': {'a': {'step': 4, 'organ': 'a4'}, 'b': {'step': 4, 'organ': 'a5'}, 'c': {'step': 4, 'organ': 'a3'},"
            "             'buzz': {'step': 1, 'saw': 'a7'}, 'shout': {'far': 'a4'}},"
            " 'drones': {'beat': {'step': 0.25, 'blip': 'a5'}}}")));
}

static void set_music(Mixer *mixer, Loop music) {
    mixer_play(mixer, &(Frame){.music = music});
}

static Heard hear_cue(SoundCue what) {
    Mixer *mixer = start();
    cue(mixer, what);
    return between(hear(mixer, 0.3), 0.1, 0.3);
}

static int count_beats(Heard heard) {
    int beats = 0;
    int quiet = SAMPLE_RATE;
    for (int i = 0; i < heard.count; i++) {
        bool is_loud = fabsf(heard.samples[2 * i]) > 0.02;
        beats += is_loud && quiet > SAMPLE_RATE / 50;
        quiet = is_loud ? 0 : quiet + 1;
    }
    return beats;
}

TEST(a_cue_has_its_pitch_volume_and_side) {
    assert_near(strength(hear_cue((SoundCue){.name = "a", .volume = 1}), 440), 0.2, 0.002);
    assert_near(strength(hear_cue((SoundCue){.name = "a", .volume = 0.5, .semitones = 7}), 659.26), 0.1, 0.002);
    Heard left = hear_cue((SoundCue){.name = "a", .volume = 1, .pan = -1});
    assert_near(peak(left), 0.2 * sqrt(2), 0.002);
    assert_near(peak(right_of(left)), 0, 1e-9);
}

TEST(a_cue_is_heard_within_three_milliseconds) {
    Mixer *mixer = start();
    cue(mixer, (SoundCue){.name = "a", .volume = 1});
    assert_between(peak(hear(mixer, 0.003)), 0.01, 0.2);
}

TEST(an_unknown_name_is_silent) {
    Mixer *mixer = start();
    cue(mixer, (SoundCue){.name = "nothing", .volume = 1});
    cue(mixer, (SoundCue){.volume = 1});
    set_music(mixer, (Loop){.name = "nothing"});
    assert_false(mixer_render(mixer, (float[2 * BLOCK]){0}));
}

TEST(high_notes_do_not_alias) {
    Heard heard = hear_cue((SoundCue){.name = "buzz", .volume = 1});
    assert_between(strength(heard, 2 * 3520), 0.03, 0.05);
    for (int harmonic = 7; harmonic <= 13; harmonic++) {
        assert_between(strength(heard, SAMPLE_RATE - harmonic * 3520), 0, 1e-4);
    }
}

TEST(the_echo_differs_between_the_sides_and_dies_before_the_mixer_rests) {
    Mixer *mixer = start();
    cue(mixer, (SoundCue){.name = "shout", .volume = 1});
    Heard heard = hear(mixer, 3);
    assert_between(peak(between(heard, 0.09, 0.12)), 0.01, 0.1);
    assert_between(peak(right_of(between(heard, 0.09, 0.12))), 0, 0.001);
    assert_between(peak(between(heard, MASTER_RING_SECONDS, 3)), 0, 1e-4);
    assert_false(mixer_render(mixer, (float[2 * BLOCK]){0}));
}

TEST(each_slider_rules_its_own_sounds) {
    Mixer *mixer = start();
    mixer_set_volumes(mixer, 0.5, 1);
    SoundCue effect = {.name = "c", .volume = 1};
    mixer_play(mixer, &(Frame){.music = {.name = "a"}, .drone = {.name = "b"}, .sounds = {&effect, 1, 1}});
    Heard heard = hear(mixer, 0.2);
    assert_near(strength(heard, 440), 0.2, 0.002);
    assert_near(strength(heard, 880), 0.05, 0.002);
    assert_near(strength(heard, 220), 0.05, 0.002);
    mixer_set_volumes(mixer, 0, 0);
    assert_between(roughness(hear(mixer, 7)), 0, SMOOTH);
    assert_false(mixer_render(mixer, (float[2 * BLOCK]){0}));
    set_music(mixer, (Loop){.name = "c"});
    assert_false(mixer_is_playing(mixer));
    mixer_set_volumes(mixer, 1, 1);
    heard = hear(mixer, 1);
    assert_near(strength(between(heard, 0, 0.2), 440), 0, 1e-4);
    assert_near(strength(between(heard, 0.8, 1), 220), 0.2, 0.002);
}

TEST(a_new_name_cross_fades_at_a_steady_power) {
    Mixer *mixer = start();
    set_music(mixer, (Loop){.name = "a"});
    double before = decibels(between(hear(mixer, 0.2), 0.1, 0.2));
    set_music(mixer, (Loop){.name = "b"});
    Heard heard = hear(mixer, 1);
    assert_between(roughness(heard), 0, SMOOTH);
    assert_near(strength(between(heard, 0.3, 0.4), 440), 0.141, 0.005);
    assert_near(decibels(between(heard, 0.3, 0.4)), before, 0.2);
    assert_near(strength(between(heard, 0.8, 1), 440), 0, 1e-4);
    assert_near(strength(between(heard, 0.8, 1), 880), 0.2, 0.002);
    set_music(mixer, (Loop){0});
    assert_near(peak(between(hear(mixer, 1), 0.8, 1)), 0, 1e-9);
}

TEST(a_loop_that_is_missed_for_a_frame_goes_on_from_where_it_was) {
    Mixer *mixer = start();
    set_music(mixer, (Loop){.name = "beat"});
    hear(mixer, 0.1);
    set_music(mixer, (Loop){0});
    hear(mixer, 0.02);
    set_music(mixer, (Loop){.name = "beat"});
    assert_int_equal(count_beats(hear(mixer, 0.12)), 0);
    assert_int_equal(count_beats(hear(mixer, 0.05)), 1);
}

TEST(pitch_glides_and_tempo_leaves_it_alone) {
    Mixer *mixer = start();
    set_music(mixer, (Loop){.name = "a"});
    hear(mixer, 0.1);
    set_music(mixer, (Loop){.name = "a", .semitones = 12, .tempo = 2});
    Heard heard = hear(mixer, 1);
    assert_between(strength(between(heard, 0, 0.04), 880), 0, 0.01);
    assert_near(strength(between(heard, 0.8, 1), 880), 0.2, 0.002);
    for (int tempo = 1; tempo <= 3; tempo++) {
        mixer = start();
        set_music(mixer, (Loop){.name = "beat", .tempo = tempo});
        assert_int_equal(count_beats(hear(mixer, 9.98)), 40 * tempo);
    }
}

TEST(one_effect_too_many_fades_out_the_oldest) {
    Mixer *mixer = start();
    cue(mixer, (SoundCue){.name = "c", .volume = 1});
    cue(mixer, (SoundCue){.name = "a", .volume = 1});
    hear(mixer, 0.1);
    for (int i = 0; i < MAX_EFFECTS - 1; i++) {
        cue(mixer, (SoundCue){.name = "b", .volume = 0.1});
    }
    Heard heard = hear(mixer, 0.3);
    assert_between(roughness(heard), 0, SMOOTH);
    assert_near(strength(between(heard, 0.1, 0.3), 220), 0, 1e-4);
    assert_near(strength(between(heard, 0.1, 0.3), 440), 0.2, 0.002);
    assert_near(strength(between(heard, 0.1, 0.3), 880), 0.02 * (MAX_EFFECTS - 1), 0.003);
}

TEST(the_limiter_turns_down_without_distorting_and_recovers) {
    Mixer *mixer = start();
    for (int i = 0; i < 100; i++) {
        cue(mixer, (SoundCue){.name = "a", .volume = 4});
    }
    Heard heard = hear(mixer, 5);
    assert_between(peak(heard), 0.9, 0.96);
    assert_between(strength(between(heard, 0.1, 0.3), 3 * 440), 0, 0.002);
    cue(mixer, (SoundCue){.name = "a", .volume = 1});
    assert_near(peak(hear(mixer, 0.1)), 0.2, 0.002);
}

TEST(names_that_change_on_every_frame_do_not_click) {
    static const char *const names[] = {"a", "b", "c", NULL};
    Mixer *mixer = start();
    Random random = {1};
    enum { BLOCKS = 4000 };
    float *frames = ARENA_ARRAY(&scratch, float, 2 * BLOCK * BLOCKS);
    for (int i = 0; i < BLOCKS; i++) {
        if (random_below(&random, 30) == 0) {
            Frame frame = {.music.name = names[random_below(&random, 4)]};
            frame.drone.name = names[random_below(&random, 4)];
            mixer_play(mixer, &frame);
        }
        mixer_render(mixer, frames + 2 * BLOCK * i);
    }
    assert_between(peak((Heard){frames, BLOCKS * BLOCK}), 0.2, 0.9);
    assert_between(roughness((Heard){frames, BLOCKS * BLOCK}), 0, SMOOTH);
}

TEST(wild_numbers_stay_within_range) {
    static const double wild[] = {0, 1, -1, 1e-300, 1e300, -1e300, INFINITY, -INFINITY, NAN, 30};
    static const char *const names[] = {"a", "buzz", "shout", "beat"};
    Mixer *mixer = start();
    Random random = {2};
    for (int i = 0; i < 500; i++) {
        double n[5];
        for (int j = 0; j < COUNT_OF(n); j++) {
            n[j] = wild[random_below(&random, COUNT_OF(wild))];
        }
        SoundCue what = {names[i % 4], 0, n[0], n[1], n[2]};
        mixer_set_volumes(mixer, n[3], n[4]);
        mixer_play(mixer, &(Frame){.sounds = {&what, 1, 1}, .music = {names[i / 9 % 4], n[1], n[2], n[0]}});
        assert_between(peak(hear(mixer, 0.01)), 0, 1);
    }
}

RUN_TESTS(CASE(a_cue_has_its_pitch_volume_and_side), CASE(a_cue_is_heard_within_three_milliseconds),
          CASE(an_unknown_name_is_silent), CASE(high_notes_do_not_alias),
          CASE(the_echo_differs_between_the_sides_and_dies_before_the_mixer_rests),
          CASE(each_slider_rules_its_own_sounds), CASE(a_new_name_cross_fades_at_a_steady_power),
          CASE(a_loop_that_is_missed_for_a_frame_goes_on_from_where_it_was),
          CASE(pitch_glides_and_tempo_leaves_it_alone), CASE(one_effect_too_many_fades_out_the_oldest),
          CASE(the_limiter_turns_down_without_distorting_and_recovers),
          CASE(names_that_change_on_every_frame_do_not_click), CASE(wild_numbers_stay_within_range))
