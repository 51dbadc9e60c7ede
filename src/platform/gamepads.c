#include "platform/gamepads.h"

#include "base/maths.h"

#include <SDL3/SDL.h>

static const double STICK_TURN = 200; // degrees a second
static const double DEAD_ZONE = 0.2;
enum { LEANING = 20000, PULLED = 10000 }; // of 32,767

// clang-format off
static const SDL_GamepadButton buttons[KEY_COUNT] = {
    SDL_GAMEPAD_BUTTON_DPAD_LEFT, SDL_GAMEPAD_BUTTON_DPAD_RIGHT, SDL_GAMEPAD_BUTTON_DPAD_UP, SDL_GAMEPAD_BUTTON_DPAD_DOWN,
    SDL_GAMEPAD_BUTTON_SOUTH, SDL_GAMEPAD_BUTTON_WEST, SDL_GAMEPAD_BUTTON_EAST,
    SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER,
};
// clang-format on

int gamepads_find(const Gamepads *gamepads, uint32_t id) {
    int number = MAX_GAMEPADS - 1;
    while (number >= 0 && !(gamepads->handles[number] && SDL_GetGamepadID(gamepads->handles[number]) == id)) {
        number--;
    }
    return number;
}

int gamepads_plug(Gamepads *gamepads, uint32_t id) {
    int number = __builtin_ctz(~gamepads->plugged);
    SDL_Gamepad *handle = number < MAX_GAMEPADS && gamepads_find(gamepads, id) < 0 ? SDL_OpenGamepad(id) : NULL;
    if (!handle) {
        return -1;
    }
    gamepads->handles[number] = handle;
    gamepads->plugged |= 1U << number;
    return number;
}

int gamepads_unplug(Gamepads *gamepads, uint32_t id) {
    int number = gamepads_find(gamepads, id);
    if (number >= 0) {
        SDL_CloseGamepad(gamepads->handles[number]);
        gamepads->handles[number] = NULL;
        gamepads->plugged &= ~(1U << number);
    }
    return number;
}

Key gamepad_button_key(int button) {
    Key key = 0;
    while (key < KEY_COUNT && buttons[key] != button) {
        key++;
    }
    return key;
}

Key gamepads_lean(Gamepads *gamepads, int number, int axis, int value) {
    static const Key keys[2][3] = {{KEY_LEFT, KEY_COUNT, KEY_RIGHT}, {KEY_UP, KEY_COUNT, KEY_DOWN}};
    if (axis != SDL_GAMEPAD_AXIS_LEFTX && axis != SDL_GAMEPAD_AXIS_LEFTY) {
        return KEY_COUNT;
    }
    bool is_upright = axis == SDL_GAMEPAD_AXIS_LEFTY;
    int *leaning = &gamepads->leanings[number][is_upright];
    int before = *leaning;
    // It must come back half way before it counts again, or a stick at the threshold would flutter.
    *leaning = value * before > LEANING / 2 ? before : value / LEANING;
    return *leaning == before ? KEY_COUNT : keys[is_upright][*leaning + 1];
}

// Right and up, with the dead zone taken out and the rest stretched back to 1.
static Vec3 read_stick(SDL_Gamepad *gamepad, SDL_GamepadAxis across, SDL_GamepadAxis down) {
    Vec3 stick = {SDL_GetGamepadAxis(gamepad, across) / 32767.0, -SDL_GetGamepadAxis(gamepad, down) / 32767.0, 0};
    return vec3_scale(vec3_unit(stick), clamp((vec3_length(stick) - DEAD_ZONE) / (0.95 - DEAD_ZONE), 0, 1));
}

uint32_t gamepads_read(const Gamepads *gamepads, int number, Input *input) {
    SDL_Gamepad *gamepad = gamepads->handles[number];
    Vec3 move = read_stick(gamepad, SDL_GAMEPAD_AXIS_LEFTX, SDL_GAMEPAD_AXIS_LEFTY);
    Vec3 look = read_stick(gamepad, SDL_GAMEPAD_AXIS_RIGHTX, SDL_GAMEPAD_AXIS_RIGHTY);
    if (!vec3_is_zero(move)) {
        input->stick[0] = round_to_int(move.x * STICK_STEPS);
        input->stick[1] = round_to_int(move.y * STICK_STEPS);
    }
    // Squared, for fine aim near the middle.
    double turn = vec3_length(look) * STICK_TURN * TICK_SECONDS * ANGLE_STEPS;
    input->yaw -= round_to_int(look.x * turn);
    input->pitch += round_to_int(look.y * turn * STICK_PITCH_SHARE);
    uint32_t held = 0;
    for (int key = 0; key < KEY_COUNT; key++) {
        held |= (uint32_t)SDL_GetGamepadButton(gamepad, buttons[key]) << key;
    }
    // A thumb that aims with the right stick cannot reach the buttons.
    held |= (uint32_t)(SDL_GetGamepadAxis(gamepad, SDL_GAMEPAD_AXIS_LEFT_TRIGGER) > PULLED) << KEY_JUMP;
    held |= (uint32_t)(SDL_GetGamepadAxis(gamepad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER) > PULLED) << KEY_ACTION;
    return held;
}
