// Sets up a level: which maze it is played in, its speeds and times, and the chasers' ways in and out of the house.
#pragma once

#include "games/laberinto/chase.h"

// What the settings are when none is given. `arcade` scales its figures by how far each is from these.
#define DEFAULT_PLAYER_SPEED 7
#define DEFAULT_CHASER_SPEED 6
#define DEFAULT_FRIGHTENED_SPEED 3.5
#define DEFAULT_POWER_SECONDS 6
#define DEFAULT_LIVES 3
#define TOP_SPEED 30

// The maze to start in when the player names none.
int course_first_maze(const Contents *contents, ChaseMode mode);

// Fills `chase->course` for a level, from the rest of `chase`.
void course_build(Chase *chase, int level);
