// A block of sound on its way to being mixed.
#pragma once

#include "audio/sound.h"

typedef struct Bus {
    float left[BLOCK], right[BLOCK];
    float echo[BLOCK]; // what is sent to the echo
} Bus;

// The gain moves from one value to the other across the block, because a step in it would click.
static inline void block_add(float *restrict sum, const float *restrict samples, float from, float to) {
    float step = (to - from) / BLOCK;
    for (int i = 0; i < BLOCK; i++) {
        sum[i] += samples[i] * (from + step * (float)i);
    }
}

typedef struct Gains {
    float left, right, echo;
} Gains;

// Equally loud wherever it is put, and 1 on both sides in the middle.
static inline Gains gains_panned(double volume, double pan, double echo) {
    return (Gains){(float)(volume * sqrt(1 - pan)), (float)(volume * sqrt(1 + pan)), (float)(volume * echo)};
}

static inline void bus_add(Bus *sum, const Bus *bus, Gains from, Gains to) {
    block_add(sum->left, bus->left, from.left, to.left);
    block_add(sum->right, bus->right, from.right, to.right);
    block_add(sum->echo, bus->echo, from.echo, to.echo);
}
