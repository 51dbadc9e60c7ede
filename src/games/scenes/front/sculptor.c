#include "games/scenes/front/sculptor.h"

#include "base/palette.h"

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

static Sculptor sculptor_for(const Posture *posture, uint8_t unseen_by, Frame *frame) {
    double wide = 1 + posture->squash / 2;
    Mat3 squashed = {{wide, 0, 0}, {0, 1 - posture->squash, 0}, {0, 0, wide}};
    return (Sculptor){frame, posture->feet, mat3_mul(mat3_from_angles((Vec3){0, posture->heading, 0}), squashed),
                      unseen_by};
}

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

void sculpt_player(const Posture *posture, uint32_t rgb, uint8_t unseen_by, Frame *frame) {
    Sculptor sculptor = sculptor_for(posture, unseen_by, frame);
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

// The eyes wrap round the front corners, to be seen from the side too. `head` is the top of the face's middle.
static void add_creature_side(const Sculptor *sculptor, const Joint *head, Vec3 size, double side, double open) {
    double unit = lesser(lesser(size.x, size.y), size.z);
    Joint eye = joint(head, (Vec3){side * (size.x / 2 - 0.15 * unit), -0.3 * unit, -0.13 * unit}, (Vec3){0});
    add_block(sculptor, &eye, (Vec3){0}, vec3_scale((Vec3){0.34, 0.28 * open, 0.32}, unit), RGB_BLANCO, FINISH_GLOSSY);
    for (int facet = 0; facet < 2; facet++) {
        Vec3 pupil = facet ? (Vec3){side * 0.12, -0.03, 0.07} : (Vec3){side * -0.06, -0.03, 0.11};
        add_block(sculptor, &eye, vec3_scale(pupil, unit), vec3_scale((Vec3){0.13, 0.16 * open, 0.13}, unit), RGB_TINTA,
                  FINISH_GLOSSY);
    }
    Joint brow = joint(&eye, (Vec3){0, 0.16 * unit, 0}, (Vec3){12, 0, side * 16});
    add_block(sculptor, &brow, (Vec3){0}, vec3_scale((Vec3){0.4, 0.08, 0.38}, unit), RGB_TINTA, FINISH_MATTE);
    Joint horn = joint(head, (Vec3){side * size.x * 0.3, 0, -size.z * 0.4}, (Vec3){-12, 0, side * -20});
    add_block(sculptor, &horn, (Vec3){0, 0.04 * unit, 0}, vec3_scale((Vec3){0.13, 0.26, 0.13}, unit), RGB_ARENA,
              FINISH_MATTE);
    add_block(sculptor, head, vec3_scale((Vec3){side * 0.13, -0.62, 0}, unit),
              vec3_scale((Vec3){0.26, 0.12, 0.03}, unit), RGB_TINTA, FINISH_MATTE);
    add_block(sculptor, head, vec3_scale((Vec3){side * 0.14, -0.6, 0.01}, unit),
              vec3_scale((Vec3){0.08, 0.11, 0.05}, unit), RGB_BLANCO, FINISH_MATTE);
}

void sculpt_creature(const Posture *posture, Vec3 size, uint32_t rgb, int temper, uint8_t unseen_by, Frame *frame) {
    Sculptor sculptor = sculptor_for(posture, unseen_by, frame);
    const Joint ground = {.turn = MAT3_IDENTITY};
    double unit = lesser(lesser(size.x, size.y), size.z);
    double seconds = frame->atmosphere.seconds + 0.37 * temper;
    double waddle = lesser(posture->pace * 4, 1) * (1 - posture->airborne);
    // Short legs take quick steps.
    double stride = posture->stride * 1.8 / clamp(unit, 0.5, 4);
    double legs = 0.14 * unit;
    Vec3 trunk = {size.x * 0.94, (size.y - legs - 0.1 * unit) * (1 + 0.015 * sin_degrees(seconds * 170)),
                  size.z * 0.94};

    Joint hips = joint(&ground, (Vec3){0, legs, 0}, (Vec3){3 * waddle, 0, 4 * waddle * sin_degrees(stride)});
    add_block(&sculptor, &hips, (Vec3){0, trunk.y / 2, 0}, trunk, rgb, FINISH_MATTE);
    Joint head = joint(&hips, (Vec3){0, trunk.y, trunk.z / 2}, (Vec3){0});
    for (int side = -1; side <= 1; side += 2) {
        add_creature_side(&sculptor, &head, trunk, side, fmod(seconds, 3.1) < 0.12 ? 0.2 : 1);
        Vec3 step = {side * size.x * 0.28, legs * (0.6 + 0.6 * waddle * greater(side * cos_degrees(stride), 0)),
                     size.z * (0.06 + 0.2 * waddle * side * sin_degrees(stride))};
        add_block(&sculptor, &ground, step, (Vec3){size.x * 0.3, legs * 1.2, size.z * 0.5},
                  rgb_mix(rgb, RGB_TINTA, 0.55), FINISH_MATTE);
    }
}
