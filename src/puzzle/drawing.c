#include "puzzle/drawing.h"

#include "puzzle/sketch.h"

#include <stdio.h>

// Lengths are in cells.
static const double MARGIN = 0.34; // of the plate, round the outermost corridors
static const double TILE_INSET = 0.135;
static const double TILE_RADIUS = 0.13;
static const double RAIL = 0.058;
static const double STUB = 0.3;               // what is left of a broken corridor at each end
static const double SMALLEST_TILED_CELL = 22; // pixels; smaller ones have no relief
enum { RGB_RIM = 0x33376b, RGB_TILE = 0x1f2347, RGB_TILE_EDGE = 0x2c3160, RGB_RAIL = 0x565c9c };

Easel easel_fit(const Ui *ui, const Puzzle *puzzle, Rect room, double largest_cell) {
    Rect pixels = ui_pixels(ui, room);
    double fit = lesser(pixels.width / (puzzle->columns + 2 * MARGIN), pixels.height / (puzzle->rows + 2 * MARGIN));
    // On whole pixels, all corridors are equally sharp.
    double cell = greater(floor(lesser(fit, largest_cell * ui->scale)), 1);
    double half = fmod(greater(floor(RAIL * cell + 0.5), 1), 2) / 2;
    Vec3 origin = {floor(pixels.x + (pixels.width - puzzle->columns * cell) / 2) + half,
                   floor(pixels.y + (pixels.height - puzzle->rows * cell) / 2) + half, 0};
    return (Easel){ui_in_pixels(ui), puzzle, origin, cell};
}

static Vec3 place_point(const Easel *easel, int column, int row) {
    return easel_point(easel, (Vec3){column / 2.0, row / 2.0, 0});
}

