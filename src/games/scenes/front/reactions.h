// What the front makes of things that happen once: dust, sparks, sounds, shakes and the end of the game.
#pragma once

#include "games/scenes/front/stage.h"

void react_to_cues(Stage *stage, const Cues *cues);
void react_to_step(Stage *stage, Vec3 where);
// Call on each tick once the game is over.
void react_to_ending(Stage *stage);
