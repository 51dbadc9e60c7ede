#include "ui/shapes.h"

static Mark inked(const Ui *ui, MarkKind kind, Rect rect, double angle, Ink ink) {
    return (Mark){kind,
                  ui_pixels(ui, rect),
                  ink.colour,
                  .softness = 1,
                  .angle = (float)angle,
                  .halo = (float)(ink.halo * ui->scale),
                  .shine = (float)ink.shine};
}

static Rect around(double x, double y, double width, double height) {
    return (Rect){x - width / 2, y - height / 2, width, height};
}

void shape_light(const Ui *ui, double x, double y, double reach, Rgba colour) {
    ui_mark(ui, inked(ui, MARK_LIGHT, around(x, y, 0, 0), 0, (Ink){colour, reach, 1}));
}

void shape_disc(const Ui *ui, double x, double y, double radius, Ink ink) {
    shape_box(ui, around(x, y, 2 * radius, 2 * radius), radius, 0, ink);
}

void shape_ellipse(const Ui *ui, Rect rect, double angle, Ink ink) {
    if (rect.width > 0 && rect.height > 0) {
        ui_mark(ui, inked(ui, MARK_ELLIPSE, rect, angle, ink));
    }
}

void shape_box(const Ui *ui, Rect rect, double radius, double angle, Ink ink) {
    Mark mark = inked(ui, MARK_BOX, rect, angle, ink);
    mark.radius = (float)(radius * ui->scale);
    ui_mark(ui, mark);
}

static Vec3 span(Vec3 from, Vec3 to) {
    return (Vec3){to.x - from.x, to.y - from.y, 0};
}

static double angle_of(Vec3 way) {
    return atan2_degrees(way.y, way.x);
}

void shape_line(const Ui *ui, Vec3 from, Vec3 to, double thickness, Ink ink) {
    Vec3 middle = vec3_lerp(from, to, 0.5);
    Vec3 way = span(from, to);
    shape_box(ui, around(middle.x, middle.y, vec3_length(way) + thickness, thickness), thickness / 2, angle_of(way),
              ink);
}

void shape_strip(const Ui *ui, Vec3 from, Vec3 to, double thickness, Ink ink) {
    Vec3 middle = vec3_lerp(from, to, 0.5);
    Vec3 way = span(from, to);
    if (!vec3_is_zero(way)) {
        ui_mark(ui, inked(ui, MARK_STRIP, around(middle.x, middle.y, vec3_length(way), thickness), angle_of(way), ink));
    }
}

void shape_triangle(const Ui *ui, const Vec3 corners[3], double rounding, Ink ink) {
    // With the longest side for a base, the third corner lies over it.
    int first = 0;
    for (int i = 1; i < 3; i++) {
        double side = vec3_length(span(corners[i], corners[(i + 1) % 3]));
        first = side > vec3_length(span(corners[first], corners[(first + 1) % 3])) ? i : first;
    }
    Vec3 base = span(corners[first], corners[(first + 1) % 3]);
    Vec3 middle = vec3_along(corners[first], base, 0.5);
    Vec3 apex = span(middle, corners[(first + 2) % 3]);
    Vec3 along = vec3_scale(vec3_unit(base), vec3_cross(apex, base).z < 0 ? -1 : 1);
    Vec3 rise = vec3_without(apex, along);
    if (vec3_is_zero(rise)) {
        return;
    }
    Vec3 centre = vec3_along(middle, rise, 0.5);
    Mark mark = inked(ui, MARK_TRIANGLE, around(centre.x, centre.y, vec3_length(base), vec3_length(rise)),
                      angle_of(along), ink);
    mark.radius = (float)(rounding * ui->scale);
    mark.apex = (float)(vec3_dot(apex, along) * ui->scale);
    ui_mark(ui, mark);
}

void shape_arc(const Ui *ui, Arc arc, Ink ink) {
    double across = 2 * arc.radius + arc.thickness;
    Mark mark = inked(ui, MARK_ARC, around(arc.x, arc.y, across, across), arc.from, ink);
    mark.outline = (float)(arc.thickness * ui->scale);
    mark.sweep = (float)clamp(arc.sweep, -360, 360);
    mark.taper = (float)arc.taper;
    if (arc.sweep != 0) {
        ui_mark(ui, mark);
    }
}

void shape_chevron(const Ui *ui, Vec3 at, Vec3 way, double size, Ink ink) {
    Vec3 tip = vec3_along(at, way, size / 4);
    Vec3 back = vec3_along(at, way, -size / 4);
    for (int side = -1; side <= 1; side += 2) {
        shape_line(ui, tip, vec3_along(back, (Vec3){-way.y, way.x, 0}, side * size / 2), size / 4, ink);
    }
}

void shape_cloth(const Ui *ui, Rect rect, double radius, Cloth cloth) {
    Mark mark = inked(ui, MARK_CLOTH, rect, 0, (Ink){cloth.colour, .shine = cloth.contrast});
    mark.radius = (float)(radius * ui->scale);
    mark.cel = (Cel){.offset = (int)cloth.weave, .width = max_int(round_to_int(cloth.repeat * ui->scale), 4)};
    mark.apex = (float)((rect.x + rect.width / 2 - cloth.origin.x) * ui->scale);
    mark.taper = (float)((rect.y + rect.height / 2 - cloth.origin.y) * ui->scale);
    ui_mark(ui, mark);
}
