// A window with an OpenGL context, or such a context with nothing to see.
#pragma once

#include "base/buffer.h"
#include "base/text.h"

typedef struct Window {
    struct SDL_Window *handle;
    struct SDL_GLContextState *context;
    double last_shown; // seconds
} Window;

// These return false after adding to `failure` what went wrong and what to do about it.
bool window_open(Window *window, const char *title, Buffer *failure);
bool window_open_unseen(Window *window, Buffer *failure);
void window_close(Window *window);

// Adds the advice that goes with a driver that lacks something.
void window_explain_gl_failure(Buffer *failure, const char *cause);

void (*window_find_gl(const char *name))(void);
void window_size(const Window *window, int *width, int *height);
// Shows what has been drawn, and waits until another picture is worth drawing.
void window_show(Window *window);
void window_toggle_fullscreen(const Window *window);

// Since some fixed moment.
double system_seconds(void);
// Returns sooner if there is input.
void system_sleep(double seconds);
// English unless the user prefers one of the others.
Language system_language(void);
// Where the program is, with a slash at the end.
const char *system_program_folder(void);
uint64_t system_random_seed(void);
