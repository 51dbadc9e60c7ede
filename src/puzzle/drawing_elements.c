#include "puzzle/drawing_elements.h"

#include <stdio.h>

static const double SMALLEST_DETAILED_CELL = 22; // pixels
static const double LEAN = -16;                  // of a rotatable shape
enum { RGB_SHAPE = 0xb9a4ff, RGB_OUTLINE = 0x0d0f22 };

static const uint32_t hue_rgbs[HUE_COUNT] = {
    [HUE_GREEN] = 0x4fe08a, [HUE_BLUE] = 0x4fb0ff, [HUE_PINK] = 0xff8fcb, [HUE_ORANGE] = 0xff9433};

// Draws in lengths of `unit`, from `at`.
typedef struct Nib {
    const Ui *ui;
    Vec3 at;
    double unit;
    Ink ink;
} Nib;

static Vec3 nib_point(Nib nib, double x, double y) {
    return vec3_along(nib.at, (Vec3){x, y, 0}, nib.unit);
}

static Nib nib_part(Nib nib, double x, double y, double scale) {
    return (Nib){nib.ui, nib_point(nib, x, y), nib.unit * scale, nib.ink};
}

static Nib nib_in(Nib nib, uint32_t rgb) {
    nib.ink = ink_plain(rgb, 1);
    return nib;
}

static void disc(Nib nib, double x, double y, double radius) {
    Vec3 at = nib_point(nib, x, y);
    shape_disc(nib.ui, at.x, at.y, radius * nib.unit, nib.ink);
}

static void line(Nib nib, double x0, double y0, double x1, double y1, double thickness) {
    shape_line(nib.ui, nib_point(nib, x0, y0), nib_point(nib, x1, y1), thickness * nib.unit, nib.ink);
}

static void box(Nib nib, double width, double height, double radius, double angle) {
    Vec3 corner = nib_point(nib, -width / 2, -height / 2);
    shape_box(nib.ui, (Rect){corner.x, corner.y, width * nib.unit, height * nib.unit}, radius * nib.unit, angle,
              nib.ink);
}

static void triangle(Nib nib, const double xy[6], double rounding) {
    const Vec3 corners[] = {nib_point(nib, xy[0], xy[1]), nib_point(nib, xy[2], xy[3]), nib_point(nib, xy[4], xy[5])};
    shape_triangle(nib.ui, corners, rounding * nib.unit, nib.ink);
}

static bool is_detailed(const Ui *ui, double cell) {
    return cell * ui->scale >= SMALLEST_DETAILED_CELL;
}

// ---- Stars and figures

// Green is plain, blue striped, pink dotted and orange crossed. It fills a circle of one unit's radius.
static void draw_pattern(Nib nib, Hue hue) {
    nib = nib_in(nib, rgb_mix(hue_rgbs[hue], RGB_OUTLINE, 0.68));
    for (int i = -1; i <= 1; i++) {
        if (hue == HUE_BLUE) {
            double half = i ? 0.55 : 0.85;
            line(nib, -half, 0.62 * i, half, 0.62 * i, 0.3);
        } else if (hue == HUE_PINK) {
            disc(nib, 0.62 * sin_degrees(120 * i), -0.62 * cos_degrees(120 * i), 0.33);
        } else if (hue == HUE_ORANGE && i) {
            line(nib, -0.75 * (i < 0), -0.75 * (i > 0), 0.75 * (i < 0), 0.75 * (i > 0), 0.36);
        }
    }
}

static void draw_star(Nib nib) {
    const double tip = 0.27;
    const double notch = 0.125;
    for (int angle = 0; angle < 360; angle += 72) {
        triangle(nib,
                 (double[]){tip * sin_degrees(angle), -tip * cos_degrees(angle), notch * sin_degrees(angle - 36),
                            -notch * cos_degrees(angle - 36), notch * sin_degrees(angle + 36),
                            -notch * cos_degrees(angle + 36)},
                 0.026);
    }
    disc(nib, 0, 0, notch);
}

static void draw_body(Nib nib, const Element *element) {
    if (element->kind == ELEMENT_STAR) {
        draw_star(nib);
    } else if (element->form == FORM_TRIANGLE) {
        triangle(nib, (double[]){0, -0.245, 0.215, 0.125, -0.215, 0.125}, 0.04);
    } else if (element->form == FORM_CIRCLE) {
        disc(nib, 0, 0, 0.225);
    } else {
        box(nib, 0.41, 0.41, 0.04, 0);
    }
}

