#include "physics/bodies/manifold.h"

// A normal this close to a face's is taken to be that face's, which is exact where the search is not.
static const double SQUARE_ON = 0.9995;
// Lengths that differ by less are equal. It keeps the choice of points from flickering while a body rests.
static const double SLACK = 1e-3;
// Round sides touch along a line if they stray from each other by less than this share of its length.
static const double PARALLEL = 0.05;

// Each side that clips a polygon adds at most one corner, and the separation's own point may join them.
enum { MOST_CANDIDATES = 2 * PATCH_CORNERS + 1 };

typedef struct Candidates {
    ManifoldPoint items[MOST_CANDIDATES];
    int count;
} Candidates;

// Keeps what is behind a plane, of a polygon or of a line.
static void clip(Candidates *shape, Vec3 on_plane, Vec3 outward) {
    double limit = vec3_dot(on_plane, outward);
    double heights[MOST_CANDIDATES];
    bool is_cut = false;
    for (int i = 0; i < shape->count; i++) {
        heights[i] = vec3_dot(shape->items[i].point, outward) - limit;
        is_cut |= heights[i] > 0;
    }
    if (!is_cut) {
        return;
    }
    ManifoldPoint kept[MOST_CANDIDATES + 1];
    int count = 0;
    for (int i = 0, last = shape->count - 1; i < shape->count && count < MOST_CANDIDATES - 2; last = i++) {
        const ManifoldPoint *from = &shape->items[last];
        const ManifoldPoint *to = &shape->items[i];
        if ((heights[last] > 0) != (heights[i] > 0) && (shape->count > 2 || i > 0)) {
            double t = heights[last] / (heights[last] - heights[i]);
            kept[count++] =
                (ManifoldPoint){vec3_lerp(from->point, to->point, t), lerp(from->distance, to->distance, t)};
        }
        if (heights[i] <= 0) {
            kept[count++] = *to;
        }
    }
    for (shape->count = 0; shape->count < count; shape->count++) {
        shape->items[shape->count] = kept[shape->count];
    }
}

// What lies over a face, of another shape's patch, seen along `direction`, which leaves the face.
static void clip_to_face(const Patch *face, Vec3 face_normal, Vec3 direction, const Patch *patch, Candidates *over) {
    Vec3 rise = vec3_scale(face_normal, 1 / vec3_dot(face_normal, direction));
    over->count = patch->count;
    for (int i = 0; i < patch->count; i++) {
        over->items[i] =
            (ManifoldPoint){patch->corners[i], vec3_dot(vec3_sub(patch->corners[i], face->corners[0]), rise)};
    }
    Vec3 winding =
        vec3_cross(vec3_sub(face->corners[1], face->corners[0]), vec3_sub(face->corners[2], face->corners[1]));
    Vec3 axis = vec3_scale(direction, copysign(1, vec3_dot(winding, direction)));
    for (int i = 0, last = face->count - 1; i < face->count && over->count > 0; last = i++) {
        Vec3 outward = vec3_cross(vec3_sub(face->corners[i], face->corners[last]), axis);
        double size = fabs(outward.x) + fabs(outward.y) + fabs(outward.z);
        clip(over, vec3_along(face->corners[i], outward, SLACK / (size + SLACK)), outward);
    }
}

// The part of one line that runs beside another; nothing if they cross.
static void clip_to_line(const Patch *line, Vec3 direction, const Patch *patch, Candidates *over) {
    Vec3 along = vec3_sub(line->corners[1], line->corners[0]);
    Vec3 own = vec3_sub(patch->corners[1], patch->corners[0]);
    Vec3 skew = vec3_cross(along, own);
    double squared = vec3_dot(along, along);
    if (vec3_dot(skew, skew) >= PARALLEL * PARALLEL * squared * vec3_dot(own, own)) {
        return;
    }
    over->count = 2;
    for (int i = 0; i < 2; i++) {
        Vec3 offset = vec3_sub(patch->corners[i], line->corners[0]);
        offset = vec3_along(offset, along, -vec3_dot(offset, along) / squared);
        over->items[i] = (ManifoldPoint){patch->corners[i], vec3_dot(offset, direction)};
    }
    clip(over, line->corners[1], along);
    clip(over, line->corners[0], vec3_scale(along, -1));
}

