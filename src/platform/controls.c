#include "platform/controls.h"

#include "base/maths.h"

#include <SDL3/SDL.h>
#include <stdio.h>

static const double KEY_TURN = 150; // degrees a second
static const double STICK_TURN = 200;
static const double MOUSE_TURN = 0.13; // degrees a count
static const double DEAD_ZONE = 0.2;

// clang-format off
static const SDL_GamepadButton buttons[KEY_COUNT] = {
    SDL_GAMEPAD_BUTTON_DPAD_LEFT, SDL_GAMEPAD_BUTTON_DPAD_RIGHT, SDL_GAMEPAD_BUTTON_DPAD_UP, SDL_GAMEPAD_BUTTON_DPAD_DOWN,
    SDL_GAMEPAD_BUTTON_SOUTH, SDL_GAMEPAD_BUTTON_WEST, SDL_GAMEPAD_BUTTON_EAST,
    SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER,
};

// Menus answer to these whatever is bound, so that no binding can lock the user out.
static const struct Fixed {
    int code;
    unsigned commands;
} fixed_keys[] = {
    {SDL_SCANCODE_LEFT, COMMAND_LEFT}, {SDL_SCANCODE_RIGHT, COMMAND_RIGHT},
    {SDL_SCANCODE_UP, COMMAND_UP}, {SDL_SCANCODE_DOWN, COMMAND_DOWN},
    {SDL_SCANCODE_RETURN, COMMAND_ACCEPT}, {SDL_SCANCODE_KP_ENTER, COMMAND_ACCEPT}, {SDL_SCANCODE_SPACE, COMMAND_ACCEPT},
    {SDL_SCANCODE_ESCAPE, COMMAND_PAUSE | COMMAND_BACK},
    {SDL_SCANCODE_PERIOD, COMMAND_STEP}, {SDL_SCANCODE_COMMA, COMMAND_STEP_BACK},
    {SDL_SCANCODE_PAGEDOWN, COMMAND_PAGE_NEXT}, {SDL_SCANCODE_PAGEUP, COMMAND_PAGE_BACK},
}, fixed_buttons[] = {
    {SDL_GAMEPAD_BUTTON_START, COMMAND_PAUSE}, {SDL_GAMEPAD_BUTTON_EAST, COMMAND_BACK},
    {SDL_GAMEPAD_BUTTON_NORTH, COMMAND_VIEW}, {SDL_GAMEPAD_BUTTON_BACK, COMMAND_OVERLAY},
    {SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, COMMAND_STEP | COMMAND_PAGE_NEXT},
    {SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, COMMAND_STEP_BACK | COMMAND_PAGE_BACK},
};
// clang-format on

static const Command key_commands[KEY_COUNT] = {COMMAND_LEFT, COMMAND_RIGHT, COMMAND_UP, COMMAND_DOWN, COMMAND_ACCEPT};
static const Command shortcut_commands[SHORTCUT_COUNT] = {COMMAND_PAUSE, COMMAND_RESTART, COMMAND_FULLSCREEN,
                                                          COMMAND_VIEW, COMMAND_OVERLAY};

static unsigned fixed_commands(const struct Fixed *table, int count, int code) {
    for (int i = 0; i < count; i++) {
        if (table[i].code == code) {
            return table[i].commands;
        }
    }
    return 0;
}

// A lone player has the first two sets. -1 if nobody has that set.
static int seat_of_keys(const Controls *controls, int set) {
    if (controls->seats == 1 && set == 1) {
        return 0;
    }
    return set < controls->seats ? set : -1;
}

// Gamepads go to the last seats, so that the first keeps the keyboard and mouse to itself.
static int seat_of_gamepad(const Controls *controls, int index) {
    return min_int(max_int(controls->seats - controls->gamepad_count, 0) + index, controls->seats - 1);
}

static unsigned press(Controls *controls, int seat, Key key, bool on_gamepad) {
    if (seat >= 0) {
        controls->of_seat[seat].pressed |= 1U << key;
        controls->of_seat[seat].uses_gamepad = on_gamepad;
        controls->uses_pointer &= seat > 0;
    }
    return key_commands[key];
}

static unsigned press_key(Controls *controls, const SDL_KeyboardEvent *event) {
    const unsigned repeating = DIRECTION_COMMANDS | COMMAND_STEP | COMMAND_STEP_BACK;
    int scancode = (int)event->scancode;
    int binding = keymap_find(controls->keymap, scancode);
    unsigned bound = binding >= FIRST_SHORTCUT ? shortcut_commands[binding - FIRST_SHORTCUT] : 0;
    if (binding >= 0 && binding < FIRST_SHORTCUT) {
        int seat = event->repeat ? -1 : seat_of_keys(controls, binding / KEY_COUNT);
        bound = press(controls, seat, (Key)(binding % KEY_COUNT), false);
    }
    unsigned fixed = fixed_commands(fixed_keys, COUNT_OF(fixed_keys), scancode);
    unsigned commands = fixed && binding < FIRST_SHORTCUT ? fixed : fixed | bound;
    if (event->repeat) {
        return scancode == controls->repeating && controls->press_count == 0 ? commands & repeating : 0;
    }
    controls->lacks_focus = false;
    controls->scancode = controls->repeating = scancode;
    return commands;
}

