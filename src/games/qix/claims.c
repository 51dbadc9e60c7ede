#include "games/qix/claims.h"

#include "base/hash.h"
#include "games/qix/trail.h"

enum { WORD_BITS = 64, LONGEST_STRIDE = 32 };

typedef struct Claim {
    int cells;        // 0 for a seat that is not closing
    Corner low, high; // of the box round it
    uint64_t *bits;   // one a cell, and all zero between fills
} Claim;

struct Claims {
    int row_words;
    Claim of_seat[MOST_FENCERS];
};

// A walk along the border from one end of a trail to the other, which completes the outline of the part on its right.
typedef struct Walk {
    Corner at, goal;
    Direction way;
    int area;
    bool is_done;
} Walk;

Claims *claims_new(Arena *arena, int side) {
    Claims *claims = ARENA_NEW(arena, Claims);
    claims->row_words = side / WORD_BITS + 1; // an outline can be on the right edge, one past the last cell
    for (int seat = 0; seat < MOST_FENCERS; seat++) {
        claims->of_seat[seat].bits = ARENA_ARRAY(arena, uint64_t, claims->row_words * side);
    }
    return claims;
}

// A trail that ends where it took off is the whole outline of the part inside it.
static Walk walk_begin(Corner from, Direction way, Corner goal, int swept) {
    return (Walk){from, goal, way, swept, .is_done = corner_equal(from, goal) && swept > 0};
}

// Goes to the border's next bend, to the goal, or LONGEST_STRIDE sides, whichever is nearest.
static inline void walk_on(Walk *walk, const Round *round) {
    Direction way = field_border_way(round, walk->at, walk->way);
    const uint8_t *right = &round->planes[round_index(round, cell_on_right(walk->at, way))];
    const uint8_t *left = &round->planes[round_index(round, cell_on_left(walk->at, way))];
    int to_goal = round_index(round, walk->goal) - round_index(round, walk->at);
    int stride = field_stride(round, way);
    int sides = 1;
    for (int ahead = stride;
         sides < LONGEST_STRIDE && ahead != to_goal && right[ahead] == LAND_OPEN && left[ahead] != LAND_OPEN;
         ahead += stride) {
        sides++;
    }
    walk->way = way;
    walk->area += sides * side_sweep(walk->at, way);
    walk->at = corner_along(walk->at, way, sides);
    walk->is_done = corner_equal(walk->at, walk->goal);
}

// Flips the bit of each cell that has the outline on its left.
static inline void draw_line(Claim *claim, int row_words, Corner from, Corner to) {
    claim->low = (Corner){min_int(claim->low.x, to.x), min_int(claim->low.y, to.y)};
    claim->high = (Corner){max_int(claim->high.x, to.x), max_int(claim->high.y, to.y)};
    for (int y = min_int(from.y, to.y); y < max_int(from.y, to.y); y++) {
        claim->bits[y * row_words + to.x / WORD_BITS] ^= (uint64_t)1 << to.x % WORD_BITS;
    }
}

static void draw_outline(Claim *claim, int row_words, const Round *round, int seat, Walk border) {
    Corner at = round->fencers[seat].take_off;
    claim->low = claim->high = at;
    for (int left = round->fencers[seat].trail; left > 0;) {
        int sides = trail_straight(round, seat, at, left);
        Corner bend = corner_along(at, round_trail_way(round, seat, at), sides);
        draw_line(claim, row_words, at, bend);
        at = bend;
        left -= sides;
    }
    while (!border.is_done) {
        Corner from = border.at;
        walk_on(&border, round);
        draw_line(claim, row_words, from, border.at);
    }
}

// A cell is inside if an odd number of the outline's sides are to its left.
static void flood_outline(Claim *claim, int row_words) {
    for (int y = claim->low.y; y < claim->high.y; y++) {
        uint64_t carried = 0;
        for (int word = claim->low.x / WORD_BITS; word <= claim->high.x / WORD_BITS; word++) {
            uint64_t bits = claim->bits[y * row_words + word];
            for (int shift = 1; shift < WORD_BITS; shift *= 2) {
                bits ^= bits << shift;
            }
            bits ^= carried;
            claim->bits[y * row_words + word] = bits;
            carried = bits >> (WORD_BITS - 1) ? UINT64_MAX : 0;
        }
    }
}

