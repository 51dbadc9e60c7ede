#include "base/random.h"
#include "support/test.h"

TEST(numbers_and_blocks_are_read_back) {
    Random random = {4};
    for (int round = 0; round < 2000; round++) {
        uint64_t bits = random_bits(&random) >> round % 64;
        Buffer out = {.arena = &scratch};
        buffer_unsigned(&out, bits);
        size_t start = out.size;
        buffer_signed(&out, round % 2 ? (int64_t)bits : (int64_t)~bits);
        buffer_add(&out, arena_alloc(&scratch, 300, 1), (size_t)round % 300);
        buffer_close_block(&out, start);
        Cursor cursor = {.data = out.data, .size = out.size};
        assert_true(cursor_unsigned(&cursor, UINT64_MAX) == bits);
        Cursor block = cursor_block(&cursor);
        assert_true(cursor_signed(&block, INT64_MIN, INT64_MAX) == (round % 2 ? (int64_t)bits : (int64_t)~bits));
        assert_int_equal(block.size - block.at, round % 300);
        assert_false(cursor.failed || cursor_has_more(&cursor));
    }
}

TEST(a_cursor_fails_for_good_past_its_end_or_its_range) {
    Cursor cursor = {.data = "\x05\x01", .size = 2};
    assert_true(cursor_block(&cursor).failed);
    assert_int_equal(cursor_fixed(&cursor, 1), 0);
    cursor = (Cursor){.data = "\x09", .size = 1};
    assert_int_equal(cursor_unsigned(&cursor, 8), 0);
    assert_true(cursor.failed);
}

TEST(words_forgive_capitals_accents_and_spaces_and_suggest_the_nearest) {
    const char *const words[] = {"caja", "cuna", "tamano", "mirarCamara", NULL};
    assert_int_equal(text_find_word(words, " CUÑA "), 1);
    assert_int_equal(text_find_word(words, "taman\xcc\x83o"), 2);
    assert_int_equal(text_find_word(words, "mirarcámara"), 3);
    assert_int_equal(text_find_word(words, "cu na"), -1);
    assert_string_equal(nearest_word(words, "cnua"), "cuna");
    assert_null(nearest_word(words, "piramide"));
}

RUN_TESTS(CASE(numbers_and_blocks_are_read_back), CASE(a_cursor_fails_for_good_past_its_end_or_its_range),
          CASE(words_forgive_capitals_accents_and_spaces_and_suggest_the_nearest))
