// The pictures of a puzzle's elements. Each is centred on `at`, and sized for a cell that is `cell` points across.
#pragma once

#include "package/puzzle.h"
#include "ui/shapes.h"

void drawing_element(const Ui *ui, const Element *element, Vec3 at, double cell);
void drawing_polyomino(const Ui *ui, const Polyomino *shape, Vec3 at, double cell, uint32_t rgb);
void drawing_diamond(const Ui *ui, Vec3 at, double cell, bool is_taken);
// A round badge with a tick or a cross, so that right and wrong do not differ by colour alone.
void drawing_badge(const Ui *ui, Vec3 at, double radius, bool is_right);
