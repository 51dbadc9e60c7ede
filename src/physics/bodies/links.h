// States the step's problem for the solver: a slot for each thing that moves, and a link for each contact, with the
// masses, friction and bounce of its two sides.
#pragma once

#include "physics/bodies/state.h"

// A body's slot has the body's number.
void links_build(Bodies *bodies);
