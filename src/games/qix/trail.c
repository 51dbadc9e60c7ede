#include "games/qix/trail.h"

#include "base/hash.h"

void trail_extend(Round *round, int seat) {
    Fencer *fencer = &round->fencers[seat];
    if (fencer->trail == 0) {
        fencer->take_off = fencer->position;
        fencer->first_way = fencer->heading;
    } else {
        round->planes[round_mark_index(round, fencer->position)] =
            (uint8_t)((seat + 1) * MARK_SEAT + (int)fencer->heading);
    }
    fencer->trail++;
    fencer->swept += side_sweep(fencer->position, fencer->heading);
    fencer->trail_hash = hash_int(fencer->trail_hash, fencer->heading);
}

void trail_clear(Round *round, int seat) {
    Fencer *fencer = &round->fencers[seat];
    if (fencer->trail > 1) {
        const int strides[] = {
            [GO_LEFT] = -1, [GO_RIGHT] = 1, [GO_UP] = -round_stride(round), [GO_DOWN] = round_stride(round)};
        uint8_t *at = &round->planes[round_mark_index(round, fencer->take_off) + strides[fencer->first_way]];
        for (int left = fencer->trail - 1; left > 0;) {
            // A straight stretch at a time, so that the next address does not wait for the last mark to load.
            uint8_t mark = *at;
            do {
                *at = 0;
                at += strides[mark % MARK_SEAT];
            } while (--left > 0 && *at == mark);
        }
    }
    fencer->trail = fencer->swept = 0;
    fencer->trail_hash = 0;
}
