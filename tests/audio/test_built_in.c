#include "audio/listen.h"
#include "base/assets.h"
#include "base/text.h"
#include "package/files.h"

static void expect(const Sound *sound, const char *what, double value, double low, double high) {
    check_between(value, low, high, arena_format(&scratch, "the %s of %s", what, sound->name), __FILE__, __LINE__);
}

static double seconds_of(const Sound *sound) {
    return sound->length * sound->step;
}

// An effect is played once. A loop is heard for a second past its seam.
static Heard perform(const SoundBank *bank, const Sound *sound) {
    Mixer *mixer = mixer_create(&scratch, bank);
    if (sound->kind != SOUND_EFFECT) {
        mixer_play(mixer, &(Frame){.music = {.name = sound->name}});
        return hear(mixer, seconds_of(sound) + 1);
    }
    cue(mixer, (SoundCue){.name = sound->name, .volume = 1});
    Heard heard = hear(mixer, seconds_of(sound) + 4 + MASTER_RING_SECONDS);
    expect(sound, "sounding", mixer_render(mixer, (float[2 * BLOCK]){0}), 0, 0);
    return heard;
}

static double loudest_tenth(Heard heard) {
    double most = -INFINITY;
    for (int tenth = 0; tenth < heard.count * 10 / SAMPLE_RATE; tenth++) {
        most = greater(most, decibels(between(heard, tenth / 10.0, (tenth + 1) / 10.0)));
    }
    return most;
}

TEST(each_sound_is_heard_at_the_level_of_its_kind_and_never_limited) {
    static const double levels[SOUND_KIND_COUNT][2] = {{-37, -12}, {-33, -20}, {-26, -16}};
    const SoundBank *bank = bank_of(embedded_assets);
    assert_between(bank->sounds.count, 30, 1000);
    for (int i = 0; i < bank->sounds.count; i++) {
        const Sound *sound = &bank->sounds.items[i];
        Heard heard = perform(bank, sound);
        expect(sound, "peak", greater(peak(heard), peak(right_of(heard))), 0.03, 0.8);
        expect(sound, "loudness", loudest_tenth(heard), levels[sound->kind][0], levels[sound->kind][1]);
        expect(sound, "balance", decibels(heard) - decibels(right_of(heard)), -2, 2);
        if (sound->kind == SOUND_MUSIC) {
            expect(sound, "length", sound->length, 16 * 16, INFINITY);
        }
    }
}

// Noise and bright waves would hide a click, so here every instrument plays a sine, and those of noise are mute.
TEST(no_sound_clicks_as_it_starts_ends_or_loops) {
    const Wave *sine = wave_make(&scratch, (double[MAX_HARMONICS]){1});
    const SoundBank *bank = bank_of(embedded_assets);
    for (int i = 0; i < bank->sounds.count; i++) {
        const Sound *sound = &bank->sounds.items[i];
        for (Note *note = sound->notes.items; note < sound->notes.items + sound->notes.count; note++) {
            Instrument *plain = ARENA_NEW(&scratch, Instrument);
            *plain = *note->instrument;
            plain->volume = plain->wave ? plain->volume : 0;
            plain->wave = sine;
            note->instrument = plain;
        }
        expect(sound, "roughness", roughness(perform(bank, sound)), 0, 0.008);
    }
}

TEST(no_tune_runs_out_of_voices) {
    const SoundBank *bank = bank_of(embedded_assets);
    for (int i = 0; i < bank->sounds.count; i++) {
        const Sound *sound = &bank->sounds.items[i];
        Playback playback = {.sound = sound, .tempo = 1};
        int most = 0;
        do {
            playback_render(&playback, &(Bus){0}, 1);
            most = max_int(most, playback.voice_count);
        } while (playback.sound);
        expect(sound, "voices", most, 1, MAX_VOICES - 1);
    }
}

// On a line that plays a sound or sets a loop, every string but a label is taken for a sound's name.
static int check_names_in(const SoundBank *bank, const char *path, const char *text) {
    static const char *const signs[] = {"SoundCue",  "(Loop)",    " play(",     "play_sound(",
                                        "ui_sound(", "answer(ui", "music.name", "drone.name"};
    int count = 0;
    for (const char *end = NULL; (end = strchr(text, '\n')); text = end + 1) {
        const char *line = arena_copy(&scratch, text, (size_t)(end - text));
        const char *at = NULL;
        for (int i = 0; i < COUNT_OF(signs) && !at; i++) {
            at = strstr(line, signs[i]);
        }
        for (; at && (at = strchr(at, '"')) && strchr(at + 1, '"'); at = strchr(at + 1, '"') + 1, count++) {
            const char *name = arena_copy(&scratch, at + 1, strcspn(at + 1, "\""));
            bool is_label = at - line >= 4 && text_starts_with(at - 4, "ui, ") && strstr(line, "ui_word(");
            if (!is_label && !bank_find(bank, name)) {
                fail_msg("%s plays \"%s\", which is not in assets/sounds", path, name);
            }
        }
    }
    return count;
}

static int check_names_under(const SoundBank *bank, const char *path) {
    if (!path_is_folder(path)) {
        return check_names_in(bank, path, file_read(&scratch, path, 1, &(Diagnostics){.arena = &scratch})->data);
    }
    FileNames names;
    assert_null(folder_list(&scratch, path, &names));
    int count = 0;
    for (int i = 0; i < names.count; i++) {
        count += check_names_under(bank, path_join(&scratch, path, names.items[i]));
    }
    return count;
}

TEST(every_name_that_the_code_plays_exists) {
    assert_between(check_names_under(bank_of(embedded_assets), REPOSITORY "/src"), 9, INFINITY);
}

TEST(the_manual_lists_every_sound) {
    const SoundBank *bank = bank_of(embedded_assets);
    const Source *manual = file_read(&scratch, REPOSITORY "/docs/sound.md", 1, &(Diagnostics){.arena = &scratch});
    assert_non_null(manual);
    for (int i = 0; i < bank->sounds.count; i++) {
        assert_contains(manual->data, arena_format(&scratch, "`%s`", bank->sounds.items[i].name));
    }
}

RUN_TESTS(CASE(each_sound_is_heard_at_the_level_of_its_kind_and_never_limited),
          CASE(no_sound_clicks_as_it_starts_ends_or_loops), CASE(no_tune_runs_out_of_voices),
          CASE(every_name_that_the_code_plays_exists), CASE(the_manual_lists_every_sound))
