#include "platform/controls.h"

#include <SDL3/SDL.h>

static const double KEY_TURN = 150; // degrees a second
static const double STICK_TURN = 200;
static const double MOUSE_TURN = 0.13; // degrees a count
static const double DEAD_ZONE = 0.2;

// The first seven are the bits of a Control.
typedef enum Key {
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_JUMP,
    KEY_ACTION,
    KEY_ACTION2,
    KEY_TURN_LEFT,
    KEY_TURN_RIGHT,
    KEY_COUNT
} Key;
enum { KEY_SET_COUNT = 4 };

// By position, so that they are in the same place on any layout. A lone player has the first two sets.
// clang-format off
static const SDL_Scancode key_sets[KEY_SET_COUNT][KEY_COUNT] = {
    {SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_W, SDL_SCANCODE_S,
     SDL_SCANCODE_SPACE, SDL_SCANCODE_F, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_Q, SDL_SCANCODE_E},
    {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
     SDL_SCANCODE_RETURN, SDL_SCANCODE_RSHIFT, SDL_SCANCODE_RCTRL, SDL_SCANCODE_COMMA, SDL_SCANCODE_PERIOD},
    {SDL_SCANCODE_J, SDL_SCANCODE_L, SDL_SCANCODE_I, SDL_SCANCODE_K,
     SDL_SCANCODE_H, SDL_SCANCODE_Y, SDL_SCANCODE_N, SDL_SCANCODE_U, SDL_SCANCODE_O},
    {SDL_SCANCODE_KP_4, SDL_SCANCODE_KP_6, SDL_SCANCODE_KP_8, SDL_SCANCODE_KP_5,
     SDL_SCANCODE_KP_0, SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_KP_PLUS, SDL_SCANCODE_KP_7, SDL_SCANCODE_KP_9},
};

static const SDL_GamepadButton buttons[KEY_COUNT] = {
    SDL_GAMEPAD_BUTTON_DPAD_LEFT, SDL_GAMEPAD_BUTTON_DPAD_RIGHT, SDL_GAMEPAD_BUTTON_DPAD_UP, SDL_GAMEPAD_BUTTON_DPAD_DOWN,
    SDL_GAMEPAD_BUTTON_SOUTH, SDL_GAMEPAD_BUTTON_WEST, SDL_GAMEPAD_BUTTON_EAST,
    SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER,
};

static const struct {
    SDL_Scancode key;
    Command command;
} command_keys[] = {
    {SDL_SCANCODE_ESCAPE, COMMAND_PAUSE}, {SDL_SCANCODE_P, COMMAND_PAUSE},
    {SDL_SCANCODE_F5, COMMAND_RESTART}, {SDL_SCANCODE_F11, COMMAND_FULLSCREEN},
    {SDL_SCANCODE_PERIOD, COMMAND_STEP}, {SDL_SCANCODE_COMMA, COMMAND_STEP_BACK},
    {SDL_SCANCODE_KP_ENTER, COMMAND_ACCEPT},
};
// clang-format on

static const Command key_commands[KEY_COUNT] = {COMMAND_LEFT, COMMAND_RIGHT, COMMAND_UP, COMMAND_DOWN, COMMAND_ACCEPT};

// -1 if nobody has that set.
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
    }
    return key_commands[key];
}

static unsigned press_key(Controls *controls, const SDL_KeyboardEvent *event) {
    unsigned commands = 0;
    for (int i = 0; i < KEY_SET_COUNT * KEY_COUNT; i++) {
        if (key_sets[i / KEY_COUNT][i % KEY_COUNT] == event->scancode) {
            commands |= press(controls, event->repeat ? -1 : seat_of_keys(controls, i / KEY_COUNT),
                              (Key)(i % KEY_COUNT), false);
        }
    }
    for (int i = 0; i < COUNT_OF(command_keys); i++) {
        commands |= command_keys[i].key == event->scancode ? command_keys[i].command : 0;
    }
    // Not up and down: the key that is still held from winning would move through the end menu.
    const unsigned repeating = COMMAND_LEFT | COMMAND_RIGHT | COMMAND_STEP | COMMAND_STEP_BACK;
    return event->repeat ? commands & repeating : commands;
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
    for (int key = 0; key < KEY_COUNT && index >= 0; key++) {
        if (buttons[key] == event->button) {
            return press(controls, seat_of_gamepad(controls, index), (Key)key, true);
        }
    }
    return event->button == SDL_GAMEPAD_BUTTON_START ? COMMAND_PAUSE : 0;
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
    for (controls->gamepad_count--; index < controls->gamepad_count; index++) {
        controls->gamepads[index] = controls->gamepads[index + 1];
    }
}

static unsigned move_pointer(Controls *controls, float x, float y) {
    double density = controls->window ? SDL_GetWindowPixelDensity(controls->window->handle) : 1;
    controls->pointer_x = x * density;
    controls->pointer_y = y * density;
    return COMMAND_POINT;
}

static unsigned take_event(Controls *controls, const SDL_Event *event) {
    switch (event->type) {
    case SDL_EVENT_QUIT:
        return COMMAND_QUIT;
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        return COMMAND_LOST_FOCUS;
    case SDL_EVENT_KEY_DOWN:
        return press_key(controls, &event->key);
    case SDL_EVENT_MOUSE_MOTION:
        if (controls->mouse_looks || (event->motion.state & SDL_BUTTON_RMASK)) {
            controls->mouse_turn[0] -= event->motion.xrel * MOUSE_TURN;
            controls->mouse_turn[1] -= event->motion.yrel * MOUSE_TURN;
        }
        return move_pointer(controls, event->motion.x, event->motion.y);
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
        if (event->button.button != SDL_BUTTON_LEFT) {
            return 0;
        }
        return press(controls, 0, KEY_ACTION, false) | move_pointer(controls, event->button.x, event->button.y) |
               COMMAND_CLICK;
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

unsigned controls_poll(Controls *controls) {
    unsigned commands = 0;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        commands |= take_event(controls, &event) | COMMAND_REDRAW;
    }
    return commands;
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
    for (int i = 0; i < KEY_SET_COUNT * KEY_COUNT; i++) {
        int seat = seat_of_keys(controls, i / KEY_COUNT);
        if (seat >= 0 && keys[key_sets[i / KEY_COUNT][i % KEY_COUNT]]) {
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

Device controls_device(const Controls *controls, int seat) {
    if (controls->of_seat[seat].uses_gamepad || seat >= KEY_SET_COUNT) {
        return DEVICE_GAMEPAD;
    }
    return controls->seats == 1 ? DEVICE_KEYBOARD : (Device)(DEVICE_WASD + seat);
}
