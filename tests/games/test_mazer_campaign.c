// The bundled puzzles: each can be solved, no two are alike, and each lesson's tempting path fails by its rule.
#include "package/contents.h"
#include "package/folder.h"
#include "puzzle/difficulty.h"
#include "puzzle/judge.h"
#include "support/test.h"

static const Contents *campaign(void) {
    Diagnostics faults = {.arena = &scratch};
    Folder *folder = ARENA_NEW(&scratch, Folder);
    *folder = folder_read(&scratch, REPOSITORY "/games/mazer", &faults);
    assert_int_equal(faults.errors, 0);
    return cartridge_of(&folder->package).contents;
}

static const Puzzle *puzzle_called(const Contents *contents, const char *key) {
    int index = names_find(&contents->puzzle_names, key);
    assert_true(index >= 0);
    return contents->puzzles.items[index];
}

static Found solutions_of(const Puzzle *puzzle, int wanted) {
    Search *search = search_open(puzzle, NULL, wanted);
    while (search_run(search, INT32_MAX) == JOB_WORKING) {
    }
    Found found = *search_found(search);
    search_close(search);
    return found;
}

TEST(the_judge_accepts_the_solvers_path_for_every_puzzle) {
    const Contents *contents = campaign();
    for (int i = 0; i < contents->puzzles.count; i++) {
        const Puzzle *puzzle = contents->puzzles.items[i];
        Found found = solutions_of(puzzle, 1);
        if (found.count == 0 || !judge_path(puzzle, &found.paths[0], &(Verdict){0})) {
            fail_msg("%s is not solved", puzzle->key);
        }
    }
}

// ---- Symmetry

// The first four turn, and the rest mirror as well.
enum { TURNS = 4, SYMMETRIES = 8 };

// Where a symmetry takes a site of the box that reaches from 0,0 to `last`.
static uint64_t site_print(Site site, Site last, int symmetry) {
    site.column = symmetry >= TURNS ? last.column - site.column : site.column;
    for (int turn = 0; turn < symmetry % TURNS; turn++) {
        site = (Site){last.row - site.row, site.column};
        last = (Site){last.row, last.column};
    }
    return hash_int(hash_int(0, site.column), site.row);
}

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

// A print is a sum of hashes, so the order of its parts does not matter.
static uint64_t shape_print(const Polyomino *shape, int symmetry) {
    uint64_t print = 0;
    for (int row = 0; row < shape->height; row++) {
        for (int column = 0; column < shape->width; column++) {
            if (shape->rows[row] >> column & 1) {
                print += site_print((Site){column, row}, (Site){shape->width - 1, shape->height - 1}, symmetry);
            }
        }
    }
    return print;
}

static uint64_t shape_print_however_turned(const Polyomino *shape, int symmetry) {
    uint64_t print = UINT64_MAX;
    for (int turn = 0; turn < TURNS; turn++) {
        print = least(print, shape_print(shape, symmetry / TURNS * TURNS + turn));
    }
    return print;
}

static uint64_t element_print(const Element *element, int symmetry) {
    const Polyomino *shape = &element->shape;
    const int traits[] = {element->kind, element->hue, element->form, element->suit, element->number, shape->turns};
    uint64_t print = shape->turns ? shape_print_however_turned(shape, symmetry) : shape_print(shape, symmetry);
    for (int i = 0; i < COUNT_OF(traits); i++) {
        print = hash_int(print, traits[i]);
    }
    return print;
}

static uint64_t board_print(const Puzzle *puzzle, int symmetry) {
    Site last = {2 * puzzle->columns, 2 * puzzle->rows};
    uint64_t print = 0;
    for (int row = 0; row <= last.row; row++) {
        for (int column = 0; column <= last.column; column++) {
            uint64_t place = hash_int(site_print((Site){column, row}, last, symmetry), puzzle->places[row][column]);
            bool is_cell = row % 2 && column % 2;
            print += hash_mix(place + (is_cell ? element_print(&puzzle->elements[row / 2][column / 2], symmetry) : 0));
        }
    }
    return print;
}

