#include "games/scenes/stream/records.h"

#include <string.h>

static const int64_t LARGEST_VALUE = (int64_t)1 << 52;
static const int64_t FASTEST_DRIFT = (int64_t)1 << 30;

void values_write(Buffer *out, int64_t told[], const int64_t now[], int count) {
    uint64_t changed = 0;
    for (int i = 0; i < count; i++) {
        changed |= (uint64_t)(told[i] != now[i]) << i;
    }
    buffer_unsigned(out, changed);
    for (int i = 0; changed; i++, changed >>= 1) {
        if (changed & 1) {
            buffer_signed(out, now[i] - told[i]);
            told[i] = now[i];
        }
    }
}

bool values_tell(Buffer *out, Record kind, int index, int64_t told[], const int64_t now[], int count) {
    if (memcmp(told, now, (size_t)count * sizeof *now) == 0) {
        return false;
    }
    size_t start = record_begin(out, kind);
    buffer_unsigned(out, (uint64_t)index);
    values_write(out, told, now, count);
    buffer_close_block(out, start);
    return true;
}

void values_read(Cursor *record, int64_t values[], int count) {
    uint64_t changed = cursor_unsigned(record, UINT64_MAX);
    for (int i = 0; i < count; i++) {
        if (changed >> i & 1) {
            values[i] += cursor_signed(record, -LARGEST_VALUE - values[i], LARGEST_VALUE - values[i]);
        }
    }
}

int64_t value_of(double number, double steps) {
    double scaled = number * steps + 0.5;
    if (!(fabs(scaled) < (double)LARGEST_VALUE)) {
        return LARGEST_VALUE * ((scaled > 0) - (scaled < 0));
    }
    int64_t whole = (int64_t)scaled;
    return whole - ((double)whole > scaled);
}

void values_of_vector(int64_t values[3], Vec3 v, double steps) {
    values[0] = value_of(v.x, steps);
    values[1] = value_of(v.y, steps);
    values[2] = value_of(v.z, steps);
}

Vec3 values_vector(const int64_t values[3], double steps) {
    return vec3_scale((Vec3){(double)values[0], (double)values[1], (double)values[2]}, 1 / steps);
}

void values_drift(int64_t position[3], const int64_t velocity[3], int from, int to) {
    for (int axis = 0; axis < 3; axis++) {
        if (value_is_within(velocity[axis], -FASTEST_DRIFT, FASTEST_DRIFT)) {
            // Both are measured from tick 0, so that rounding does not add up.
            position[axis] += velocity[axis] * to / TICKS_PER_SECOND - velocity[axis] * from / TICKS_PER_SECOND;
        }
    }
}

void values_forgive(int64_t now[3], const int64_t told[3]) {
    for (int axis = 0; axis < 3; axis++) {
        now[axis] = value_is_within(now[axis] - told[axis], -DRIFT_TOLERANCE, DRIFT_TOLERANCE) ? told[axis] : now[axis];
    }
}
