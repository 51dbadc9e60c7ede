#include "app/shell.h"

#include "app/console.h"

// After a longer stall the game slows down, instead of racing to catch up.
static const double LONGEST_FRAME = 0.25;

static Language language_of(Preferences preferences) {
    return preferences.language < 0 ? system_language() : (Language)preferences.language;
}

const char *shell_title(Arena *arena, const Manifest *manifest, Preferences preferences) {
    const char *name = phrase_in(&manifest->name, language_of(preferences));
    Buffer title = {.arena = arena};
    text_add_printable(&title, arena_format(arena, "%.200s - Dédalo", name ? name : manifest->id.text));
    return title.data;
}

Shell *shell_open(const char *title, Preferences preferences) {
    Shell *shell = ARENA_NEW_OWNER(Shell);
    Buffer failure = {.arena = &shell->arena};
    if (title ? window_open(&shell->window, title, &failure) : window_open_unseen(&shell->window, &failure)) {
        Buffer cause = {.arena = &shell->arena};
        shell->renderer = renderer_create(window_find_gl, preferences.quality, &cause);
        if (!shell->renderer) {
            window_explain_gl_failure(&failure, buffer_string(&cause));
        }
    }
    if (!shell->renderer) {
        console_say("%s", failure.data);
        shell_close(shell);
        return NULL;
    }
    const char *silence = title ? speaker_open(&shell->speaker) : NULL;
    if (silence) {
        console_say("playing without sound, as no audio device opened (%s). For sound, start PulseAudio or PipeWire",
                    silence);
    }
    shell->controls = (Controls){.window = &shell->window, .seats = 1};
    shell->frame = (Frame){.arena = &shell->arena, .font = font_open(&shell->arena)};
    shell->words = words_load(&shell->arena, language_of(preferences));
    shell->now = system_seconds();
    return shell;
}

void shell_close(Shell *shell) {
    if (shell->renderer) {
        renderer_destroy(shell->renderer);
    }
    speaker_close(&shell->speaker);
    window_close(&shell->window);
    arena_free(&shell->arena);
}

unsigned shell_poll(Shell *shell, bool is_at_rest) {
    if (is_at_rest) {
        system_sleep(LONGEST_FRAME);
    }
    unsigned commands = controls_poll(&shell->controls);
    double now = system_seconds();
    shell->elapsed = is_at_rest ? 0 : lesser(now - shell->now, LONGEST_FRAME);
    shell->now = now;
    if (commands & COMMAND_FULLSCREEN) {
        window_toggle_fullscreen(&shell->window);
    }
    return commands;
}

Ui shell_begin_picture(Shell *shell, int width, int height) {
    frame_begin(&shell->frame, width, height);
    return ui_begin(&shell->frame, shell->words);
}

Ui shell_begin_frame(Shell *shell) {
    int width = 0;
    int height = 0;
    window_size(&shell->window, &width, &height);
    return shell_begin_picture(shell, width, height);
}

void shell_end_frame(Shell *shell) {
    speaker_play(&shell->speaker, &shell->frame);
    if (shell->elapsed > 0) {
        renderer_keep_pace(shell->renderer, shell->elapsed);
    }
    renderer_draw(shell->renderer, &shell->frame);
    window_show(&shell->window);
}

bool shell_save_picture(Shell *shell, const char *path) {
    Image image = renderer_capture(shell->renderer, &shell->frame, &shell->arena);
    if (!image.pixels) {
        console_say("the graphics driver cannot draw a picture of %d x %d; try a smaller --size", image.width,
                    image.height);
        return false;
    }
    Buffer png = {.arena = &shell->arena};
    image_encode_png(&image, &png);
    return console_save("the picture", path, &png);
}