// What a run of places in one row spans: nothing for a junction, a line for a corridor and a square for a cell.
static Rect places_rect(const Easel *easel, int first, int last, int row) {
    Vec3 from = place_point(easel, first - first % 2, row - row % 2);
    Vec3 to = place_point(easel, last + last % 2, row + row % 2);
    return (Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

// A missing cell with all its corners is bare plate: a hole that small would look like a shape, and its rim like a
// corridor.
static bool has_plate(const Puzzle *puzzle, int column, int row) {
    bool is_framed = column % 2 && row % 2;
    for (int corner = 0; is_framed && corner < 4; corner++) {
        is_framed = puzzle->places[row - 1 + corner / 2 * 2][column - 1 + corner % 2 * 2];
    }
    return is_framed || puzzle->places[row][column];
}

static void draw_plate(const Easel *easel, double margin, uint32_t rgb) {
    const Puzzle *puzzle = easel->puzzle;
    for (int row = 0; row <= 2 * puzzle->rows; row++) {
        for (int first = 0; first <= 2 * puzzle->columns; first++) {
            int last = first;
            // A row of junctions needs no plate of its own beside a cell.
            bool is_covered = row % 2 == 0 && first % 2 == 0 && row > 0 && puzzle->places[row - 1][first];
            if (!has_plate(puzzle, first, row) || is_covered) {
                continue;
            }
            while (last < 2 * puzzle->columns && has_plate(puzzle, last + 1, row)) {
                last++;
            }
            ui_box(&easel->ui, rect_grow(places_rect(easel, first, last, row), margin), margin, rgba(rgb, 1));
            first = last;
        }
    }
}

static Rect tile_rect(const Easel *easel, int column, int row) {
    return rect_grow(places_rect(easel, column, column, row), -TILE_INSET * easel->cell);
}

static void draw_tile(const Easel *easel, int column, int row) {
    Rect tile = tile_rect(easel, column, row);
    double radius = TILE_RADIUS * easel->cell;
    if (easel->cell >= SMALLEST_TILED_CELL) {
        double edge = greater(easel->cell * 0.014, 1);
        ui_box(&easel->ui, tile, radius, rgba(RGB_TILE_EDGE, 1));
        tile.y += edge;
        tile.height -= edge;
    }
    ui_box(&easel->ui, tile, radius, rgba(RGB_TILE, 1));
}

static void draw_corridor(const Easel *easel, int column, int row) {
    Vec3 along = {column % 2, row % 2, 0};
    Vec3 across = {along.y, along.x, 0};
    Vec3 middle = place_point(easel, column, row);
    double cell = easel->cell;
    double rail = greater(floor(RAIL * cell + 0.5), 1);
    Ink ink = ink_plain(RGB_RAIL, 1);
    if (easel->puzzle->places[row][column] & PLACE_PRESENT) {
        shape_line(&easel->ui, vec3_along(middle, along, -cell / 2), vec3_along(middle, along, cell / 2), rail, ink);
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        Vec3 stop = vec3_along(middle, along, side * (0.5 - STUB) * cell);
        shape_line(&easel->ui, vec3_along(middle, along, side * cell / 2), stop, rail, ink);
        shape_line(&easel->ui, vec3_along(stop, across, -0.075 * cell), vec3_along(stop, across, 0.075 * cell), rail,
                   ink_plain(0x9a86c4, 1));
    }
}

static void draw_junction(const Easel *easel, int column, int row) {
    const Ui *ui = &easel->ui;
    unsigned flags = easel->puzzle->places[row][column];
    Vec3 at = place_point(easel, column, row);
    double cell = easel->cell;
    Rect point = {at.x, at.y, 0, 0};
    double stroke = greater(0.045 * cell, 1.2);
    if (flags & PLACE_START) {
        shape_disc(ui, at.x, at.y, 0.21 * cell, (Ink){rgba(RGB_AMBAR, 1), 0.2 * cell, 0.25});
        shape_disc(ui, at.x, at.y, 0.21 * cell - stroke, ink_plain(RGB_PLATE, 1));
        shape_disc(ui, at.x, at.y, 0.085 * cell, ink_plain(RGB_AMBAR, 1));
    } else if (flags & PLACE_GOAL) {
        shape_box(ui, rect_grow(point, 0.18 * cell), 0.045 * cell, 45, (Ink){rgba(RGB_MENTA, 1), 0.2 * cell, 0.25});
        shape_box(ui, rect_grow(point, 0.18 * cell - stroke), 0.012 * cell, 45, ink_plain(RGB_PLATE, 1));
        shape_box(ui, rect_grow(point, 0.055 * cell), 0.012 * cell, 45, ink_plain(RGB_MENTA, 1));
    } else {
        shape_disc(ui, at.x, at.y, RAIL / 2 * cell, ink_plain(RGB_RAIL, 1));
    }
}

void drawing_board(const Easel *easel) {
    // By how many of a place's column and row are odd.
    void (*const painters[])(const Easel *, int, int) = {draw_junction, draw_corridor, draw_tile};
    const Puzzle *puzzle = easel->puzzle;
    draw_plate(easel, MARGIN * easel->cell, RGB_RIM);
    draw_plate(easel, MARGIN * easel->cell - greater(0.014 * easel->cell, 1), RGB_PLATE);
    for (int odd = 2; odd >= 0; odd--) {
        for (int row = 0; row <= 2 * puzzle->rows; row++) {
            for (int column = 0; column <= 2 * puzzle->columns; column++) {
                if (column % 2 + row % 2 == odd && puzzle->places[row][column]) {
                    painters[odd](easel, column, row);
                }
            }
        }
    }
}

// ---- Areas and pieces

static uint32_t tint_rgb(int index) {
    static const uint32_t rgbs[] = {0x8f7bff, 0x2fc6c0, 0xf06a9b, 0xe6c04a, 0x4f9bff, 0xf0854a, 0x9bd14a};
    return rgbs[index % COUNT_OF(rgbs)];
}

static Rect bit_rect(const Easel *easel, int bit) {
    return tile_rect(easel, 2 * (bit % CELL_STRIDE) + 1, 2 * (bit / CELL_STRIDE) + 1);
}

void drawing_tint(const Easel *easel, Cells area, int index, double opacity) {
    Cloth cloth = {(Weave)(index % WEAVE_GRID), rgba(rgb_mix(RGB_TILE, tint_rgb(index), 0.4), opacity), 0.16,
                   easel->cell / 4, easel->origin};
    for (; area; area &= area - 1) {
        shape_cloth(&easel->ui, bit_rect(easel, cells_first(area)), TILE_RADIUS * easel->cell, cloth);
    }
}

// The cells of a piece are joined into one slab.
static void draw_slab(const Easel *easel, Cells piece, double inset, uint32_t rgb) {
    for (Cells rest = piece; rest; rest &= rest - 1) {
        int bit = cells_first(rest);
        bool right = piece >> (bit + 1) & 1;
        bool down = piece >> (bit + CELL_STRIDE) & 1;
        bool is_square = right && down && (piece >> (bit + CELL_STRIDE + 1) & 1);
        Rect tile = rect_grow(bit_rect(easel, bit), -inset);
        double radius = greater(TILE_RADIUS * easel->cell - inset, 0);
        ui_box(&easel->ui,
               (Rect){tile.x, tile.y, tile.width + right * easel->cell, tile.height + is_square * easel->cell}, radius,
               rgba(rgb, 1));
        if (down && !is_square) {
            ui_box(&easel->ui, (Rect){tile.x, tile.y, tile.width, tile.height + easel->cell}, radius, rgba(rgb, 1));
        }
    }
}

// Shapes are coloured in the board's reading order.
static uint32_t shape_rgb(const Puzzle *puzzle, int bit) {
    int before = 0;
    for (int i = 0; i < bit; i++) {
        before += i % CELL_STRIDE < MOST_CELLS_ACROSS && cell_element(puzzle, i)->kind == ELEMENT_SHAPE;
    }
    return tint_rgb(before);
}

// Takes out of a tiled area each piece that the shape which it covers could be, so that the two get one colour.
// Returns the rest, with its tiling.
static Cells settle_at_home(const Puzzle *puzzle, Cells shapes, Cells area, Tiling *tiling, Cells by_holder[]) {
    for (int i = 0; i < tiling->count; i++) {
        Cells piece = tiling->pieces[i];
        Cells holder = piece & shapes;
        Tiling others;
        if (cells_count(holder) == 1 && tiling_fit(puzzle, piece, NULL) == FIT_YES &&
            tiling_fit(puzzle, area & ~piece, &others) == FIT_YES) {
            by_holder[cells_first(holder)] = piece;
            area &= ~piece;
            *tiling = others;
            i = -1;
        }
    }
    return area;
}

Cells drawing_place_shapes(const Puzzle *puzzle, const Areas *areas, Tiling *tiling) {
    Sketch sketch = sketch_of(puzzle);
    Cells shapes = sketch.plain_shapes | sketch.turning_shapes;
    Cells by_holder[MOST_CELLS_ACROSS * CELL_STRIDE] = {0};
    Cells tiled = 0;
    for (int i = 0; i < areas->count; i++) {
        if (tiling_fit(puzzle, areas->cells[i], tiling) != FIT_YES) {
            continue;
        }
        Cells strays = shapes & settle_at_home(puzzle, shapes, areas->cells[i], tiling, by_holder);
        for (int piece = 0; strays; strays &= strays - 1) {
            by_holder[cells_first(strays)] = tiling->pieces[piece++];
        }
        tiled |= shapes & areas->cells[i];
    }
    tiling->count = 0;
    for (Cells rest = tiled; rest; rest &= rest - 1) {
        tiling->pieces[tiling->count++] = by_holder[cells_first(rest)];
    }
    return tiled;
}

void drawing_pieces(const Easel *easel, Cells tiled, const Tiling *tiling, double share) {
    double inset = 0.3 * easel->cell * (1 - ease(share));
    for (int i = 0; tiled && share > 0; i++, tiled &= tiled - 1) {
        uint32_t rgb = rgb_mix(RGB_TILE, shape_rgb(easel->puzzle, cells_first(tiled)), ease(share));
        draw_slab(easel, tiling->pieces[i], inset, rgb);
        draw_slab(easel, tiling->pieces[i], inset + greater(0.025 * easel->cell, 1), rgb_mix(RGB_TILE, rgb, 0.3));
    }
}

// ---- Elements

static bool passes_over(const Path *path, int column, int row) {
    for (int i = 0; i < path->length; i++) {
        Junction at = path->junctions[i];
        Junction before = path->junctions[max_int(i - 1, 0)];
        if ((2 * at.column == column && 2 * at.row == row) ||
            (at.column + before.column == column && at.row + before.row == row)) {
            return true;
        }
    }
    return false;
}

void drawing_contents(const Easel *easel, const Path *path, Cells tiled) {
    const Puzzle *puzzle = easel->puzzle;
    for (int row = 0; row <= 2 * puzzle->rows; row++) {
        for (int column = 0; column <= 2 * puzzle->columns; column++) {
            Vec3 at = place_point(easel, column, row);
            if (puzzle->places[row][column] & PLACE_DIAMOND) {
                drawing_diamond(&easel->ui, at, easel->cell, passes_over(path, column, row));
            } else if (column % 2 && row % 2) {
                const Element *element = &puzzle->elements[row / 2][column / 2];
                Cells own = cells_at(column / 2, row / 2);
                if (element->kind == ELEMENT_SHAPE && (tiled & own)) {
                    drawing_polyomino(&easel->ui, &element->shape, at, easel->cell,
                                      rgb_mix(shape_rgb(puzzle, cells_first(own)), RGB_BLANCO, 0.25));
                } else {
                    drawing_element(&easel->ui, element, at, easel->cell);
                }
            }
        }
    }
}

static void draw_sum(const Ui *ui, Rect tile, int sum) {
    char text[16];
    snprintf(text, sizeof text, "Σ %d", sum);
    TextStyle style = {0.21 * tile.height, WEIGHT_BOLD, RGB_PLATE, ALIGN_CENTRE, 0};
    Rect label = {tile.x + tile.width / 2, tile.y + 0.97 * tile.height, ui_text_width(ui, style, text), 0};
    label.x -= label.width / 2;
    ui_box(ui, rect_grow(label, 0.6 * style.size), 0.6 * style.size, rgba(RGB_PAPEL, 1));
    ui_text(ui, label.x + label.width / 2, label.y, style, text);
}

void drawing_sums(const Easel *easel, const Areas *areas, double opacity) {
    Sketch sketch = sketch_of(easel->puzzle);
    Ui ui = ui_faded(&easel->ui, opacity);
    for (int i = 0; i < areas->count && opacity > 0; i++) {
        Cells numbers = areas->cells[i] & sketch.numbers;
        if (cells_count(numbers) > 1) {
            draw_sum(&ui, bit_rect(easel, cells_first(numbers)), sketch_total(&sketch, numbers));
        }
    }
}

void drawing_offence(const Easel *easel, Site site, double alarm) {
    double cell = easel->cell;
    Vec3 at = place_point(easel, site.column, site.row);
    bool is_cell = site.column % 2 && site.row % 2;
    double half = cell * ((is_cell ? 0.5 - TILE_INSET : 0.22) + 0.03 * alarm);
    Rect frame = rect_grow((Rect){at.x, at.y, 0, 0}, half);
    double radius = is_cell ? TILE_RADIUS * cell : half;
    shape_light(&easel->ui, at.x, at.y, 2.2 * half, rgba(RGB_CORAL, 0.7 * alarm));
    ui_box(&easel->ui, frame, radius, rgba(RGB_CORAL, 0.06 + 0.22 * alarm));
    ui_outline(&easel->ui, frame, radius, greater(0.032 * cell, 1.5), rgba(RGB_CORAL, 1));
    drawing_badge(&easel->ui, vec3_along(at, (Vec3){1, -1, 0}, half * 0.84), greater(0.09 * cell, 4), false);
}
