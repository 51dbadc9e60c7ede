#include "base/random.h"
#include "support/test.h"

static const char *faults_in(const char *text) {
    Diagnostics diagnostics = {.arena = &scratch};
    Buffer printed = {.arena = &scratch};
    json_parse(&scratch, source_of("f", text), &diagnostics);
    diagnostics_print(&diagnostics, &printed);
    return buffer_string(&printed);
}

static Json *parsed(const char *text) {
    assert_string_equal(faults_in(text), "");
    return json_parse(&scratch, source_of("f", text), &(Diagnostics){.arena = &scratch});
}

TEST(values_keep_their_byte_spans) {
    const char *text = "{ \"a\" : [1, -2.5e1, true], \"b\": \"\\u00f1\\ud83d\\ude00\\n\" }";
    const Json *root = parsed(text);
    const Json *number = json_item(json_member(root, "a"), 1);
    assert_true(number->number == -25);
    assert_memory_equal(text + number->start, "-2.5e1", number->end - number->start);
    assert_int_equal(json_member(root, "a")->key_start, 2);
    assert_string_equal(json_member(root, "b")->string, "ñ😀\n");
    assert_int_equal(json_character_place(json_member(root, "b"), 2).offset, strstr(text, "\\n") - text);
}

TEST(a_byte_order_mark_comments_and_trailing_commas_are_accepted) {
    const Json *root = parsed("\xef\xbb\xbf// one\r\n{/* two */\"a\": [1, 2,], // three\r\"b\": \"//\",}\r\n/**/");
    assert_int_equal(json_member(root, "a")->count, 2);
    assert_string_equal(json_member(root, "b")->string, "//");
}

TEST(each_fault_has_its_place_and_cause) {
    const char *cases[][3] = {
        {"", "f:1:1:", "the end of the file [syntax]"},
        {"{\"a\": 1\n \"b\": 2}", "f:2:2:", "expected a comma"},
        {"{\r\n\"ñ\" 1}", "f:2:5:", "expected \":\""},
        {"\xef\xbb\xbf[,]", "f:1:2:", "expected a value"},
        {"[1,\r\r 2 x]", "f:3:4:", "[syntax]"},
        {"{a: 1}", "f:1:2:", "a key in double quotes"},
        {"{“a”: 1}", "f:1:2:", "straight double quotes"},
        {"[1,\xc2\xa0 2]", "f:1:4:", "no-break space"},
        {"[\"abc\n\"]", "f:1:2:", "no closing quote"},
        {"[\"c:\\x\"]", "f:1:5:", "escape"},
        {"[\"\\u0000\"]", "f:1:3:", "escape"},
        {"[\"\\ud800\"]", "f:1:3:", "escape"},
        {"[.5]", "f:1:2:", "numbers are written"},
        {"[01]", "f:1:2:", "numbers are written"},
        {"[True]", "f:1:2:", "small letters"},
        {"[1] 2", "f:1:5:", "expected the end of the file"},
        {"[1] /* ", "f:1:5:", "never closed"},
        {"[1e999]", "f:1:2:", "[not-finite]"},
        {"[NaN, -Infinity]", "f:1:7:", "[not-finite]"},
        {"{\"a\": 1, \"a\": 2}", "f:1:10:", "[duplicate-key]"},
        {"[\"a\xf1o\"]", "f:1:4:", "save it as UTF-8 [encoding]"},
        {"\xff\xfe{", "f:1:1:", "[encoding]"},
        {"[\"\xed\xa0\x80\"]", "f:1:3:", "[encoding]"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(faults_in(cases[i][0]), cases[i][1]);
        assert_contains(faults_in(cases[i][0]), cases[i][2]);
    }
}

TEST(the_caret_is_under_the_place_and_control_characters_are_defused) {
    assert_string_equal(faults_in("\t[\"ñ\" x]"),
                        "f:1:7: error: expected a comma or \"]\", but found \"x\" [syntax]\n [\"ñ\" x]\n      ^\n");
    assert_null(strchr(faults_in("{\"\\u001b[2J\": 1, /*\x1b*/ \"\\u001b[2J\": 2}"), '\x1b'));
}

TEST(nesting_stops_at_sixty_four) {
    char text[131] = {0};
    memset(text, '[', 65);
    memset(text + 65, ']', 65);
    assert_contains(faults_in(text), "f:1:65: error: values are nested 65 deep; the limit is 64 [too-deep]");
    text[129] = '\0';
    parsed(text + 1);
}

TEST(a_large_object_still_finds_its_duplicate) {
    Buffer text = {.arena = &scratch};
    for (int i = 0; i < 5000; i++) {
        buffer_format(&text, "%s\"k%d\": 0", i ? ",\n" : "{", i == 4999 ? 3 : i);
    }
    assert_contains(faults_in(quoted("%s}", text.data)), "f:5000:1: error: duplicate key \"k3\"");
}

TEST(what_is_written_is_read_back) {
    Random random = {1};
    for (int round = 0; round < 500; round++) {
        char text[33] = {0};
        for (int i = 0, size = 0; i < 8; i++) {
            size += utf8_encode(1 + random_below(&random, i % 2 ? 0x7f : 0xd000), text + size);
        }
        double number = random_between(&random, -5000, 5000);
        Buffer out = {.arena = &scratch};
        JsonWriter writer = {.out = &out, .spread_depth = round % 2};
        json_open(&writer, NULL, '{');
        json_put_text(&writer, text, text);
        json_put_number(&writer, "n", number);
        json_put_number(&writer, "zero", -1e-9);
        json_close(&writer, '}');
        const Json *root = parsed(out.data);
        assert_string_equal(json_member(root, text)->string, text);
        assert_near(json_member(root, "n")->number, number, 1e-6);
        assert_contains(out.data, "\"zero\": 0");
    }
}

RUN_TESTS(CASE(values_keep_their_byte_spans), CASE(a_byte_order_mark_comments_and_trailing_commas_are_accepted),
          CASE(each_fault_has_its_place_and_cause),
          CASE(the_caret_is_under_the_place_and_control_characters_are_defused), CASE(nesting_stops_at_sixty_four),
          CASE(a_large_object_still_finds_its_duplicate), CASE(what_is_written_is_read_back))