// Clips one shape's patch to the face of the other that is squarest to the normal.
static void gather(const Convex *a, const Convex *b, Manifold *manifold, Candidates *found) {
    Vec3 face_a = convex_face_toward(a, vec3_scale(manifold->normal, -1));
    Vec3 face_b = convex_face_toward(b, manifold->normal);
    double facing_a = -vec3_dot(face_a, manifold->normal);
    double facing_b = vec3_dot(face_b, manifold->normal);
    bool clips_to_a = facing_a > facing_b + 1e-6;
    if (greater(facing_a, facing_b) > SQUARE_ON) {
        manifold->normal = clips_to_a ? vec3_scale(face_a, -1) : face_b;
    }
    manifold->facing = facing_b > SQUARE_ON ? FACING_B : facing_a > SQUARE_ON ? FACING_A : FACING_NEITHER;
    if (convex_is_ball(a) || convex_is_ball(b)) {
        return;
    }
    Vec3 back = vec3_scale(manifold->normal, -1);
    Patch of_a;
    Patch of_b;
    convex_patch(a, back, &of_a);
    convex_patch(b, manifold->normal, &of_b);
    if (clips_to_a && of_a.count > 2) {
        clip_to_face(&of_a, face_a, back, &of_b, found);
        for (int i = 0; i < found->count; i++) {
            found->items[i].point = vec3_along(found->items[i].point, manifold->normal, found->items[i].distance);
        }
    } else if (facing_b > 0 && of_b.count > 2) {
        clip_to_face(&of_b, face_b, manifold->normal, &of_a, found);
    } else if (of_a.count == 2 && of_b.count == 2) {
        clip_to_line(&of_b, manifold->normal, &of_a, found);
    }
}

// Moves the candidate with the highest score to the manifold, if any scores over `least`. The first wins a near tie.
static void take_best(Candidates *found, const double scores[], double least, double tie, Manifold *manifold) {
    int best = -1;
    for (int i = 0; i < found->count; i++) {
        if (scores[i] > least) {
            least = scores[i] + tie;
            best = i;
        }
    }
    if (best >= 0) {
        manifold->points[manifold->count++] = found->items[best];
    }
}

// The deepest, the farthest from it, and the farthest to each side of those two.
static void keep_widest(Candidates *found, Manifold *manifold) {
    double scores[MOST_CANDIDATES];
    for (int i = 0; i < found->count; i++) {
        scores[i] = -found->items[i].distance;
    }
    take_best(found, scores, -INFINITY, SLACK, manifold);
    Vec3 first = manifold->points[0].point;
    for (int i = 0; i < found->count; i++) {
        scores[i] = vec3_distance(found->items[i].point, first);
    }
    take_best(found, scores, SLACK, SLACK, manifold);
    Vec3 across = vec3_unit(vec3_cross(vec3_sub(manifold->points[manifold->count - 1].point, first), manifold->normal));
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i < found->count; i++) {
            scores[i] = side * vec3_dot(vec3_sub(found->items[i].point, first), across);
        }
        take_best(found, scores, SLACK, SLACK, manifold);
    }
}

void manifold_build(Manifold *manifold, const Convex *a, const Convex *b, const Separation *separation, double margin) {
    manifold->normal = separation->normal;
    manifold->count = 0;
    Candidates found;
    found.count = 0;
    gather(a, b, manifold, &found);

    int count = 0;
    double nearest = INFINITY;
    for (int i = 0; i < found.count; i++) {
        if (found.items[i].distance <= margin) {
            nearest = lesser(nearest, found.items[i].distance);
            found.items[count++] = found.items[i];
        }
    }
    manifold->is_clipped = nearest <= separation->distance + 2 * SLACK;
    if (!manifold->is_clipped) {
        found.items[count++] = (ManifoldPoint){separation->point, separation->distance};
    }
    found.count = count;
    if (count > MANIFOLD_POINTS) {
        keep_widest(&found, manifold);
        return;
    }
    for (; manifold->count < count; manifold->count++) {
        manifold->points[manifold->count] = found.items[manifold->count];
    }
}
