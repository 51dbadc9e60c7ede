// What flares up and dies away: sparks, ripples, and labels that float up.
//
// Each effect is a function of its age, so nothing is stepped and it is smooth at any frame rate.
#pragma once

#include "base/random.h"
#include "ui/shapes.h"

enum { MAX_EFFECTS = 256 };

typedef enum EffectKind { EFFECT_SPARK, EFFECT_RIPPLE, EFFECT_LABEL } EffectKind;

typedef struct Effect {
    EffectKind kind;
    Vec3 place; // on the ground, whose axes are x and z
    uint32_t rgb;
    double reach; // cells
    int ticks;    // that it lasts
    char label[12];
    int born;
    double heading;
} Effect;

// The oldest give way to the newest.
typedef struct Effects {
    Effect items[MAX_EFFECTS];
    int next;
    Random random;
} Effects;

// How the ground shows in the window.
typedef struct Lens {
    const Ui *ui;
    double cell; // points
    Vec3 (*project)(const void *context, Vec3 place);
    const void *context;
} Lens;

// Adds `count` of them. Sparks fly every way, and some go further than others.
void effects_add(Effects *effects, int clock, Effect effect, int count);
void effects_draw(const Effects *effects, Lens lens, double clock);
// For a view from inside, where whatever happens is at the viewer's own place.
void effects_draw_labels(const Effects *effects, const Ui *ui, double clock);
