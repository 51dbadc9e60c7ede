#include "games/laberinto/front/helm.h"

#include "games/laberinto/front/walls.h"

static const double PAD_DEAD_ZONE = 0.12; // of its radius
enum { ARROWS = CONTROL_LEFT | CONTROL_RIGHT | CONTROL_UP | CONTROL_DOWN };

Vec3 helm_screen_way(Direction way) {
    return (Vec3){direction_vector(way).x, direction_vector(way).z, 0};
}

Direction helm_absolute(Direction facing, Direction way) {
    static const Direction left_of[] = {
        [GO_LEFT] = GO_DOWN, [GO_RIGHT] = GO_UP, [GO_UP] = GO_LEFT, [GO_DOWN] = GO_RIGHT};
    Direction turned = way == GO_LEFT || way == GO_RIGHT ? left_of[facing] : facing;
    return way == GO_RIGHT || way == GO_DOWN ? direction_opposite(turned) : turned;
}

static void enqueue(Helm *helm, Direction way) {
    helm->queued = min_int(helm->queued + 1, MAX_QUEUED);
    helm->queue[helm->queued - 1] = way;
}

// The pad's buttons are square to the screen, however the maze is turned.
static Direction way_along(const Helm *helm, Vec3 offset, Grip grip) {
    Direction best = GO_NOWHERE;
    double most = 0;
    for (Direction way = 0; way < GO_NOWHERE; way++) {
        double along = vec3_dot(offset, grip == GRIP_PAD ? helm_screen_way(way) : helm->bearings.ways[way]);
        best = along > most ? way : best;
        most = greater(along, most);
    }
    return best;
}

// A finger that goes on the same way asks only once, or it would keep turning a view from inside.
static void ask(Helm *helm, struct Finger *finger, Vec3 offset) {
    Direction way = way_along(helm, offset, finger->grip);
    if (way != GO_NOWHERE && way != finger->last) {
        finger->last = way;
        enqueue(helm, way);
    }
}

void helm_point(Helm *helm, const Touch *touch) {
    const Bearings *bearings = &helm->bearings;
    struct Finger *finger = &helm->fingers[touch->finger];
    Vec3 at = {touch->x, touch->y, 0};
    double from_pad = vec3_distance(at, bearings->pad);
    if (touch->phase == TOUCH_DOWN) {
        *finger = (struct Finger){from_pad < bearings->pad_radius ? GRIP_PAD : GRIP_MAZE, at, GO_NOWHERE};
    }
    // A click acts at once. A finger may be starting a swipe, so its tap waits for the lift.
    bool is_tap = touch->finger == MOUSE_FINGER ? touch->phase == TOUCH_DOWN
                                                : touch->phase == TOUCH_UP && finger->last == GO_NOWHERE;
    if (finger->grip == GRIP_PAD && from_pad > PAD_DEAD_ZONE * bearings->pad_radius) {
        ask(helm, finger, vec3_sub(at, bearings->pad));
    } else if (finger->grip == GRIP_MAZE && vec3_distance(at, finger->from) > bearings->swipe) {
        ask(helm, finger, vec3_sub(at, finger->from));
        finger->from = at;
    } else if (finger->grip == GRIP_MAZE && is_tap) {
        ask(helm, finger, vec3_sub(at, bearings->player));
    }
    if (touch->phase == TOUCH_UP || touch->phase == TOUCH_HOVER) {
        finger->grip = GRIP_NONE;
    }
}

bool helm_is_pressing(const Helm *helm, Direction button) {
    bool is_pressed = false;
    for (int i = 0; i < MAX_FINGERS; i++) {
        is_pressed |= helm->fingers[i].grip == GRIP_PAD && helm->fingers[i].last == button;
    }
    return is_pressed;
}

static void let_go(Input *input, unsigned controls) {
    input->controls &= ~controls;
    input->stick[0] = input->stick[1] = 0;
}

void helm_steer(Helm *helm, const Pursuit *now, Direction facing, Input *input) {
    unsigned held = input_directions(input);
    if (facing != GO_NOWHERE) {
        for (Direction way = 0; way < GO_NOWHERE; way++) {
            if ((held & ~helm->held) >> way & 1) {
                enqueue(helm, way);
            }
        }
        let_go(input, ARROWS);
    }
    helm->held = held;
    if (helm->queued == 0) {
        return;
    }
    Direction way = facing == GO_NOWHERE ? helm->queue[0] : helm_absolute(facing, helm->queue[0]);
    if (now->held >> way & 1) {
        // It would be no press. It is let go for a tick first.
        let_go(input, 1U << way);
        return;
    }
    input->controls |= 1U << way;
    helm->queued--;
    memmove(helm->queue, helm->queue + 1, (size_t)helm->queued * sizeof(Direction));
}
