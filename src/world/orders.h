// What a script has told characters to do: walk somewhere, or chase something.
//
// All the thinking in a tick is bounded by a number of steps, however many have orders. One character at a time
// searches for a route, and those who chase one target share a field.
#pragma once

#include "world/world.h"

// In place of its last order, or its patrol. Only `kind`, `target` and `place` are read.
void order_give(World *world, Thing who, Order order);
// Call once a tick, before the characters move.
void orders_think(World *world);
// For a character with an order. It reports an arrival, and ends an order that is done with.
Intent order_steer(World *world, Thing who);
uint64_t order_hash(uint64_t hash, const Order *order);
