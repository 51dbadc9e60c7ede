#include "puzzle/judge.h"

#include "puzzle/tiling.h"

const char *const puzzle_rule_names[] = {"diamond", "star", "figure", "card", "shape", "number", "path", NULL};

static Cells cells_holding(const Puzzle *puzzle, ElementKind kind) {
    Cells cells = 0;
    for (int row = 0; row < puzzle->rows; row++) {
        for (int column = 0; column < puzzle->columns; column++) {
            cells |= puzzle->elements[row][column].kind == kind ? cells_at(column, row) : 0;
        }
    }
    return cells;
}

typedef struct Trace {
    bool covers[MOST_PLACES_ACROSS][MOST_PLACES_ACROSS];
} Trace;

static Trace trace_of(const Path *path) {
    Trace trace = {0};
    for (int i = 0; i < path->length; i++) {
        Site junction = junction_site(path->junctions[i]);
        Site corridor = corridor_site(path->junctions[i], path->junctions[i > 0 ? i - 1 : 0]);
        trace.covers[junction.row][junction.column] = trace.covers[corridor.row][corridor.column] = true;
    }
    return trace;
}

void areas_find(const Puzzle *puzzle, const Path *path, Areas *areas) {
    Trace trace = trace_of(path);
    Cells left = 0;
    Cells open_right = 0;
    Cells open_below = 0;
    for (int row = 1; row < 2 * puzzle->rows; row += 2) {
        for (int column = 1; column < 2 * puzzle->columns; column += 2) {
            Cells cell = puzzle->places[row][column] & PLACE_PRESENT ? cells_at(column / 2, row / 2) : 0;
            left |= cell;
            open_right |= trace.covers[row][column + 1] ? 0 : cell;
            open_below |= trace.covers[row + 1][column] ? 0 : cell;
        }
    }
    for (areas->count = 0; left; areas->count++) {
        Cells area = 0;
        for (Cells grown = left & -left; grown != area;) {
            area = grown;
            grown |= (area & open_right) << 1 | (area >> 1 & open_right);
            grown |= (area & open_below) << CELL_STRIDE | (area >> CELL_STRIDE & open_below);
            grown &= left;
        }
        areas->cells[areas->count] = area;
        left &= ~area;
    }
}

static void blame(Verdict *verdict, PuzzleRule rule, Site at) {
    verdict->broken[verdict->count++] = (Offence){rule, at};
}

static void blame_cells(Verdict *verdict, PuzzleRule rule, Cells cells) {
    for (; cells; cells &= cells - 1) {
        int bit = cells_first(cells);
        blame(verdict, rule, (Site){bit % CELL_STRIDE * 2 + 1, bit / CELL_STRIDE * 2 + 1});
    }
}

static void blame_diamonds(const Puzzle *puzzle, const Path *path, Verdict *verdict) {
    Trace trace = trace_of(path);
    for (int row = 0; row <= 2 * puzzle->rows; row++) {
        for (int column = 0; column <= 2 * puzzle->columns; column++) {
            if (puzzle->places[row][column] & PLACE_DIAMOND && !trace.covers[row][column]) {
                blame(verdict, RULE_DIAMOND, (Site){column, row});
            }
        }
    }
}

// The rules of stars, figures and cards each forbid some pairs.
static bool clash(const Element *a, const Element *b, bool share_area) {
    if (a->kind == ELEMENT_CARD) {
        return !share_area && a->suit == b->suit;
    }
    return share_area && a->hue != b->hue && (a->kind == ELEMENT_STAR || a->form != b->form);
}

static Cells clashing(const Puzzle *puzzle, const Areas *areas, ElementKind kind) {
    Cells all = cells_holding(puzzle, kind);
    Cells offenders = 0;
    for (int i = 0; i < areas->count; i++) {
        for (Cells own = all & areas->cells[i]; own; own &= own - 1) {
            for (Cells others = all; others; others &= others - 1) {
                bool share_area = (others & -others & areas->cells[i]) != 0;
                if (clash(cell_element(puzzle, cells_first(own)), cell_element(puzzle, cells_first(others)),
                          share_area)) {
                    offenders |= own & -own;
                }
            }
        }
    }
    return offenders;
}

static Cells misfitting(const Puzzle *puzzle, const Areas *areas, bool *is_undecided) {
    Cells shapes = cells_holding(puzzle, ELEMENT_SHAPE);
    Cells offenders = 0;
    for (int i = 0; i < areas->count; i++) {
        Fit fit = tiling_fit(puzzle, areas->cells[i], NULL);
        offenders |= fit == FIT_NO ? shapes & areas->cells[i] : 0;
        *is_undecided |= fit == FIT_UNKNOWN;
    }
    return offenders;
}

// No sum is more right than another, so if two differ every number offends.
static Cells unbalanced(const Puzzle *puzzle, const Areas *areas) {
    Cells numbers = cells_holding(puzzle, ELEMENT_NUMBER);
    int common_sum = 0;
    for (int i = 0; i < areas->count; i++) {
        int sum = 0;
        for (Cells own = numbers & areas->cells[i]; own; own &= own - 1) {
            sum += cell_element(puzzle, cells_first(own))->number;
        }
        if (sum > 0 && common_sum > 0 && sum != common_sum) {
            return numbers;
        }
        common_sum = max_int(common_sum, sum);
    }
    return 0;
}

static void clear(Verdict *verdict) {
    verdict->is_solved = verdict->is_undecided = false;
    verdict->count = 0;
}

bool judge_path(const Puzzle *puzzle, const Path *path, Verdict *verdict) {
    clear(verdict);
    if (!path_is_at_goal(puzzle, path)) {
        blame(verdict, RULE_PATH, junction_site(path_tip(path)));
        return false;
    }
    Areas areas;
    areas_find(puzzle, path, &areas);
    blame_diamonds(puzzle, path, verdict);
    blame_cells(verdict, RULE_STAR, clashing(puzzle, &areas, ELEMENT_STAR));
    blame_cells(verdict, RULE_FIGURE, clashing(puzzle, &areas, ELEMENT_FIGURE));
    blame_cells(verdict, RULE_CARD, clashing(puzzle, &areas, ELEMENT_CARD));
    blame_cells(verdict, RULE_SHAPE, misfitting(puzzle, &areas, &verdict->is_undecided));
    blame_cells(verdict, RULE_NUMBER, unbalanced(puzzle, &areas));
    verdict->is_solved = verdict->count == 0 && !verdict->is_undecided;
    return verdict->is_solved;
}

bool judge_text(const Puzzle *puzzle, const char *text, Verdict *verdict) {
    Path path;
    Site fault;
    PathReading reading = path_parse(puzzle, text, &path, &fault);
    clear(verdict);
    if (reading == PATH_LEGAL) {
        judge_path(puzzle, &path, verdict);
    } else if (reading == PATH_ILLEGAL) {
        blame(verdict, RULE_PATH, fault);
    }
    return reading != PATH_MALFORMED;
}

void verdict_print(const Verdict *verdict, JsonWriter *writer) {
    json_open(writer, "broken", '[');
    for (int i = 0; i < verdict->count; i++) {
        json_open(writer, NULL, '{');
        json_put_text(writer, "rule", puzzle_rule_names[verdict->broken[i].rule]);
        json_open(writer, "at", '[');
        json_put_number(writer, NULL, verdict->broken[i].at.column);
        json_put_number(writer, NULL, verdict->broken[i].at.row);
        json_close(writer, ']');
        json_close(writer, '}');
    }
    json_close(writer, ']');
}
