#include "games/scenes/figure.h"

#include "base/palette.h"

static const double FULL_SPEED = 6;
static const double STRIDE_DEGREES_A_UNIT = 128;
static const double SPRITE_HEIGHT = 1.8;

uint32_t seat_colour(int seat) {
    static const uint32_t colours[MAX_SEATS] = {RGB_AZUL,     RGB_NARANJA, RGB_VERDE, RGB_MAGENTA,
                                                RGB_AMARILLO, RGB_CIELO,   RGB_ROJO,  RGB_VIOLETA};
    return colours[seat];
}

Figure figure_create(const SeenPlayer *player) {
    Posture posture = {.feet = seen_vector(player, SEEN_X), .heading = seen_angle(player, SEEN_HEADING)};
    Vec3 facing = heading_forward(posture.heading);
    return (Figure){.before = posture, .now = posture, .last_moves = {facing, facing}};
}

void figure_squash(Figure *figure, double amount) {
    figure->squash_speed += amount;
}

static Action action_of(Stance stance, Vec3 velocity) {
    if (stance == STANCE_LADDER) {
        return ACTION_CLIMB;
    }
    if (stance == STANCE_AIR) {
        return velocity.y > 0 ? ACTION_JUMP : ACTION_FALL;
    }
    return vec3_length(vec3_flat(velocity)) > 0.2 ? ACTION_WALK : ACTION_STAND;
}

bool figure_advance(Figure *figure, const SeenPlayer *player) {
    Posture *now = &figure->now;
    figure->before = *now;
    Stance stance = (Stance)player->values[SEEN_STANCE];
    Vec3 feet = seen_vector(player, SEEN_X);
    Vec3 velocity = seen_vector(player, SEEN_VELOCITY_X);
    Action action = action_of(stance, velocity);

    double lifted = feet.y - (now->feet.y + figure->step_lag);
    bool stepped = action == ACTION_WALK && figure->action == ACTION_WALK && fabs(lifted) > 0.14 && fabs(lifted) < 0.5;
    figure->step_lag = (figure->step_lag + (stepped ? lifted : 0)) * 0.62;
    now->feet = vec3_raise(feet, -figure->step_lag);

    double speed = stance == STANCE_LADDER ? fabs(velocity.y) : vec3_length(vec3_flat(velocity));
    now->heading += angle_between(now->heading, seen_angle(player, SEEN_HEADING)) * 0.3;
    now->pace = lerp(now->pace, lesser(speed / FULL_SPEED, 1), 0.3);
    now->stride += stance == STANCE_AIR ? 0 : lesser(speed, 2 * FULL_SPEED) * TICK_SECONDS * STRIDE_DEGREES_A_UNIT;
    now->airborne = lerp(now->airborne, stance == STANCE_AIR, 0.3);
    now->climbing = lerp(now->climbing, stance == STANCE_LADDER, 0.3);
    now->rise = lerp(now->rise, clamp(velocity.y / 12, -1, 1), 0.25);
    figure->squash_speed = (figure->squash_speed - now->squash * 0.2) * 0.68;
    now->squash = clamp(now->squash + figure->squash_speed, -0.3, 0.35);

    figure->action_seconds = action == figure->action ? figure->action_seconds : -TICK_SECONDS;
    figure->action_seconds += action == ACTION_CLIMB && action == figure->action && speed == 0 ? 0 : TICK_SECONDS;
    figure->action = action;
    Vec3 facing = heading_forward(seen_angle(player, SEEN_HEADING));
    figure->last_moves[fabs(facing.x) > 0.1] = facing;
    return action == ACTION_WALK && floor(now->stride / 180) != floor(figure->before.stride / 180);
}

static Posture blend(const Posture *a, const Posture *b, double t) {
    return (Posture){vec3_lerp(a->feet, b->feet, t),    lerp(a->heading, b->heading, t),
                     lerp(a->stride, b->stride, t),     lerp(a->pace, b->pace, t),
                     lerp(a->airborne, b->airborne, t), lerp(a->climbing, b->climbing, t),
                     lerp(a->rise, b->rise, t),         lerp(a->squash, b->squash, t)};
}

// ---- The figure of blocks

typedef struct Joint {
    Vec3 at; // from the feet, before the figure is turned or squashed
    Mat3 turn;
} Joint;

typedef struct Sculptor {
    Frame *frame;
    Vec3 feet;
    Mat3 shape; // the figure's turn and squash together
    uint8_t unseen_by;
} Sculptor;

static Joint joint(const Joint *parent, Vec3 offset, Vec3 angles) {
    return (Joint){vec3_add(parent->at, mat3_apply(&parent->turn, offset)),
                   mat3_mul(parent->turn, mat3_from_angles(angles))};
}