static int gamepad_index(const Controls *controls, SDL_JoystickID id) {
    int index = controls->gamepad_count - 1;
    while (index >= 0 && SDL_GetGamepadID(controls->gamepads[index]) != id) {
        index--;
    }
    return index;
}

static unsigned press_button(Controls *controls, const SDL_GamepadButtonEvent *event) {
    int index = gamepad_index(controls, event->which);
    unsigned commands = fixed_commands(fixed_buttons, COUNT_OF(fixed_buttons), event->button);
    for (int key = 0; key < KEY_COUNT && index >= 0; key++) {
        if (buttons[key] == event->button) {
            commands |= press(controls, seat_of_gamepad(controls, index), (Key)key, true);
        }
    }
    return commands;
}

static unsigned move_stick(Controls *controls, const SDL_GamepadAxisEvent *event) {
    static const Command commands[2][3] = {{COMMAND_LEFT, 0, COMMAND_RIGHT}, {COMMAND_UP, 0, COMMAND_DOWN}};
    if (event->axis != SDL_GAMEPAD_AXIS_LEFTX && event->axis != SDL_GAMEPAD_AXIS_LEFTY) {
        return 0;
    }
    int axis = event->axis == SDL_GAMEPAD_AXIS_LEFTY;
    int way = event->value / 20000;
    bool is_new = way != controls->stick_menu[axis];
    controls->stick_menu[axis] = way;
    return is_new ? commands[axis][way + 1] : 0;
}

static void plug(Controls *controls, SDL_JoystickID id) {
    SDL_Gamepad *gamepad =
        controls->gamepad_count < MAX_SEATS && gamepad_index(controls, id) < 0 ? SDL_OpenGamepad(id) : NULL;
    if (gamepad) {
        controls->gamepads[controls->gamepad_count++] = gamepad;
        controls->gamepads_plugged++;
        controls->of_seat[max_int(seat_of_gamepad(controls, 0), 0)].uses_gamepad = true;
    }
}

static void unplug(Controls *controls, SDL_JoystickID id) {
    int index = gamepad_index(controls, id);
    if (index < 0) {
        return;
    }
    controls->of_seat[max_int(seat_of_gamepad(controls, 0), 0)].uses_gamepad = false;
    SDL_CloseGamepad(controls->gamepads[index]);
    controls->gamepads_plugged--;
    for (controls->gamepad_count--; index < controls->gamepad_count; index++) {
        controls->gamepads[index] = controls->gamepads[index + 1];
    }
}

static unsigned take_event(Controls *controls, const SDL_Event *event) {
    switch (event->type) {
    case SDL_EVENT_QUIT:
        return COMMAND_QUIT;
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        controls->lacks_focus = true;
        return COMMAND_LOST_FOCUS;
    case SDL_EVENT_WINDOW_FOCUS_GAINED:
        controls->lacks_focus = false;
        return 0;
    case SDL_EVENT_USER:
        return COMMAND_NO_DIALOG;
    case SDL_EVENT_KEY_DOWN:
        return press_key(controls, &event->key);
    case SDL_EVENT_MOUSE_MOTION:
        if (controls->mouse_looks || (event->motion.state & SDL_BUTTON_RMASK)) {
            controls->mouse_turn[0] -= event->motion.xrel * MOUSE_TURN;
            controls->mouse_turn[1] -= event->motion.yrel * MOUSE_TURN;
        }
        return 0;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
        if (event->button.button == SDL_BUTTON_LEFT) {
            press(controls, 0, KEY_ACTION, false);
            controls->uses_pointer = true;
        }
        return event->button.button == SDL_BUTTON_X1 ? COMMAND_BACK : 0;
    case SDL_EVENT_FINGER_DOWN:
        controls->uses_pointer = true;
        return 0;
    case SDL_EVENT_DROP_FILE:
        snprintf(controls->dropped, sizeof controls->dropped, "%s", event->drop.data);
        return 0;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
        return press_button(controls, &event->gbutton);
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        return move_stick(controls, &event->gaxis);
    case SDL_EVENT_GAMEPAD_ADDED:
        plug(controls, event->gdevice.which);
        return 0;
    case SDL_EVENT_GAMEPAD_REMOVED:
        unplug(controls, event->gdevice.which);
        return 0;
    default:
        return 0;
    }
}

