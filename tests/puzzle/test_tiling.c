#include "puzzle/tiling.h"
#include "support/random_puzzle.h"
#include "support/test.h"

static Polyomino turned(const Polyomino *shape) {
    Polyomino turn = {.width = shape->height, .height = shape->width, .squares = shape->squares, .turns = shape->turns};
    for (int y = 0; y < shape->height; y++) {
        for (int x = 0; x < shape->width; x++) {
            turn.rows[x] |= (uint16_t)((shape->rows[y] >> x & 1) << (shape->height - 1 - y));
        }
    }
    return turn;
}

typedef LIST(Cells) Placements;

static Placements placements_of(Polyomino shape) {
    Placements all = {0};
    for (int turn = 0; turn < (shape.turns ? 4 : 1); turn++, shape = turned(&shape)) {
        for (int i = 0; i < (MOST_CELLS_ACROSS + 1 - shape.width) * (MOST_CELLS_ACROSS + 1 - shape.height); i++) {
            Cells piece = 0;
            for (int y = 0; y < shape.height; y++) {
                piece |= shape.rows[y] * cells_at(i % (MOST_CELLS_ACROSS + 1 - shape.width),
                                                  y + i / (MOST_CELLS_ACROSS + 1 - shape.width));
            }
            LIST_PUSH(&scratch, all, piece);
        }
    }
    return all;
}

static bool plainly_fits(const Placements *shapes, int count, Cells empty) {
    for (int i = 0; count > 0 && i < shapes->count; i++) {
        if (!(shapes->items[i] & ~empty) && plainly_fits(shapes + 1, count - 1, empty ^ shapes->items[i])) {
            return true;
        }
    }
    return count == 0 && !empty;
}

// Grown a cell at a time from anywhere on the largest board, edges included.
static Cells random_area(Random *random, int size) {
    int first = random_below(random, MOST_CELLS_ACROSS * MOST_CELLS_ACROSS);
    Cells area = cells_at(first % MOST_CELLS_ACROSS, first / MOST_CELLS_ACROSS);
    while (cells_count(area) < size) {
        int at = random_below(random, MOST_CELLS_ACROSS * MOST_CELLS_ACROSS);
        area |= cells_at(at % MOST_CELLS_ACROSS, at / MOST_CELLS_ACROSS) &
                (area << 1 | area >> 1 | area << CELL_STRIDE | area >> CELL_STRIDE);
    }
    return area;
}

TEST(tiling_agrees_with_trying_every_place_for_every_shape_and_shows_a_true_one) {
    Random random = {2};
    int fitted = 0;
    for (int round = 0; round < 3000; round++) {
        static Puzzle puzzle;
        Polyomino shapes[4];
        Placements placements[4];
        int count = 1 + round % COUNT_OF(shapes);
        int size = 0;
        for (int i = 0; i < count; i++) {
            shapes[i] = random_polyomino(&random, 1 + random_below(&random, 5));
            placements[i] = placements_of(shapes[i]);
            size += shapes[i].squares;
        }
        Cells area = random_area(&random, size);
        puzzle_make_empty(&puzzle, MOST_CELLS_ACROSS, MOST_CELLS_ACROSS);
        Cells rest = area;
        for (int i = 0; i < count; i++, rest &= rest - 1) {
            puzzle.elements[cells_first(rest) / CELL_STRIDE][cells_first(rest) % CELL_STRIDE] =
                (Element){ELEMENT_SHAPE, .shape = shapes[i]};
        }
        Tiling tiling;
        assert_int_equal(tiling_fit(&puzzle, area, &tiling), plainly_fits(placements, count, area) ? FIT_YES : FIT_NO);
        for (int i = 0; i < tiling.count; i++) {
            assert_true(plainly_fits(&placements[i], 1, tiling.pieces[i]) && !(tiling.pieces[i] & ~area));
            area ^= tiling.pieces[i];
        }
        assert_true(tiling.count == 0 || area == 0);
        fitted += tiling.count > 0;
        arena_free(&scratch);
    }
    assert_between(fitted, 500, 2500);
}

static Fit fit_whole_board(Polyomino shape, Cells without) {
    static Puzzle puzzle;
    puzzle_make_empty(&puzzle, MOST_CELLS_ACROSS, MOST_CELLS_ACROSS);
    Cells area = 0;
    int left = (MOST_CELLS_ACROSS * MOST_CELLS_ACROSS - cells_count(without)) / shape.squares;
    for (int i = 0; i < MOST_CELLS_ACROSS * MOST_CELLS_ACROSS; i++) {
        Cells cell = cells_at(i % MOST_CELLS_ACROSS, i / MOST_CELLS_ACROSS) & ~without;
        area |= cell;
        if (cell && left-- > 0) {
            puzzle.elements[i / MOST_CELLS_ACROSS][i % MOST_CELLS_ACROSS] = (Element){ELEMENT_SHAPE, .shape = shape};
        }
    }
    return tiling_fit(&puzzle, area, NULL);
}

TEST(the_classic_impossible_boards_are_decided) {
    const Polyomino domino = {{3}, 2, 1, 2, true};
    assert_int_equal(fit_whole_board(domino, 0), FIT_YES);
    assert_int_equal(fit_whole_board(domino, cells_at(0, 0) | cells_at(9, 9)), FIT_NO);
    assert_int_equal(fit_whole_board((Polyomino){{15}, 4, 1, 4, true}, 0), FIT_NO);
    assert_int_equal(fit_whole_board((Polyomino){{7, 2}, 3, 2, 4, true}, 0), FIT_NO);
}

RUN_TESTS(CASE(tiling_agrees_with_trying_every_place_for_every_shape_and_shows_a_true_one),
          CASE(the_classic_impossible_boards_are_decided))
