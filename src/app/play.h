// The screen where a game is played, with the menus that all games share: pause, and the end of one that has no
// screens.
#pragma once

#include "app/sitting.h"

// What a screen asks the app for when its frame is done.
typedef enum Next { NEXT_SAME, NEXT_BACK, NEXT_SETTINGS, NEXT_REPLAY } Next;

typedef struct Play {
    Sitting *sitting;
    bool has_launcher; // to go back to
    bool is_paused;
    bool wants_mouse_look;
} Play;

// Takes in the files that were saved. Call before each frame, and while the screen is at rest too.
void play_watch_files(Play *play);
Next play_frame(Play *play, const Ui *ui);
// Whether keys are steering a game, and not a menu.
bool play_takes_input(const Play *play);
// The game alone, standing still, to lie under another screen.
void play_draw_still(const Play *play, const Ui *ui);
