#include "package/puzzle_reader.h"

#include "base/maths.h"
#include "package/puzzle_element.h"

enum { MOST_ENTRIES = 256, MOST_ROWS_READ = 256 };

typedef struct PuzzleFile {
    const Json *json;
    int format;
    Name id;
    Phrase name;
    NameList rows;
    LIST(ElementEntry) entries;
} PuzzleFile;

static bool is_letter(int character) {
    enum { FIRST_ACCENTED = 0xc0 };
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           character >= FIRST_ACCENTED;
}

static bool is_one_letter(const char *text) {
    return *text && is_letter(utf8_next(&text)) && !*text;
}

static const Pattern letter_pattern = {"^[^\\x00-@\\[-`{-\\xbf]$", is_one_letter,
                                       "one letter, since in a cell a digit is a number and a dot is empty"};

// clang-format off
static const Type entries_type = {TYPE_MAP, "elements", .item = &element_type, .max = MOST_ENTRIES, .pattern = &letter_pattern};
static const Field puzzle_fields[] = {
    {"formato", &version_type, offsetof(PuzzleFile, format), "The version of the format.", REQUIRED},
    {"id", &id_type, offsetof(PuzzleFile, id), "A short name for the puzzle.", OPTIONAL},
    {"nombre", &phrase_type, offsetof(PuzzleFile, name), "The title that players see.", OPTIONAL},
    {"filas", LIST_TYPE("rows", &text_type, 1, MOST_ROWS_READ), offsetof(PuzzleFile, rows),
        "The board, of up to 10 x 10 cells. Junctions are + S E *, corridors - | * x, and cells a dot, a digit or a "
        "letter of `elementos`. A space is nothing.", REQUIRED},
    {"elementos", &entries_type, offsetof(PuzzleFile, entries), "What each letter in a cell stands for.", OPTIONAL},
    {0},
};
const Type puzzle_type = OBJECT_TYPE("a puzzle", PuzzleFile, puzzle_fields);

// What may stand at a place that is not a cell, and the flags that it gives.
static const struct Mark {
    char character;
    bool is_junction;
    uint8_t flags;
} marks[] = {
    {'+', true, PLACE_PRESENT},  {'S', true, PLACE_PRESENT | PLACE_START}, {'E', true, PLACE_PRESENT | PLACE_GOAL},
    {'*', true, PLACE_PRESENT | PLACE_DIAMOND},
    {'-', false, PLACE_PRESENT}, {'|', false, PLACE_PRESENT}, {'*', false, PLACE_PRESENT | PLACE_DIAMOND},
    {'x', false, PLACE_BROKEN},
};
// clang-format on

typedef struct Drawing {
    const Reader *reader;
    Puzzle *puzzle;
    PuzzleFile file;
    Element *elements; // one for each entry
    bool *is_used;     // likewise
    int width, height; // in places
    int characters[MOST_PLACES_ACROSS][MOST_PLACES_ACROSS];
    // What was meant there is not known, so it causes no more errors.
    bool is_faulty[MOST_PLACES_ACROSS][MOST_PLACES_ACROSS];
    bool is_whole; // nothing was left unread, so what is not in it is really missing
} Drawing;

static Place place_of(const Drawing *drawing, int column, int row) {
    return json_character_place(drawing->file.rows.items[row].json, column);
}

static const char *shown(const Drawing *drawing, int character) {
    char *text = arena_alloc(drawing->reader->arena, 5, 1);
    utf8_encode(character, text);
    return text;
}

// Returns its length without the blanks at its end.
static int copy_row(Drawing *drawing, int row) {
    const char *at = drawing->file.rows.items[row].text;
    int length = 0;
    drawing->is_whole &= at != NULL;
    for (int column = 0; row < MOST_PLACES_ACROSS && column < MOST_PLACES_ACROSS; column++) {
        drawing->is_faulty[row][column] = !at;
    }
    for (int column = 0; at && *at; column++) {
        bool is_blank_from_here = at[strspn(at, " \t\r\n")] == '\0';
        if (is_blank_from_here) {
            break;
        }
        int character = utf8_next(&at);
        if (row >= MOST_PLACES_ACROSS || column >= MOST_PLACES_ACROSS) {
            return column + 1;
        }
        drawing->characters[row][column] = character == ' ' ? 0 : character;
        length = column + 1;
    }
    return length;
}

