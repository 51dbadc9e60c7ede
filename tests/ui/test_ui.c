#include "support/test.h"

static Ui blank_ui(int width, int height) {
    Frame *frame = ARENA_NEW(&scratch, Frame);
    *frame = (Frame){.arena = &scratch, .font = font_open(&scratch)};
    frame_begin(frame, width, height);
    return ui_begin(frame, words_load(&scratch, LANGUAGE_EN));
}

TEST(every_language_has_every_word_and_the_font_has_its_letters) {
    Ui ui = blank_ui(1280, 720);
    Glyph missing = font_glyph(ui.frame->font, WEIGHT_BOLD, 100, 0x10ffff);
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        Words words = words_load(&scratch, (Language)language);
        assert_int_equal(words.table->texts.count, words.table->keys.count);
        for (int i = 0; i < words.table->texts.count; i++) {
            assert_non_null(words.table->texts.items[i]);
            for (const char *at = quoted("%s←→↑↓×…", words.table->texts.items[i]); *at;) {
                Glyph glyph = font_glyph(ui.frame->font, WEIGHT_BOLD, 100, utf8_next(&at));
                assert_false(glyph.advance == missing.advance && glyph.top == missing.top &&
                             glyph.width == missing.width);
                font_make_room(ui.frame->font);
            }
        }
    }
}

TEST(text_is_drawn_on_whole_pixels_and_cut_or_wrapped_to_its_width) {
    Ui ui = blank_ui(1777, 1001);
    TextStyle style = {17, WEIGHT_REGULAR, RGB_PAPEL, ALIGN_LEFT, 120};
    assert_between(ui_text(&ui, 0.3, 20.7, style, "Zażółć gęślą jaźń, y después el niño"), 90, 120);
    assert_near(ui_paragraph(&ui, 0, 50, style, "Zażółć gęślą jaźń, y después el niño"), 4 * 17 * 1.4, 1e-9);
    for (int i = 0; i < ui.frame->marks.count; i++) {
        const Mark *mark = &ui.frame->marks.items[i];
        assert_true(mark->rect.x == floor(mark->rect.x) && mark->rect.y == floor(mark->rect.y) &&
                    mark->rect.width == mark->cel.width);
        assert_between(mark->rect.x + mark->rect.width, 0, 122 * ui.scale);
    }
}

TEST(a_full_atlas_is_emptied_between_frames) {
    Font *font = blank_ui(9, 9).frame->font;
    int size = 1;
    while (font_glyph(font, WEIGHT_BOLD, size, 'W').width > 0) {
        size++;
    }
    font_make_room(font);
    assert_true(size > 50 && font_glyph(font, WEIGHT_BOLD, size, 'W').width > 0);
}

RUN_TESTS(CASE(every_language_has_every_word_and_the_font_has_its_letters),
          CASE(text_is_drawn_on_whole_pixels_and_cut_or_wrapped_to_its_width),
          CASE(a_full_atlas_is_emptied_between_frames))
