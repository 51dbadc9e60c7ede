#include "ui/effects.h"

#include "ui/widgets.h"

void effects_add(Effects *effects, int clock, Effect effect, int count) {
    for (int i = 0; i < count; i++) {
        Effect *added = &effects->items[effects->next];
        effects->next = (effects->next + 1) % MAX_EFFECTS;
        *added = effect;
        added->born = clock;
        if (effect.kind == EFFECT_SPARK) {
            added->heading = 360 * (i + random_between(&effects->random, 0, 1)) / count;
            added->reach *= random_between(&effects->random, 0.45, 1);
        }
    }
}

// From 0 to 1 while it lasts.
static double age_of(const Effect *effect, double clock) {
    return effect->ticks > 0 && clock >= effect->born - 1 ? (clock - effect->born + 1) / effect->ticks : 1;
}

static double slowing(double age) {
    double left = 1 - clamp(age, 0, 1);
    return 1 - left * left * left;
}

static void draw_spark(const Effect *spark, Lens lens, double age) {
    const double tail = 0.09;
    Vec3 flight = vec3_scale(heading_forward(spark->heading), spark->reach);
    double thickness = lens.cell * 0.11 * (1 - age * 0.7);
    shape_line(lens.ui, lens.project(lens.context, vec3_along(spark->place, flight, slowing(age - tail))),
               lens.project(lens.context, vec3_along(spark->place, flight, slowing(age))), thickness,
               (Ink){rgba(rgb_mix(RGB_BLANCO, spark->rgb, slowing(age)), 2 * (1 - age)), 2 * thickness, 0.5});
}

static void draw_ripple(const Effect *ripple, Lens lens, double age) {
    Vec3 at = lens.project(lens.context, ripple->place);
    double radius = lens.cell * (0.2 + ripple->reach * slowing(age));
    shape_arc(lens.ui, (Arc){at.x, at.y, radius, lens.cell * 0.14 * (1 - age), .sweep = 360},
              (Ink){rgba(ripple->rgb, 1 - age), lens.cell * 0.4, 0.5});
}

static void draw_label(const Effect *effect, const Ui *under, Vec3 at, double size, double age) {
    Ui ui = ui_faded(under, 4 * (1 - age));
    const char *text = effect->label;
    TextStyle style = {size, WEIGHT_BOLD, rgb_mix(effect->rgb, RGB_BLANCO, 0.55), ALIGN_CENTRE, 0};
    double y = at.y - size * (ui_reduces_motion(&ui) ? 1 : 1.4 * slowing(age));
    double width = ui_text_width(&ui, style, text) + size * 0.7;
    Rect tag = {at.x - width / 2, y - size * 0.6, width, size * 1.2};
    ui_box(&ui, tag, size, rgba(RGB_GROUND, 0.8));
    ui_outline(&ui, tag, size, size / 14, rgba(effect->rgb, 0.9));
    ui_text(&ui, at.x, y, style, text);
}

void effects_draw(const Effects *effects, Lens lens, double clock) {
    const double smallest_text = 10; // pixels
    bool is_calm = ui_reduces_motion(lens.ui);
    for (const Effect *effect = effects->items; effect < effects->items + MAX_EFFECTS; effect++) {
        double age = age_of(effect, clock);
        if (age >= 1) {
            continue;
        }
        if (effect->kind == EFFECT_LABEL) {
            draw_label(effect, lens.ui, lens.project(lens.context, effect->place),
                       greater(lens.cell * 0.72, smallest_text), age);
        } else if (!is_calm) {
            (effect->kind == EFFECT_SPARK ? draw_spark : draw_ripple)(effect, lens, age);
        }
    }
}

void effects_draw_labels(const Effects *effects, const Ui *ui, double clock) {
    for (const Effect *effect = effects->items; effect < effects->items + MAX_EFFECTS; effect++) {
        if (effect->kind == EFFECT_LABEL && age_of(effect, clock) < 1) {
            draw_label(effect, ui, (Vec3){ui->width / 2, ui->height * 0.45, 0}, 36, age_of(effect, clock));
        }
    }
}