static bool are_alike(const Puzzle *a, const Puzzle *b) {
    uint64_t print = board_print(a, 0);
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        if (board_print(b, symmetry) == print) {
            return true;
        }
    }
    return false;
}

static const Puzzle *board_of(const char *rows, const char *shape) {
    const char *text =
        arena_format(&scratch, "{'formato': 1, 'filas': [%s], 'elementos': {'a': {'forma': [%s]}}}", rows, shape);
    Package *package = PACKAGE("juego.json", "{'formato': 1, 'id': 'm', 'reglas': 'mazer'}", "acertijos/p.json", text);
    return cartridge_of(package).contents->puzzles.items[0];
}

TEST(a_turned_or_mirrored_copy_is_found_out) {
    const Puzzle *first = board_of("'+-+-E', '|a|.|', 'S-+-+'", "'.##', '##.'");
    assert_true(are_alike(first, board_of("'S-+', '|a|', '+-+', '|.|', '+-E'", "'#.', '##', '.#'")));
    assert_true(are_alike(first, board_of("'E-+-+', '|.|a|', '+-+-S'", "'##.', '.##'")));
    assert_false(are_alike(first, board_of("'E-+-+', '|.|a|', '+-+-S'", "'.##', '##.'")));
}

TEST(there_are_at_least_150_and_no_two_are_alike) {
    const Contents *contents = campaign();
    const Puzzle **puzzles = contents->puzzles.items;
    assert_true(contents->puzzles.count >= 150);
    for (int i = 0; i < contents->puzzles.count; i++) {
        for (int j = 0; j < i; j++) {
            if (are_alike(puzzles[i], puzzles[j])) {
                fail_msg("%s repeats %s", puzzles[i]->key, puzzles[j]->key);
            }
        }
    }
}

TEST(there_are_eight_shapes_and_six_of_them_also_turn) {
    const Contents *contents = campaign();
    Names all = {.arena = &scratch}, upright = all, leaning = all;
    int shapes = 0, uprights = 0, leanings = 0;
    for (int i = 0; i < contents->puzzles.count; i++) {
        for (int cell = 0; cell < MOST_CELLS_ACROSS * MOST_CELLS_ACROSS; cell++) {
            const Element *element =
                &contents->puzzles.items[i]->elements[cell / MOST_CELLS_ACROSS][cell % MOST_CELLS_ACROSS];
            if (element->kind == ELEMENT_SHAPE) {
                const Polyomino *shape = &element->shape;
                const char *name =
                    arena_format(&scratch, "%llx", (unsigned long long)shape_print_however_turned(shape, 0));
                shapes += names_add(&all, name, 0) < 0;
                uprights += !shape->turns && names_add(&upright, name, 0) < 0;
                leanings += shape->turns && names_add(&leaning, name, 0) < 0;
            }
        }
    }
    assert_int_equal(shapes, 8);
    assert_int_equal(uprights, 8);
    assert_int_equal(leanings, 6);
}

// ---- What the sets teach

