// Keeps a body from catching on the edge of a piece or tile that is flush with the one it slides along.
#pragma once

#include "physics/bodies/state.h"

// Where an encounter is with such an edge, gives it the normal of a face instead.
void seams_smooth(Body *body, Encounter *encounters, int count);
