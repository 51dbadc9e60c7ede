// A puzzle in play as its player sees and hears it: the line, the verdict, the areas and the hint.
#pragma once

#include "puzzle/attempt.h"
#include "puzzle/hint.h"
#include "puzzle/tracer.h"
#include "ui/flares.h"

enum { MOST_CUES = 8 };
#define LARGEST_CELL 150.0 // points

typedef struct Tableau {
    const Attempt *attempt;
    Tracer tracer;
    Easel easel; // of the last picture; its `cell` is 0 before the first
    Thread shown;
    bool is_gliding;

    int clock;  // ticks
    Path heard; // the path at the last tick
    int changed_at, judged_at, won_at, nudged_at;
    bool is_judged, is_won;
    Flares effects;
    SoundCue cues[MOST_CUES];
    int cue_count;

    bool shows_areas;
    double tint; // the areas' opacity
    Areas areas;
    Tiling tiling; // of the whole board, once it is solved
    Cells tiled;

    bool wants_hint, was_helped;
    Adviser *adviser; // while it works
    Advice advice;
    int advised_at;

    unsigned pressed;             // Controls from buttons, for the next tick
    bool held_action, has_action; // at the last tick; and pressed since the last picture, by a key or a click
} Tableau;

// `attempt` is NULL for a tick in which only the effects move.
void tableau_advance(Tableau *tableau, const Attempt *attempt);
bool tableau_is_still(const Tableau *tableau);

// Turns a live player's input into that for the rules.
void tableau_steer(Tableau *tableau, Input *input);
// Takes a touch or a click that no widget took.
void tableau_point(Tableau *tableau, const Touch *touch);
// Call with each picture. A click holds `action` too, and only the app knows which it was.
void tableau_settle_action(Tableau *tableau, bool was_click);

void tableau_ask_hint(Tableau *tableau);
void tableau_drop_hint(Tableau *tableau);
// Gives the hint its share of a frame.
void tableau_think(Tableau *tableau);

// The verdict on the path that is on show, or NULL if it has none yet.
const Verdict *tableau_verdict(const Tableau *tableau);
// Draws the board in `room`, which is in the points of `ui`. `between` is the share of a tick since the last.
void tableau_draw(Tableau *tableau, const Ui *ui, Rect room, double between);
// Plays what has happened since the last picture.
void tableau_play(Tableau *tableau, Frame *frame);
