// What flares up and dies away: sparks, ripples, and the points that float up from a catch.
//
// Each effect is a function of its age, so nothing is stepped and it is smooth at any frame rate.
#pragma once

#include "base/random.h"
#include "games/laberinto/front/chart.h"

enum { MAX_EFFECTS = 256 };

typedef enum EffectKind { EFFECT_SPARK, EFFECT_RIPPLE, EFFECT_POINTS } EffectKind;

typedef struct Effect {
    EffectKind kind;
    Vec3 place;
    uint32_t rgb;
    double reach; // cells
    int ticks;    // that it lasts
    int points;
    int born;
    double heading;
} Effect;

// The oldest give way to the newest.
typedef struct Effects {
    Effect items[MAX_EFFECTS];
    int next;
    Random random;
} Effects;

// Adds `count` of them. Sparks fly every way, and some go further than others.
void effects_add(Effects *effects, int clock, Effect effect, int count);
void effects_draw(const Effects *effects, const Chart *chart, double clock);
// For the view from inside the maze, where whatever happens is at the viewer's own place.
void effects_draw_points(const Effects *effects, const Ui *ui, double clock);
