// The records of what is shown or sounded once: what happens to players, and a script's effects.
#pragma once

#include "games/scenes/stream/sight.h"

void cues_write(Buffer *out, const World *world);
void cue_read(Cursor *record, const Level *level, Cues *cues);

void effects_write(Buffer *out, const World *world);
void effect_read(Cursor *record, Cues *cues);
