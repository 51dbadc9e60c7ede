#include "puzzle/sketch.h"

#include "puzzle/tiling.h"

static void note_element(Sketch *sketch, const Element *element, Cells cell) {
    switch (element->kind) {
    case ELEMENT_NONE:
        return;
    case ELEMENT_STAR:
        sketch->stars |= cell;
        sketch->of_hue[element->hue] |= cell;
        break;
    case ELEMENT_FIGURE:
        sketch->figures |= cell;
        sketch->of_hue[element->hue] |= cell;
        sketch->of_form[element->form] |= cell;
        break;
    case ELEMENT_CARD:
        sketch->cards |= cell;
        sketch->of_suit[element->suit] |= cell;
        break;
    case ELEMENT_SHAPE:
        *(element->shape.turns ? &sketch->turning_shapes : &sketch->plain_shapes) |= cell;
        break;
    case ELEMENT_NUMBER:
        sketch->numbers |= cell;
        break;
    }
    sketch->filled |= cell;
}

static Cells *set_for_place(Marks *marks, int x, int y) {
    return x % 2 ? &marks->across : y % 2 ? &marks->down : &marks->junctions;
}

Sketch sketch_of(const Puzzle *puzzle) {
    Sketch sketch = {.puzzle = puzzle};
    for (int y = 0; y <= 2 * puzzle->rows; y++) {
        for (int x = 0; x <= 2 * puzzle->columns; x++) {
            unsigned flags = puzzle->places[y][x];
            if (!(flags & PLACE_PRESENT)) {
                continue;
            }
            Cells bit = cells_at(x / 2, y / 2);
            if (x % 2 && y % 2) {
                sketch.cells |= bit;
                note_element(&sketch, &puzzle->elements[y / 2][x / 2], bit);
                continue;
            }
            *set_for_place(&sketch.open, x, y) |= bit;
            if (flags != PLACE_PRESENT) {
                *set_for_place(&sketch.diamonds, x, y) |= flags & PLACE_DIAMOND ? bit : 0;
                sketch.starts |= flags & PLACE_START ? bit : 0;
                sketch.goals |= flags & PLACE_GOAL ? bit : 0;
            }
        }
    }
    return sketch;
}

Cells sketch_area(const Sketch *sketch, const Marks *line, int bit) {
    Cells cells = sketch->cells;
    Marks joins = {.across = cells & (cells & ~line->down) >> 1,
                   .down = cells & (cells & ~line->across) >> CELL_STRIDE};
    Cells area = bit_at(bit);
    for (Cells before = 0; area != before;) {
        before = area;
        area |= marks_beside(&joins, area);
    }
    return area;
}

static bool are_alike(Cells cells, const Cells *sorts, int count) {
    for (int sort = 0; sort < count; sort++) {
        if (!(cells & ~sorts[sort])) {
            return true;
        }
    }
    return false;
}

// Figures that agree two by two all have one form or all have one hue.
bool sketch_clashes(const Sketch *sketch, Cells cells) {
    Cells figures = cells & sketch->figures;
    return !are_alike(cells & sketch->stars, sketch->of_hue, HUE_COUNT) ||
           !(are_alike(figures, sketch->of_hue, HUE_COUNT) || are_alike(figures, sketch->of_form, FORM_COUNT));
}

static bool splits_a_suit(const Sketch *sketch, Cells area) {
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        if (sketch->of_suit[suit] & area && sketch->of_suit[suit] & ~area) {
            return true;
        }
    }
    return false;
}

int sketch_total(const Sketch *sketch, Cells cells) {
    int total = 0;
    for (; cells; cells &= cells - 1) {
        const Element *element = cell_element(sketch->puzzle, cells_first(cells));
        total += element->kind == ELEMENT_NUMBER ? element->number : element->shape.squares;
    }
    return total;
}

bool sketch_areas_hold(const Sketch *sketch, const Marks *line, Cells unsettled) {
    Cells shapes = sketch->plain_shapes | sketch->turning_shapes;
    int common_sum = 0;
    for (Cells left = sketch->filled; left;) {
        Cells area = sketch_area(sketch, line, cells_first(left));
        left &= ~area;
        if (area & sketch->cards && splits_a_suit(sketch, area)) {
            return false;
        }
        if (area & unsettled) {
            continue;
        }
        int sum = sketch_total(sketch, area & sketch->numbers);
        if (sketch_clashes(sketch, area) || (sum && common_sum && sum != common_sum)) {
            return false;
        }
        common_sum = sum ? sum : common_sum;
        if (area & shapes && (sketch_total(sketch, area & shapes) != cells_count(area) ||
                              tiling_fit(sketch->puzzle, area, NULL) != FIT_YES)) {
            return false;
        }
    }
    return true;
}

static bool includes(const Marks *all, const Marks *some) {
    return !((some->junctions & ~all->junctions) | (some->across & ~all->across) | (some->down & ~all->down));
}

bool sketch_accepts(const Sketch *sketch, const Marks *line) {
    return includes(&sketch->open, line) && includes(line, &sketch->diamonds) && sketch_areas_hold(sketch, line, 0);
}
