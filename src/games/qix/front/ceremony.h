// What frames a round: the countdown before it, and the slow replay of its deciding moment.
#pragma once

#include "games/front.h"
#include "games/qix/front/spectacle.h"

enum { COUNTDOWN_SECONDS = 3 };
#define MOMENT_SECONDS 4.4

void ceremony_draw_countdown(const Spectacle *show, const Visit *visit, const Ui *ui, double seconds);
// It covers the window. `effects` are those of the happenings, as ceremony_gather_effects gives them.
void ceremony_draw_moment(Spectacle *show, const Flares *effects, const Ui *ui, double seconds);
void ceremony_gather_effects(const Spectacle *show, Flares *effects);

#define MOMENT_IMPACT 2.4 // the second at which it happens
#define MOMENT_BAR 72.0   // points that are covered at the top and at the bottom
