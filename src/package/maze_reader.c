#include "package/maze_reader.h"

#include "base/maths.h"
#include "base/text.h"

#include <ctype.h>

#define MAZE_CHARACTERS MAZE_TILE_CHARACTERS MAZE_LETTERS

// A file with more unknown characters than this is something else, and a list of them would help nobody.
enum { MOST_UNKNOWN = 40 };

typedef struct Row {
    const char *start, *end; // `end` is the line's, past any trailing spaces
    int length;              // in characters, without those spaces
} Row;

typedef struct Drawing {
    Maze *maze;
    const Source *file;
    Diagnostics *diagnostics;
    int first_line; // of row 0
    Row rows[MAZE_SIDE];
    MazeCell letters[sizeof MAZE_LETTERS];
    bool has_food;
    int unknown_count;
    bool is_misaligned; // its shape cannot be judged: it has a tab, was cut to size, or is no maze
    // An unknown character may have been meant as wall or as floor. It is taken as whichever causes no more errors.
    bool unknown[MAZE_SIDE][MAZE_SIDE];
} Drawing;

static Place place_at(const Drawing *drawing, const char *at) {
    return (Place){drawing->file, (size_t)(at - drawing->file->data)};
}

// A cell of a short row's padding is not in the file, so the end of its line stands for it.
static Place cell_place(const Drawing *drawing, MazeCell cell) {
    const Row *row = &drawing->rows[cell.row];
    const char *at = row->start;
    for (int i = 0; i < cell.column && at < row->end; i++) {
        utf8_next(&at);
    }
    return place_at(drawing, at);
}

// Reads the line at `*text` and steps to the next.
static Row next_row(const char **text) {
    Row row = {*text, *text + strcspn(*text, "\r\n"), 0};
    int column = 0;
    for (const char *at = row.start; at < row.end;) {
        int character = utf8_next(&at);
        column++;
        row.length = character == ' ' || character == '\t' ? row.length : column;
    }
    *text = row.end + (text_starts_with(row.end, "\r\n") ? 2 : *row.end != '\0');
    return row;
}

static void split_rows(Drawing *drawing, const char *text) {
    int count = 0;
    int height = 0; // up to the last row that is not blank
    int width = 0;
    const char *first_extra_row = NULL;
    drawing->first_line = 1;
    while (*text) {
        Row row = next_row(&text);
        if (count == 0 && row.length == 0) {
            drawing->first_line++;
            continue;
        }
        if (count < MAZE_SIDE) {
            drawing->rows[count] = row;
            if (row.length > MAZE_SIDE && width <= MAZE_SIDE) {
                diagnose(drawing->diagnostics, cell_place(drawing, (MazeCell){MAZE_SIDE, count}), PROBLEM_MAZE_SIZE,
                         row.length, "columns", MAZE_SIDE);
            }
            width = max_int(width, row.length);
        } else if (count == MAZE_SIDE) {
            first_extra_row = row.start;
        }
        count++;
        height = row.length > 0 ? count : height;
    }
    if (height > MAZE_SIDE) {
        diagnose(drawing->diagnostics, place_at(drawing, first_extra_row), PROBLEM_MAZE_SIZE, height, "rows",
                 MAZE_SIDE);
    }
    drawing->is_misaligned = width > MAZE_SIDE || height > MAZE_SIDE;
    maze_clear(drawing->maze, min_int(width, MAZE_SIDE), min_int(height, MAZE_SIDE));
}

static bool is_one_of(const char *characters, int character) {
    return character < 0x80 && strchr(characters, character);
}

// What an unknown character was likely meant to be, or 0.
static char likely_meant(int character) {
    static const struct {
        int typed;
        char meant;
    } slips[] = {
        {'O', 'o'},  {'0', 'o'}, {'*', 'o'}, {',', '.'}, {0xb7, '.'},   {0x2022, '.'}, // middle dot, bullet
        {'_', '-'},  {'=', '-'}, {'X', '#'}, {'x', '#'}, {0x2588, '#'}, {0x2013, '-'}, // full block, en dash
        {0xa0, ' '},                                                                   // no-break space
    };
    for (int i = 0; i < COUNT_OF(slips); i++) {
        if (slips[i].typed == character) {
            return slips[i].meant;
        }
    }
    bool is_small_letter = character >= 'a' && character <= 'z' && is_one_of(MAZE_LETTERS, toupper(character));
    return (char)(is_small_letter ? toupper(character) : 0);
}