static void draw_coloured(Nib nib, const Element *element) {
    bool is_star = element->kind == ELEMENT_STAR;
    bool is_pointed = is_star || element->form == FORM_TRIANGLE;
    uint32_t rgb = hue_rgbs[element->hue];
    nib = nib_part(nib, 0, is_star ? 0.012 : (is_pointed ? 0.045 : -0.01), 1);
    if (is_detailed(nib.ui, nib.unit)) {
        shape_light(nib.ui, nib.at.x, nib.at.y, nib.unit * 0.52, rgba(rgb, 0.4));
        draw_body(nib_in(nib_part(nib, 0, 0.024, 1), rgb_mix(rgb, RGB_OUTLINE, 0.5)), element);
    }
    draw_body(nib_in(nib, rgb), element);
    draw_pattern(nib_part(nib, 0, 0, is_pointed ? 0.112 : 0.14), element->hue);
}

// ---- Cards

// About two units across.
static void draw_suit(Nib nib, Suit suit) {
    double down = suit == SUIT_SPADES ? -1 : 1;
    if (suit == SUIT_DIAMONDS) {
        triangle(nib, (double[]){-0.75, 0, 0.75, 0, 0, -1}, 0.08);
        triangle(nib, (double[]){-0.75, 0, 0.75, 0, 0, 1}, 0.08);
    } else if (suit == SUIT_CLUBS) {
        disc(nib, 0, -0.56, 0.46);
        disc(nib, -0.53, 0.2, 0.46);
        disc(nib, 0.53, 0.2, 0.46);
        disc(nib, 0, 0, 0.25);
    } else {
        Nib heart = nib_part(nib, 0, suit == SUIT_SPADES ? -0.14 : 0, 1);
        disc(heart, -0.45, -0.34 * down, 0.52);
        disc(heart, 0.45, -0.34 * down, 0.52);
        triangle(heart, (double[]){-0.77, -0.03 * down, 0.77, -0.03 * down, 0, 0.86 * down}, 0.07);
    }
    if (suit == SUIT_CLUBS || suit == SUIT_SPADES) {
        triangle(nib, (double[]){0, 0.1, 0.3, 1, -0.3, 1}, 0.04);
    }
}

// A king's has spikes, and a queen's has pearls.
static void draw_crown(Nib nib, CardRank rank) {
    for (int i = -1; i <= 1; i++) {
        double top = i ? -0.45 : -0.7;
        if (rank == RANK_KING) {
            triangle(nib, (double[]){i, top, 0.35 * i - 0.5, 0.45, 0.35 * i + 0.5, 0.45}, 0.05);
        } else {
            line(nib, 0.4 * i, 0.45, 0.8 * i, top + 0.25, 0.16);
            disc(nib, 0.8 * i, top + 0.25, 0.27);
        }
    }
    line(nib, -0.7, 0.48, 0.7, 0.48, 0.26);
}

static void draw_card(Nib nib, const Element *card) {
    uint32_t rgb = card->suit == SUIT_HEARTS || card->suit == SUIT_DIAMONDS ? RGB_ROJO : RGB_NOCHE;
    box(nib_in(nib_part(nib, 0, 0.014, 1), RGB_PIEDRA), 0.44, 0.56, 0.06, 0);
    box(nib_in(nib_part(nib, 0, -0.01, 1), RGB_PAPEL), 0.44, 0.56, 0.06, 0);
    if (is_detailed(nib.ui, nib.unit)) {
        draw_crown(nib_in(nib_part(nib, 0, -0.165, 0.105), 0xc98a12), card->rank);
        draw_suit(nib_in(nib_part(nib, 0, 0.075, 0.135), rgb), card->suit);
    } else {
        draw_suit(nib_in(nib_part(nib, 0, 0, 0.18), rgb), card->suit);
    }
}

// ---- The rest

