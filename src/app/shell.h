// What every screen needs around it: a window, a renderer, sound, controls, and a frame to fill.
#pragma once

#include "audio/speaker.h"
#include "platform/controls.h"
#include "render/renderer.h"

typedef struct Preferences {
    int language; // a Language, or -1 for the system's
    Quality quality;
} Preferences;

typedef struct Shell {
    Arena arena;
    Window window;
    Renderer *renderer;
    Speaker speaker;
    Controls controls;
    Frame frame;
    Words words;
    double now, elapsed; // seconds, and those since the frame before
} Shell;

// Says why, and returns NULL, if it cannot be opened. With no title there is no window to see, and no sound.
Shell *shell_open(const char *title, Preferences preferences);
void shell_close(Shell *shell);

// Returns the Commands since the last call. A screen at rest sleeps here until there is input, or for a moment.
unsigned shell_poll(Shell *shell, bool is_at_rest);
Ui shell_begin_frame(Shell *shell);
void shell_end_frame(Shell *shell);

Ui shell_begin_picture(Shell *shell, int width, int height);
// Says why, and returns false, if it fails.
bool shell_save_picture(Shell *shell, const char *path);

// The game's name for a title bar.
const char *shell_title(Arena *arena, const Manifest *manifest, Preferences preferences);