static void add_block(const Sculptor *sculptor, const Joint *on, Vec3 offset, Vec3 size, uint32_t rgb, Finish finish) {
    Vec3 centre =
        vec3_add(sculptor->feet, mat3_apply(&sculptor->shape, vec3_add(on->at, mat3_apply(&on->turn, offset))));
    Model model = model_make(MESH_BOX, centre, mat3_mul(sculptor->shape, on->turn), size, rgb, finish);
    model.flags = MODEL_CHARACTER;
    model.unseen_by = sculptor->unseen_by;
    LIST_PUSH(sculptor->frame->arena, sculptor->frame->models, model);
}

// `side` is 1 or -1. The wings are Daedalus's: folded on the ground, and spread in the air.
static void add_limbs(const Sculptor *sculptor, const Joint *hips, const Posture *posture, double side, uint32_t rgb) {
    double swing = side * sin_degrees(posture->stride) * posture->pace;
    double falling = posture->airborne * (0.5 - 0.5 * posture->rise);

    Joint leg =
        joint(hips, (Vec3){0.15 * side, 0, 0}, (Vec3){lerp(swing * 50, side * 26 - 6, posture->airborne), 0, 0});
    add_block(sculptor, &leg, (Vec3){0, -0.2, 0}, (Vec3){0.2, 0.46, 0.22}, RGB_GRAFITO, FINISH_MATTE);
    add_block(sculptor, &leg, (Vec3){0, -0.47, 0.04}, (Vec3){0.24, 0.16, 0.34}, RGB_PAPEL, FINISH_MATTE);

    double reach = lerp(lerp(-swing * 55, -side * 30 - 20, posture->airborne), -150 + swing * 35, posture->climbing);
    Joint arm = joint(hips, (Vec3){0.39 * side, 0.55, 0}, (Vec3){reach, 0, side * (6 + 55 * falling)});
    add_block(sculptor, &arm, (Vec3){0, -0.14, 0}, (Vec3){0.17, 0.4, 0.2}, rgb, FINISH_MATTE);
    add_block(sculptor, &arm, (Vec3){0, -0.42, 0}, (Vec3){0.18, 0.17, 0.2}, RGB_PAPEL, FINISH_MATTE);

    for (int feather = 0; feather < 3; feather++) {
        double fan = lerp(8 + 11 * feather, 58 + 24 * feather + 22 * falling, posture->airborne);
        double length = lerp(0.42 - 0.04 * feather, 0.5 + 0.1 * feather, posture->airborne);
        Joint wing = joint(hips, (Vec3){0.1 * side, 0.5, -0.27 - 0.015 * feather}, (Vec3){8, 0, side * fan});
        add_block(sculptor, &wing, (Vec3){0, -length / 2, 0}, (Vec3){0.13, length, 0.04},
                  feather == 2 ? RGB_AMBAR : RGB_PAPEL, FINISH_MATTE);
    }
}

static void draw_blocks(const Posture *posture, uint32_t rgb, uint8_t unseen_by, Frame *frame) {
    double wide = 1 + posture->squash / 2;
    Mat3 squashed = {{wide, 0, 0}, {0, 1 - posture->squash, 0}, {0, 0, wide}};
    Sculptor sculptor = {frame, posture->feet, mat3_mul(mat3_from_angles((Vec3){0, posture->heading, 0}), squashed),
                         unseen_by};
    double seconds = frame->atmosphere.seconds;
    double running = posture->pace * (1 - posture->airborne) * (1 - posture->climbing);
    double bob = running * 0.07 * (fabs(cos_degrees(posture->stride)) - 0.7);

    Joint hips = joint(&(Joint){.turn = MAT3_IDENTITY}, (Vec3){0, 0.55 + bob, 0},
                       (Vec3){9 * running, 7 * running * sin_degrees(posture->stride), 0});
    add_block(&sculptor, &hips, (Vec3){0, 0.33, 0}, (Vec3){0.6, 0.62, 0.4}, rgb, FINISH_MATTE);
    add_block(&sculptor, &hips, (Vec3){0, 0.06, 0}, (Vec3){0.62, 0.11, 0.42}, RGB_GRAFITO, FINISH_MATTE);
    add_block(&sculptor, &hips, (Vec3){0, 0.43, -0.22}, (Vec3){0.24, 0.26, 0.16}, RGB_AMBAR, FINISH_GLOSSY);
    add_limbs(&sculptor, &hips, posture, 1, rgb);
    add_limbs(&sculptor, &hips, posture, -1, rgb);

    Joint head = joint(&hips, (Vec3){0, 0.66 + 0.008 * sin_degrees(seconds * 130), 0},
                       (Vec3){-7 * running - 10 * posture->rise, 0, 0});
    double eye_height = fmod(seconds + 1, 3.7) < 0.12 ? 0.03 : 0.14;
    add_block(&sculptor, &head, (Vec3){0, 0.27, 0}, (Vec3){0.66, 0.54, 0.58}, RGB_PAPEL, FINISH_GLOSSY);
    add_block(&sculptor, &head, (Vec3){0, 0.26, 0.18}, (Vec3){0.68, 0.27, 0.26}, RGB_TINTA, FINISH_GLOSSY);
    add_block(&sculptor, &head, (Vec3){0, 0.42, -0.06}, (Vec3){0.16, 0.33, 0.52}, rgb, FINISH_MATTE);
    for (int side = -1; side <= 1; side += 2) {
        add_block(&sculptor, &head, (Vec3){0.14 * side, 0.26, 0.31}, (Vec3){0.09, eye_height, 0.03}, RGB_HIELO,
                  FINISH_MATTE);
    }
}

