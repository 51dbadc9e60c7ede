// Mazes as text: what is read from a drawing, and what is said of a faulty one.
#include "package/folder.h"
#include "package/maze_reader.h"
#include "support/maze_game.h"

#include <stdlib.h>
#include <unistd.h>

#define MANIFEST(more) MANIFEST_NAME, quoted("{'formato': 1, 'id': 'm', 'reglas': 'laberinto'%s}", more)
#define SMALL "####\n#P.#\n####\n"

static const Maze *maze_of(const char *text) {
    return cartridge_of(maze_package(text)).contents->mazes.items[0];
}

static const char *redrawn(const Maze *maze) {
    Buffer text = {.arena = &scratch};
    maze_write(maze, &text);
    return buffer_string(&text);
}

// "LINE:COLUMN code " for each problem.
static const char *faults_of(const char *text) {
    Diagnostics diagnostics = {.arena = &scratch};
    maze_read(ARENA_NEW(&scratch, Maze), source_of("m", text), &diagnostics);
    diagnostics_finish(&diagnostics);
    Buffer faults = {.arena = &scratch};
    for (int i = 0; i < diagnostics.list.count; i++) {
        const Diagnostic *fault = &diagnostics.list.items[i];
        buffer_format(&faults, "%d:%d %s ", fault->line, fault->column, fault->code);
    }
    return buffer_string(&faults);
}