static void report_unknown(Drawing *drawing, Place place, int character) {
    drawing->is_misaligned |= character == '\t' || drawing->unknown_count >= MOST_UNKNOWN;
    if (++drawing->unknown_count > MOST_UNKNOWN) {
        return;
    }
    char shown[5] = {0};
    utf8_encode(character, shown);
    diagnose(drawing->diagnostics, place, PROBLEM_MAZE_CHARACTER, shown, (unsigned)character);
    char meant = likely_meant(character);
    if (character == '\t' || meant == ' ') {
        diagnostics_add_hint(drawing->diagnostics, "it is a %s: use one plain space for each cell of floor",
                             meant ? "no-break space" : "tab");
    } else if (meant) {
        diagnostics_suggest(drawing->diagnostics, (char[]){meant, 0});
    } else {
        diagnostics_add_hint(drawing->diagnostics, "use # . o - P R S N C I F or a space");
    }
    if (drawing->unknown_count == MOST_UNKNOWN) {
        diagnostics_add_hint(drawing->diagnostics, "any more are not shown");
    }
}

static void read_letter(Drawing *drawing, MazeCell cell, char letter, bool is_guess) {
    MazeCell *first = &drawing->letters[strcspn(MAZE_LETTERS, (char[]){letter, 0})];
    if (cell_exists(*first)) {
        if (!is_guess && drawing->unknown_count <= MOST_UNKNOWN) {
            diagnose(drawing->diagnostics, cell_place(drawing, cell), PROBLEM_MAZE_LETTER, letter,
                     drawing->first_line + first->row, first->column + 1);
        }
        return;
    }
    *first = is_guess ? NO_CELL : cell;
    maze_draw(drawing->maze, cell, letter);
}

static void read_cell(Drawing *drawing, MazeCell cell, int character) {
    bool is_known = is_one_of(MAZE_CHARACTERS, character);
    if (!is_known) {
        report_unknown(drawing, cell_place(drawing, cell), character);
        drawing->unknown[cell.row][cell.column] = true;
        character = (unsigned char)likely_meant(character);
    }
    drawing->has_food |= character == '.' || character == 'o';
    if (character && is_one_of(MAZE_LETTERS, character)) {
        read_letter(drawing, cell, (char)character, !is_known);
    } else if (is_known) {
        maze_draw(drawing->maze, cell, (char)character);
    }
}

static void read_cells(Drawing *drawing) {
    for (int i = 0; i < COUNT_OF(drawing->letters); i++) {
        drawing->letters[i] = NO_CELL;
    }
    for (int row = 0; row < drawing->maze->height; row++) {
        const char *at = drawing->rows[row].start;
        for (int column = 0; column < min_int(drawing->rows[row].length, MAZE_SIDE); column++) {
            read_cell(drawing, (MazeCell){column, row}, utf8_next(&at));
        }
        if (drawing->unknown_count <= MOST_UNKNOWN && drawing->rows[row].length == 0 &&
            drawing->rows[row - 1].length > 0) {
            diagnose(drawing->diagnostics, place_at(drawing, drawing->rows[row].start), PROBLEM_BLANK_ROW);
        }
    }
}

// Reports the first dot of each pocket that the player cannot enter.
static void check_reach(const Drawing *drawing) {
    const Maze *maze = drawing->maze;
    MazeFlood seen;
    flood_clear(&seen);
    flood_start(&seen, maze->player);
    flood_spread(&seen, maze, false);
    if (cell_exists(maze->fruit) && flood_steps(&seen, maze->fruit) < 0) {
        diagnose(drawing->diagnostics, cell_place(drawing, maze->fruit), PROBLEM_FRUIT_CUT_OFF);
    }
    for (int i = 0; i < maze->width * maze->height; i++) {
        MazeCell cell = {i % maze->width, i / maze->width};
        if (!tile_is_food(maze_tile(maze, cell)) || flood_steps(&seen, cell) >= 0) {
            continue;
        }
        diagnose(drawing->diagnostics, cell_place(drawing, cell), PROBLEM_UNREACHABLE,
                 maze_tile(maze, cell) == MAZE_DOT ? "dot" : "power-up");
        flood_start(&seen, cell);
        int first_other = seen.count;
        flood_spread(&seen, maze, false);
        int others = 0;
        for (int p = first_other; p < seen.count; p++) {
            others += tile_is_food(maze_tile(maze, seen.cells[p]));
        }
        if (others > 0) {
            diagnostics_add_hint(drawing->diagnostics, "%d more %s shut in with it", others, others > 1 ? "are" : "is");
        }
        if (maze_region(maze, cell) == REGION_HOUSE) {
            diagnostics_add_hint(drawing->diagnostics, "a door (\"-\") is closed to the player");
        }
    }
}

