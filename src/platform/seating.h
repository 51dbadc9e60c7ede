// Which device plays which seat, and how a seat's presses are dealt out to ticks so that none is lost or reordered.
#pragma once

#include "base/input.h"
#include "platform/keymap.h"

typedef struct Seating {
    int seats;
    bool has_devices; // otherwise they are shared out by rule
    Device devices[MAX_SEATS];
    struct SeatPresses {
        uint8_t turns[8]; // the directions and edits that no tick has had yet, the oldest first
        int turn_count;
        uint32_t pressed; // the other Keys, since the last tick
        uint32_t sent;    // on the last tick
    } of_seat[MAX_SEATS];
} Seating;

// -1 if it plays none. `gamepads` has a bit for each that is plugged in.
int seating_seat_of(const Seating *seating, Device device, unsigned gamepads);
void seating_press(Seating *seating, int seat, Key key);
// The Keys that the seat holds on the next tick, a bit each, given those that are down now.
uint32_t seating_next_tick(Seating *seating, int seat, uint32_t down);
