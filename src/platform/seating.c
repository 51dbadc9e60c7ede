#include "platform/seating.h"

#include "base/maths.h"

#include <string.h>

int seating_seat_of(const Seating *seating, Device device, unsigned gamepads) {
    if (seating->has_devices) {
        int seat = 0;
        while (seat < seating->seats && seating->devices[seat] != device) {
            seat++;
        }
        return seat < seating->seats ? seat : -1;
    }
    if (device == DEVICE_POINTER) {
        return 0;
    }
    if (device >= DEVICE_FIRST_GAMEPAD) {
        // Gamepads go to the last seats, so that the first keeps the keyboard and mouse to itself.
        int before = __builtin_popcount(gamepads & ((1U << (device - DEVICE_FIRST_GAMEPAD)) - 1));
        return min_int(max_int(seating->seats - __builtin_popcount(gamepads), 0) + before, seating->seats - 1);
    }
    // A lone player has the first two sets of keys.
    int seat = seating->seats == 1 && device == DEVICE_FIRST_KEYS + 1 ? 0 : device - DEVICE_FIRST_KEYS;
    return seat < seating->seats ? seat : -1;
}

void seating_press(Seating *seating, int seat, Key key) {
    struct SeatPresses *presses = &seating->of_seat[seat];
    if (key > KEY_DOWN && key < KEY_COUNT) {
        presses->pressed |= 1U << key;
    } else if (presses->turn_count < COUNT_OF(presses->turns)) {
        presses->turns[presses->turn_count++] = (uint8_t)key;
    }
}

// A tap shorter than a tick is held for one. A second press of a key needs a tick of letting go before it, so it
// waits. Directions and edits go one a tick, as the rules could not tell the order of two that came together.
uint32_t seating_next_tick(Seating *seating, int seat, uint32_t down) {
    struct SeatPresses *presses = &seating->of_seat[seat];
    uint32_t turn = presses->turn_count > 0 ? (1U << presses->turns[0]) & ~presses->sent : 0;
    if (turn) {
        memmove(presses->turns, presses->turns + 1, (size_t)--presses->turn_count);
    }
    uint32_t waiting = presses->pressed & presses->sent;
    for (int i = 0; i < presses->turn_count; i++) {
        down &= ~(1U << presses->turns[i]);
    }
    presses->sent = ((down | presses->pressed) & ~waiting) | turn;
    presses->pressed = waiting;
    return presses->sent;
}
