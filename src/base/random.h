// Seeded random numbers (SplitMix64). The state is one integer, so it is copied and hashed with a game's.
#pragma once

#include "base/hash.h"

typedef struct Random {
    uint64_t state;
} Random;

static inline uint64_t random_bits(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return hash_mix(random->state);
}

// From 0 to `count` - 1.
static inline int random_below(Random *random, int count) {
    return (int)((random_bits(random) >> 32) * (uint64_t)count >> 32);
}

static inline double random_between(Random *random, double low, double high) {
    return lerp(low, high, (double)(random_bits(random) >> 11) * 0x1p-53);
}

// C leaves the order of an initialiser's calls open, so the three are drawn here, one after another.
static inline Vec3 random_in_box(Random *random, Box box) {
    Vec3 point;
    point.x = random_between(random, box.min.x, box.max.x);
    point.y = random_between(random, box.min.y, box.max.y);
    point.z = random_between(random, box.min.z, box.max.z);
    return point;
}