// ---- The sprite

static const Animation *choose_animation(const Sprite *sprite, Action action, int toward) {
    // What each action looks for, nearest first: seen from the side, from behind and from the front.
    static const char *const wishes[][3][6] = {
        [ACTION_STAND] = {{"quieto", "quieto-abajo"}, {"quieto-arriba", "quieto"}, {"quieto-abajo", "quieto"}},
        [ACTION_WALK] = {{"caminar", "caminar-abajo", "quieto"},
                         {"caminar-arriba", "caminar", "quieto-arriba", "quieto"},
                         {"caminar-abajo", "caminar", "quieto-abajo", "quieto"}},
        [ACTION_JUMP] = {{"saltar", "caer", "caminar", "quieto"},
                         {"caminar-arriba", "saltar", "caer", "caminar", "quieto"},
                         {"caminar-abajo", "saltar", "caer", "caminar", "quieto"}},
        [ACTION_FALL] = {{"caer", "saltar", "caminar", "quieto"},
                         {"caminar-arriba", "caer", "saltar", "caminar", "quieto"},
                         {"caminar-abajo", "caer", "saltar", "caminar", "quieto"}},
        [ACTION_CLIMB] = {{"trepar", "caminar-arriba", "caminar", "quieto"}},
    };
    for (const char *const *name = wishes[action][action == ACTION_CLIMB ? 0 : toward]; *name; name++) {
        int index = names_find(&sprite->animation_names, *name);
        if (index >= 0) {
            return &sprite->animations.items[index];
        }
    }
    return NULL;
}

static Quad sprite_quad(const Figure *figure, const Posture *posture, const Sprite *sprite, const Cel *cels,
                        const Camera *camera) {
    Vec3 facing = heading_forward(figure->now.heading);
    Vec3 right = heading_right(camera->yaw);
    double away = vec3_dot(facing, heading_forward(camera->yaw));
    bool is_side_on = camera->pitch == 0 && camera->fov == 0;
    int toward = is_side_on || fabs(away) < 0.75 ? 0 : 1 + (away < 0);
    // Walking straight up or down the screen keeps the way that it last faced across it.
    double across = vec3_dot(facing, right);
    across = fabs(across) > 0.1 ? across : vec3_dot(figure->last_moves[fabs(right.x) > 0.5], right);

    const Animation *animation = choose_animation(sprite, figure->action, toward);
    double half_height = SPRITE_HEIGHT / 2 * (1 - posture->squash / 2);
    return (Quad){
        .centre = to_float3(vec3_raise(posture->feet, half_height)),
        .right = {(float)(SPRITE_HEIGHT / 2 * sprite->width / sprite->height * (1 + posture->squash / 2)), 0, 0},
        .up = {0, (float)half_height, 0},
        .repeat = {1, 1},
        .cel = &cels[animation ? animation_frame(animation, figure->action_seconds) : 0],
        .flags = QUAD_CHARACTER | QUAD_NO_SHADOW | (across < -0.1 ? QUAD_MIRRORED : 0),
    };
}

// Players pass through each other and start on one spot, so anyone can be around the lens, or over its player.
bool figure_is_in_the_way(Vec3 feet, int seat, const Viewport *viewport) {
    const Camera *camera = &viewport->camera;
    return (camera->fov > 0 && vec3_distance(camera_eye(camera), vec3_raise(feet, 1.3)) < 1) ||
           (seat != viewport->seat && vec3_distance(feet, viewport->feet) < 0.15);
}

void figure_draw(const Figure *figure, int seat, const Scene *scene, const Gallery *gallery, double between,
                 Frame *frame) {
    Posture posture = blend(&figure->before, &figure->now, between);
    int sprite = scene->avatar.sprite.index;
    uint8_t unseen_by = 0;
    for (int i = 0; i < frame->viewport_count; i++) {
        const Camera *camera = &frame->viewports[i].camera;
        bool is_too_near = figure_is_in_the_way(posture.feet, seat, &frame->viewports[i]);
        unseen_by |= (uint8_t)(is_too_near << i);
        if (sprite >= 0 && !is_too_near) {
            Quad quad =
                sprite_quad(figure, &posture, &gallery->contents->sprites.items[sprite], gallery->cels[sprite], camera);
            quad.unseen_by = (uint8_t) ~(1 << i);
            LIST_PUSH(frame->arena, frame->quads, quad);
        }
    }
    if (sprite < 0) {
        draw_blocks(&posture, seat_colour(seat), unseen_by, frame);
    }
}
