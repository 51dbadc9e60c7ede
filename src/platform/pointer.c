#include "platform/pointer.h"

#include <SDL3/SDL.h>

static void add_touch(Actions *actions, Touch touch) {
    // After a stall there may be more than fit. Moves give way first, so that no finger is left down.
    bool is_move = touch.phase == TOUCH_MOVE || touch.phase == TOUCH_HOVER;
    Touch *last = &actions->touches[actions->touch_count ? actions->touch_count - 1 : 0];
    bool continues = actions->touch_count > 0 && last->phase == touch.phase && last->finger == touch.finger;
    if (actions->touch_count < (is_move ? TOUCHES_A_FRAME - 2 * MAX_FINGERS : TOUCHES_A_FRAME)) {
        actions->touches[actions->touch_count++] = touch;
    } else if (continues) {
        *last = touch;
    }
}

static void add_mouse(Fingers *fingers, const Window *window, TouchPhase phase, float x, float y, Actions *actions) {
    double density = window ? SDL_GetWindowPixelDensity(window->handle) : 1;
    fingers->is_down[MOUSE_FINGER] = phase == TOUCH_DOWN || phase == TOUCH_MOVE;
    add_touch(actions, (Touch){phase, MOUSE_FINGER, x * density, y * density});
}

static void add_finger(Fingers *fingers, const Window *window, TouchPhase phase, const SDL_TouchFingerEvent *event,
                       Actions *actions) {
    int width = 1;
    int height = 1;
    if (window) {
        window_size(window, &width, &height);
    }
    for (int i = MOUSE_FINGER + 1; i < MAX_FINGERS; i++) {
        if (phase == TOUCH_DOWN ? !fingers->is_down[i] : fingers->is_down[i] && fingers->ids[i] == event->fingerID) {
            fingers->is_down[i] = phase != TOUCH_UP;
            fingers->ids[i] = event->fingerID;
            add_touch(actions, (Touch){phase, i, (double)event->x * width, (double)event->y * height});
            return;
        }
    }
}

void pointer_take(Fingers *fingers, const Window *window, const SDL_Event *event, Actions *actions) {
    switch (event->type) {
    case SDL_EVENT_MOUSE_MOTION:
        add_mouse(fingers, window, fingers->is_down[MOUSE_FINGER] ? TOUCH_MOVE : TOUCH_HOVER, event->motion.x,
                  event->motion.y, actions);
        break;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        if (event->button.button == SDL_BUTTON_LEFT) {
            add_mouse(fingers, window, event->button.down ? TOUCH_DOWN : TOUCH_UP, event->button.x, event->button.y,
                      actions);
        }
        break;
    case SDL_EVENT_MOUSE_WHEEL:
        actions->commands |=
            (event->wheel.y < 0 ? COMMAND_PAGE_NEXT : 0) | (event->wheel.y > 0 ? COMMAND_PAGE_BACK : 0);
        break;
    case SDL_EVENT_FINGER_DOWN:
        add_finger(fingers, window, TOUCH_DOWN, &event->tfinger, actions);
        break;
    case SDL_EVENT_FINGER_MOTION:
        add_finger(fingers, window, TOUCH_MOVE, &event->tfinger, actions);
        break;
    case SDL_EVENT_FINGER_UP:
    case SDL_EVENT_FINGER_CANCELED:
        add_finger(fingers, window, TOUCH_UP, &event->tfinger, actions);
        break;
    default:
        break;
    }
}
