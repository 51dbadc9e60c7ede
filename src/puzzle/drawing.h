// Draws a puzzle's board into any rectangle: for play, thumbnails, help and panels.
//
// From the bottom up a picture is the board, any tints and pieces, the line (drawing_line.h), and the elements.
#pragma once

#include "puzzle/drawing_elements.h"
#include "puzzle/judge.h"
#include "puzzle/tiling.h"

enum { RGB_PLATE = 0x0e1024 };

// Where a puzzle stands in the window. A spot is a position on the board, counted in junctions.
typedef struct Easel {
    Ui ui; // with a point to a pixel
    const Puzzle *puzzle;
    Vec3 origin; // of the top left junction
    double cell;
} Easel;

// As large as fits in the middle of `room`, with cells of at most `largest_cell`. Both are in the points of `ui`.
Easel easel_fit(const Ui *ui, const Puzzle *puzzle, Rect room, double largest_cell);

static inline Vec3 easel_point(const Easel *easel, Vec3 spot) {
    return vec3_along(easel->origin, spot, easel->cell);
}

static inline Vec3 easel_spot(const Easel *easel, double x, double y) {
    return (Vec3){(x - easel->origin.x) / easel->cell, (y - easel->origin.y) / easel->cell, 0};
}

static inline Vec3 junction_spot(Junction junction) {
    return (Vec3){junction.column, junction.row, 0};
}

// The plate, cells, corridors, starts and goals.
void drawing_board(const Easel *easel);
// Colours an area. Those of different `index` differ in colour or in weave.
void drawing_tint(const Easel *easel, Cells area, int index, double opacity);
// Fits the shapes of every area where they fit, as one tiling. Returns the cells that hold those shapes.
Cells drawing_place_shapes(const Puzzle *puzzle, const Areas *areas, Tiling *tiling);
// Shows where they lie. `share` goes from 0 to 1 as they appear.
void drawing_pieces(const Easel *easel, Cells tiled, const Tiling *tiling, double share);
// What is in the cells, and the diamonds, which light up under `path`. The shapes in `tiled` take their pieces'
// colours.
void drawing_contents(const Easel *easel, const Path *path, Cells tiled);
// Writes each area's sum under the first of its numbers, if it has several.
void drawing_sums(const Easel *easel, const Areas *areas, double opacity);
// Marks whatever is at a place of `filas` as breaking its rule. `alarm` goes from 0 at rest to 1 at a flash's height.
void drawing_offence(const Easel *easel, Site site, double alarm);
