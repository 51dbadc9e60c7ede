// Smooth flat shapes that can glow, for games that are drawn in two dimensions.
//
// Lengths are in points. Angles are degrees, clockwise from the right.
#pragma once

#include "ui/ui.h"

// A glow is light: it adds to what lies under it.
typedef struct Ink {
    Rgba colour;
    double halo;  // how far the glow reaches past the edge; 0 for none
    double shine; // its strength at the edge, from 0 to 1
} Ink;

static inline Ink ink_plain(uint32_t rgb, double opacity) {
    return (Ink){.colour = rgba(rgb, opacity)};
}

// A glow with no shape in it.
void shape_light(const Ui *ui, double x, double y, double reach, Rgba colour);
void shape_disc(const Ui *ui, double x, double y, double radius, Ink ink);
// These two turn about their centres.
void shape_ellipse(const Ui *ui, Rect rect, double angle, Ink ink);
void shape_box(const Ui *ui, Rect rect, double radius, double angle, Ink ink);

// The `z` of a point is ignored. A line has round ends.
void shape_line(const Ui *ui, Vec3 from, Vec3 to, double thickness, Ink ink);
// A line that is cut square, glow and all. Strips and arcs that meet between two pixels show no seam.
void shape_strip(const Ui *ui, Vec3 from, Vec3 to, double thickness, Ink ink);
// It grows by `rounding` on every side, which rounds its corners.
void shape_triangle(const Ui *ui, const Vec3 corners[3], double rounding, Ink ink);

// Part of a ring, cut square. One that is twice as thick as its radius is a slice of a pie.
typedef struct Arc {
    double x, y;
    double radius; // to the middle of its thickness
    double thickness;
    double from, sweep; // a negative sweep goes anticlockwise
    double taper;       // the share of its thickness that it has lost by the end
} Arc;

void shape_arc(const Ui *ui, Arc arc, Ink ink);
// An arrowhead at `at` that points along `way`.
void shape_chevron(const Ui *ui, Vec3 at, Vec3 way, double size, Ink ink);

// The shader knows these by number.
typedef enum Weave { WEAVE_DOTS, WEAVE_ZIGZAG, WEAVE_CHECKS, WEAVE_STRIPES, WEAVE_GRID } Weave;

// A patterned fill. Boxes of one cloth that meet between two pixels show no seam.
typedef struct Cloth {
    Weave weave;
    Rgba colour;
    double contrast; // how much darker it is between the figures, from 0 to 1
    double repeat;
    Vec3 origin;
} Cloth;

void shape_cloth(const Ui *ui, Rect rect, double radius, Cloth cloth);
