// What Qix's front keeps of one round.
#pragma once

#include "games/helm.h"
#include "games/qix/front/board.h"

enum { MOST_CUES = 16 };

typedef struct Spectacle {
    Arena *arena;
    const Round *round;
    int people; // the first seats
    History history;
    Survey survey;
    Flares effects;
    int clock; // the round's ticks, and those since its end
    int beat;  // those too for which it was held

    // The screens set these.
    int number; // of the round in its match, from 1; 0 outside a match
    int wins[MOST_FENCERS];
    bool is_hidden; // they draw the round themselves

    double scores[MOST_FENCERS]; // as the bars have them
    SoundCue cues[MOST_CUES];    // since the last picture
    int cue_count;

    Helm helms[MOST_FENCERS];
    int finger_seats[MAX_FINGERS]; // whose pad was nearest when it came down
} Spectacle;

// `round` is NULL on a tick in which the game stood still.
void spectacle_advance(Spectacle *show, const Round *round);
// Hands over the sounds since the last picture, and names the loops.
void spectacle_play(Spectacle *show, Frame *frame);
// The board of the live round.
Board spectacle_board(const Spectacle *show, const Ui *ui, Rect square, double between);
int spectacle_seconds_left(const Round *round);

enum { LAST_SECONDS = 10 };
