// Characters that no player controls. They move with the players' controller, and a patrol or an order steers it.
#pragma once

#include "world/world.h"

// Returns its index, or -1 at the limit. What the actor points to must last until the tick after it is removed.
int actor_add(World *world, const Actor *actor);
void actor_remove(World *world, int index);
void actor_set_patrol(Character *actor, struct Patrol patrol);
void actors_step(World *world);

// Takes an actor through one tick of its patrol. It writes only the actor, so a bot can call it on a copy.
void actor_patrol(const Level *level, int tick, Character *actor, AvatarReport *report);
// Whether actor_patrol tells where it will go, as long as the script leaves it alone.
bool actor_is_predictable(const Character *actor);
bool actor_has_ground_ahead(const Level *level, int tick, const Avatar *avatar, Vec3 forward);

void look_dress(Look *look, const Appearance *appearance);
