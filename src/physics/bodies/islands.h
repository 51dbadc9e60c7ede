// Bodies in contact fall asleep together, once all have rested for a while, and wake together.
#pragma once

#include "physics/bodies/state.h"

// Wakes a body's island. Lists those that were asleep, and returns how many they are.
int islands_wake(Bodies *bodies, int body, int woken[]);
void islands_sleep(Bodies *bodies);
