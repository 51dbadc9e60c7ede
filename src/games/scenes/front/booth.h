// A player at a puzzle panel: the prompt, the camera that turns to face it, and the board that they play on.
#pragma once

#include "games/front.h"
#include "games/scenes/hud/shelves.h"

typedef struct Stage Stage;

// One seat's. Start it zeroed.
typedef struct Booth {
    int piece;             // that the camera faces, while `now` is above 0
    double before, now;    // how far it has turned, from 0 to 1
    bool is_inside;        // the seat's controls go to the puzzle
    int lingers;           // ticks left to admire a solution
    bool knocks;           // the prompt was tapped
    bool holds_old_action; // `action` went down inside, and must come up before it counts
    Rect viewport, board;  // in the last picture; the board is empty unless the camera faces it
} Booth;

static inline bool booth_is_busy(const Booth *booth) {
    return booth->is_inside || booth->lingers > 0;
}

// Call after each tick, once the bulletin and the level are up to date.
void booths_advance(Stage *stage);
// Returns whether the input is now final, and no camera has a say in it.
bool booth_steer(Stage *stage, int seat, Input *input);
void booths_point(Stage *stage, const Touch *touch);

// Turns a viewport's camera from where the rig has put it. `time` is in ticks.
void booth_aim(const Stage *stage, double between, double time, const Ui *ui, Viewport *viewport);
// The board when the camera faces it, and its tools. `ui` is the viewport's.
void booth_draw(Stage *stage, const Moment *moment, const Ui *ui, const Viewport *viewport);
// Offers a panel that is in reach.
void booth_prompt(Stage *stage, const Legend *legend, const Ui *ui, const Viewport *viewport, Shelves *shelves);
// From 0 to 1, as the camera turns to a panel.
double booth_share(const Booth *booth, double between);
