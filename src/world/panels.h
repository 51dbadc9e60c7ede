// Puzzle panels: pieces with an `acertijo`, which a player enters with `action` and leaves with `action2`.
#pragma once

#include "puzzle/attempt.h"
#include "world/level.h"

#define PANEL_REACH 3.0

typedef struct World World;

// One that somebody has entered. The others have no path yet, and need no state.
typedef struct Panel {
    int piece;
    int seat;       // who is in it, or was last
    bool is_taken;  // they still are
    int placements; // their avatar's, when they entered
    Attempt attempt;
} Panel;

typedef struct Panels {
    LIST(Panel) list;
    uint64_t hash; // of every tick that anyone has spent in one
} Panels;

// A piece's +Z face, as a box with no depth.
Solid panel_face(Solid solid);
// Whether a piece is there, and shows a puzzle.
bool panel_is_shown(const Level *level, int piece);
// From an avatar's body to the face. It is infinite from behind the piece.
double panel_distance(const Level *level, int piece, Vec3 feet, double time);
// The feet of a player who stands squarely before it and well within reach, if there is ground at that height.
Vec3 panel_doorstep(const Level *level, int piece, double time);

// NULL if nobody has entered it.
const Panel *panel_of_piece(const World *world, int piece);
// NULL if the seat is in none.
const Panel *panel_of_seat(const World *world, int seat);
// Whether nobody is in it, and it is not solved. `panel` may be NULL.
static inline bool panel_is_free(const Panel *panel) {
    return !panel || !(panel->is_taken || panel->attempt.is_over);
}

// As panel_of_piece, for whoever keeps panels.
typedef const Panel *PanelFinder(const void *keeper, int piece);
// What `action` would enter: the nearest free one in reach, or -1.
int panel_in_reach(const Level *level, Vec3 feet, double time, PanelFinder *find, const void *keeper);

// Draws `COLUMN,ROW:MOVES` as far as it is legal, or clears the panel with "", and lets go whoever is in it. A path
// that solves it does so with no event. Returns false if the text is no path. The piece must have a puzzle.
bool panel_set_path(World *world, int piece, const char *text);

// Returns whether a panel took this tick's input, which the avatar and the script then do not get.
// `pressed` is the Controls that were not held before.
bool panels_take_input(World *world, int seat, const Input *input, unsigned pressed);
// For a piece or a player that is about to go.
void panels_forget(World *world, Thing thing);
