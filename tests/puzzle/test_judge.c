// Paths as text, and areas. The verdicts that pin the rules down are in cases/, which tests/cli/test_puzzle.py runs.
#include "puzzle/judge.h"
#include "support/random_puzzle.h"
#include "support/test.h"

TEST(a_path_reads_back_from_its_text) {
    Random random = {1};
    for (int i = 0; i < 1000; i++) {
        Puzzle puzzle;
        puzzle_make_random(&puzzle, &random, 1 + i % 6, 1 + i / 6 % 6);
        Path path = random_walk(&puzzle, &random, 1 + i % 40);
        Path again;
        char text[PATH_TEXT_SIZE];
        path_format(text, &path);
        assert_int_equal(path_parse(&puzzle, text, &again, NULL), PATH_LEGAL);
        assert_true(path_equal(&path, &again));
    }
}

TEST(the_longest_path_fits_and_one_move_more_is_illegal) {
    Puzzle puzzle;
    puzzle_make_empty(&puzzle, MOST_CELLS_ACROSS, MOST_CELLS_ACROSS);
    puzzle.places[20][20] |= PLACE_START;
    const char *typed = "10,10:LLLLLLLLLL";
    for (int row = 0; row < MOST_CELLS_ACROSS; row++) {
        typed = arena_format(&scratch, "%sU%s", typed, row % 2 ? "LLLLLLLLLL" : "RRRRRRRRRR");
    }
    Path path;
    Site fault;
    char text[PATH_TEXT_SIZE];
    assert_int_equal(path_parse(&puzzle, arena_format(&scratch, "%sL", typed), &path, &fault), PATH_ILLEGAL);
    assert_true(fault.column == -1 && fault.row == 0 && path.length == MOST_JUNCTIONS);
    path_format(text, &path);
    assert_string_equal(text, typed);
}

TEST(case_and_spaces_are_forgiven_and_nothing_else) {
    const char *malformed[] = {"", "0,1", "0:R", "0;1:R", "0,1:RX", "-1,1:R", "0,1,2:R", "0.0,1:R", "99999999999,1:R"};
    Puzzle puzzle;
    puzzle_make_empty(&puzzle, 1, 1);
    Verdict verdict;
    assert_true(judge_text(&puzzle, " 0, 1: r U\r\n", &verdict) && verdict.is_solved);
    assert_true(judge_text(&puzzle, "500,1:R", &verdict) && verdict.broken[0].rule == RULE_PATH);
    for (int i = 0; i < COUNT_OF(malformed); i++) {
        assert_false(judge_text(&puzzle, malformed[i], &verdict));
    }
}

static bool runs_along(const Path *path, Site side) {
    for (int i = 1; i < path->length; i++) {
        Site corridor = corridor_site(path->junctions[i - 1], path->junctions[i]);
        if (corridor.column == side.column && corridor.row == side.row) {
            return true;
        }
    }
    return false;
}

static void flood(const Puzzle *puzzle, const Path *path, Site cell, Cells *area) {
    static const Site ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    if (!site_flags(puzzle, cell) || *area & cells_at(cell.column / 2, cell.row / 2)) {
        return;
    }
    *area |= cells_at(cell.column / 2, cell.row / 2);
    for (const Site *way = ways; way < ways + COUNT_OF(ways); way++) {
        if (!runs_along(path, (Site){cell.column + way->column, cell.row + way->row})) {
            flood(puzzle, path, (Site){cell.column + 2 * way->column, cell.row + 2 * way->row}, area);
        }
    }
}

TEST(areas_are_what_a_plain_flood_finds) {
    Random random = {2};
    for (int i = 0; i < 1000; i++) {
        Puzzle puzzle;
        puzzle_make_random(&puzzle, &random, 1 + i % 10, 1 + i / 10 % 10);
        Path path = random_walk(&puzzle, &random, MOST_JUNCTIONS);
        Areas areas;
        areas_find(&puzzle, &path, &areas);
        Cells seen = 0;
        int count = 0;
        for (int cell = 0; cell < puzzle.columns * puzzle.rows; cell++) {
            Cells area = 0;
            flood(&puzzle, &path, (Site){cell % puzzle.columns * 2 + 1, cell / puzzle.columns * 2 + 1}, &area);
            if (area & ~seen) {
                assert_true(count < areas.count && areas.cells[count++] == area);
            }
            seen |= area;
        }
        assert_int_equal(count, areas.count);
    }
}

RUN_TESTS(CASE(a_path_reads_back_from_its_text), CASE(the_longest_path_fits_and_one_move_more_is_illegal),
          CASE(case_and_spaces_are_forgiven_and_nothing_else), CASE(areas_are_what_a_plain_flood_finds))
