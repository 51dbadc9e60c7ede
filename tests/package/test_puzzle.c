// Puzzle files: each mistake's place and cause, the forms that users save, and writing.
#include "package/files.h"
#include "package/puzzle_reader.h"
#include "puzzle/judge.h"
#include "support/random_puzzle.h"
#include "support/test.h"

#define ROWS(rows) "{'formato': 1, 'filas': [" rows "]}"
#define ELEMENTS(entries) "{'formato': 1, 'filas': ['+-E', '|a|', 'S-+'], 'elementos': {" entries "}}"
#define TEN "'+', '|', '+', '|', '+', '|', '+', '|', '+', '|', "

// § marks where it must be reported.
static const struct Mistake {
    const char *text, *code, *says;
} mistakes[] = {
    {ROWS("'§o-E', '|.|', 'S-+'"), "board-character", "for a junction"},
    {ROWS("'+§=E', '|.|', 'S-+'"), "board-character", "for a corridor"},
    {ROWS("'+§─E', '|.|', 'S-+'"), "board-character", "U+2500"},
    {ROWS("'+\\u002dE', '|§0|', 'S-+'"), "board-character", "for a cell"},
    {ROWS("'+-E', '|§*|', 'S-+'"), "board-character", "for a cell"},
    {ROWS("'+-E', '|§\\t|', 'S-+'"), "board-character", "U+0009"},
    {ROWS("'+-E', '|.|', '+§S+'"), "board-character", "for a corridor"},
    {ROWS("'+-E', '|§a|', 'S-+'"), "board-letter", "\"a\""},
    {ROWS("'+-E§-', '|.|', 'S-+'"), "loose-corridor", "its right end"},
    {ROWS("' §xE', ' .|', 'S-+'"), "loose-corridor", "its left end"},
    {ROWS("'+-E', '|.|', 'S-+', '§*'"), "loose-corridor", "its foot"},
    {ROWS("'+-E', '|.|.§|', 'S-+'"), "loose-corridor", "either end"},
    {"{'formato': 1, 'filas': §['+-E']}", "no-start", "\"S\""},
    {"{'formato': 1, 'filas': §['S-+']}", "no-goal", "\"E\""},
    {"{'formato': 1, 'filas': §[]}", "too-few", "filas"},
    {"{'formato': 1, 'filas': §'S-E'}", "type", "a list"},
    {"§{'filas': ['S-E']}", "missing-key", "formato"},
    {"{'formato': §2, 'filas': ['S?E']}", "newer-format", "update"},
    {ROWS("§7, '|.|', 'S-+'"), "type", "a number"},
    {ROWS("'S-+-+-+-+-+-+-+-+-+-+§-E'"), "board-size", "wide"},
    {ROWS(TEN TEN "'S', '§|', 'E'"), "board-size", "tall"},
    {ROWS("'', '§+-E', '|.|', 'S-+'"), "board-shifted", "blank row"},
    {ROWS("' §+-E', ' |.|', ' S-+'"), "board-shifted", "space"},
    {ROWS("'+-E', '|.|', '§s-+'"), "spelling", "\"S\""},
    {ELEMENTS("'a': {'numero': 1}, §'b': {'numero': 1}"), "unused-element", "\"b\""},
    {ELEMENTS("'a': {'numero': 1}, §'1': {'numero': 1}"), "bad-name", "one letter"},
    {ELEMENTS("'a': {'numero': 1}, §'ab': {'numero': 1}"), "bad-name", "one letter"},
    {ELEMENTS("'a': {'numero': 1}, §'a': {'numero': 2}"), "duplicate-key", "\"a\""},
    {ELEMENTS("'a': §'verde'"), "type", "an object"},
    {ELEMENTS("'a': §{}"), "element-kind", "one of the keys"},
    {ELEMENTS("'a': {'estrella': 'rosa', §'numero': 3}"), "element-kind", "both a star and a number"},
    {ELEMENTS("'a': {§'estrela': 'rosa'}"), "unknown-key", "did you mean \"estrella\""},
    {ELEMENTS("'a': {'estrella': §'rojo'}"), "unknown-value", "rosa"},
    {ELEMENTS("'a': §{'figura': 'circulo'}"), "missing-key", "color"},
    {ELEMENTS("'a': §{'carta': 'rey'}"), "missing-key", "palo"},
    {ELEMENTS("'a': {'numero': 3, §'gira': true}"), "no-effect", "only on a shape"},
    {ELEMENTS("'a': {'numero': §100}"), "range", "1 to 99"},
    {ELEMENTS("'a': {'numero': §1.5}"), "range", "whole"},
    {ELEMENTS("'a': {'forma': ['#§x']}"), "shape", "\"x\""},
    {ELEMENTS("'a': {'forma': §['..']}"), "shape", "0 squares"},
    {ELEMENTS("'a': {'forma': §['#######', '######']}"), "shape", "13 squares"},
    {ELEMENTS("'a': {'forma': ['#.', '.§#']}"), "shape", "not connected"},
    {"{'formato': 1, 'filas': ['+-E', '|§A|', 'S-+', ' a'], 'elementos': {'a': {'numero': 1}}}", "board-letter",
     "did you mean \"a\""},
};

