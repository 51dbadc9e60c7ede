// What a spectator knows of all that is written over a scene: the script's HUD, its messages, how the game ended, and
// the paths on its panels. These are the records of the stream from FIRST_SCREEN_RECORD on; a Herald writes them.
#pragma once

#include "games/scenes/stream/records.h"
#include "games/scenes/stream/results.h"
#include "puzzle/tableau.h"

enum { RECORD_HUD_ITEM = FIRST_SCREEN_RECORD, RECORD_PANEL, RECORD_COUNTS, RECORD_INTERLUDE, RECORD_ENDING };
enum { PANEL_TAKEN = 1, PANEL_DRAGGED = 2, PANEL_SOLVED = 4 };

// An item, and how it answers changes. Times are by the bulletin's clock.
typedef struct SeenItem {
    HudItem item;
    int born_at, changed_at;
    int flashed_at; // the last change that came after a calm, since what always changes should not always flash
    bool has_fallen;
    double filled, trail; // a bar's fraction as it is drawn, and what it has just lost
} SeenItem;

typedef struct SeenPanel {
    Panel panel;
    Tableau tableau;
} SeenPanel;

// Start one as `{.arena = arena}`. Its texts are UTF-8, with no control character but "\n" and "\t".
typedef struct Bulletin {
    Arena *arena;
    int clock; // ticks of its own, which go on after the game's have stopped
    LIST(SeenItem) items;
    LIST(SeenPanel *) panels; // of which the first `panel_count` are in use
    int panel_count;
    bool has_interlude, is_over;
    int announced_at; // when either began
    Saying message;   // of either
    Results results;
} Bulletin;

// Call once a tick, with an empty message if the game stands still. False if the message is faulty.
// A panel's piece is not checked, since that may come and go.
bool bulletin_advance(Bulletin *bulletin, Cursor message, const Contents *contents);

// NULL if nobody has entered it.
SeenPanel *bulletin_panel(const Bulletin *bulletin, int piece);