static bool is_padding(const Drawing *drawing, MazeCell cell) {
    return cell.column >= drawing->rows[cell.row].length;
}

static bool lacks_partner(const Drawing *drawing, const MazeFlood *reach, MazeCell cell, Direction way) {
    const Maze *maze = drawing->maze;
    if (!maze_contains(maze, cell) || maze_contains(maze, cell_ahead(cell, way, 1)) || flood_steps(reach, cell) < 0) {
        return false;
    }
    MazeCell partner = maze_neighbour(maze, cell, way);
    return maze_tile(maze, cell) != MAZE_DOOR && maze_tile(maze, partner) == MAZE_WALL &&
           !drawing->unknown[partner.row][partner.column];
}

// Walks back from `cell` to the last drawn cell on the way there, which is where the wall is missing.
static void explain_padding(const Drawing *drawing, const MazeFlood *reach, MazeCell cell) {
    const Maze *maze = drawing->maze;
    while (is_padding(drawing, cell)) {
        MazeCell entry = cell;
        for (Direction way = 0; way < GO_NOWHERE && cell_equal(cell, entry); way++) {
            MazeCell next = maze_neighbour(maze, entry, way);
            cell = flood_steps(reach, next) == flood_steps(reach, entry) - 1 ? next : cell;
        }
    }
    diagnostics_add_hint(drawing->diagnostics,
                         "short rows are padded with floor to column %d, and line %d, column %d leads onto it",
                         maze->width, drawing->first_line + cell.row, cell.column + 1);
}

// Floor outside the walls may touch the edge freely: an opening is one that somebody can reach.
static void check_openings(const Drawing *drawing) {
    Maze *maze = drawing->maze;
    MazeFlood reach;
    flood_clear(&reach);
    flood_start(&reach, maze->player);
    for (int kind = 0; kind < CHASER_KINDS; kind++) {
        if (cell_exists(maze->chasers[kind])) {
            flood_start(&reach, maze->chasers[kind]);
        }
    }
    for (int i = 0; i < maze->width * maze->height; i++) {
        MazeCell cell = {i % maze->width, i / maze->width};
        if (drawing->unknown[cell.row][cell.column] && flood_steps(&reach, cell) < 0) {
            maze_draw(maze, cell, '#');
        }
    }
    flood_spread(&reach, maze, true);
    for (int i = 0; i < reach.count; i++) {
        MazeCell cell = reach.cells[i];
        for (Direction way = 0; way < GO_NOWHERE; way++) {
            // A wide opening is reported once, at its first cell.
            MazeCell before = cell_ahead(cell, way < GO_UP ? GO_UP : GO_LEFT, 1);
            if (!lacks_partner(drawing, &reach, cell, way) || lacks_partner(drawing, &reach, before, way)) {
                continue;
            }
            MazeCell partner = maze_neighbour(maze, cell, way);
            diagnose(drawing->diagnostics, cell_place(drawing, cell), PROBLEM_OPENING,
                     drawing->first_line + partner.row, partner.column + 1);
            if (is_padding(drawing, cell)) {
                explain_padding(drawing, &reach, cell);
            }
        }
    }
}

void maze_read(Maze *maze, const Source *file, Diagnostics *diagnostics) {
    Drawing drawing = {.maze = maze, .file = file, .diagnostics = diagnostics};
    const char *text = diagnostics_require_text(diagnostics, file);
    if (!text) {
        maze_clear(maze, 0, 0);
        return;
    }
    split_rows(&drawing, text);
    bool is_whole = !drawing.is_misaligned;
    read_cells(&drawing);
    maze_survey(maze);
    Place start = place_at(&drawing, maze->height > 0 ? drawing.rows[0].start : text);
    if (is_whole && !cell_exists(maze->player)) {
        diagnose(diagnostics, start, PROBLEM_NO_PLAYER);
    }
    if (is_whole && !drawing.has_food) {
        diagnose(diagnostics, start, PROBLEM_NO_DOT);
    }
    if (cell_exists(maze->player) && !drawing.is_misaligned) {
        check_reach(&drawing);
        check_openings(&drawing);
    }
}
