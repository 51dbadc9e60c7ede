#include "base/json_writer.h"
#include "package/puzzle_element.h"
#include "package/puzzle_reader.h"

// The elements that have been given a letter, each as it is written.
typedef struct Lettering {
    Arena *arena;
    LIST(const char *) entries;
} Lettering;

static void write_letter(Buffer *out, int index) {
    // Without those that mean something else on a board. A board can need 100, so the accented ones follow.
    static const char plain[] = "abcdefghijklmnopqrstuvwyzABCDFGHIJKLMNOPQRTUVWYZ";
    enum { PLAIN_COUNT = sizeof plain - 1, LATIN_EXTENDED = 0x100 };
    char bytes[4];
    int size = utf8_encode(index < PLAIN_COUNT ? plain[index] : LATIN_EXTENDED + index - PLAIN_COUNT, bytes);
    buffer_add(out, bytes, (size_t)size);
}

static void write_cell(Buffer *out, const Element *element, Lettering *lettering) {
    if (element->kind == ELEMENT_NONE || (element->kind == ELEMENT_NUMBER && element->number <= 9)) {
        buffer_byte(out, element->kind == ELEMENT_NONE ? '.' : (unsigned)('0' + element->number));
        return;
    }
    Buffer entry = {.arena = lettering->arena};
    element_write(&entry, element);
    int index = 0;
    while (index < lettering->entries.count && !text_equal(lettering->entries.items[index], entry.data)) {
        index++;
    }
    if (index == lettering->entries.count) {
        LIST_PUSH(lettering->arena, lettering->entries, entry.data);
    }
    write_letter(out, index);
}

static unsigned mark_of(unsigned flags, int column, int row) {
    if (!(flags & PLACE_PRESENT)) {
        return flags & PLACE_BROKEN ? 'x' : ' ';
    }
    if (flags & (PLACE_START | PLACE_GOAL)) {
        return flags & PLACE_START ? 'S' : 'E';
    }
    if (flags & PLACE_DIAMOND) {
        return '*';
    }
    return row % 2 == 1 ? '|' : column % 2 == 1 ? '-' : '+';
}

static void write_rows(Buffer *out, const Puzzle *puzzle, Lettering *lettering) {
    buffer_text(out, "  \"filas\": [\n");
    for (int row = 0; row <= 2 * puzzle->rows; row++) {
        buffer_text(out, "    \"");
        for (int column = 0; column <= 2 * puzzle->columns; column++) {
            if (puzzle->places[row][column] && row % 2 == 1 && column % 2 == 1) {
                write_cell(out, &puzzle->elements[row / 2][column / 2], lettering);
            } else {
                buffer_byte(out, mark_of(puzzle->places[row][column], column, row));
            }
        }
        buffer_text(out, row < 2 * puzzle->rows ? "\",\n" : "\"\n  ]");
    }
}

static void write_text(Buffer *out, const char *before, const char *key, const char *text) {
    buffer_format(out, "%s\"%s\": ", before, key);
    json_put_text(&(JsonWriter){.out = out}, NULL, text);
}

static void write_names(Buffer *out, const Puzzle *puzzle) {
    if (puzzle->id.text) {
        write_text(out, ",\n  ", "id", puzzle->id.text);
    }
    if (puzzle->name.plain.text) {
        write_text(out, ",\n  ", "nombre", puzzle->name.plain.text);
        return;
    }
    int written = 0;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        const char *text = puzzle->name.translations[language].text;
        if (text) {
            write_text(out, written++ == 0 ? ",\n  \"nombre\": {" : ", ", language_names[language], text);
        }
    }
    buffer_text(out, written > 0 ? "}" : "");
}

void puzzle_write(Buffer *out, const Puzzle *puzzle) {
    Arena scratch = {0};
    Lettering lettering = {.arena = &scratch};
    buffer_format(out, "{\n  \"formato\": %d", FORMAT_VERSION);
    write_names(out, puzzle);
    buffer_text(out, ",\n");
    write_rows(out, puzzle, &lettering);
    for (int i = 0; i < lettering.entries.count; i++) {
        buffer_text(out, i == 0 ? ",\n  \"elementos\": {\n    \"" : ",\n    \"");
        write_letter(out, i);
        buffer_format(out, "\": %s", lettering.entries.items[i]);
    }
    buffer_text(out, lettering.entries.count > 0 ? "\n  }\n}\n" : "\n}\n");
    arena_free(&scratch);
}
