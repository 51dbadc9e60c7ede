// What a match sounds like: the effects of each tick, the drone under them, and the music.
#pragma once

#include "games/laberinto/front/show.h"

void cues_add(Show *show, const char *name, double semitones);
void cues_hear(Show *show, const Incident *incident);
// For what is heard some time after an incident.
void cues_advance(Show *show);
// Hands over the effects since the last picture, and names the loops.
void cues_play(Show *show, Frame *frame);
