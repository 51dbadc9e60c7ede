#include "games/scenes/front/plaques.h"

enum { RGB_SLAB = 0x080916, RGB_FRAME = 0x8f86e8 };
// In cells.
static const double BORDER = 0.5;
static const double FRAME = 0.06;
static const double SMALLEST_CELL = 3; // pixels; a board with smaller ones is not drawn

static double thickness_of(const Plaque *plaque) {
    return clamp(plaque->cell * 0.1, 0.02, 0.08);
}

Plaque plaque_of(const Stage *stage, int piece, double time) {
    const Puzzle *puzzle =
        stage->gallery.contents->puzzles.items[stage->sight.level.props.items[piece].piece.puzzle.index];
    Solid face = panel_face(sight_place(&stage->sight, piece, time));
    double columns = puzzle->columns + 2 * BORDER;
    double rows = puzzle->rows + 2 * BORDER;
    double cell = 0.94 * 2 * lesser(face.half.x / (columns + 2 * FRAME), face.half.y / (rows + 2 * FRAME));
    Plaque plaque = {puzzle, face.centre, face.turn, cell, columns * cell, rows * cell};
    plaque.centre = vec3_along(face.centre, face.turn.z, thickness_of(&plaque));
    return plaque;
}

static void draw_slab(const Plaque *plaque, const SeenPanel *seen, Frame *frame) {
    double thickness = thickness_of(plaque);
    double rim = 2 * FRAME * plaque->cell;
    Vec3 centre = vec3_along(plaque->centre, plaque->turn.z, -thickness / 2);
    bool is_solved = seen && seen->panel.attempt.is_over;
    bool is_lit = seen && !panel_is_free(&seen->panel);
    uint32_t rgb = is_solved ? RGB_THREAD_RIGHT : (is_lit ? RGB_THREAD : RGB_FRAME);
    LIST_PUSH(frame->arena, frame->models,
              model_make(MESH_BOX, centre, plaque->turn, (Vec3){plaque->width, plaque->height, thickness}, RGB_SLAB,
                         FINISH_MATTE));
    LIST_PUSH(frame->arena, frame->models,
              model_make(MESH_BOX, vec3_along(centre, plaque->turn.z, -thickness / 4), plaque->turn,
                         (Vec3){plaque->width + rim, plaque->height + rim, thickness / 2}, rgb,
                         is_lit ? FINISH_NEON : FINISH_GLOSSY));
}

// How many pixels a cell takes at most, or 0 if the board cannot be seen.
static double apparent_cell(const Plaque *plaque, const Viewport *viewport) {
    const Camera *camera = &viewport->camera;
    Mat3 axes = camera_axes(camera);
    Vec3 to_eye = vec3_sub(camera_eye(camera), plaque->centre);
    Vec3 seen = mat3_undo(&axes, to_eye);
    double reach = (plaque->width + plaque->height) / 2;
    double half = camera_half_height(camera) * (camera->fov > 0 ? greater(seen.z, 0.1) : 1);
    double aspect = viewport->rect.width / greater(viewport->rect.height, 1);
    bool is_in_view = seen.z > -reach && fabs(seen.y) < half + 2 * reach && fabs(seen.x) < half * aspect + 2 * reach;
    bool faces_eye = vec3_dot(plaque->turn.z, camera->fov > 0 ? to_eye : axes.z) > 0;
    return is_in_view && faces_eye ? plaque->cell * viewport->rect.height / 2 / half : 0;
}

static void draw_board(const Plaque *plaque, SeenPanel *seen, double between, const Ui *ui, int viewport) {
    Frame *frame = ui->frame;
    double apparent = apparent_cell(plaque, &frame->viewports[viewport]);
    if (apparent < SMALLEST_CELL) {
        return;
    }
    // Letters are drawn at the size that is asked for, so the sizes come in steps, or they would fill the font's atlas.
    double cell = 24;
    while (cell < lesser(apparent, LARGEST_CELL)) {
        cell = floor(cell * 1.45);
    }
    Ui canvas = ui_in_pixels(ui);
    Rect room = {0, 0, cell * plaque->width / plaque->cell, cell * plaque->height / plaque->cell};
    int first = frame->marks.count;
    Easel easel = easel_fit(&canvas, plaque->puzzle, room, LARGEST_CELL);
    if (seen) {
        tableau_draw(&seen->tableau, &canvas, room, between);
    } else {
        drawing_still(&easel, &(Path){0}, RGB_THREAD);
    }
    double pixel = plaque->cell / easel.cell;
    Vec3 middle = easel_point(&easel, (Vec3){plaque->puzzle->columns / 2.0, plaque->puzzle->rows / 2.0, 0});
    Decal decal = {
        .right = vec3_scale(plaque->turn.x, pixel), .down = vec3_scale(plaque->turn.y, -pixel), .viewport = viewport};
    decal.origin = vec3_along(vec3_along(plaque->centre, decal.right, -middle.x), decal.down, -middle.y);
    frame_make_decal(frame, decal, first);
}

// Whoever stands between the camera and the panel, and its player does, would fill the picture.
static void clear_view(const Plaque *plaque, int viewport, Frame *frame) {
    double behind = vec3_dot(plaque->centre, plaque->turn.z) - 1;
    for (Model *model = frame->models.items; model < frame->models.items + frame->models.count; model++) {
        if ((model->flags & MODEL_CHARACTER) && vec3_dot(to_vec3(model->centre), plaque->turn.z) > behind) {
            model->unseen_by |= (uint8_t)(1 << viewport);
        }
    }
    for (int i = 0; i < frame->quads.count; i++) {
        Quad *quad = &frame->quads.items[i];
        if ((quad->flags & QUAD_CHARACTER) && vec3_dot(to_vec3(quad->centre), plaque->turn.z) > behind) {
            quad->unseen_by |= (uint8_t)(1 << viewport);
        }
    }
}

static void draw_plaque(Stage *stage, int piece, double between, double time, const Ui *ui) {
    Frame *frame = ui->frame;
    Plaque plaque = plaque_of(stage, piece, time);
    SeenPanel *seen = bulletin_panel(&stage->bulletin, piece);
    seen = seen && seen->panel.attempt.puzzle == plaque.puzzle ? seen : NULL;
    draw_slab(&plaque, seen, frame);
    for (int i = 0; i < frame->viewport_count; i++) {
        const Booth *booth = &stage->seats[frame->viewports[i].seat].booth;
        double share = booth->piece == piece ? booth_share(booth, between) : 0;
        if (share > 0.4) {
            clear_view(&plaque, i, frame);
        }
        if (share < 1) {
            draw_board(&plaque, seen, between, ui, i);
        }
    }
    if (seen) {
        tableau_play(&seen->tableau, frame);
    }
}

void plaques_draw(Stage *stage, double between, double time, const Ui *ui) {
    for (int piece = 0; piece < stage->sight.level.props.count; piece++) {
        if (panel_is_shown(&stage->sight.level, piece)) {
            draw_plaque(stage, piece, between, time, ui);
        }
    }
}
