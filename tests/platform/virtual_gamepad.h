// A gamepad that exists only in SDL, and whose buttons a test presses.
#pragma once

#include <SDL3/SDL.h>

// The machine's own gamepads must stay out of it. Call this before SDL starts.
static inline void use_only_virtual_gamepads(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0xded0/0x0001");
}

static inline SDL_JoystickID attach_gamepad(void) {
    SDL_VirtualJoystickDesc description;
    SDL_INIT_INTERFACE(&description);
    description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    description.vendor_id = 0xded0;
    description.product_id = 1;
    description.naxes = SDL_GAMEPAD_AXIS_COUNT;
    description.nbuttons = SDL_GAMEPAD_BUTTON_COUNT;
    return SDL_AttachVirtualJoystick(&description);
}
