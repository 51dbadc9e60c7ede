// The scene is posed: two bots a few seconds into a round are too far apart to share a close-up.
#include "games/qix/front/cover.h"

#include "games/qix/front/paint.h"

enum { ACROSS = 48, MOST_CORNERS = 10 }; // cells; y is from the middle

// It ends at its last corner that is not (0, 0).
typedef Corner Path[MOST_CORNERS];

static const struct {
    int seat;
    Rect cells;
} lands[] = {
    {0, {0, -24, 7, 27}},   {0, {7, -24, 6, 19}},   {2, {0, 3, 15, 21}},  {2, {15, 6, 12, 18}},
    {3, {13, -24, 20, 17}}, {3, {33, -24, 15, 20}}, {1, {41, -4, 7, 28}}, {1, {27, 5, 14, 19}},
};
static const Path shore = {{7, 3},   {7, -5},  {13, -5}, {13, -7}, {33, -7},
                           {33, -4}, {41, -4}, {41, 5},  {27, 5},  {27, 6}};
static const Path far_shore = {{27, 6}, {15, 6}, {15, 3}, {7, 3}};
static const Path trails[MOST_FENCERS] = {
    {{7, -1}, {17, -1}, {17, -3}, {24, -3}},
    {{41, -1}, {34, -1}, {34, 2}, {29, 2}},
    {{20, 6}, {20, 2}},
    {{29, -7}, {29, -4}},
};

static Vec3 point_of(const Ui *ui, double x, double y) {
    return (Vec3){floor(x * ui->width / ACROSS), floor(ui->height / 2 + y * ui->width / ACROSS), 0};
}

// A seat's trail and head, or with NOBODY a border.
static void draw_path(const Ui *ui, const Path path, int seat) {
    double cell = ui->width / ACROSS;
    Head head = {seat, point_of(ui, path[0].x, path[0].y), cell * 1.6, .glow = 0.9};
    for (int i = 1; i < MOST_CORNERS && !corner_equal(path[i], (Corner){0}); i++) {
        Vec3 from = head.at;
        head.at = point_of(ui, path[i].x, path[i].y);
        head.gaze = vec3_unit(vec3_sub(head.at, from));
        if (seat == NOBODY) {
            paint_border(ui, from, head.at, cell * 0.3);
        } else {
            paint_trail(ui, seat, from, head.at, cell * 0.45, 0);
        }
    }
    if (seat != NOBODY) {
        paint_head(ui, head);
    }
}

void cover_draw(const Ui *ui) {
    Ui pixels = ui_in_pixels(ui);
    ui_box(&pixels, pixels.area, 0, rgba(RGB_FIELD, 1));
    for (int i = 0; i < COUNT_OF(lands); i++) {
        Rect cells = lands[i].cells;
        Vec3 low = point_of(&pixels, cells.x, cells.y);
        Vec3 high = point_of(&pixels, cells.x + cells.width, cells.y + cells.height);
        shape_cloth(&pixels, (Rect){low.x, low.y, high.x - low.x, high.y - low.y}, 0,
                    paint_cloth(lands[i].seat, 2.4 * pixels.width / ACROSS, (Vec3){0}));
    }
    draw_path(&pixels, shore, NOBODY);
    draw_path(&pixels, far_shore, NOBODY);
    for (int seat = 0; seat < MOST_FENCERS; seat++) {
        draw_path(&pixels, trails[seat], seat);
    }
}
