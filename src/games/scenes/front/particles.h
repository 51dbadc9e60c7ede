// Dust, sparks and confetti. They are only drawn: nothing in the game depends on them.
#pragma once

#include "base/random.h"
#include "frame/frame.h"

enum { MAX_PARTICLES = 1024 };

typedef struct Burst {
    int count;
    uint32_t rgb;
    Finish finish;
    double speed; // outward
    double lift;  // upward, on top of that
    double gravity;
    double size;
    double seconds;
} Burst;

// A ring: the oldest give way to the newest.
typedef struct Particles {
    Random random;
    int next;
    struct Particle {
        Vec3 position, velocity, spin;
        double age;
        Burst burst;
    } items[MAX_PARTICLES];
} Particles;

void particles_burst(Particles *particles, Vec3 where, Burst burst);
void particles_advance(Particles *particles);
void particles_draw(const Particles *particles, double between, Frame *frame);
