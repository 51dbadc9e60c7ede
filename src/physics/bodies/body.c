#include "physics/bodies/body.h"

#include "base/input.h"

// Nothing is thinner than twice this, so that what rests on a body stays clear of what the body rests on.
static const double LEAST_HALF = 0.005;
// A needle turns about its length as if it were this share as hard as across it; else a touch would set it whirling.
static const double LEAST_INERTIA = 0.02;
static const double ROLLING_RESISTANCE = 0.05;
static const double TOP_SPEED = 600;
// Radians a second. Contacts take a tick's turn for a straight move, which only for a ball is exact.
static const double TOP_SPIN = PI / 4 * TICKS_PER_SECOND;
static const double TOP_BALL_SPIN = 1000;
static const double SLOW_ROLL = 3;
static const double PLANE_PULL_SPEED = 9;
static const double IN_PLANE = 0.005;

static Mat3 invert_inertia(Mat3 inertia) {
    double least = LEAST_INERTIA * greater(inertia.x.x, greater(inertia.y.y, inertia.z.z));
    double xx = greater(inertia.x.x, least);
    double yz = inertia.y.z;
    double mean = (inertia.y.y + inertia.z.z) / 2;
    double weakest = mean - vec3_length((Vec3){inertia.y.y - mean, yz, 0});
    double yy = inertia.y.y + greater(least - weakest, 0);
    double zz = inertia.z.z + greater(least - weakest, 0);
    double determinant = yy * zz - yz * yz;
    return (Mat3){{1 / xx, 0, 0}, {0, zz / determinant, -yz / determinant}, {0, -yz / determinant, yy / determinant}};
}

void body_init(Body *body, const BodyDef *def) {
    *body = (Body){
        .party = {.id = def->id, .presence = PRESENCE_SOLID},
        .solid = def->solid,
        .mass = def->mass,
        .friction = def->friction,
        .bounce = def->bounce,
        .gravity_factor = 1,
        .is_awake = true,
        .surveyed = BOX_EMPTY,
        .nearby = body->nearby,
        .contacts = {body->contacts.items, 0, body->contacts.capacity},
    };
    Solid *solid = &body->solid;
    solid->half = vec3_max(solid->half, vec3_splat(LEAST_HALF));
    body->layout = mass_layout(solid);
    body->inverse_inertia = invert_inertia(body->layout.inertia);
    if (solid->shape == SHAPE_SPHERE || solid->shape == SHAPE_CYLINDER || solid->shape == SHAPE_CONE) {
        body->rolling = ROLLING_RESISTANCE * lesser(solid->half.x, solid->half.z);
    }
    body_place(body, solid->centre, solid->turn);
}

void body_place(Body *body, Vec3 centre, Mat3 turn) {
    body->solid.centre = centre;
    body->solid.turn = turn;
    body->party.shape = convex_of_solid(&body->solid);
    body->party.lead = (Vec3){0};
    body->party.centre = solid_to_world(&body->solid, body->layout.centre);
}

// Rodrigues' formula. For a tick's small turn, short series give its two factors sooner than a sine and a cosine.
static Mat3 turned_by(Mat3 turn, Vec3 turned) {
    double squared = vec3_dot(turned, turned);
    if (squared < 1e-24) {
        return turn;
    }
    if (squared > 0.04) {
        return turned_by(turned_by(turn, vec3_scale(turned, 0.5)), vec3_scale(turned, 0.5));
    }
    double first = 1 - squared * (1.0 / 6 - squared * (1.0 / 120 - squared * (1.0 / 5040)));
    double second = 0.5 - squared * (1.0 / 24 - squared * (1.0 / 720 - squared * (1.0 / 40320)));
    Vec3 *axes[] = {&turn.x, &turn.y};
    for (int i = 0; i < 2; i++) {
        Vec3 across = vec3_cross(turned, *axes[i]);
        *axes[i] = vec3_along(vec3_along(*axes[i], across, first), vec3_cross(turned, across), second);
    }
    // Rounding would in time shear and stretch it. Near 1, (3 - x) / 2 is 1 / sqrt(x).
    turn.y = vec3_scale(turn.y, (3 - vec3_dot(turn.y, turn.y)) / 2);
    turn.x = vec3_without(turn.x, turn.y);
    turn.x = vec3_scale(turn.x, (3 - vec3_dot(turn.x, turn.x)) / 2);
    turn.z = vec3_cross(turn.x, turn.y);
    return turn;
}

