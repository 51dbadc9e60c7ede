// What a sweep would find out a row too late, worked out before it starts.
#include "puzzle/sweep.h"

static const Junction ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static bool is_on_board(const Puzzle *puzzle, int x, int y) {
    return x >= 0 && y >= 0 && x <= 2 * puzzle->columns && y <= 2 * puzzle->rows;
}

static unsigned holding_at(const Puzzle *puzzle, int x, int y) {
    return is_on_board(puzzle, x, y) ? element_holding(&puzzle->elements[y / 2][x / 2]) : 0;
}

static unsigned corridor_passage(const Puzzle *puzzle, int x, int y) {
    bool is_level = y % 2 == 0;
    unsigned sides = holding_at(puzzle, x - !is_level, y - is_level) | holding_at(puzzle, x + !is_level, y + is_level);
    unsigned place = puzzle->places[y][x];
    return (place & PLACE_PRESENT ? PASSAGE_FREE : PASSAGE_BARRED) &
           ((place & PLACE_DIAMOND) || holding_clashes(sides) ? PASSAGE_FORCED : PASSAGE_FREE);
}

static void follow_prefix(Constraints *constraints, const Path *prefix) {
    Junction first = prefix->junctions[0];
    for (int i = 0; i < MOST_PLACES_ACROSS * MOST_PLACES_ACROSS; i++) {
        constraints->junctions[i / MOST_PLACES_ACROSS][i % MOST_PLACES_ACROSS] &= (uint8_t)~PLACE_START;
    }
    constraints->junctions[2 * first.row][2 * first.column] |= PLACE_START;
    for (int i = 1; i < prefix->length; i++) {
        Junction from = prefix->junctions[i - 1];
        Junction to = prefix->junctions[i];
        constraints->passages[from.row + to.row][from.column + to.column] &= PASSAGE_FORCED;
    }
}

typedef struct Ends {
    int starts, goals;
} Ends;

// A junction has none or two of the path's corridors, or one if the path ends there. Returns whether that settled any.
static bool tighten(Constraints *constraints, const Puzzle *puzzle, Ends ends, int x, int y) {
    uint8_t *undecided[COUNT_OF(ways)];
    int forced = 0;
    int free = 0;
    for (const Junction *way = ways; way < ways + COUNT_OF(ways); way++) {
        if (is_on_board(puzzle, x + way->column, y + way->row)) {
            undecided[free] = &constraints->passages[y + way->row][x + way->column];
            forced += *undecided[free] == PASSAGE_FORCED;
            free += *undecided[free] == PASSAGE_FREE;
        }
    }
    unsigned flags = constraints->junctions[y][x];
    bool must_end = ((flags & PLACE_START) && ends.starts == 1) || ((flags & PLACE_GOAL) && ends.goals == 1);
    bool is_visited = forced > 0 || must_end || (flags & PLACE_DIAMOND);
    int fewest = flags & (PLACE_START | PLACE_GOAL) ? 1 : 2;
    Passage settled = PASSAGE_FREE;
    if (forced >= (must_end ? 1 : 2) || forced + free < fewest) {
        settled = PASSAGE_BARRED;
    } else if (is_visited && forced + free == fewest) {
        settled = PASSAGE_FORCED;
    }
    for (int i = 0; i < free; i++) {
        *undecided[i] = (uint8_t)settled;
    }
    return free > 0 && settled != PASSAGE_FREE;
}

typedef bool Reached[MOST_PLACES_ACROSS][MOST_PLACES_ACROSS];

static void spread(const Constraints *constraints, const Puzzle *puzzle, Reached reached, int x, int y) {
    reached[y][x] = true;
    for (const Junction *way = ways; way < ways + COUNT_OF(ways); way++) {
        Junction corridor = {x + way->column, y + way->row};
        if (is_on_board(puzzle, corridor.column, corridor.row) &&
            (constraints->passages[corridor.row][corridor.column] & PASSAGE_FORCED)) {
            reached[corridor.row][corridor.column] = true;
            if (!reached[y + 2 * way->row][x + 2 * way->column]) {
                spread(constraints, puzzle, reached, x + 2 * way->column, y + 2 * way->row);
            }
        }
    }
}

// A path in hand often walls off a part of the board, and a sweep would try every way of drawing in it.
static void bar_unreachable(Constraints *constraints, const Puzzle *puzzle) {
    Reached reached = {0};
    for (int i = 0; i < MOST_PLACES_ACROSS * MOST_PLACES_ACROSS; i++) {
        if (constraints->junctions[i / MOST_PLACES_ACROSS][i % MOST_PLACES_ACROSS] & PLACE_START) {
            spread(constraints, puzzle, reached, i % MOST_PLACES_ACROSS, i / MOST_PLACES_ACROSS);
        }
    }
    bool reaches_goal = false;
    constraints->is_hopeless = false;
    for (int y = 0; y <= 2 * puzzle->rows; y++) {
        for (int x = 0; x <= 2 * puzzle->columns; x++) {
            unsigned flags = constraints->junctions[y][x];
            reaches_goal |= reached[y][x] && (flags & PLACE_GOAL);
            constraints->is_hopeless |= !reached[y][x] && (flags & PLACE_DIAMOND);
            if (x % 2 != y % 2 && !reached[y][x]) {
                constraints->passages[y][x] &= PASSAGE_BARRED;
                constraints->is_hopeless |= constraints->passages[y][x] == 0;
            }
        }
    }
    constraints->is_hopeless |= !reaches_goal;
}

void constraints_find(Constraints *constraints, const Puzzle *puzzle, const Path *prefix) {
    memcpy(constraints->junctions, puzzle->places, sizeof constraints->junctions);
    for (int y = 0; y <= 2 * puzzle->rows; y++) {
        for (int x = 1 - y % 2; x <= 2 * puzzle->columns; x += 2) {
            constraints->passages[y][x] = (uint8_t)corridor_passage(puzzle, x, y);
        }
    }
    if (prefix && prefix->length > 0) {
        follow_prefix(constraints, prefix);
    }
    Ends ends = {0};
    for (int i = 0; i < MOST_PLACES_ACROSS * MOST_PLACES_ACROSS; i++) {
        unsigned flags = constraints->junctions[i / MOST_PLACES_ACROSS][i % MOST_PLACES_ACROSS];
        ends.starts += (flags & PLACE_START) != 0;
        ends.goals += (flags & PLACE_GOAL) != 0;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int y = 0; y <= 2 * puzzle->rows; y += 2) {
            for (int x = 0; x <= 2 * puzzle->columns; x += 2) {
                changed |= tighten(constraints, puzzle, ends, x, y);
            }
        }
    }
    bar_unreachable(constraints, puzzle);
}
