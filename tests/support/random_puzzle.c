#include "support/random_puzzle.h"

#include "puzzle/judge.h"

void puzzle_make_empty(Puzzle *puzzle, int columns, int rows) {
    *puzzle = (Puzzle){.columns = columns, .rows = rows};
    for (int y = 0; y <= 2 * rows; y++) {
        memset(puzzle->places[y], PLACE_PRESENT, 2 * (size_t)columns + 1);
    }
    puzzle->places[2 * rows][0] |= PLACE_START;
    puzzle->places[0][2 * columns] |= PLACE_GOAL;
}

Polyomino random_polyomino(Random *random, int squares) {
    enum { SIDE = 4 };
    Polyomino shape = {.squares = 1};
    shape.rows[random_below(random, 2)] = (uint16_t)(random_below(random, 2) + 1);
    shape.rows[0] = shape.rows[1] ? 0 : shape.rows[0];
    while (shape.squares < squares) {
        int y = random_below(random, SIDE);
        unsigned bit = 1U << random_below(random, SIDE);
        unsigned near = shape.rows[y] << 1 | shape.rows[y] >> 1 | shape.rows[y + 1] | (y ? shape.rows[y - 1] : 0);
        if (bit & near & ~shape.rows[y]) {
            shape.rows[y] |= (uint16_t)bit;
            shape.squares++;
        }
    }
    if (!shape.rows[0]) {
        memmove(shape.rows, shape.rows + 1, SIDE * sizeof *shape.rows);
    }
    unsigned columns = shape.rows[0] | shape.rows[1] | shape.rows[2] | shape.rows[3];
    for (; shape.rows[shape.height]; shape.height++) {
        shape.rows[shape.height] = (uint16_t)(shape.rows[shape.height] >> __builtin_ctz(columns));
    }
    shape.width = __builtin_popcount(columns);
    shape.turns = random_below(random, 2);
    return shape;
}

static Junction random_junction(const Puzzle *puzzle, Random *random) {
    int column = random_below(random, puzzle->columns + 1);
    return (Junction){column, random_below(random, puzzle->rows + 1)};
}

Path random_walk(const Puzzle *puzzle, Random *random, int longest) {
    static const Junction ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Path path = {0};
    while (longest > 0 && !path_extend(puzzle, &path, random_junction(puzzle, random))) {
    }
    for (int tries = 0; tries < 8 * longest && path.length < longest; tries++) {
        Junction way = ways[random_below(random, COUNT_OF(ways))];
        path_extend(puzzle, &path, (Junction){path_tip(&path).column + way.column, path_tip(&path).row + way.row});
    }
    return path;
}

static Element random_element(Random *random, unsigned kinds) {
    Element element = {.kind = (ElementKind)(1 + random_below(random, ELEMENT_NUMBER))};
    element.hue = (Hue)random_below(random, HUE_COUNT - 1);
    element.form = (FigureForm)random_below(random, FORM_COUNT);
    element.suit = (Suit)random_below(random, SUIT_COUNT);
    element.number = 1 + random_below(random, 3);
    element.shape = random_polyomino(random, 1 + random_below(random, 4));
    return kinds >> element.kind & 1 ? element : (Element){0};
}

static void mark_junction(Puzzle *puzzle, Junction junction, PlaceFlag flag) {
    uint8_t *place = &puzzle->places[2 * junction.row][2 * junction.column];
    *place |= (uint8_t)(*place == PLACE_PRESENT ? flag : 0);
}

static void roughen(Puzzle *puzzle, Random *random) {
    int roughness = random_below(random, 3) * 6;
    for (int y = 0; y <= 2 * puzzle->rows; y++) {
        for (int x = 0; x <= 2 * puzzle->columns; x++) {
            bool is_junction = x % 2 == 0 && y % 2 == 0;
            puzzle->places[y][x] = is_junction || random_below(random, 100) >= roughness ? PLACE_PRESENT : 0;
        }
    }
    for (int starts = 1 + random_below(random, 5) / 3; starts > 0; starts--) {
        mark_junction(puzzle, random_junction(puzzle, random), PLACE_START);
    }
}

// Changes are made at random, and mostly kept only if one path stays right.
void puzzle_make_random(Puzzle *puzzle, Random *random, int columns, int rows) {
    *puzzle = (Puzzle){.columns = columns, .rows = rows};
    roughen(puzzle, random);
    Path path = random_walk(puzzle, random, (columns + 1) * (rows + 1));
    mark_junction(puzzle, path_tip(&path), PLACE_GOAL);
    if (random_below(random, 3) == 0) {
        mark_junction(puzzle, random_junction(puzzle, random), PLACE_GOAL);
    }
    unsigned kinds = (unsigned)random_bits(random);
    for (int changes = random_below(random, 12 * columns * rows + 2); changes > 0; changes--) {
        int x = random_below(random, 2 * columns + 1);
        int y = random_below(random, 2 * rows + 1);
        if (puzzle->places[y][x] != PLACE_PRESENT) {
            continue;
        }
        Element none = {0};
        Element *element = x % 2 && y % 2 ? &puzzle->elements[y / 2][x / 2] : &none;
        Element before = *element;
        *element = random_element(random, kinds);
        puzzle->places[y][x] |= element == &none && random_below(random, 12) == 0 ? PLACE_DIAMOND : 0;
        Verdict verdict;
        if (!judge_path(puzzle, &path, &verdict) && random_below(random, 40) > 0) {
            *element = before;
            puzzle->places[y][x] = PLACE_PRESENT;
        }
    }
}

void puzzle_make_valid(Puzzle *puzzle, Random *random, int columns, int rows) {
    do {
        puzzle_make_random(puzzle, random, columns, rows);
    } while (!memchr(puzzle->places, PLACE_PRESENT | PLACE_GOAL, sizeof puzzle->places));
}
