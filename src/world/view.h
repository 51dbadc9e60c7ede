// What a view means to the simulation: which way the controls move a player.
// Where its camera stands is the front's business.
#pragma once

#include "base/input.h"
#include "world/level.h"

// Over the feet, in first person: where the camera is, and where a player aims from.
#define EYE_HEIGHT 1.62

// `zone` is one that has a view, or -1 for the scene's.
const View *view_of(const Level *level, int zone);

// The heading that the camera faces. `yaw` is the player's own, which only the first two kinds follow.
double view_yaw(const View *view, double yaw);

// Holds an intent to the plane of a side view.
Intent view_confine(const View *view, Intent intent);

// `held` are the controls of the tick before.
Intent view_intent(const View *view, double yaw, const Input *input, uint32_t held);
