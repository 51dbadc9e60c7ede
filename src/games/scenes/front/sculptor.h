// Builds the figures of blocks: the little Daedalus who plays, and the creature that an actor is.
#pragma once

#include "games/scenes/front/figure.h"

// `unseen_by` is as in a Model.
void sculpt_player(const Posture *posture, uint32_t rgb, uint8_t unseen_by, Frame *frame);
// `temper` is any number of the creature's own, so that a crowd does not blink as one.
void sculpt_creature(const Posture *posture, Vec3 size, uint32_t rgb, int temper, uint8_t unseen_by, Frame *frame);
