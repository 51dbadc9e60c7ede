// Turns the keyboard, the mouse and gamepads into seats' inputs, and into commands for menus.
#pragma once

#include "games/game.h"
#include "platform/window.h"

typedef enum Command {
    COMMAND_UP = 1 << 0,
    COMMAND_DOWN = 1 << 1,
    COMMAND_LEFT = 1 << 2,
    COMMAND_RIGHT = 1 << 3,
    COMMAND_ACCEPT = 1 << 4,
    COMMAND_PAUSE = 1 << 5,
    COMMAND_RESTART = 1 << 6,
    COMMAND_FULLSCREEN = 1 << 7,
    COMMAND_STEP = 1 << 8,
    COMMAND_STEP_BACK = 1 << 9,
    COMMAND_CLICK = 1 << 10,
    COMMAND_POINT = 1 << 11, // the pointer moved
    COMMAND_LOST_FOCUS = 1 << 12,
    COMMAND_QUIT = 1 << 13,
    COMMAND_REDRAW = 1 << 14, // anything at all happened
} Command;

typedef struct Controls {
    const Window *window;
    int seats;
    double pointer_x, pointer_y; // pixels

    struct SDL_Gamepad *gamepads[MAX_SEATS];
    int gamepad_count;
    bool mouse_looks; // the mouse is captured, and turns the first seat's camera
    double mouse_turn[2];
    int stick_menu[2]; // which way a stick last pointed, so that it moves through a menu a step at a time
    struct SeatControls {
        uint32_t pressed; // since the last tick
        uint32_t sent;    // on the last tick
        bool uses_gamepad;
    } of_seat[MAX_SEATS];
} Controls;

// Takes in what has happened since the last call. Returns the Commands among it.
unsigned controls_poll(Controls *controls);
// The inputs for one tick.
void controls_read(Controls *controls, Input inputs[MAX_SEATS]);
// Drops the presses and turns that no tick has taken, such as the key that closed a menu.
void controls_forget(Controls *controls);

void controls_capture_mouse(Controls *controls, bool captured);
Device controls_device(const Controls *controls, int seat);
