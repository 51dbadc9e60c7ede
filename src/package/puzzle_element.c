#include "package/puzzle_element.h"

#include "base/maths.h"

#include <stdlib.h>

enum { LARGEST_NUMBER = 99, MOST_SHAPE_ROWS = 64 };

static const char *const hue_names[] = {"verde", "azul", "rosa", "naranja", NULL};
static const char *const form_names[] = {"triangulo", "circulo", "cuadrado", NULL};
static const char *const rank_names[] = {"dama", "rey", NULL};
static const char *const suit_names[] = {"corazones", "diamantes", "treboles", "picas", NULL};

// clang-format off
static const Field element_fields[] = {
    {"estrella", CHOICE_TYPE(hue_names), offsetof(ElementEntry, star), "A star of this colour. No area has stars of two colours.", OPTIONAL},
    {"figura", CHOICE_TYPE(form_names), offsetof(ElementEntry, figure), "A figure. Any two in an area share their shape or their colour.", OPTIONAL},
    {"color", CHOICE_TYPE(hue_names), offsetof(ElementEntry, colour), "The figure's colour.", OPTIONAL},
    {"carta", CHOICE_TYPE(rank_names), offsetof(ElementEntry, card), "A card. All those of one suit are in one area.", OPTIONAL},
    {"palo", CHOICE_TYPE(suit_names), offsetof(ElementEntry, suit), "The card's suit.", OPTIONAL},
    {"forma", LIST_TYPE("rows in a shape", &text_type, 1, MOST_SHAPE_ROWS), offsetof(ElementEntry, shape),
        "A shape, as rows of # and dots: up to 12 squares, joined by their sides. The shapes in an area tile it.", OPTIONAL},
    {"gira", &bool_type, offsetof(ElementEntry, turns), "Whether the shape may turn, by quarter turns.", OPTIONAL},
    {"numero", INTEGER_TYPE(1, LARGEST_NUMBER), offsetof(ElementEntry, number), "A number. Every area that has numbers has the same sum.", OPTIONAL},
    {0},
};
const Type element_type = {TYPE_OBJECT, "an element", sizeof(ElementEntry), .fields = element_fields, .schema_rules =
    "{\"oneOf\": [{\"required\": [\"estrella\"]}, {\"required\": [\"figura\", \"color\"]}, "
    "{\"required\": [\"carta\", \"palo\"]}, {\"required\": [\"forma\"]}, {\"required\": [\"numero\"]}]}"};
// clang-format on

// The key that says which kind an element is, and the one other that the kind has.
static const struct Kind {
    const char *key, *title, *companion;
    bool needs_companion;
} kinds[] = {
    [ELEMENT_STAR] = {"estrella", "a star", NULL, false},   [ELEMENT_FIGURE] = {"figura", "a figure", "color", true},
    [ELEMENT_CARD] = {"carta", "a card", "palo", true},     [ELEMENT_SHAPE] = {"forma", "a shape", "gira", false},
    [ELEMENT_NUMBER] = {"numero", "a number", NULL, false},
};

// Such a key has been reported, and is likely the one that seems to be missing.
static bool has_unknown_key(const Json *json) {
    int known = 0;
    for (const Field *field = element_fields; field->key; field++) {
        known += json_member(json, field->key) != NULL;
    }
    return known + (json_member(json, "$schema") != NULL) < json->count;
}

static ElementKind find_kind(const Reader *reader, const Json *json) {
    ElementKind found = ELEMENT_NONE;
    for (const Json *member = json->first; member; member = member->next) {
        for (ElementKind kind = ELEMENT_STAR; kind <= ELEMENT_NUMBER; kind++) {
            if (text_equal(member->key, kinds[kind].key) && found != ELEMENT_NONE) {
                diagnose(reader->diagnostics, json_key_place(member), PROBLEM_TWO_KINDS, kinds[found].title,
                         kinds[kind].title);
            } else if (text_equal(member->key, kinds[kind].key)) {
                found = kind;
            }
        }
    }
    if (found == ELEMENT_NONE && !has_unknown_key(json)) {
        diagnose(reader->diagnostics, json_place(json), PROBLEM_NO_KIND);
    }
    return found;
}

static void check_companions(const Reader *reader, const Json *json, ElementKind own) {
    for (ElementKind kind = ELEMENT_STAR; kind <= ELEMENT_NUMBER; kind++) {
        const Json *companion = kinds[kind].companion ? json_member(json, kinds[kind].companion) : NULL;
        if (kind == own && kinds[kind].needs_companion && !companion && !has_unknown_key(json)) {
            diagnose(reader->diagnostics, json_place(json), PROBLEM_MISSING_KEY, kinds[kind].title,
                     kinds[kind].companion);
        } else if (companion && !json_member(json, kinds[kind].key)) {
            diagnose(reader->diagnostics, json_key_place(companion), PROBLEM_NO_EFFECT, kinds[kind].companion,
                     arena_format(reader->arena, "on %s, only on %s", kinds[own].title, kinds[kind].title));
        }
    }
}

typedef struct Squares {
    int count; // it may pass MOST_SQUARES, and those past it are not kept
    int columns[MOST_SQUARES], rows[MOST_SQUARES];
} Squares;