TEST(each_fault_has_its_place_and_its_cause) {
    static const struct {
        const char *rows, *faults, *says;
    } cases[] = {
        {"#####|#P?.#|#####", "2:3 maze-character ", "\"?\" (U+003F)"},
        {"#####|#p..#|#####", "2:2 maze-character ", "did you mean \"P\"?"},
        {"#####|#PO0#|#####", "2:3 maze-character 2:4 maze-character ", "did you mean \"o\"?"},
        {"#####|#P\t.#|#####", "2:3 maze-character ", "it is a tab"},
        {"#####|#P\u00a0.#|#####", "2:3 maze-character ", "no-break space"},
        {"#█###|#P.é#|#####", "1:2 maze-character 2:4 maze-character ", "did you mean \"#\"?"},
        {"######|#PR.R#|######", "2:5 maze-letter ", "already at line 2, column 3"},
        {"||######|#PFFP#|#....#|######", "4:4 maze-letter 4:5 maze-letter ", "already at line 4, column 2"},
        {"####|#..#|####", "1:1 no-player ", "no \"P\""},
        {"####|#P #|####", "1:1 no-dot ", "no dot"},
        {"", "1:1 no-player 1:1 no-dot ", "no dot"},
        {"########|#P.#.o.#|########", "2:5 unreachable ", "2 more are shut in"},
        {"########|#P.#.#o#|########", "2:5 unreachable 2:7 unreachable ", "unreachable power-up"},
        {"######|#P.-.#|######", "2:5 unreachable ", "closed to the player"},
        {"#####| P..#|#####", "2:1 opening ", "open line 2, column 5"},
        {"## ##|#P..#|#####", "1:3 opening ", "open line 3, column 3"},
        {"#####|#P..#|#   #", "3:2 opening ", "open line 1, column 2"},
        {"#####|#P..|#####", "2:5 opening ", "padded with floor to column 5, and line 2, column 4 leads"},
        {"#######| P..#|#...#|#######", "3:6 opening ", "line 2, column 1 leads onto it"},
        {"######|#P.#R |######", "2:6 opening ", "no partner"},
        {"######|#P.#F#|######", "2:5 fruit-cut-off ", "warning"},
        {"#####|#P..#|||#...#|#####", "3:1 blank-row ", "warning"},
        {"#######|#P?R#.#|..R####|#######", "2:3 maze-character 2:6 unreachable 3:1 opening 3:3 maze-letter ", "R"},
        {"####|#P\xff#|####", "2:3 encoding ", "UTF-8"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(faults_of(maze_text(cases[i].rows)), cases[i].faults);
        assert_contains(report_of(maze_package(maze_text(cases[i].rows))), cases[i].says);
    }
}

static const char *field_of(int width, int height) {
    Buffer text = {.arena = &scratch};
    for (int i = 0; i < width * height; i++) {
        buffer_format(&text, "%c%s", i == 0 ? 'P' : '.', i % width == width - 1 ? "  \n" : "");
    }
    return buffer_string(&text);
}

TEST(a_maze_is_at_most_64_by_64) {
    assert_int_equal(maze_of(field_of(64, 64))->dots, 64 * 64 - 1);
    assert_string_equal(faults_of(field_of(65, 3)), "1:65 maze-size ");
    assert_string_equal(faults_of(field_of(3, 65)), "65:1 maze-size ");
    assert_string_equal(faults_of(field_of(300, 300)), "1:65 maze-size 65:1 maze-size ");
}

TEST(a_file_that_is_no_maze_gets_a_short_report) {
    Buffer text = {.arena = &scratch};
    for (int i = 0; i < 30; i++) {
        buffer_text(&text, "Please Read this first.\n\n");
    }
    Diagnostics diagnostics = {.arena = &scratch};
    maze_read(ARENA_NEW(&scratch, Maze), source_of("m", text.data), &diagnostics);
    assert_in_range(diagnostics.list.count, 40, 50);
    assert_contains(report_of(maze_package(text.data)), "any more are not shown");
}

TEST(the_way_that_a_maze_is_saved_changes_nothing) {
    const char *clean = "#####\n P.o \n#####\n";
    const char *saved[] = {
        "\xef\xbb\xbf#####\n P.o\n#####",
        "#####\r\n P.o \r\n#####\r\n",
        "#####\r P.o\r#####\r",
        "\n  \r\n#####    \n P.o       \t\n##### \n\n \n",
    };
    for (int i = 0; i < COUNT_OF(saved); i++) {
        assert_string_equal(faults_of(saved[i]), "");
        assert_string_equal(redrawn(maze_of(saved[i])), clean);
    }
}

TEST(floor_outside_the_walls_is_no_opening) {
    const Maze *maze = maze_of(maze_text("  ###|###.###|#P....#|#####.#|    ###"));
    assert_int_equal(maze->width, 7);
    assert_int_equal(maze_region(maze, (MazeCell){6, 0}), REGION_SEALED);
    assert_string_equal(faults_of(maze_text("#####|#P..##|#####")), "");
}

TEST(letters_hold_no_dot_and_regions_are_found) {
    const char *text = maze_text("###########|#...RFN...#|#.###-###.#|#.#I S C#.#|#.#######.#|   ..P..o  |###########");
    const Maze *maze = maze_of(text);
    assert_string_equal(redrawn(maze), text);
    assert_int_equal(maze->dots, 17);
    assert_true(maze->has_house);
    assert_cell(maze->chasers[CHASER_FLANKER], 3, 3);
    assert_cell(maze->fruit, 5, 1);
    assert_int_equal(maze_region(maze, (MazeCell){5, 2}), REGION_HOUSE);
    assert_int_equal(maze_region(maze, (MazeCell){7, 3}), REGION_HOUSE);
    assert_int_equal(maze_region(maze, (MazeCell){0, 5}), REGION_TUNNEL);
    assert_int_equal(maze_region(maze, (MazeCell){1, 5}), REGION_CORRIDOR);
    assert_false(maze_of(maze_text("#####|#P-.#|#...#|#####"))->has_house);
}

TEST(a_package_needs_a_maze_and_may_name_its_first) {
    assert_contains(report_of(PACKAGE(MANIFEST(""))), "[no-maze]");
    assert_contains(report_of(PACKAGE(MANIFEST(", 'escenaInicial': 'dso'"), "laberintos/dos.txt", SMALL)),
                    "there is no maze \"dso\"");
    Package *named = PACKAGE(MANIFEST(", 'escenaInicial': 'b'"), "laberintos/a.txt", SMALL, "laberintos/b.txt", SMALL);
    assert_string_equal(report_of(named), "");
    assert_string_equal(chase_of(named, maze_options(NULL, "", 1))->course.maze.id, "b");
    assert_string_equal(chase_of(named, maze_options("a", "", 1))->course.maze.id, "a");
    Package *unnamed = PACKAGE(MANIFEST(""), "laberintos/a-2.txt", SMALL, "laberintos/a.txt", SMALL);
    assert_string_equal(chase_of(unnamed, maze_options(NULL, "", 1))->course.maze.id, "a");
}

TEST(other_rules_do_not_read_mazes) {
    Package *package = package_for((Setup){.pieces = FLOOR});
    package_add(&scratch, package, source_of("laberintos/notes.txt", "not a maze"));
    assert_string_equal(report_of(package), "");
}

static const char *lone_name_of(const char *name, const char *text) {
    char folder[] = "/tmp/dedalo-maze-XXXXXX";
    assert_non_null(mkdtemp(folder));
    const char *path = path_join(&scratch, folder, name);
    assert_null(file_create(path, text, strlen(text)));
    Folder read = folder_read(&scratch, path, &(Diagnostics){.arena = &scratch});
    unlink(path);
    rmdir(folder);
    return read.package.files.items[0]->name;
}

TEST(a_lone_file_is_a_maze_unless_it_looks_like_json) {
    assert_string_equal(lone_name_of("mine.txt", SMALL), "laberintos/mine.txt");
    assert_string_equal(lone_name_of("mine", SMALL), "laberintos/mine.txt");
    assert_string_equal(lone_name_of("mine.JSON", SMALL), LONE_FILE_NAME);
    assert_string_equal(lone_name_of("mine.txt", "\xef\xbb\xbf\n {}"), LONE_FILE_NAME);
    assert_string_equal(lone_name_of("mine.txt", "// a scene\n{}"), LONE_FILE_NAME);
}

TEST(any_drawing_is_reported_or_can_be_played) {
    static const char characters[] = "#####......    o-\n\nRSNCIF\r\tp";
    Random random = {3};
    int played = 0;
    for (int round = 0; round < 3000; round++) {
        char text[40] = {0};
        int length = 2 + random_below(&random, (int)sizeof text - 2);
        for (int i = 0; i < length; i++) {
            text[i] = characters[random_below(&random, (int)sizeof characters - (round % 4 ? 4 : 1))];
        }
        text[random_below(&random, length)] = 'P';
        if (!strstr(report_of(maze_package(text)), "error:")) {
            Chase *chase = chase_of(maze_package(text), maze_options(NULL, round % 2 ? "modo=arcade" : "", 1));
            for (int move = 0; move < 40; move++) {
                hold(chase, 1U << random_below(&random, DIRECTIONS), 15);
                assert_int_not_equal(maze_tile(&chase->course.maze, chase->now.player.cell), MAZE_WALL);
            }
            played++;
        }
        arena_free(&scratch);
    }
    assert_true(played > 100);
}

RUN_TESTS(CASE(each_fault_has_its_place_and_its_cause), CASE(a_maze_is_at_most_64_by_64),
          CASE(a_file_that_is_no_maze_gets_a_short_report), CASE(the_way_that_a_maze_is_saved_changes_nothing),
          CASE(floor_outside_the_walls_is_no_opening), CASE(letters_hold_no_dot_and_regions_are_found),
          CASE(a_package_needs_a_maze_and_may_name_its_first), CASE(other_rules_do_not_read_mazes),
          CASE(a_lone_file_is_a_maze_unless_it_looks_like_json), CASE(any_drawing_is_reported_or_can_be_played))