TEST(each_mistake_is_reported_once_and_where_it_is) {
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        const struct Mistake *mistake = &mistakes[i];
        int offset = (int)(strstr(mistake->text, "§") - mistake->text);
        const char *text = quoted("%.*s%s", offset, mistake->text, mistake->text + offset + strlen("§"));
        Diagnostics found = {.arena = &scratch};
        Puzzle puzzle;
        bool is_valid = puzzle_read(&scratch, &puzzle, source_of("p.json", text), &found);
        const Diagnostic *first = found.list.items;
        if (found.list.count != 1 || !text_equal(first->code, mistake->code) ||
            !strstr(first->message, mistake->says) || (int)first->place.offset != offset) {
            Buffer report = {.arena = &scratch};
            diagnostics_print(&found, &report);
            fail_msg("%s gave:\n%s", mistake->text, buffer_string(&report));
        }
        assert_int_equal(is_valid, first->severity == SEVERITY_WARNING);
    }
}

TEST(every_fault_of_a_package_is_found_in_one_pass) {
    const char *report = report_of(PACKAGE(
        "juego.json", "{'formato': 1, 'id': 'm', 'reglas': 'mazer', 'escenaInicial': 'set/0'}", "acertijos/set/01.json",
        "{'formato': 1, 'filas': [\n'+?+-',\n'|a|b'], 'elementos': {\n'b': {'forma': ['#.#']}}}", "acertijos/x.json",
        "{"));
    const char *expected[] = {"no puzzle \"set/0\"", "01.json:2:3: error", "01.json:2:5: error", "01.json:3:3: error",
                              "01.json:4:20: error", "[no-start]",         "[no-goal]",          "x.json:1:2: error"};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_contains(report, expected[i]);
    }
}

TEST(puzzles_are_in_order_of_key_and_are_read_only_for_mazer) {
    const Contents *contents =
        cartridge_of(PACKAGE("juego.json", "{'formato': 1, 'id': 'm', 'reglas': 'mazer'}", "acertijos/a-2.json",
                             ROWS("'S-E'"), "acertijos/a.json", ROWS("'S-E'"), "acertijos/a/1.json", ROWS("'S-E'")))
            .contents;
    const char *keys[] = {"a", "a-2", "a/1"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_string_equal(contents->puzzles.items[i]->key, keys[i]);
        assert_int_equal(names_find(&contents->puzzle_names, keys[i]), i);
    }
    assert_string_equal(
        report_of(PACKAGE("juego.json", "{'formato': 1, 'id': 'm', 'reglas': 'qix'}", "acertijos/a.json", "{")), "");
}

static const Puzzle *puzzle_of(const char *text) {
    Puzzle *puzzle = ARENA_NEW(&scratch, Puzzle);
    assert_true(puzzle_read(&scratch, puzzle, source_of("p.json", text), &(Diagnostics){.arena = &scratch}));
    return puzzle;
}

static const char *text_of(const Puzzle *puzzle) {
    Buffer out = {.arena = &scratch};
    puzzle_write(&out, puzzle);
    return out.data;
}

TEST(a_file_as_users_save_it_is_the_same_puzzle) {
    const char *clean = "{'formato': 1, 'filas': ['+-ExE', '|a|', 'S-+'], 'elementos': {'a': {'forma': ['#.', '##']}}}";
    const char *saved =
        "\xef\xbb\xbf// mine\r\n{'Formato': 1.0,\r\n'FILAS': ['+-eXE  ', '-ñ|\\t', 's-+\\r', '', ' ',],\r\n"
        "'Elementos': {'ñ': {'Forma': ['...', ' # ', '.##', ''], 'gira': false}}}\r\n";
    assert_string_equal(text_of(puzzle_of(quoted("%s", saved))), text_of(puzzle_of(quoted("%s", clean))));
}