static void stake_claim(Claims *claims, const Round *round, int seat) {
    const Fencer *closer = &round->fencers[seat];
    const Walk right_start = walk_begin(closer->position, closer->heading, closer->take_off, closer->swept);
    const Walk left_start =
        walk_begin(closer->take_off, direction_opposite(closer->first_way), closer->position, -closer->swept);
    Walk right = right_start;
    Walk left = left_start;
    while (!right.is_done && !left.is_done) {
        walk_on(&right, round);
        walk_on(&left, round);
    }
    int on_right = right.is_done ? right.area : round->open - left.area;
    Claim *claim = &claims->of_seat[seat];
    claim->cells = min_int(on_right, round->open - on_right);
    draw_outline(claim, claims->row_words, round, seat, claim->cells == on_right ? right_start : left_start);
    flood_outline(claim, claims->row_words);
}

// Gives `land` the cells of `bits`, whose lowest is the cell at `first`. Returns how many they are.
static int paint(Round *round, Corner first, uint64_t bits, int land) {
    if (bits == 0) {
        return 0;
    }
    int index = round_index(round, first);
    round->land_hash = hash_int(hash_int(round->land_hash, index * LAND_OUTSIDE + land), (int64_t)bits);
    int painted = 0;
    for (; bits; bits &= bits - 1) {
        round->planes[index + __builtin_ctzll(bits)] = (uint8_t)land;
        painted++;
    }
    round->open -= painted;
    return painted;
}

static void settle_word(const Claims *claims, Round *round, int y, int word, RoundIncident *fill) {
    const Claim *own = &claims->of_seat[fill->seat];
    int index = y * claims->row_words + word;
    uint64_t bits = own->bits[index];
    uint64_t tied = 0;
    uint64_t painted_already = 0;
    for (int seat = 0; seat < round->seats; seat++) {
        const Claim *other = &claims->of_seat[seat];
        if (other->cells > 0 && other->cells < own->cells) {
            bits &= ~other->bits[index];
        } else if (other->cells == own->cells && other != own) {
            tied |= other->bits[index];
            painted_already |= seat < fill->seat ? other->bits[index] : 0;
        }
    }
    Corner first = {word * WORD_BITS, y};
    fill->cells += paint(round, first, bits & ~tied, LAND_FIRST_SEAT + fill->seat);
    fill->neutral += __builtin_popcountll(bits & tied);
    round->neutral += paint(round, first, bits & tied & ~painted_already, LAND_NEUTRAL);
}

static void settle_claim(const Claims *claims, Round *round, int seat) {
    const Claim *claim = &claims->of_seat[seat];
    RoundIncident fill = {ROUND_FILL, seat, round->fencers[seat].position, .low = claim->low, .high = claim->high};
    for (int y = claim->low.y; y < claim->high.y; y++) {
        for (int word = claim->low.x / WORD_BITS; word <= claim->high.x / WORD_BITS; word++) {
            settle_word(claims, round, y, word, &fill);
        }
    }
    round->fencers[seat].score += fill.cells;
    round->incidents[round->incident_count++] = fill;
}

void claims_fill(Claims *claims, Round *round, unsigned closers) {
    for (int seat = 0; seat < round->seats; seat++) {
        if (closers >> seat & 1) {
            stake_claim(claims, round, seat);
        }
    }
    for (int seat = 0; seat < round->seats; seat++) {
        if (closers >> seat & 1) {
            settle_claim(claims, round, seat);
        }
    }
}

unsigned claims_around(const Claims *claims, Corner at) {
    unsigned seats = 0;
    for (int seat = 0; seat < MOST_FENCERS; seat++) {
        const Claim *claim = &claims->of_seat[seat];
        for (int y = max_int(at.y - 1, claim->low.y); y <= at.y && y < claim->high.y; y++) {
            for (int x = max_int(at.x - 1, claim->low.x); x <= at.x && x < claim->high.x; x++) {
                seats |= (unsigned)(claim->bits[y * claims->row_words + x / WORD_BITS] >> x % WORD_BITS & 1) << seat;
            }
        }
    }
    return seats;
}

void claims_forget(Claims *claims) {
    for (int seat = 0; seat < MOST_FENCERS; seat++) {
        Claim *claim = &claims->of_seat[seat];
        for (int y = claim->low.y; y < claim->high.y; y++) {
            for (int word = claim->low.x / WORD_BITS; word <= claim->high.x / WORD_BITS; word++) {
                claim->bits[y * claims->row_words + word] = 0;
            }
        }
        *claim = (Claim){.bits = claim->bits};
    }
}