void controls_poll(Controls *controls, Actions *actions) {
    actions->commands = actions->touch_count = 0;
    controls->scancode = controls->gamepads_plugged = 0;
    controls->dropped[0] = '\0';
    for (SDL_Event event; SDL_PollEvent(&event);) {
        unsigned commands = take_event(controls, &event);
        actions->commands |= (commands & ~(unsigned)MENU_COMMANDS) | COMMAND_REDRAW;
        if ((commands & MENU_COMMANDS) && controls->press_count < COUNT_OF(controls->presses)) {
            controls->presses[controls->press_count++] = commands & MENU_COMMANDS;
        }
        // A captured mouse points at nothing.
        if (!controls->mouse_looks ||
            (event.type != SDL_EVENT_MOUSE_MOTION && event.type != SDL_EVENT_MOUSE_BUTTON_DOWN)) {
            pointer_take(&controls->fingers, controls->window, &event, actions);
        }
    }
}

unsigned controls_next_press(Controls *controls) {
    if (controls->press_count == 0) {
        return 0;
    }
    unsigned oldest = controls->presses[0];
    memmove(controls->presses, controls->presses + 1, (size_t)--controls->press_count * sizeof oldest);
    return oldest;
}

// Right and up, with the dead zone taken out and the rest stretched back to 1.
static Vec3 read_stick(SDL_Gamepad *gamepad, SDL_GamepadAxis across, SDL_GamepadAxis down) {
    Vec3 stick = {SDL_GetGamepadAxis(gamepad, across) / 32767.0, -SDL_GetGamepadAxis(gamepad, down) / 32767.0, 0};
    return vec3_scale(vec3_unit(stick), clamp((vec3_length(stick) - DEAD_ZONE) / (0.95 - DEAD_ZONE), 0, 1));
}

static uint32_t read_gamepad(SDL_Gamepad *gamepad, Input *input) {
    Vec3 move = read_stick(gamepad, SDL_GAMEPAD_AXIS_LEFTX, SDL_GAMEPAD_AXIS_LEFTY);
    Vec3 look = read_stick(gamepad, SDL_GAMEPAD_AXIS_RIGHTX, SDL_GAMEPAD_AXIS_RIGHTY);
    if (!vec3_is_zero(move)) {
        input->stick[0] = round_to_int(move.x * STICK_STEPS);
        input->stick[1] = round_to_int(move.y * STICK_STEPS);
    }
    // Squared, for fine aim near the middle.
    double turn = vec3_length(look) * STICK_TURN * TICK_SECONDS * ANGLE_STEPS;
    input->yaw -= round_to_int(look.x * turn);
    input->pitch += round_to_int(look.y * turn * 0.6);
    uint32_t held = 0;
    for (int key = 0; key < KEY_COUNT; key++) {
        held |= (uint32_t)SDL_GetGamepadButton(gamepad, buttons[key]) << key;
    }
    return held;
}

static int take_mouse_turn(double *degrees) {
    int steps = (int)(clamp(*degrees, -170, 170) * ANGLE_STEPS);
    *degrees -= (double)steps / ANGLE_STEPS;
    return steps;
}

static void settle_seat(struct SeatControls *seat, uint32_t held, Input *input) {
    // A tap shorter than a tick is held for one. A second press needs a tick of letting go before it, so it waits.
    uint32_t waiting = seat->pressed & seat->sent;
    seat->sent = (held | seat->pressed) & ~waiting;
    seat->pressed = waiting;
    input->controls = seat->sent & ((1U << KEY_TURN_LEFT) - 1);
    int turn = (int)(seat->sent >> KEY_TURN_LEFT & 1) - (int)(seat->sent >> KEY_TURN_RIGHT & 1);
    input->yaw += turn * round_to_int(KEY_TURN * TICK_SECONDS * ANGLE_STEPS);
}

void controls_read(Controls *controls, Input inputs[MAX_SEATS]) {
    uint32_t held[MAX_SEATS] = {0};
    memset(inputs, 0, MAX_SEATS * sizeof(Input));
    const bool *keys = SDL_GetKeyboardState(NULL);
    for (int i = 0; i < FIRST_SHORTCUT; i++) {
        int seat = seat_of_keys(controls, i / KEY_COUNT);
        if (seat >= 0 && keys[controls->keymap->scancodes[i]]) {
            held[seat] |= 1U << i % KEY_COUNT;
        }
    }
    for (int i = 0; i < controls->gamepad_count; i++) {
        int seat = seat_of_gamepad(controls, i);
        held[seat] |= read_gamepad(controls->gamepads[i], &inputs[seat]);
    }
    held[0] |= (SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_LMASK) ? CONTROL_ACTION : 0;
    inputs[0].yaw += take_mouse_turn(&controls->mouse_turn[0]);
    inputs[0].pitch += take_mouse_turn(&controls->mouse_turn[1]);
    for (int seat = 0; seat < controls->seats; seat++) {
        settle_seat(&controls->of_seat[seat], held[seat], &inputs[seat]);
    }
}

void controls_forget(Controls *controls) {
    controls->repeating = 0;
    controls->mouse_turn[0] = controls->mouse_turn[1] = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        controls->of_seat[seat].pressed = 0;
    }
}

void controls_capture_mouse(Controls *controls, bool captured) {
    if (captured != controls->mouse_looks) {
        controls->mouse_looks = captured;
        SDL_SetWindowRelativeMouseMode(controls->window->handle, captured);
    }
}
