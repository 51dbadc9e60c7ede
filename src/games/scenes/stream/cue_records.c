#include "games/scenes/stream/cue_records.h"

#include <limits.h>

typedef enum EffectValue {
    EFFECT_PLACED,
    EFFECT_X,
    EFFECT_SEAT = EFFECT_X + 3, // 1 more than in the Effect
    EFFECT_RGB,
    EFFECT_AMOUNT,
    EFFECT_SECONDS,
    EFFECT_VALUE_COUNT,
} EffectValue;

static bool is_cued(uint64_t kind) {
    return kind <= HAPPENED_GOAL || kind == HAPPENED_RESPAWN;
}

static void write_cue(Buffer *out, const Event *event) {
    int64_t where[3];
    values_of_vector(where, event->what.where, SIGHT_STEPS);
    size_t start = record_begin(out, RECORD_CUE);
    buffer_unsigned(out, event->what.kind);
    buffer_unsigned(out, (uint64_t)event->seat);
    buffer_signed(out, 1 + collider_fixture(event->what.thing));
    buffer_signed(out, event->what.amount);
    values_write(out, (int64_t[3]){0}, where, 3);
    buffer_close_block(out, start);
}

void cues_write(Buffer *out, const World *world) {
    for (int i = 0; i < world->events.count; i++) {
        if (is_cued(world->events.items[i].what.kind) && world->events.items[i].seat != NO_SEAT) {
            write_cue(out, &world->events.items[i]);
        }
    }
}

void cue_read(Cursor *record, const Level *level, Cues *cues) {
    uint64_t kind = cursor_unsigned(record, UINT64_MAX);
    Event cue = {.seat = (int)cursor_unsigned(record, MAX_SEATS - 1)};
    cue.what.thing = (Thing)cursor_signed(record, 0, level->props.count);
    cue.what.amount = (int)cursor_signed(record, 0, INT_MAX);
    int64_t where[3] = {0};
    values_read(record, where, 3);
    cue.what.where = values_vector(where, SIGHT_STEPS);
    if (!record->failed && is_cued(kind) && cues->count < MAX_CUES) {
        cue.what.kind = (HappeningKind)kind;
        cues->items[cues->count++] = cue;
    }
}

void effects_write(Buffer *out, const World *world) {
    for (int i = 0; i < world->effects.count; i++) {
        const Effect *effect = &world->effects.items[i];
        int64_t values[EFFECT_VALUE_COUNT] = {
            [EFFECT_PLACED] = effect->has_place,
            [EFFECT_SEAT] = 1 + effect->seat,
            [EFFECT_RGB] = effect->rgb,
            [EFFECT_AMOUNT] = value_of(effect->amount, SIGHT_STEPS),
            [EFFECT_SECONDS] = value_of(effect->seconds, SIGHT_STEPS),
        };
        values_of_vector(&values[EFFECT_X], effect->where, SIGHT_STEPS);
        size_t start = record_begin(out, RECORD_EFFECT);
        buffer_unsigned(out, effect->kind);
        buffer_block(out, effect->name, strlen(effect->name));
        values_write(out, (int64_t[EFFECT_VALUE_COUNT]){0}, values, EFFECT_VALUE_COUNT);
        buffer_close_block(out, start);
    }
}

void effect_read(Cursor *record, Cues *cues) {
    uint64_t kind = cursor_unsigned(record, UINT64_MAX);
    Effect effect = {0};
    cursor_text(record, effect.name, sizeof effect.name);
    int64_t values[EFFECT_VALUE_COUNT] = {0};
    values_read(record, values, EFFECT_VALUE_COUNT);
    record->failed |= !value_is_within(values[EFFECT_SEAT], 0, MAX_SEATS);
    if (record->failed || kind >= EFFECT_KIND_COUNT || cues->effect_count == MAX_EFFECTS) {
        return;
    }
    effect.kind = (EffectKind)kind;
    effect.seat = (int)values[EFFECT_SEAT] - 1;
    effect.has_place = values[EFFECT_PLACED];
    effect.where = values_vector(&values[EFFECT_X], SIGHT_STEPS);
    effect.rgb = (uint32_t)(values[EFFECT_RGB] & 0xffffff);
    effect.amount = (double)values[EFFECT_AMOUNT] / SIGHT_STEPS;
    effect.seconds = (double)values[EFFECT_SECONDS] / SIGHT_STEPS;
    cues->effects[cues->effect_count++] = effect;
}
