// Each phase of a step is decided for every seat before it is applied to any, so seat order decides nothing.
#include "games/qix/round.h"

#include "base/hash.h"
#include "games/qix/claims.h"
#include "games/qix/trail.h"

static size_t size_for(int side) {
    return sizeof(Round) + 2 * (size_t)(side + 2) * (size_t)(side + 2);
}

Round *round_new(Arena *arena, const RoundSettings *settings, int seats) {
    int side = settings->side;
    Round *round = arena_alloc(arena, 1, size_for(side));
    round->side = side;
    round->ticks_per_step = settings->ticks_per_step;
    round->tick_limit = settings->seconds * TICKS_PER_SECOND;
    round->seats = seats;
    round->open = side * side;
    memset(round->planes, LAND_OUTSIDE, (size_t)round_stride(round) * (size_t)round_stride(round));
    for (int y = 0; y < side; y++) {
        memset(&round->planes[round_index(round, (Corner){0, y})], LAND_OPEN, (size_t)side);
    }
    const Corner starts[] = {{0, side / 2}, {side, side / 2}, {side / 2, 0}, {side / 2, side}};
    for (int seat = 0; seat < seats; seat++) {
        round->fencers[seat] = (Fencer){.position = starts[seat], .previous = starts[seat], .heading = GO_NOWHERE};
    }
    return round;
}

size_t round_size(const Round *round) {
    return size_for(round->side);
}

void round_copy(Round *to, const Round *from) {
    memcpy(to, from, round_size(from));
}

_Static_assert(CONTROL_LEFT == 1 << GO_LEFT && CONTROL_RIGHT == 1 << GO_RIGHT && CONTROL_UP == 1 << GO_UP &&
                   CONTROL_DOWN == 1 << GO_DOWN,
               "a Direction is the number of its Control's bit");

static void queue_presses(Fencer *fencer, unsigned held) {
    unsigned pressed = held & ~fencer->held;
    fencer->held = held;
    for (Direction way = 0; way < GO_NOWHERE; way++) {
        if (pressed >> way & 1 && fencer->queued < QUEUE_LENGTH) {
            fencer->queue[fencer->queued++] = way;
        }
    }
}

static void steer(Fencer *fencer) {
    if (fencer->queued == 0) {
        return;
    }
    Direction way = fencer->queue[0];
    fencer->queue[0] = fencer->queue[1];
    fencer->queued--;
    if (fencer->trail == 0 || way != direction_opposite(fencer->heading)) {
        fencer->heading = way;
    }
}

static void move(Round *round, int seat) {
    Fencer *fencer = &round->fencers[seat];
    if (fencer->heading == GO_NOWHERE || !field_is_usable(round, fencer->position, fencer->heading)) {
        return;
    }
    if (field_is_inner(round, fencer->position, fencer->heading)) {
        trail_extend(round, seat);
    }
    fencer->position = corner_along(fencer->position, fencer->heading, 1);
}

static unsigned find_closers(const Round *round) {
    unsigned closers = 0;
    for (int seat = 0; seat < round->seats; seat++) {
        const Fencer *fencer = &round->fencers[seat];
        closers |= (unsigned)(fencer->trail > 0 && !field_is_free(round, fencer->position)) << seat;
    }
    return closers;
}

static void put_out(Round *round, int seat, Fate fate, unsigned by) {
    Fencer *fencer = &round->fencers[seat];
    unsigned rivals = by & ~(1U << seat);
    trail_clear(round, seat);
    fencer->fate = fate;
    round->incidents[round->incident_count++] =
        (RoundIncident){ROUND_OUT, seat, fencer->position, .fate = fate, .by = rivals ? rivals : by};
}

// The living players who are on this seat's trail. It is among them itself if it has crossed its own.
static unsigned find_cutters(const Round *round, int seat) {
    unsigned cutters = 0;
    for (int other = 0; other < round->seats; other++) {
        Corner at = round->fencers[other].position;
        bool is_on_head = other != seat && corner_equal(at, round->fencers[seat].position);
        if (round->fencers[other].fate == FATE_ALIVE && (is_on_head || field_marked_by(round, at) == seat)) {
            cutters |= 1U << other;
        }
    }
    return cutters;
}

