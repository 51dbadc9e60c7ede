#include "physics/bodies/separation.h"

// The Gilbert-Johnson-Keerthi method finds the nearest points of shapes that are apart. Shapes that overlap are
// first pulled clear along the best normal so far. The direction between their nearest points is then a normal
// along which they overlap less, so the one method serves for both, and a contact keeps the side that it came from.

enum { MOST_PULLS = 4, MOST_REFINEMENTS = 24 };
static const double CLEARANCE = 0.01;
static const double TOLERANCE = 1e-4;
static const double SAME_NORMAL = 0.999;

typedef struct Vertex {
    Vec3 offset; // a point of `a` minus one of `b`
    Vec3 on_a;
} Vertex;

// The part of a simplex that is nearest the origin. It always includes the newest vertex, which is not listed.
typedef struct Nearest {
    Vec3 offset;
    double squared;
    int count;
    int vertices[2];
    double weights[2];
} Nearest;

ALWAYS_INLINE Vertex vertex_along(const Convex *a, const Convex *b, Vec3 normal) {
    Vec3 on_a = convex_support(a, vec3_scale(normal, -1));
    return (Vertex){vec3_sub(on_a, convex_support(b, normal)), on_a};
}

ALWAYS_INLINE void try_edge(Vec3 newest, const Vertex *kept, int i, Nearest *best) {
    Vec3 edge = vec3_sub(kept[i].offset, newest);
    double along = -vec3_dot(newest, edge);
    if (along <= 0) {
        return;
    }
    double weight = lesser(along / vec3_dot(edge, edge), 1);
    Vec3 offset = vec3_along(newest, edge, weight);
    double squared = vec3_dot(offset, offset);
    if (squared < best->squared) {
        *best = (Nearest){offset, squared, 1, {i}, {weight}};
    }
}

ALWAYS_INLINE void try_triangle(Vec3 newest, const Vertex *kept, int i, int j, Nearest *best) {
    Vec3 u = vec3_sub(kept[i].offset, newest);
    Vec3 v = vec3_sub(kept[j].offset, newest);
    Vec3 normal = vec3_cross(u, v);
    Vec3 across = vec3_cross(newest, normal);
    double area = vec3_dot(normal, normal);
    double weight_i = vec3_dot(across, v);
    double weight_j = -vec3_dot(across, u);
    if (weight_i <= 0 || weight_j <= 0 || weight_i + weight_j > area) {
        return;
    }
    double height = vec3_dot(normal, newest);
    double inverse = 1 / area;
    double squared = height * height * inverse;
    if (squared < best->squared) {
        *best = (Nearest){
            vec3_scale(normal, height * inverse), squared, 2, {i, j}, {weight_i * inverse, weight_j * inverse}};
    }
}

// The origin is known to be outside, so only edges and triangles are tried.
static Nearest nearest_part(Vec3 newest, const Vertex *kept, int count) {
    Nearest best = {.offset = newest, .squared = vec3_dot(newest, newest)};
    for (int i = 0; i < count; i++) {
        try_edge(newest, kept, i, &best);
        for (int j = 0; j < i; j++) {
            try_triangle(newest, kept, i, j, &best);
        }
    }
    return best;
}

// Between the cores. `start` has the support point of its own normal in `first`.
static Separation search(const Convex *a, const Convex *b, Separation start, Vertex first, double margin) {
    Vec3 pull = vec3_scale(start.normal, greater(CLEARANCE - start.distance, 0));
    Separation best = start;
    Vertex kept[3];
    int count = 0;
    Vertex newest = first;
    double squared = INFINITY;
    for (int i = 0; i < MOST_REFINEMENTS; i++) {
        newest.offset = vec3_add(newest.offset, pull);
        Nearest nearest = nearest_part(newest.offset, kept, count);
        if (nearest.squared >= squared || nearest.squared == 0) {
            break;
        }
        squared = nearest.squared;
        Vertex others[2];
        best.point = newest.on_a;
        for (int k = 0; k < nearest.count; k++) {
            others[k] = kept[nearest.vertices[k]];
            best.point = vec3_along(best.point, vec3_sub(others[k].on_a, newest.on_a), nearest.weights[k]);
        }
        for (count = 0; count < nearest.count; count++) {
            kept[count] = others[count];
        }
        kept[count++] = newest;

        double length = sqrt(squared);
        Vec3 normal = vec3_scale(nearest.offset, 1 / length);
        newest = vertex_along(a, b, normal);
        double distance = vec3_dot(newest.offset, normal);
        if (distance > best.distance) {
            best.normal = normal;
            best.distance = distance;
        }
        if (distance > margin || length - distance - vec3_dot(pull, normal) < TOLERANCE) {
            break;
        }
    }
    return best;
}

