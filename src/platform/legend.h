// Names a device's controls as they are bound now, for the hints on screen.
#pragma once

#include "platform/controls.h"
#include "ui/words.h"

typedef struct LegendText {
    char move[4 * KEY_NAME_SIZE], sideways[2 * KEY_NAME_SIZE], climb[2 * KEY_NAME_SIZE], turn[2 * KEY_NAME_SIZE];
    char labels[BINDING_COUNT][KEY_NAME_SIZE];
} LegendText;

// The legend points into `text`. It is empty for a gamepad that is not plugged in, and the pointer has the keys of
// the first set beside it.
Legend legend_for(const Controls *controls, Device device, const Words *words, LegendText *text);