static void cut(Round *round, unsigned closers) {
    unsigned cutters[MOST_FENCERS] = {0};
    for (int seat = 0; seat < round->seats; seat++) {
        if (round->fencers[seat].trail > 0 && !(closers >> seat & 1)) {
            cutters[seat] = find_cutters(round, seat);
        }
    }
    for (int seat = 0; seat < round->seats; seat++) {
        if (cutters[seat] >> seat & 1) {
            put_out(round, seat, FATE_SELF, 1U << seat);
        } else if (cutters[seat]) {
            put_out(round, seat, FATE_CUT, cutters[seat]);
        }
    }
}

static void bury(Round *round, const Claims *claims, int seat) {
    const Fencer *fencer = &round->fencers[seat];
    bool has_trail = fencer->trail > 0;
    if (field_is_buried(round, fencer->position) ||
        (has_trail && !field_is_usable(round, fencer->previous, fencer->heading))) {
        put_out(round, seat, FATE_FILLED, claims_around(claims, fencer->position));
    } else if (has_trail && !field_is_inner(round, fencer->previous, fencer->heading)) {
        trail_clear(round, seat);
    }
}

static void take_step(Round *round, Claims *claims) {
    for (int seat = 0; seat < round->seats; seat++) {
        Fencer *fencer = &round->fencers[seat];
        fencer->previous = fencer->position;
        if (fencer->fate == FATE_ALIVE) {
            steer(fencer);
            move(round, seat);
        }
    }
    unsigned closers = find_closers(round);
    cut(round, closers);
    for (; closers; closers = find_closers(round)) {
        claims_fill(claims, round, closers);
        for (int seat = 0; seat < round->seats; seat++) {
            if (closers >> seat & 1) {
                trail_clear(round, seat);
            }
            if (round->fencers[seat].fate == FATE_ALIVE) {
                bury(round, claims, seat);
            }
        }
        claims_forget(claims);
    }
}

static void check_end(Round *round) {
    int best = 0;
    for (int seat = 0; seat < round->seats; seat++) {
        best = max_int(best, round->fencers[seat].score);
    }
    unsigned alive = 0;
    unsigned leaders = 0;
    for (int seat = 0; seat < round->seats; seat++) {
        alive |= (unsigned)(round->fencers[seat].fate == FATE_ALIVE) << seat;
        leaders |= (unsigned)(round->fencers[seat].score == best) << seat;
    }
    if (alive == 0) {
        round->ending = ROUND_NOBODY_LEFT;
    } else if (round->tick >= round->tick_limit) {
        round->ending = ROUND_TIME_UP;
    } else if (round->open * 100 < round->side * round->side * LAST_OPEN_PERCENT) {
        round->ending = ROUND_FIELD_FULL;
    } else if (alive == leaders && (alive & (alive - 1)) == 0) {
        round->ending = ROUND_SURVIVOR;
    }
    round->winners = round->ending == ROUND_GOES_ON ? 0 : leaders;
}

void round_tick(Round *round, Claims *claims, const Input inputs[]) {
    round->incident_count = 0;
    if (round->ending != ROUND_GOES_ON) {
        return;
    }
    for (int seat = 0; seat < round->seats; seat++) {
        if (round->fencers[seat].fate == FATE_ALIVE) {
            queue_presses(&round->fencers[seat], input_directions(&inputs[seat]));
        }
    }
    round->tick++;
    if (round->tick % round->ticks_per_step == 0) {
        take_step(round, claims);
    }
    check_end(round);
}

// A trail's take-off follows from its head and its ways, which `trail_hash` has.
static uint64_t hash_fencer(uint64_t hash, const Round *round, const Fencer *fencer) {
    const int values[] = {round_index(round, fencer->position),
                          (int)fencer->heading,
                          (int)fencer->fate,
                          fencer->score,
                          (int)fencer->held,
                          fencer->queued};
    for (int i = 0; i < COUNT_OF(values); i++) {
        hash = hash_int(hash, values[i]);
    }
    for (int i = 0; i < fencer->queued; i++) {
        hash = hash_int(hash, fencer->queue[i]);
    }
    return hash_int(hash, (int64_t)fencer->trail_hash);
}

uint64_t round_hash(const Round *round) {
    const int values[] = {round->side, round->ticks_per_step, round->tick_limit, round->tick};
    uint64_t hash = round->land_hash;
    for (int i = 0; i < COUNT_OF(values); i++) {
        hash = hash_int(hash, values[i]);
    }
    for (int seat = 0; seat < round->seats; seat++) {
        hash = hash_fencer(hash, round, &round->fencers[seat]);
    }
    return hash;
}
