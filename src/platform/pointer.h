// The mouse and fingers, as one stream of touches.
#pragma once

#include "platform/window.h"
#include "ui/actions.h"

#include <stdint.h>

// Start one zeroed.
typedef struct Fingers {
    bool is_down[MAX_FINGERS];
    uint64_t ids[MAX_FINGERS]; // the system's
} Fingers;

union SDL_Event;

// Adds the event to `actions` if it is a pointer's. With no window, positions are taken as pixels.
void pointer_take(Fingers *fingers, const Window *window, const union SDL_Event *event, Actions *actions);