static Separation with_radii(const Convex *a, const Convex *b, Separation cores) {
    cores.distance -= a->radius + b->radius;
    cores.point = vec3_along(cores.point, cores.normal, -a->radius);
    return cores;
}

Separation separation_along(const Convex *a, const Convex *b, Vec3 normal) {
    Vertex vertex = vertex_along(a, b, normal);
    return with_radii(a, b, (Separation){normal, vec3_dot(vertex.offset, normal), vertex.on_a, false});
}

Vec3 separation_guess(const Convex *a, const Convex *b, Vec3 barred_axis) {
    Vec3 normals[2 * MOST_FACES + 1];
    int of_b = convex_faces(b, normals);
    int count = of_b + convex_faces(a, normals + of_b);
    normals[count++] = vec3_unit(vec3_without(vec3_sub(b->core.centre, a->core.centre), barred_axis));
    Separation best = separation_along(a, b, VEC3_UP);
    for (int i = 0; i < count && best.distance < 0; i++) {
        Separation next = separation_along(a, b, vec3_scale(normals[i], i < of_b ? 1 : -1));
        bool is_barred = next.distance < 0 && fabs(vec3_dot(next.normal, barred_axis)) > 0.9;
        if (next.distance > best.distance && !is_barred && !vec3_is_zero(next.normal)) {
            best = next;
        }
    }
    return best.normal;
}

// A ball needs no search against a box, a round cylinder or another ball, unless its centre is inside.
static bool offset_from_core(const Solid *core, Vec3 point, Vec3 *offset) {
    Vec3 local = solid_to_local(core, point);
    Vec3 nearest = box_nearest(box_around((Vec3){0}, core->half), local);
    if (core->shape == SHAPE_CYLINDER && core->half.x == core->half.z) {
        nearest = vec3_raise(vec3_approach((Vec3){0}, vec3_flat(local), core->half.x), nearest.y);
    } else if (core->shape != SHAPE_BOX) {
        return false;
    }
    *offset = mat3_apply(&core->turn, vec3_sub(local, nearest));
    return vec3_dot(*offset, *offset) > 1e-12;
}

Separation separation_find(const Convex *a, const Convex *b, Vec3 normal, double margin) {
    Vec3 offset;
    if (convex_is_ball(a) && offset_from_core(&b->core, a->core.centre, &offset)) {
        double length = vec3_length(offset);
        return with_radii(a, b, (Separation){vec3_scale(offset, 1 / length), length, a->core.centre, true});
    }
    if (convex_is_ball(b) && offset_from_core(&a->core, b->core.centre, &offset)) {
        double length = vec3_length(offset);
        return with_radii(
            a, b, (Separation){vec3_scale(offset, -1 / length), length, vec3_sub(b->core.centre, offset), true});
    }
    margin += a->radius + b->radius;
    Separation best = {.normal = normal};
    for (int i = 0; i < MOST_PULLS; i++) {
        Vertex first = vertex_along(a, b, best.normal);
        Separation start = {best.normal, vec3_dot(first.offset, best.normal), first.on_a, false};
        best = start.distance > margin ? start : search(a, b, start, first, margin);
        if (start.distance >= CLEARANCE || best.distance > margin ||
            vec3_dot(best.normal, start.normal) > SAME_NORMAL) {
            break;
        }
    }
    best.is_best = best.distance <= margin;
    return with_radii(a, b, best);
}
