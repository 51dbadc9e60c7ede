// What the lobby settles: who plays with what, and the settings of the match.
#pragma once

#include "games/front.h"
#include "games/qix/round.h"

typedef enum Dial { DIAL_SEATS, DIAL_STRENGTH, DIAL_SIDE, DIAL_PACE, DIAL_SECONDS, DIAL_COUNT } Dial;
enum { MOST_NOTCHES = 10 };

// The values that a dial goes through. The one that it began with is always among them.
typedef struct Notches {
    int values[MOST_NOTCHES];
    int count, index;
} Notches;

typedef struct Roster {
    Arena *arena;
    Notches dials[DIAL_COUNT];
    Device devices[MOST_FENCERS];
    int people;   // they have the first seats
    bool watches; // the user asked for bots in every seat
} Roster;

// From the command line, else the save, else the manifest.
Roster roster_read(Arena *arena, const Visit *visit);
int roster_value(const Roster *roster, Dial dial);
// By one notch, going round. There are never fewer seats than people.
void roster_turn(Roster *roster, Dial dial, int step);
int roster_most_seats(const Roster *roster);

// The seat of a set of keys or a gamepad, or NOBODY.
int roster_seat_of(const Roster *roster, Device device);
// False if there is no room, or the device has a seat already. The pointer may have several.
bool roster_join(Roster *roster, Device device);
void roster_leave(Roster *roster, int seat);

// Sets up the next match.
void roster_apply(const Roster *roster, Visit *visit);
void roster_remember(const Roster *roster, Visit *visit);