static bool read_shape_row(const Reader *reader, const Name *drawn, int row, Squares *squares) {
    const char *at = drawn->text;
    for (int column = 0; at && *at; column++) {
        const char *start = at;
        int character = utf8_next(&at);
        if (character != '#' && character != '.' && character != ' ') {
            diagnose(reader->diagnostics, json_character_place(drawn->json, column), PROBLEM_SHAPE_CHARACTER,
                     arena_copy(reader->arena, start, (size_t)(at - start)), (unsigned)character);
            return false;
        }
        if (character == '#' && squares->count < MOST_SQUARES) {
            squares->columns[squares->count] = column;
            squares->rows[squares->count] = row;
        }
        squares->count += character == '#';
    }
    return at != NULL;
}

// The first square that is not joined to square 0, or -1.
static int first_loose_square(const Squares *squares) {
    unsigned joined = 1;
    for (int round = 1; round < squares->count; round++) {
        for (int a = 0; a < squares->count; a++) {
            for (int b = 0; b < squares->count; b++) {
                int apart = abs(squares->columns[a] - squares->columns[b]) + abs(squares->rows[a] - squares->rows[b]);
                joined |= (unsigned)(apart == 1 && (joined >> a & 1)) << b;
            }
        }
    }
    int loose = __builtin_ctz(~joined);
    return loose < squares->count ? loose : -1;
}

static Polyomino polyomino_of(const Squares *squares, bool turns) {
    Polyomino shape = {.squares = squares->count, .turns = turns};
    int left = squares->columns[0];
    for (int i = 1; i < squares->count; i++) {
        left = min_int(left, squares->columns[i]);
    }
    for (int i = 0; i < squares->count; i++) {
        int column = squares->columns[i] - left;
        int row = squares->rows[i] - squares->rows[0];
        shape.rows[row] |= (uint16_t)(1U << column);
        shape.width = max_int(shape.width, column + 1);
        shape.height = max_int(shape.height, row + 1);
    }
    return shape;
}

static Polyomino read_shape(const Reader *reader, const ElementEntry *entry) {
    Squares squares = {0};
    bool is_readable = entry->shape.count > 0;
    for (int row = 0; row < entry->shape.count; row++) {
        is_readable &= read_shape_row(reader, &entry->shape.items[row], row, &squares);
    }
    if (!is_readable) {
        return (Polyomino){0};
    }
    if (squares.count == 0 || squares.count > MOST_SQUARES) {
        diagnose(reader->diagnostics, json_member_place(entry->json, "forma"), PROBLEM_SHAPE_SIZE, squares.count,
                 MOST_SQUARES);
        return (Polyomino){0};
    }
    int loose = first_loose_square(&squares);
    if (loose >= 0) {
        diagnose(reader->diagnostics,
                 json_character_place(entry->shape.items[squares.rows[loose]].json, squares.columns[loose]),
                 PROBLEM_SHAPE_APART);
        return (Polyomino){0};
    }
    return polyomino_of(&squares, entry->turns);
}

Element element_from_entry(const Reader *reader, const ElementEntry *entry) {
    Element element = {.kind = entry->json ? find_kind(reader, entry->json) : ELEMENT_NONE};
    switch (element.kind) {
    case ELEMENT_NONE:
        return element;
    case ELEMENT_STAR:
        element.hue = (Hue)entry->star;
        break;
    case ELEMENT_FIGURE:
        element.form = (FigureForm)entry->figure;
        element.hue = (Hue)entry->colour;
        break;
    case ELEMENT_CARD:
        element.rank = (CardRank)entry->card;
        element.suit = (Suit)entry->suit;
        break;
    case ELEMENT_SHAPE:
        element.shape = read_shape(reader, entry);
        break;
    case ELEMENT_NUMBER:
        element.number = entry->number;
        break;
    }
    check_companions(reader, entry->json, element.kind);
    return element;
}

static void write_shape(Buffer *out, const Polyomino *shape) {
    for (int row = 0; row < shape->height; row++) {
        buffer_text(out, row == 0 ? "[\"" : "\", \"");
        for (int column = 0; column < shape->width; column++) {
            buffer_byte(out, shape->rows[row] >> column & 1 ? '#' : '.');
        }
    }
    buffer_text(out, shape->turns ? "\"], \"gira\": true" : "\"]");
}

void element_write(Buffer *out, const Element *element) {
    buffer_format(out, "{\"%s\": ", kinds[element->kind].key);
    if (element->kind == ELEMENT_STAR) {
        buffer_format(out, "\"%s\"", hue_names[element->hue]);
    } else if (element->kind == ELEMENT_FIGURE) {
        buffer_format(out, "\"%s\", \"color\": \"%s\"", form_names[element->form], hue_names[element->hue]);
    } else if (element->kind == ELEMENT_CARD) {
        buffer_format(out, "\"%s\", \"palo\": \"%s\"", rank_names[element->rank], suit_names[element->suit]);
    } else if (element->kind == ELEMENT_SHAPE) {
        write_shape(out, &element->shape);
    } else {
        buffer_format(out, "%d", element->number);
    }
    buffer_text(out, "}");
}