static void assert_same_element(const Element *a, const Element *b) {
    assert_int_equal(a->kind, b->kind);
    assert_true(a->hue == b->hue || (a->kind != ELEMENT_STAR && a->kind != ELEMENT_FIGURE));
    assert_true(a->form == b->form || a->kind != ELEMENT_FIGURE);
    assert_true((a->rank == b->rank && a->suit == b->suit) || a->kind != ELEMENT_CARD);
    assert_true(a->number == b->number || a->kind != ELEMENT_NUMBER);
    if (a->kind == ELEMENT_SHAPE) {
        assert_memory_equal(&a->shape, &b->shape, offsetof(Polyomino, turns) + sizeof(bool));
    }
}

static void assert_reads_back(const Puzzle *puzzle) {
    const Puzzle *again = puzzle_of(text_of(puzzle));
    assert_memory_equal(again->places, puzzle->places, sizeof puzzle->places);
    for (int row = 0; row < MOST_CELLS_ACROSS; row++) {
        for (int column = 0; column < MOST_CELLS_ACROSS; column++) {
            assert_same_element(&puzzle->elements[row][column], &again->elements[row][column]);
        }
    }
}

TEST(what_is_written_reads_back_the_same) {
    Random random = {1};
    Puzzle puzzle;
    for (int i = 0; i < 500; i++) {
        puzzle_make_valid(&puzzle, &random, 1 + i % 6, 1 + i / 6 % 6);
        assert_reads_back(&puzzle);
    }
    // More different elements than the alphabet has letters.
    puzzle_make_empty(&puzzle, MOST_CELLS_ACROSS, MOST_CELLS_ACROSS);
    for (int i = 0; i < 99; i++) {
        puzzle.elements[i / 10][i % 10] = (Element){ELEMENT_NUMBER, .number = i + 1};
    }
    assert_reads_back(&puzzle);

    puzzle.id.text = "a \"b\"";
    puzzle.name.translations[LANGUAGE_PL].text = "Próbka\\";
    const Puzzle *again = puzzle_of(text_of(&puzzle));
    assert_string_equal(again->id.text, "a \"b\"");
    assert_string_equal(again->name.translations[LANGUAGE_PL].text, "Próbka\\");
}

TEST(a_mutated_file_is_refused_with_a_reason_or_can_be_judged_and_written) {
    static const char typed[] = "+SE*-|x .19abgh#\"[]{},:0\n\xc3";
    Random random = {2};
    const Source *sample = file_read(&scratch, REPOSITORY "/tests/samples/puzzle-1.json", 1, NULL);
    int accepted = 0;
    for (int i = 0; i < 10000; i++) {
        char *text = arena_copy(&scratch, sample->data, sample->size);
        for (int changes = 1 + i % 3; changes > 0; changes--) {
            char *at = text + random_below(&random, (int)strlen(text));
            if (random_below(&random, 4) == 0) {
                memmove(at, at + 1, strlen(at));
            } else {
                *at = typed[random_below(&random, sizeof typed - 1)];
            }
        }
        Diagnostics found = {.arena = &scratch};
        Puzzle puzzle;
        if (!puzzle_read(&scratch, &puzzle, source_of("p.json", text), &found)) {
            Buffer report = {.arena = &scratch};
            diagnostics_print(&found, &report);
            assert_contains(report.data, ": error: ");
            continue;
        }
        Path path = random_walk(&puzzle, &random, 20);
        Verdict verdict;
        assert_int_equal(judge_path(&puzzle, &path, &verdict), verdict.count == 0);
        assert_reads_back(&puzzle);
        accepted++;
    }
    assert_between(accepted, 100, 5000);
}

RUN_TESTS(CASE(each_mistake_is_reported_once_and_where_it_is), CASE(every_fault_of_a_package_is_found_in_one_pass),
          CASE(puzzles_are_in_order_of_key_and_are_read_only_for_mazer),
          CASE(a_file_as_users_save_it_is_the_same_puzzle), CASE(what_is_written_reads_back_the_same),
          CASE(a_mutated_file_is_refused_with_a_reason_or_can_be_judged_and_written))
