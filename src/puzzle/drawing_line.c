#include "puzzle/drawing_line.h"

// Lengths are in cells.
static const double THICKNESS = 0.14;
static const double BEND = 0.11; // the radius of a corner
static const double HALO = 0.3;
static const double SHINE = 0.36;
enum { GLOW_LAYERS = 2 };
static const double NEAR_ENOUGH = 0.004;

Thread thread_of(const Path *path) {
    Thread thread = {path->length, .length = max_int(path->length - 1, 0)};
    for (int i = 0; i < path->length; i++) {
        thread.spots[i] = junction_spot(path->junctions[i]);
    }
    return thread;
}

Vec3 thread_spot(const Thread *thread, double length) {
    int from = clamp_int((int)length, 0, thread->count - 1);
    return vec3_lerp(thread->spots[from], thread->spots[min_int(from + 1, thread->count - 1)], length - from);
}

bool thread_follow(Thread *shown, const Thread *wanted, double share) {
    int common = 0;
    while (common < min_int(shown->count, wanted->count) &&
           vec3_distance(shown->spots[common], wanted->spots[common]) == 0) {
        common++;
    }
    double fork = lesser(max_int(common - 1, 0), lesser(shown->length, wanted->length));
    double back = shown->length - fork;
    double way = back + wanted->length - fork;
    double step = way * (1 - share) < NEAR_ENOUGH ? way : way * share;
    if (step < back) {
        shown->length -= step;
        return false;
    }
    *shown = *wanted;
    shown->length = step < way ? fork + step - back : wanted->length;
    return step >= way;
}

// One coat of the line.
typedef struct Coat {
    const Easel *easel;
    double thickness; // pixels
    Ink ink;
} Coat;

static void draw_straight(const Coat *coat, Vec3 from, Vec3 to) {
    shape_line(&coat->easel->ui, easel_point(coat->easel, from), easel_point(coat->easel, to), coat->thickness,
               coat->ink);
}

static void draw_arc(const Coat *coat, Vec3 centre, double radius, Vec3 from, double sweep) {
    Vec3 at = easel_point(coat->easel, centre);
    shape_arc(&coat->easel->ui,
              (Arc){at.x, at.y, radius * coat->easel->cell, coat->thickness, atan2_degrees(from.y, from.x), sweep, 0},
              coat->ink);
}

static void draw_coat(const Coat *coat, const Thread *thread) {
    Vec3 pen = thread->spots[0];
    Vec3 way = {0};
    for (int i = 1; i - 1 < thread->length; i++) {
        Vec3 corner = thread->spots[i - 1];
        Vec3 next = vec3_sub(thread->spots[i], corner);
        double turn = vec3_cross(way, next).z;
        if (turn != 0) {
            double radius = lesser(BEND, thread->length - (i - 1));
            Vec3 before = vec3_along(corner, way, -radius);
            draw_straight(coat, pen, before);
            draw_arc(coat, vec3_along(before, next, radius), radius, vec3_scale(next, -1), 90 * turn);
            pen = vec3_along(corner, next, radius);
        }
        way = next;
    }
    draw_straight(coat, pen, thread_spot(thread, thread->length));
}

// Each straight stretch is a few blurred boxes, which meet at a corner with no seam.
static void draw_glow(const Easel *easel, const Thread *thread, uint32_t rgb) {
    Vec3 from = thread->spots[0];
    for (int i = 1; i - 1 < thread->length; i++) {
        Vec3 to = thread_spot(thread, lesser(i, thread->length));
        Vec3 next = thread_spot(thread, lesser(i + 1, thread->length));
        if (i < thread->length && (next.x == from.x || next.y == from.y)) {
            continue;
        }
        Vec3 first = easel_point(easel, vec3_min(from, to));
        Vec3 size = vec3_scale(vec3_abs(vec3_sub(to, from)), easel->cell);
        for (int layer = 1; layer <= GLOW_LAYERS; layer++) {
            double reach = HALO * easel->cell * layer / GLOW_LAYERS;
            ui_glow(&easel->ui, rect_grow((Rect){first.x, first.y, size.x, size.y}, reach / 2), reach, 1.4 * reach,
                    rgba(rgb, SHINE / layer));
        }
        from = to;
    }
}

static double thickness_of(const Easel *easel) {
    return greater(THICKNESS * easel->cell, 2.5);
}

void drawing_thread(const Easel *easel, const Thread *thread, uint32_t rgb) {
    if (thread->count == 0) {
        return;
    }
    double cell = easel->cell;
    double thickness = thickness_of(easel);
    uint32_t core = rgb_mix(rgb, RGB_BLANCO, 0.72);
    Vec3 start = easel_point(easel, thread->spots[0]);
    draw_glow(easel, thread, rgb);
    shape_disc(&easel->ui, start.x, start.y, 0.215 * cell, (Ink){rgba(rgb, 1), HALO * cell, SHINE});
    draw_coat(&(Coat){easel, thickness, ink_plain(rgb, 1)}, thread);
    draw_coat(&(Coat){easel, thickness * 0.36, ink_plain(core, 1)}, thread);
    shape_disc(&easel->ui, start.x, start.y, 0.095 * cell, ink_plain(core, 1));
}

void drawing_tip(const Easel *easel, const Thread *thread, uint32_t rgb, double size) {
    if (thread->count > 0) {
        Vec3 at = easel_point(easel, thread_spot(thread, thread->length));
        double radius = thickness_of(easel) * 0.78 * size;
        ui_glow(&easel->ui, rect_grow((Rect){at.x, at.y, 0, 0}, 1.5 * radius), 2 * radius, 2.4 * radius,
                rgba(rgb, SHINE));
        shape_disc(&easel->ui, at.x, at.y, radius, ink_plain(rgb, 1));
        shape_disc(&easel->ui, at.x, at.y, radius * 0.6, ink_plain(rgb_mix(rgb, RGB_BLANCO, 0.88), 1));
    }
}

void drawing_still(const Easel *easel, const Path *path, uint32_t rgb) {
    Thread thread = thread_of(path);
    drawing_board(easel);
    drawing_thread(easel, &thread, rgb);
    drawing_tip(easel, &thread, rgb, 1);
    drawing_contents(easel, path, 0);
}
