// How the chasers think and move: their targets, their choice at each centre, and their comings and goings at home.
#pragma once

#include "games/laberinto/chase.h"

// Puts each at its start.
void chasers_reset(Pursuit *now, const Course *course);
// One tick of the phase clock, the house's door, and every chaser's movement.
void chasers_step(Pursuit *now, const Course *course);
// A power-up was eaten.
void chasers_frighten(Pursuit *now, const Course *course);
// It was eaten.
void chaser_send_home(Pursuit *now, const Course *course, ChaserKind kind);

// Whether it can eat the player, or be eaten.
static inline bool chaser_is_solid(const Chaser *chaser) {
    return chaser->status == STATUS_ROAMING || chaser->status == STATUS_LEAVING;
}
