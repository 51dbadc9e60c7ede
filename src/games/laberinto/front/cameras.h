// Where each of the solid views looks from.
#pragma once

#include "games/laberinto/front/show.h"

// It fills the window. From outside, the whole maze shows within `room`, in pixels.
Viewport cameras_aim(const Instant *instant, Rect room, const Frame *frame);