void drawing_polyomino(const Ui *ui, const Polyomino *shape, Vec3 at, double cell, uint32_t rgb) {
    double angle = shape->turns ? LEAN : 0;
    Vec3 right = {cos_degrees(angle), sin_degrees(angle), 0};
    Vec3 down = {-right.y, right.x, 0};
    double across = max_int(shape->width, shape->height) + fabs(right.y) * min_int(shape->width, shape->height);
    double pitch = cell * lesser(0.175, 0.62 / across);
    double gap = lesser(greater(pitch * 0.12, 0.8 / ui->scale), pitch * 0.3);
    for (int row = 0; row < shape->height; row++) {
        for (int column = 0; column < shape->width; column++) {
            if (shape->rows[row] >> column & 1) {
                Vec3 middle = vec3_along(vec3_along(at, right, (column - (shape->width - 1) / 2.0) * pitch), down,
                                         (row - (shape->height - 1) / 2.0) * pitch);
                Nib nib = {ui, middle, pitch - gap, ink_plain(rgb, 1)};
                box(nib, 1, 1, 0.2, angle);
                if (is_detailed(ui, cell / 2)) {
                    box(nib_in(nib, rgb_mix(rgb, RGB_BLANCO, 0.45)), 0.5, 0.5, shape->turns ? 0.25 : 0.08, angle);
                }
            }
        }
    }
}

static void draw_number(Nib nib, int number) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    double size = nib.unit * (number > 9 ? 0.44 : 0.54);
    ui_text(nib.ui, nib.at.x, nib.at.y, (TextStyle){size, WEIGHT_BOLD, RGB_PAPEL, ALIGN_CENTRE, 0}, text);
}

void drawing_element(const Ui *ui, const Element *element, Vec3 at, double cell) {
    Nib nib = {ui, at, .unit = cell};
    if (element->kind == ELEMENT_STAR || element->kind == ELEMENT_FIGURE) {
        draw_coloured(nib, element);
    } else if (element->kind == ELEMENT_CARD) {
        draw_card(nib, element);
    } else if (element->kind == ELEMENT_SHAPE) {
        drawing_polyomino(ui, &element->shape, at, cell, RGB_SHAPE);
    } else if (element->kind == ELEMENT_NUMBER) {
        draw_number(nib, element->number);
    }
}

static void draw_gem(Nib nib, double rounding) {
    triangle(nib, (double[]){-1, -0.25, 1, -0.25, 0, 1}, rounding);
    triangle(nib, (double[]){-1, -0.25, 1, -0.25, -0.55, -0.8}, rounding);
    triangle(nib, (double[]){-0.55, -0.8, 0.55, -0.8, 1, -0.25}, rounding);
}

void drawing_diamond(const Ui *ui, Vec3 at, double cell, bool is_taken) {
    Nib nib = {ui, at, .unit = cell * (is_detailed(ui, cell) ? 0.125 : 0.17)};
    uint32_t rgb = is_taken ? RGB_HIELO : 0x52d8f5;
    shape_light(ui, at.x, at.y, cell * 0.38, rgba(rgb, 0.5));
    draw_gem(nib_in(nib, RGB_OUTLINE), 0.3);
    draw_gem(nib_in(nib, rgb), 0.07);
    if (is_detailed(ui, cell)) {
        triangle(nib_in(nib, rgb_mix(rgb, RGB_AZUL, 0.5)), (double[]){0.42, -0.25, 1, -0.25, 0, 1}, 0.03);
        triangle(nib_in(nib, rgb_mix(rgb, RGB_BLANCO, 0.5)), (double[]){-0.42, -0.25, 0.42, -0.25, 0, 1}, 0);
        triangle(nib_in(nib, RGB_BLANCO), (double[]){-0.42, -0.25, 0.42, -0.25, 0, -0.82}, 0);
        triangle(nib_in(nib, RGB_BLANCO), (double[]){-1, -0.25, -0.42, -0.25, -0.55, -0.8}, 0.02);
    }
}

void drawing_badge(const Ui *ui, Vec3 at, double radius, bool is_right) {
    Nib nib = {ui, at, radius, ink_plain(RGB_OUTLINE, 1)};
    disc(nib, 0, 0, 1.18);
    disc(nib_in(nib, is_right ? RGB_VERDE : RGB_CORAL), 0, 0, 1);
    if (is_right) {
        line(nib, -0.45, 0.03, -0.13, 0.36, 0.27);
        line(nib, -0.13, 0.36, 0.45, -0.32, 0.27);
    } else {
        line(nib, -0.36, -0.36, 0.36, 0.36, 0.27);
        line(nib, -0.36, 0.36, 0.36, -0.36, 0.27);
    }
}
