// The settings screen, with its page for binding keys. Changes take effect at once.
#pragma once

#include "app/shell.h"

// Start one zeroed.
typedef struct Settings {
    bool shows_keys;
    bool has_shown_keys;
    int page; // a set of keys, or after them the shortcuts
    bool is_listening;
    int binding; // that the next key goes to
} Settings;

// Returns false when the user leaves.
bool settings_frame(Settings *settings, Shell *shell, const Ui *ui);
