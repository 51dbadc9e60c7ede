#include "physics/bodies/mass.h"

#include "physics/bodies/convex.h"

// `squares` are the means of x², y² and z² over the solid, and `yz` that of y·z. Every shape is symmetric in x.
static Mat3 inertia_from_means(Vec3 squares, double yz) {
    return (Mat3){{squares.y + squares.z, 0, 0}, {0, squares.x + squares.z, -yz}, {0, -yz, squares.x + squares.y}};
}

// Sums the triangles that fan out from the outline's first corner.
static MassLayout slope_layout(const Solid *solid) {
    Outline outline = outline_of_slope(solid);
    double area = 0;
    double yz = 0;
    Vec3 centre = {0};
    Vec3 squares = {0};
    for (int i = 2; i < outline.count; i++) {
        Vec3 a = outline.corners[0];
        Vec3 b = outline.corners[i - 1];
        Vec3 c = outline.corners[i];
        Vec3 sum = vec3_add(vec3_add(a, b), c);
        Vec3 products =
            vec3_add(vec3_add(vec3_mul(a, a), vec3_mul(b, b)), vec3_add(vec3_mul(c, c), vec3_mul(sum, sum)));
        double part = vec3_length(vec3_cross(vec3_sub(b, a), vec3_sub(c, a)));
        area += part;
        centre = vec3_along(centre, sum, part / 3);
        squares = vec3_along(squares, products, part / 12);
        yz += (a.y * a.z + b.y * b.z + c.y * c.z + sum.y * sum.z) * part / 12;
    }
    centre = vec3_scale(centre, 1 / area);
    squares = vec3_sub(vec3_scale(squares, 1 / area), vec3_mul(centre, centre));
    squares.x = solid->half.x * solid->half.x / 3;

    double inner_radius = solid->half.x;
    for (int i = 0; i < outline.count; i++) {
        inner_radius =
            lesser(inner_radius, vec3_dot(vec3_sub(outline.corners[i], centre), outline_normal(&outline, i)));
    }
    return (MassLayout){centre, inertia_from_means(squares, yz / area - centre.y * centre.z), inner_radius,
                        vec3_length(vec3_add(solid->half, vec3_abs(centre)))};
}

MassLayout mass_layout(const Solid *solid) {
    Vec3 h = solid->half;
    Vec3 squares = vec3_mul(h, h);
    double least = lesser(h.x, lesser(h.y, h.z));
    double widest = greater(h.x, h.z);
    switch (solid->shape) {
    case SHAPE_WEDGE:
    case SHAPE_RAMP:
        return slope_layout(solid);
    case SHAPE_CYLINDER:
        return (MassLayout){.inertia = inertia_from_means(vec3_mul(squares, (Vec3){0.25, 1.0 / 3, 0.25}), 0),
                            .inner_radius = least,
                            .outer_radius = vec3_length((Vec3){widest, h.y, 0})};
    case SHAPE_SPHERE:
        return (MassLayout){.inertia = inertia_from_means(vec3_scale(squares, 0.2), 0),
                            .inner_radius = least,
                            .outer_radius = greater(widest, h.y)};
    case SHAPE_CONE:
        return (MassLayout){.centre = {0, -h.y / 2, 0},
                            .inertia = inertia_from_means(vec3_scale(squares, 0.15), 0),
                            .inner_radius = least / 2,
                            .outer_radius = greater(1.5 * h.y, vec3_length((Vec3){widest, h.y / 2, 0}))};
    default:
        return (MassLayout){.inertia = inertia_from_means(vec3_scale(squares, 1.0 / 3), 0),
                            .inner_radius = least,
                            .outer_radius = vec3_length(h)};
    }
}