static void copy_rows(Drawing *drawing) {
    Diagnostics *diagnostics = drawing->reader->diagnostics;
    for (int row = 0; row < drawing->file.rows.count; row++) {
        int length = copy_row(drawing, row);
        if (length > 0 && row >= MOST_PLACES_ACROSS && drawing->height <= MOST_PLACES_ACROSS) {
            diagnose(diagnostics, place_of(drawing, 0, row), PROBLEM_BOARD_SIZE, "tall", MOST_CELLS_ACROSS,
                     MOST_PLACES_ACROSS, "rows");
        } else if (length > MOST_PLACES_ACROSS && drawing->width <= MOST_PLACES_ACROSS) {
            diagnose(diagnostics, place_of(drawing, MOST_PLACES_ACROSS, row), PROBLEM_BOARD_SIZE, "wide",
                     MOST_CELLS_ACROSS, MOST_PLACES_ACROSS, "characters in a row");
        }
        drawing->width = max_int(drawing->width, length);
        drawing->height = length > 0 ? row + 1 : drawing->height;
    }
    drawing->is_whole &= drawing->width <= MOST_PLACES_ACROSS && drawing->height <= MOST_PLACES_ACROSS;
    drawing->width = min_int(drawing->width, MOST_PLACES_ACROSS);
    drawing->height = min_int(drawing->height, MOST_PLACES_ACROSS);
}

// One blank row above a board, or one space before its rows, puts every character in the wrong kind of place.
static bool report_shift(const Drawing *drawing) {
    int first = -1;
    for (int i = drawing->width * drawing->height - 1; i >= 0; i--) {
        int column = i % drawing->width;
        int row = i / drawing->width;
        int character = drawing->characters[row][column];
        if (character && column % 2 == 0 && row % 2 == 0 && strchr("+SE", character < 0x80 ? character : '?')) {
            return false;
        }
        first = character == '+' ? i : first;
    }
    if (first >= 0) {
        bool is_low = first / drawing->width % 2 == 1;
        diagnose(drawing->reader->diagnostics, place_of(drawing, first % drawing->width, first / drawing->width),
                 PROBLEM_BOARD_SHIFTED, is_low ? "the blank row above it" : "the space before each row");
    }
    return first >= 0;
}

static void report_character(Drawing *drawing, int column, int row, const char *kind, const char *allowed) {
    int character = drawing->characters[row][column];
    diagnose(drawing->reader->diagnostics, place_of(drawing, column, row), PROBLEM_BOARD_CHARACTER,
             shown(drawing, character), (unsigned)character, kind, allowed);
    drawing->is_faulty[row][column] = true;
}

static void read_mark(Drawing *drawing, int column, int row) {
    bool is_junction = column % 2 == 0 && row % 2 == 0;
    int character = drawing->characters[row][column];
    for (int i = 0; i < COUNT_OF(marks); i++) {
        bool is_other_case = is_letter(marks[i].character) && (character ^ ('a' - 'A')) == marks[i].character;
        if (marks[i].is_junction != is_junction || (character != marks[i].character && !is_other_case)) {
            continue;
        }
        if (is_other_case) {
            diagnose(drawing->reader->diagnostics, place_of(drawing, column, row), PROBLEM_SPELLING,
                     shown(drawing, character), shown(drawing, marks[i].character));
        }
        drawing->puzzle->places[row][column] = marks[i].flags;
        return;
    }
    report_character(drawing, column, row, is_junction ? "junction" : "corridor",
                     is_junction ? "+ S E * or a space" : "- | * x or a space");
    drawing->is_whole &= character != 'S' && character != 'E';
}

static void read_letter(Drawing *drawing, int column, int row, Element *element) {
    const char *letter = shown(drawing, drawing->characters[row][column]);
    const Json *entries = json_member(drawing->file.json, "elementos");
    if (entries && entries->kind != JSON_OBJECT) {
        return;
    }
    const char *alike = NULL;
    const Json *entry = entries ? entries->first : NULL;
    for (int i = 0; i < drawing->file.entries.count && entry; i++, entry = entry->next) {
        if (text_equal(entry->key, letter)) {
            *element = drawing->elements[i];
            drawing->is_used[i] = true;
            return;
        }
        alike = text_same_word(entry->key, letter) ? entry->key : alike;
    }
    diagnose(drawing->reader->diagnostics, place_of(drawing, column, row), PROBLEM_BOARD_LETTER, letter);
    diagnostics_suggest(drawing->reader->diagnostics, alike);
}

