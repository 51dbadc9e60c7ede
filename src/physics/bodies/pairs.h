// Finds what each body that is awake is near, and brings those contacts up to date.
// A sleeping body is looked at only when something that moves comes near it.
#pragma once

#include "physics/bodies/state.h"

// Wakes whatever is disturbed.
void pairs_update(Bodies *bodies, const Space *space, double time);
// After the solver: reports the contacts that have begun to press.
void pairs_report(Bodies *bodies);
// Drops every contact of one body, wherever it is kept.
void pairs_forget(Bodies *bodies, int body);
