// Plays a world's `dinamica` pieces as rigid bodies. Everything else sees one as a piece that coasts, a tick at a time.
#pragma once

#include "world/world.h"

// Call when a piece has come, gone, or been given a place or a motion: makes, moves or removes its body.
// A piece has none while it glides.
void world_sync_body(World *world, int piece);
// Wakes the bodies that a change to the scenery there may disturb.
void world_wake_bodies(World *world, Box region);
// After the other pieces have their motion for the tick, and before the characters move.
void world_step_bodies(World *world);

// The `index`th touch of the last step, as a contact of `thing`; its `b` is 0 if `thing` had no part in it.
Contact world_body_touch(const World *world, int index, Thing thing);
