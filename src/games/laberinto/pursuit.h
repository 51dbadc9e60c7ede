// One tick of play within a level: the power timer, the player, the chasers, and their contacts, in that order.
#pragma once

#include "games/laberinto/chase.h"

// Lays out the dots, and puts everyone at their start.
void pursuit_begin_level(Pursuit *now, const Course *course);
// Steers by `now->wanted`. It must not be a pause.
void pursuit_step(Pursuit *now, const Course *course);

// Puts everyone at their start, for a pause of 1 s. The dots stay as they are.
void pursuit_line_up(Pursuit *now, const Course *course);

void pursuit_note(Pursuit *now, Incident incident);
