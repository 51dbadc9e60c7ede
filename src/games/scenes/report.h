// A world as the JSON that `dedalo run` prints.
#pragma once

#include "base/json_writer.h"
#include "world/world.h"

void report_state(const World *world, JsonWriter *writer);
// Those of the last tick.
void report_events(const World *world, JsonWriter *writer);
