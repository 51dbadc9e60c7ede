// Creates, moves and removes a world's pieces and tiles, and carries on the movement that they were given.
// A piece is named by its index in the level, and must exist.
#pragma once

#include "world/world.h"

// Returns its index, or -1 at a limit. What the piece points to must last until the tick after it is removed.
int prop_add(World *world, const Piece *piece, bool is_projectile);
void prop_remove(World *world, int index);
// Call after changing its looks, its tags or whether it is solid.
void prop_changed(World *world, int index);

// Each of these three ends a declared shuttle, and a glide. A piece that spins goes on spinning.
void prop_set_position(World *world, int index, Vec3 centre);
void prop_glide(World *world, int index, Vec3 target, double seconds);
void prop_set_flight(World *world, int index, Vec3 velocity, double gravity);
// Ends a declared spin.
void prop_set_rotation(World *world, int index, Vec3 angles);

Vec3 prop_velocity(const World *world, int index);
// Its `rotacion` now.
Vec3 prop_rotation(const World *world, int index);

// `cell` is as in a Grid.
void props_put_tile(World *world, int layer, int column, int row, uint16_t cell);

// Has props_begin_tick and props_end_tick look at it.
void prop_activate(World *world, int index);
// Before the characters move: sets the pieces' motion for this tick.
void props_begin_tick(World *world);
// After them: projectiles fly, contacts are found and glides end.
void props_end_tick(World *world);
void props_remove_spent(World *world);
