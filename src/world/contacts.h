// What touches what. Each tick's contacts are compared with the last's, and those that are new become events.
#pragma once

#include "world/world.h"

// Contacts must then be added in the order of their `a`: players, actors, pieces.
void contacts_begin(World *world);
void contacts_add(World *world, Contact contact);

// Adds those of a character's step, also with the characters before it, and queues what else happened in it.
// `placements` is its avatar's before the step.
void contacts_after_step(World *world, Thing thing, const AvatarReport *report, int placements);
// Adds those of a watched piece with pieces and blocks, as they are at `time`.
void contacts_meet_solids(World *world, int piece, double time);

// Asks for the contacts between things that these selectors name, two by two, in place of those asked for before.
// It keeps the list. A character's contacts with pieces and blocks, and a player's with actors, are always found.
void contacts_watch(World *world, NameList pairs);
// Whether a watched pair names these two, in either order.
bool contacts_are_watched(const World *world, Label a, Label b);
// Call when a piece has come, or its tags have changed.
void contacts_note_piece(World *world, int piece);

// That of the last tick, turned so that `a` is the one asked for. Its `b` is 0 if there was none.
Contact contacts_between(const World *world, Thing a, Thing b);
// So that a contact with whatever has this number next is a new one.
void contacts_forget(World *world, Thing thing);