// Each board refutes a guess at its rule, and has a path that looks right and is not.
static const struct Lesson {
    const char *key, *path;
    PuzzleRule rule;
    const char *guess;
} lessons[] = {
    {"01-path/03", "0,2:UURR", RULE_PATH, "a break can be crossed"},
    {"01-path/04", "0,3:RRUU", RULE_PATH, "the way leads towards the goal"},
    {"02-diamonds/01", "0,1:RU", RULE_DIAMOND, "any way will do"},
    {"02-diamonds/02", "0,2:UURR", RULE_DIAMOND, "one is enough"},
    {"02-diamonds/03", "0,2:RUUR", RULE_DIAMOND, "passing beside it is enough"},
    {"02-diamonds/04", "0,2:URD", RULE_DIAMOND, "the line stops at the first chance"},
    {"02-diamonds/05", "0,2:UR", RULE_DIAMOND, "the nearest comes first"},
    {"02-diamonds/06", "0,2:UURDDRUUR", RULE_DIAMOND, "sweeping to and fro takes them all"},
    {"03-stars/01", "0,1:URR", RULE_STAR, "stars are scenery"},
    {"03-stars/02", "0,2:RUUR", RULE_STAR, "a cut down the middle does it"},
    {"03-stars/03", "0,1:RURR", RULE_STAR, "each colour has one area"},
    {"03-stars/04", "0,3:URRRUU", RULE_STAR, "only neighbours quarrel"},
    {"03-stars/05", "1,2:URRU", RULE_STAR, "running between them is enough"},
    {"03-stars/06", "0,2:RRRUU", RULE_STAR, "a break is a wall"},
    {"03-stars/07", "0,2:RUURR", RULE_STAR, "two areas are enough"},
    {"04-figures/01", "0,1:RURR", RULE_FIGURE, "any cut will do"},
    {"04-figures/02", "0,1:URRR", RULE_FIGURE, "they part by colour, as stars do"},
    {"04-figures/03", "0,1:RRRU", RULE_FIGURE, "they part by shape"},
    {"04-figures/04", "0,2:URRU", RULE_FIGURE, "one way of matching holds for the whole board"},
    {"04-figures/05", "0,1:URRR", RULE_FIGURE, "a go-between joins two strangers"},
    {"04-figures/06", "0,3:URRRUU", RULE_FIGURE, "only neighbours quarrel"},
    {"04-figures/07", "0,3:RUURRU", RULE_FIGURE, "a figure has to match the stars too"},
    {"05-cards/01", "0,1:RR", RULE_CARD, "cards are parted, as stars are"},
    {"05-cards/02", "0,2:URRU", RULE_CARD, "the line has to keep to the edge"},
    {"05-cards/03", "0,2:RUURR", RULE_CARD, "queens go with queens"},
    {"05-cards/04", "0,3:RRULURRU", RULE_CARD, "each suit needs an area of its own"},
    {"05-cards/05", "0,3:RUULURRR", RULE_CARD, "all red cards go together"},
    {"05-cards/06", "0,3:RRUULURR", RULE_CARD, "each queen needs only one king"},
    {"05-cards/07", "1,2:LURRRU", RULE_CARD, "a line between two cards always parts them"},
    {"06-shapes/01", "0,1:RRUR", RULE_SHAPE, "there may be room to spare"},
    {"06-shapes/02", "0,2:RUUR", RULE_SHAPE, "any two cells will do"},
    {"06-shapes/03", "0,2:RUURR", RULE_SHAPE, "the area lies around the picture"},
    {"06-shapes/04", "0,3:URRURU", RULE_SHAPE, "it may turn"},
    {"06-shapes/05", "0,3:RUUURR", RULE_SHAPE, "one of them is enough"},
    {"06-shapes/06", "0,3:UURRRU", RULE_SHAPE, "each needs an area of its own"},
    {"06-shapes/07", "0,3:UURRRU", RULE_SHAPE, "each covers its own picture"},
    {"06-shapes/08", "0,3:URRRUU", RULE_SHAPE, "a star takes no part in a shape"},
    {"06-shapes/09", "0,3:RRUU", RULE_SHAPE, "the line cannot go into a shape"},
    {"07-rotatable/01", "0,3:URRUU", RULE_SHAPE, "it lies as it is drawn"},
    {"07-rotatable/02", "0,2:RRUUR", RULE_SHAPE, "any four cells will do"},
    {"07-rotatable/03", "0,3:RUUURR", RULE_SHAPE, "it turns one quarter at most"},
    {"07-rotatable/04", "0,3:URRRULLURR", RULE_SHAPE, "it may flip over"},
    {"07-rotatable/05", "0,3:RRUUUR", RULE_SHAPE, "it has to turn"},
    {"07-rotatable/06", "0,3:URUURR", RULE_SHAPE, "an upright shape turns with a leaning one"},
    {"07-rotatable/07", "0,3:RRUUURR", RULE_SHAPE, "twins turn the same way"},
    {"08-numbers/01", "0,1:RURR", RULE_NUMBER, "any cut will do"},
    {"08-numbers/02", "0,1:RRURR", RULE_NUMBER, "each area has as many numbers"},
    {"08-numbers/03", "0,2:URRU", RULE_NUMBER, "the numbers go in order"},
    {"08-numbers/04", "0,2:URRDRUU", RULE_NUMBER, "there are two areas"},
    {"08-numbers/05", "0,2:URURR", RULE_NUMBER, "they have to be parted"},
    {"08-numbers/06", "0,3:UUURDDRRUU", RULE_NUMBER, "an area with no numbers counts as nought"},
    {"08-numbers/07", "0,2:UURRR", RULE_NUMBER, "a cell out of reach does not count"},
    {"08-numbers/08", "0,3:RRUUUR", RULE_NUMBER, "parting the stars is all there is to do"},
    {"09-irregular/01", "0,2:UURDRUR", RULE_STAR, "a gap parts what it stands between"},
    {"09-irregular/02", "0,3:UURR", RULE_STAR, "one cut parts a ring"},
    {"10-doors/01", "0,0:RRRD", RULE_PATH, "any start will do"},
    {"10-doors/02", "1,1:UL", RULE_STAR, "the nearest goal is the right one"},
    {"10-doors/03", "0,1:R", RULE_DIAMOND, "the line ends at the first goal"},
};

