// Steering the firefly, by the maze's directions or by its own.
#pragma once

#include "games/helm.h"
#include "games/laberinto/chase.h"

// With a `facing`, directions are relative to it and up is ahead. With GO_NOWHERE they are the maze's.
void steering_apply(Helm *helm, const Pursuit *now, Direction facing, Input *input);
// Where `way` leads for someone who faces `facing` and calls that up.
Direction steering_absolute(Direction facing, Direction way);
