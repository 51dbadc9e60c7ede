// Turns the keyboard, the mouse, fingers and gamepads into seats' inputs, and into actions for screens.
#pragma once

#include "base/input.h"
#include "platform/keymap.h"
#include "platform/pointer.h"

// Start one with its window, its keymap and its number of seats.
typedef struct Controls {
    const Window *window;
    const Keymap *keymap;
    int seats;

    // Of the last poll.
    int scancode;                    // of a key that was pressed, or 0
    char dropped[DROPPED_PATH_SIZE]; // a file or folder that was dropped on the window, or ""
    int gamepads_plugged;            // less those unplugged

    bool lacks_focus;
    unsigned presses[8]; // MENU_COMMANDS that wait their turn, the oldest first
    int press_count;

    Fingers fingers;
    struct SDL_Gamepad *gamepads[MAX_SEATS];
    int gamepad_count;
    int repeating; // the one key whose repeats count
    bool uses_pointer;
    bool mouse_looks; // the mouse is captured, and turns the first seat's camera
    double mouse_turn[2];
    int stick_menu[2]; // which way a stick last pointed, so that it moves through a menu a step at a time
    struct SeatControls {
        uint32_t pressed; // since the last tick
        uint32_t sent;    // on the last tick
        bool uses_gamepad;
    } of_seat[MAX_SEATS];
} Controls;

// Takes in what has happened since the last call, all but the MENU_COMMANDS.
void controls_poll(Controls *controls, Actions *actions);
// Those of the oldest press, or 0. A screen takes one press a frame, so that on a slow frame two do not merge.
unsigned controls_next_press(Controls *controls);
// The inputs for one tick.
void controls_read(Controls *controls, Input inputs[MAX_SEATS]);
// Drops the presses, turns and repeats that no tick has taken, such as the key that closed a menu.
void controls_forget(Controls *controls);

void controls_capture_mouse(Controls *controls, bool captured);