TEST(each_tempting_path_breaks_only_the_rule_that_is_being_taught) {
    const Contents *contents = campaign();
    for (const struct Lesson *lesson = lessons; lesson < lessons + COUNT_OF(lessons); lesson++) {
        Verdict verdict;
        assert_true(judge_text(puzzle_called(contents, lesson->key), lesson->path, &verdict));
        // Offences are sorted by rule.
        if (verdict.count == 0 || verdict.broken[0].rule != lesson->rule ||
            verdict.broken[verdict.count - 1].rule != lesson->rule) {
            fail_msg("%s does not refute \"%s\"", lesson->key, lesson->guess);
        }
    }
}

// The goal is in the middle of the only place where the square fits.
TEST(one_lesson_is_solved_only_by_going_into_a_shape) {
    const Puzzle *puzzle = puzzle_called(campaign(), "06-shapes/09");
    const Cells square = cells_at(1, 0) | cells_at(2, 0) | cells_at(1, 1) | cells_at(2, 1);
    Found found = solutions_of(puzzle, MOST_FOUND);
    assert_in_range(found.count, 1, MOST_FOUND - 1);
    for (int i = 0; i < found.count; i++) {
        Areas areas;
        areas_find(puzzle, &found.paths[i], &areas);
        int squares = 0;
        for (int area = 0; area < areas.count; area++) {
            squares += areas.cells[area] == square;
        }
        assert_int_equal(squares, 1);
        assert_true(junction_equal(path_tip(&found.paths[i]), (Junction){2, 1}));
    }
}

static double mean_level(const Contents *contents, const char *set) {
    int sum = 0, count = 0;
    for (int i = 0; i < contents->puzzles.count; i++) {
        const Puzzle *puzzle = contents->puzzles.items[i];
        if (strstr(puzzle->key, set)) {
            sum += puzzle_rate(puzzle).level;
            count++;
        }
    }
    assert_true(count > 0);
    return (double)sum / count;
}

TEST(each_mixed_set_is_at_least_twice_as_hard_as_the_one_before) {
    enum { DOUBLING = 10 };
    const Contents *contents = campaign();

    assert_between(mean_level(contents, "palace"), mean_level(contents, "garden") + DOUBLING,
                   mean_level(contents, "labyrinth") - DOUBLING);
}

RUN_TESTS(CASE(the_judge_accepts_the_solvers_path_for_every_puzzle), CASE(a_turned_or_mirrored_copy_is_found_out),
          CASE(there_are_at_least_150_and_no_two_are_alike), CASE(there_are_eight_shapes_and_six_of_them_also_turn),
          CASE(each_tempting_path_breaks_only_the_rule_that_is_being_taught),
          CASE(one_lesson_is_solved_only_by_going_into_a_shape),
          CASE(each_mixed_set_is_at_least_twice_as_hard_as_the_one_before))
