#include "audio/listen.h"

static const Source *score_with(const char *section, const char *parts) {
    return score_of(arena_format(
        &scratch,
        "{'instruments': {'one': {}, 'two': {}}, 'patterns': {'p': 'c4 .', 'q': ['@p^2', '@p'], 'o': '@o', 'e': ''},\n"
        "'%s': {'s': {\n%s}}}",
        section, parts));
}

// Each note as "start:length from>to volume".
static const char *notes_of(const char *section, const char *parts) {
    const Sound *sound = bank_find(bank_of(score_with(section, parts)), "s");
    Buffer text = {.arena = &scratch};
    for (const Note *note = sound->notes.items; note < sound->notes.items + sound->notes.count; note++) {
        buffer_format(&text, "%d:%d %d>%d %g, ", note->start, note->length, note->from, note->to, note->volume);
    }
    buffer_format(&text, "%d steps of %g", sound->length, sound->step);
    return text.data;
}

static const char *faults_of(const Source *files) {
    Diagnostics diagnostics = {.arena = &scratch};
    scores_read(&scratch, files, &diagnostics);
    Buffer report = {.arena = &scratch};
    diagnostics_print(&diagnostics, &report);
    return buffer_string(&report);
}

TEST(notes_rests_slides_and_accents) {
    assert_string_equal(notes_of("effects", "'one': 'a4  bb3:2! .:3 f#2>b2?', 'bpm': 150"),
                        "0:1 69>69 1, 1:2 58>58 1.4, 6:1 42>47 0.5, 7 steps of 0.1");
    assert_string_equal(notes_of("effects", "'one': ['c4+c4:16 |', 'd4'], 'volume': 2"),
                        "0:16 60>60 2, 0:16 60>60 2, 16:1 62>62 2, 17 steps of 0.05");
}

TEST(patterns_nest_repeat_and_transpose) {
    assert_string_equal(notes_of("effects", "'one': '@q^-12*2'"),
                        "0:1 50>50 1, 2:1 48>48 1, 4:1 50>50 1, 6:1 48>48 1, 8 steps of 0.05");
}

TEST(a_short_part_goes_round_only_in_a_loop) {
    const char *parts = "'one': 'c4:2', 'two': '. d4:3'";
    assert_string_equal(notes_of("music", parts), "0:2 60>60 1, 1:3 62>62 1, 2:2 60>60 1, 4 steps of 0.05");
    assert_string_equal(notes_of("effects", parts), "0:2 60>60 1, 1:3 62>62 1, 4 steps of 0.05");
}

TEST(a_fault_in_a_sound_has_its_place_and_cause) {
    static const char *const cases[][3] = {
        {"'one': 'c4 h4'", ":3:12:", "expected a note"},
        {"'one': 'c4 d'", ":3:13:", "needs its octave"},
        {"'one': 'c4:0'", ":3:12:", "needs a number from 1"},
        {"'one': 'c4:99999999999'", ":3:12:", "needs a number from 1"},
        {"'one': 'c4d4'", ":3:11:", "expected a space"},
        {"'one': 'c4:15 |'", ":3:15:", "15 steps into a bar"},
        {"'one': '@z'", ":3:10:", "no pattern \"z\""},
        {"'one': '@o'", ":1:", "contains itself"},
        {"'one': '@e*9'", ":3:", "is empty"},
        {"'one': '@p*4000'", ":1:", "256 bars"},
        {"'one': 4", ":3:8:", "a string"},
        {"'one': '.'", ":2:", "no notes"},
        {"'onne': 'c4'", ":3:1:", "did you mean \"one\""},
        {"'one': 'c4', 'bpm': 0", ":3:21:", "from 20 to 400"},
        {"'one': 'c4:2', 'two': 'c4:3'", ":2:", "2 steps does not fit"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *report = faults_of(score_with("music", cases[i][0]));
        assert_contains(report, cases[i][1]);
        assert_contains(report, cases[i][2]);
    }
}

TEST(other_faults_are_named) {
    assert_contains(faults_of(score_of("[]")), "must be an object");
    assert_contains(faults_of(score_of("{'efects': {}}")), "did you mean \"effects\"");
    assert_contains(faults_of(score_of("{'instruments': {'i': {'wave': 'kazoo'}}}")), "a wave is sine");
    assert_contains(faults_of(score_of("{'instruments': {'i': {'wave': [1, 'x']}}}")), "a wave is sine");
    assert_contains(faults_of(score_of("{'instruments': {'i': {'atack': 1}}}")), "unknown key");
    assert_contains(faults_of(score_of("{'instruments': {'i': {'sustain': 1}}}")), "needs the key \"release\"");
    Source twice[3] = {*score_with("music", "'one': 'c4'"), *score_with("music", "'one': 'c4'")};
    assert_contains(faults_of(twice), "another instrument");
}

RUN_TESTS(CASE(notes_rests_slides_and_accents), CASE(patterns_nest_repeat_and_transpose),
          CASE(a_short_part_goes_round_only_in_a_loop), CASE(a_fault_in_a_sound_has_its_place_and_cause),
          CASE(other_faults_are_named))