static Vec3 at_most(Vec3 v, double length) {
    return vec3_dot(v, v) <= length * length ? v : vec3_approach((Vec3){0}, v, length);
}

double body_top_spin(const Body *body) {
    return convex_is_ball(&body->party.shape) ? TOP_BALL_SPIN : TOP_SPIN;
}

void body_set_motion(Body *body, Vec3 velocity, Vec3 spin) {
    body->party.velocity = at_most(velocity, TOP_SPEED);
    body->party.spin = at_most(spin, body_top_spin(body));
}

// The pull is a velocity, so a wall between a body and the plane stops it.
static void keep_to_plane(Body *body, const BodiesDef *def) {
    Party *party = &body->party;
    Vec3 axis = def->locked_axis;
    double off_plane = def->plane - vec3_dot(body->solid.centre, axis);
    body->is_held = fabs(off_plane) < IN_PLANE;
    party->velocity = vec3_without(party->velocity, axis);
    party->spin = vec3_scale(axis, vec3_dot(party->spin, axis));
    if (!body->is_held) {
        party->velocity =
            vec3_along(party->velocity, axis, approach(0, off_plane * TICKS_PER_SECOND, PLANE_PULL_SPEED));
    } else if (off_plane != 0) {
        body_place(body, vec3_along(vec3_without(body->solid.centre, axis), axis, def->plane), body->solid.turn);
    }
}

// On a stretched round shape, rolling moves the point of contact in and out. Taken at the start of the tick it would
// lag, and the lag would keep the body rocking for ever; so such a shape is met as it will be turned in mid-tick.
// On its side, a cylinder or cone that rolls slowly stays within the patch that it rests on, and needs no lead.
static void lead_if_stretched(Body *body) {
    const Solid *solid = &body->solid;
    bool is_even = solid->half.x == solid->half.z && (solid->shape != SHAPE_SPHERE || solid->half.x == solid->half.y);
    if (body->rolling > 0 && !is_even && (solid->shape == SHAPE_SPHERE || vec3_length(body->party.spin) > SLOW_ROLL)) {
        Party *party = &body->party;
        party->lead = vec3_scale(party->spin, TICK_SECONDS / 2);
        party->shape.core.turn = turned_by(solid->turn, party->lead);
        party->shape.core.centre = vec3_sub(party->centre, mat3_apply(&party->shape.core.turn, body->layout.centre));
    }
}

void body_begin_tick(Body *body, const BodiesDef *def) {
    if (!vec3_is_zero(def->locked_axis)) {
        keep_to_plane(body, def);
    }
    lead_if_stretched(body);
    Party *party = &body->party;
    double turning = convex_is_ball(&party->shape) ? 0 : vec3_length(party->spin) * body->layout.outer_radius;
    double falling = lesser(fabs(def->gravity * body->gravity_factor) * TICK_SECONDS / 2, TOP_SPEED);
    party->swing = (turning + falling) * TICK_SECONDS;
}

Box body_reach(const Body *body) {
    Box bounds = box_grow(solid_bounds(&body->solid), CONTACT_MARGIN + body->party.swing);
    return box_union(bounds, box_move(bounds, vec3_scale(body->party.velocity, TICK_SECONDS)));
}

Mat3 body_inverse_inertia(const Body *body, Vec3 locked_axis) {
    const Mat3 *turn = &body->solid.turn;
    if (!vec3_is_zero(locked_axis)) {
        Vec3 own_axis = mat3_undo(turn, locked_axis);
        Vec3 column = vec3_scale(locked_axis, 1 / vec3_dot(own_axis, mat3_apply(&body->layout.inertia, own_axis)));
        return (Mat3){vec3_scale(column, locked_axis.x), vec3_scale(column, locked_axis.y),
                      vec3_scale(column, locked_axis.z)};
    }
    Mat3 undo = {
        {turn->x.x, turn->y.x, turn->z.x}, {turn->x.y, turn->y.y, turn->z.y}, {turn->x.z, turn->y.z, turn->z.z}};
    return mat3_mul(mat3_mul(*turn, body->inverse_inertia), undo);
}

void body_move(Body *body, Vec3 moved, Vec3 turned) {
    Mat3 turn = turned_by(body->solid.turn, turned);
    body_place(body, vec3_sub(vec3_add(body->party.centre, moved), mat3_apply(&turn, body->layout.centre)), turn);
}
