#include "base/random.h"
#include "package/files.h"
#include "support/test.h"

static Save read_text(const char *text, int errors) {
    Diagnostics diagnostics = {.arena = &scratch};
    Save save = save_read(&scratch, source_of("save.json", text), &diagnostics);
    assert_int_equal(diagnostics.errors, errors);
    return save;
}

static const char *written(const Save *save) {
    Buffer out = {.arena = &scratch};
    save_write(save, &out);
    return out.data;
}

TEST(a_table_keeps_the_ten_best_in_order_and_the_older_of_a_tie_first) {
    Random random = {8};
    Save save = {.arena = &scratch};
    int counts[20] = {0};
    for (int date = 1; date <= 200; date++) {
        int points = random_below(&random, COUNT_OF(counts));
        int better = 0;
        for (int other = points; other < COUNT_OF(counts); other++) {
            better += counts[other];
        }
        counts[points]++;
        assert_int_equal(save_add_score(&save, "a", (Score){.points = points, .date = date}),
                         better < SCORES_KEPT ? better : -1);
        save = read_text(written(&save), 0);
    }
    assert_int_equal(save_table(&save, "a")->scores.count, SCORES_KEPT);
    assert_null(save_table(&save, "b"));
}

TEST(a_games_own_data_and_odd_names_come_back_as_they_were) {
    Save save = {.arena = &scratch};
    save_add_score(&save, "\"żółw\"\n/..", (Score){.points = 5, .level = 2, .date = 20270101});
    save_add_score(&save, "ma\xf1o", (Score){.points = 1});
    assert_non_null(save_table((Save[]){read_text(written(&save), 0)}, "ma\xf1o"));
    save = read_text(written(&save), 0);
    save_set_data(&save, quoted("{'seen': [1, 2]}"));
    Save again = read_text(written(&save), 0);
    assert_string_equal(written(&again), written(&save));
    assert_int_equal(save_table(&again, "\"żółw\"\n/..")->scores.items[0].level, 2);
    save_set_data(&again, quoted("{'seen': [1, 2]}"));
    assert_false(again.is_changed);
}

TEST(a_faulty_save_is_reported_and_gives_nothing) {
    Save save = read_text(
        quoted("{'formato': 1, 'tablas': [{'nombre': 'a', 'puntajes': [{'puntos': 9}, {'puntos': 'x'}]}]}"), 1);
    assert_int_equal(save.tables.count, 0);
}

TEST(the_sample_of_format_1_opens_whole) {
    Diagnostics diagnostics = {.arena = &scratch};
    const Source *file = file_read(&scratch, REPOSITORY "/tests/samples/save-1.json", 1, &diagnostics);
    Save save = read_text(file->data, 0);
    const ScoreTable *table = save_table(&save, "clasico/clasico");
    assert_true(table->scores.count == 2 && table->scores.items[0].points == 4390 &&
                table->scores.items[1].date == 20261225);
    assert_string_equal(written(&save), file->data);
}

RUN_TESTS(CASE(a_table_keeps_the_ten_best_in_order_and_the_older_of_a_tie_first),
          CASE(a_games_own_data_and_odd_names_come_back_as_they_were),
          CASE(a_faulty_save_is_reported_and_gives_nothing), CASE(the_sample_of_format_1_opens_whole))
