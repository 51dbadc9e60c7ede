// A player's trail. It is kept as marks on the field's corners, so it has no limit of length or bends. Between steps no
// two trails share a corner, and within one only a head, which has no mark, can be on another trail.
#pragma once

#include "games/qix/field.h"

// Adds the side from the player's position along its heading, before the player moves.
void trail_extend(Round *round, int seat);
void trail_clear(Round *round, int seat);

// The sides from `from` to the trail's next bend, or `most` if that is less. `from` is as for round_trail_way.
static inline int trail_straight(const Round *round, int seat, Corner from, int most) {
    Direction way = round_trail_way(round, seat, from);
    const uint8_t *mark = &round->planes[round_mark_index(round, from)];
    ptrdiff_t stride = field_stride(round, way);
    int sides = 1;
    while (sides < most && mark[sides * stride] % MARK_SEAT == way) {
        sides++;
    }
    return sides;
}
