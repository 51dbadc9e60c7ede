#include "world/view.h"

const View *view_of(const Level *level, int zone) {
    return zone < 0 ? &level->view : &level->scene->zones.items[zone].view;
}

double view_yaw(const View *view, double yaw) {
    switch (view->kind) {
    case VIEW_THIRD:
    case VIEW_FIRST:
        return yaw;
    case VIEW_SIDE:
        return view->plane.axis == PLANE_X ? 90 : 180;
    case VIEW_ISOMETRIC:
        return 225;
    default:
        return 180;
    }
}

static double push(const Input *input, int stick, Control positive, Control negative) {
    int keys = ((input->controls & positive) != 0) - ((input->controls & negative) != 0);
    return clamp(keys + (double)input->stick[stick] / STICK_STEPS, -1, 1);
}

Intent view_confine(const View *view, Intent intent) {
    if (view->kind == VIEW_SIDE) {
        intent.locked_axis = vec3_axis(view->plane.axis == PLANE_X ? AXIS_X : AXIS_Z);
        intent.plane = view->plane.value;
        intent.move = vec3_without(intent.move, intent.locked_axis);
    }
    return intent;
}

Intent view_intent(const View *view, double yaw, const Input *input, uint32_t held) {
    Intent intent = {
        .side = push(input, 0, CONTROL_RIGHT, CONTROL_LEFT),
        .climb = push(input, 1, CONTROL_UP, CONTROL_DOWN),
        .jump_held = input->controls & CONTROL_JUMP,
        .jump_pressed = input->controls & ~held & CONTROL_JUMP,
    };
    Vec3 forward = heading_forward(view_yaw(view, yaw));
    intent.move = vec3_scale(vec3_cross(forward, VEC3_UP), intent.side);
    if (view->kind != VIEW_SIDE) {
        intent.move = vec3_approach((Vec3){0}, vec3_along(intent.move, forward, intent.climb), 1);
    }
    return view_confine(view, intent);
}