static void read_cell(Drawing *drawing, int column, int row) {
    int character = drawing->characters[row][column];
    Element *element = &drawing->puzzle->elements[row / 2][column / 2];
    drawing->puzzle->places[row][column] = PLACE_PRESENT;
    if (character >= '1' && character <= '9') {
        *element = (Element){ELEMENT_NUMBER, .number = character - '0'};
    } else if (is_letter(character)) {
        read_letter(drawing, column, row, element);
    } else if (character != '.') {
        report_character(drawing, column, row, "cell", "a dot, 1 to 9, a letter of \"elementos\" or a space");
    }
}

static bool lacks_junction(const Drawing *drawing, int column, int row) {
    return !drawing->puzzle->places[row][column] && !drawing->is_faulty[row][column];
}

static void check_corridor(const Drawing *drawing, int column, int row) {
    int across = column % 2;
    int down = row % 2;
    bool lacks_first = lacks_junction(drawing, column - across, row - down);
    bool lacks_second = lacks_junction(drawing, column + across, row + down);
    if (lacks_first || lacks_second) {
        const char *end = lacks_first ? (across ? "its left end" : "its top") : (across ? "its right end" : "its foot");
        diagnose(drawing->reader->diagnostics, place_of(drawing, column, row), PROBLEM_LOOSE_CORRIDOR,
                 lacks_first && lacks_second ? "either end" : end);
    }
}

static void read_places(Drawing *drawing) {
    for (int row = 0; row < drawing->height; row++) {
        for (int column = 0; column < drawing->width; column++) {
            if (drawing->characters[row][column] && column % 2 == 1 && row % 2 == 1) {
                read_cell(drawing, column, row);
            } else if (drawing->characters[row][column]) {
                read_mark(drawing, column, row);
            }
        }
    }
}

static void check_board(const Drawing *drawing) {
    unsigned all_flags = 0;
    for (int row = 0; row < drawing->height; row++) {
        for (int column = 0; column < drawing->width; column++) {
            all_flags |= drawing->puzzle->places[row][column];
            if (drawing->puzzle->places[row][column] && column % 2 != row % 2) {
                check_corridor(drawing, column, row);
            }
        }
    }
    if (!drawing->is_whole) {
        return;
    }
    Diagnostics *diagnostics = drawing->reader->diagnostics;
    if (!(all_flags & PLACE_START)) {
        diagnose(diagnostics, json_member_place(drawing->file.json, "filas"), PROBLEM_NO_START);
    }
    if (!(all_flags & PLACE_GOAL)) {
        diagnose(diagnostics, json_member_place(drawing->file.json, "filas"), PROBLEM_NO_GOAL);
    }
    for (int i = 0; i < drawing->file.entries.count; i++) {
        const Json *entry = drawing->file.entries.items[i].json;
        if (entry && !drawing->is_used[i] && is_one_letter(entry->key)) {
            diagnose(diagnostics, json_key_place(entry), PROBLEM_UNUSED_ELEMENT, entry->key);
        }
    }
}

bool puzzle_read(Arena *arena, Puzzle *puzzle, const Source *file, Diagnostics *diagnostics) {
    int errors = diagnostics->errors;
    Reader reader = {.arena = arena, .diagnostics = diagnostics};
    Drawing drawing = {.reader = &reader, .puzzle = puzzle};
    *puzzle = (Puzzle){0};
    if (!read_file(&reader, file, &puzzle_type, &drawing.file)) {
        return false;
    }
    drawing.elements = ARENA_ARRAY(arena, Element, drawing.file.entries.count);
    drawing.is_used = ARENA_ARRAY(arena, bool, drawing.file.entries.count);
    for (int i = 0; i < drawing.file.entries.count; i++) {
        drawing.elements[i] = element_from_entry(&reader, &drawing.file.entries.items[i]);
    }
    drawing.is_whole = drawing.file.rows.count > 0;
    copy_rows(&drawing);
    if (!report_shift(&drawing)) {
        read_places(&drawing);
        check_board(&drawing);
    }
    puzzle->id = drawing.file.id;
    puzzle->name = drawing.file.name;
    puzzle->columns = drawing.width / 2;
    puzzle->rows = drawing.height / 2;
    return diagnostics->errors == errors;
}
