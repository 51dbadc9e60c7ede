#include "audio/master.h"

// In samples: about 0.09 to 0.26 s, and prime, so that the repeats never pile up.
static const unsigned ECHO_DELAYS[ECHO_LINES] = {4507, 6581, 9203, 12401};
static const float ECHO_FEEDBACK = 0.55F;
static const float ECHO_BRIGHTNESS = 0.35F; // each repeat loses what is above about 3 kHz
static const float NOT_QUITE_ZERO = 1e-18F; // keeps a dying echo out of subnormal numbers, which are slow

static const float CEILING = 0.95F;
static const float RECOVERY = (float)(BLOCK_SECONDS / 0.15); // the share of its reduction that a block gives back

// Four delay lines feed each other through a Hadamard matrix, so the repeats thicken into something like a room.
static void add_echo(Master *master, Bus *bus) {
    float *dulled = master->dulled;
    for (int i = 0; i < BLOCK; i++, master->written++) {
        for (int line = 0; line < ECHO_LINES; line++) {
            float delayed = master->lines[(master->written - ECHO_DELAYS[line]) % ECHO_SIZE][line];
            dulled[line] += (delayed - dulled[line]) * ECHO_BRIGHTNESS;
        }
        float sums[] = {dulled[0] + dulled[1], dulled[2] + dulled[3]};
        float differences[] = {dulled[0] - dulled[1], dulled[2] - dulled[3]};
        float mixed[] = {sums[0] + sums[1], differences[0] + differences[1], sums[0] - sums[1],
                         differences[0] - differences[1]};
        for (int line = 0; line < ECHO_LINES; line++) {
            master->lines[master->written % ECHO_SIZE][line] =
                (bus->echo[i] + mixed[line] * ECHO_FEEDBACK) / 2 + NOT_QUITE_ZERO;
        }
        bus->left[i] += dulled[0] - dulled[3];
        bus->right[i] += dulled[1] - dulled[2];
    }
}

static float peak_of(const Bus *bus) {
    float peak = 0;
    for (int i = 0; i < BLOCK; i++) {
        float left = fabsf(bus->left[i]);
        float right = fabsf(bus->right[i]);
        float louder = left > right ? left : right;
        peak = louder > peak ? louder : peak;
    }
    return peak;
}

void master_render(Master *master, Bus *bus, float *frames) {
    add_echo(master, bus);
    // The gain is already down when a loud block comes out, so its waves keep their shape.
    float peak = peak_of(bus);
    float needed = 1 - CEILING / fmaxf(fmaxf(peak, master->held_peak), CEILING);
    float reduction = fmaxf(needed, master->reduction * (1 - RECOVERY) - NOT_QUITE_ZERO);
    float gain = 1 - master->reduction;
    float step = (master->reduction - reduction) / BLOCK;
    for (int i = 0; i < BLOCK; i++) {
        frames[2 * i] = master->held.left[i] * (gain + step * (float)i);
        frames[2 * i + 1] = master->held.right[i] * (gain + step * (float)i);
    }
    master->held = *bus;
    master->held_peak = peak;
    master->reduction = reduction;
}
