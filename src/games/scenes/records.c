#include "games/scenes/records.h"

static const int64_t LARGEST_VALUE = (int64_t)1 << 52;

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
