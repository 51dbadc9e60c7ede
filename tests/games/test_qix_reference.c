// The rules against a plain, slow reading of them: trails are lists, and parts are flooded a cell at a time.
#include "support/qix_table.h"
#include "support/test.h"

enum { SIDE = 132, CELLS = SIDE * SIDE };

typedef struct Plain {
    Corner at, way; // `way` is a step; zero for no heading
    Corner queue[2];
    int queued, score;
    unsigned held;
    Fate fate;
    int length;
    Corner path[CELLS]; // the take-off, then the trail's corners
    bool closes;
    int claim_size;
    bool claim[SIDE][SIDE];
} Plain;

typedef struct Reference {
    int side, seats, tick, open, neutral, late_closures, dropped;
    int land[SIDE][SIDE];
    Plain players[MOST_FENCERS];
} Reference;

static Reference plain;
static const Corner steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names to declare
#define EACH_PLAYER(p) for (Plain *p = plain.players; p < plain.players + plain.seats; p++)
#define EACH_CELL(x, y)                  \
    for (int y = 0; y < plain.side; y++) \
        for (int x = 0; x < plain.side; x++)
// NOLINTEND(bugprone-macro-parentheses)

static Corner sum(Corner a, Corner b) {
    return (Corner){a.x + b.x, a.y + b.y};
}

static int is_open(Corner cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < plain.side && cell.y < plain.side && !plain.land[cell.y][cell.x];
}

// The cell on the right (1) or left (-1) of the side from `a` to `b`: half a cell from the side's middle.
static Corner beside(Corner a, Corner b, int hand) {
    return (Corner){(a.x + b.x - hand * (b.y - a.y) - 1) / 2, (a.y + b.y + hand * (b.x - a.x) - 1) / 2};
}

static int open_beside(Corner a, Corner b) {
    return is_open(beside(a, b, 1)) + is_open(beside(a, b, -1));
}

static int open_around(Corner at) {
    return open_beside(at, sum(at, steps[GO_LEFT])) + open_beside(at, sum(at, steps[GO_RIGHT]));
}

static int flood(Corner first, unsigned char walls[SIDE][SIDE], bool part[SIDE][SIDE]) {
    static Corner found[CELLS];
    int count = 0;
    memset(part, 0, (size_t)plain.side * SIDE);
    part[first.y][first.x] = true;
    found[count++] = first;
    for (int i = 0; i < count; i++) {
        for (int way = 0; way < DIRECTIONS; way++) {
            Corner next = sum(found[i], steps[way]);
            if (is_open(next) && !part[next.y][next.x] && !(walls[found[i].y][found[i].x] >> way & 1)) {
                part[next.y][next.x] = true;
                found[count++] = next;
            }
        }
    }
    return count;
}

static void claim(Plain *p) {
    static unsigned char walls[SIDE][SIDE];
    memset(walls, 0, (size_t)plain.side * SIDE);
    for (int i = 0; i < p->length; i++) {
        Corner right = beside(p->path[i], p->path[i + 1], 1);
        Corner left = beside(p->path[i], p->path[i + 1], -1);
        assert_true(is_open(right) && is_open(left));
        for (int way = 0; way < DIRECTIONS; way++) {
            walls[right.y][right.x] |= (unsigned char)(corner_equal(sum(right, steps[way]), left) << way);
            walls[left.y][left.x] |= (unsigned char)(corner_equal(sum(left, steps[way]), right) << way);
        }
    }
    int on_left = flood(beside(p->path[0], p->path[1], -1), walls, p->claim);
    int on_right = flood(beside(p->path[0], p->path[1], 1), walls, p->claim);
    assert_int_equal(on_left + on_right, plain.open); // it splits the open cells in two
    p->claim_size = on_right <= on_left ? on_right : flood(beside(p->path[0], p->path[1], -1), walls, p->claim);
}

static void award(int x, int y) {
    Plain *owner = NULL;
    int least = CELLS;
    EACH_PLAYER(p) {
        if (p->closes && p->claim[y][x] && p->claim_size <= least) {
            owner = p->claim_size < least ? p : NULL;
            least = p->claim_size;
        }
    }
    if (least < CELLS) {
        plain.land[y][x] = owner ? LAND_FIRST_SEAT + (int)(owner - plain.players) : LAND_NEUTRAL;
        ++*(owner ? &owner->score : &plain.neutral);
        plain.open--;
    }
}

static int mark_closers(void) {
    int count = 0;
    EACH_PLAYER(p) {
        p->closes = p->length > 0 && open_around(p->at) < 4;
        count += p->closes;
    }
    return count;
}

static void fill_and_bury(void) {
    EACH_PLAYER(p) {
        if (p->closes) {
            claim(p);
            p->length = 0;
        }
    }
    EACH_CELL(x, y) {
        award(x, y);
    }
    EACH_PLAYER(p) {
        int beside_last = p->length > 0 ? open_beside(p->path[p->length - 1], p->at) : 2;
        if (p->fate == FATE_ALIVE && (open_around(p->at) == 0 || beside_last == 0)) {
            p->fate = FATE_FILLED;
        }
        plain.dropped += beside_last == 1;
        p->length = p->fate == FATE_ALIVE && beside_last == 2 ? p->length : 0;
    }
}

static void steer_and_move(Plain *p) {
    if (p->queued > 0) {
        Corner way = p->queue[0];
        p->queue[0] = p->queue[1];
        p->queued--;
        p->way = p->length > 0 && corner_equal(sum(p->at, way), p->path[p->length - 1]) ? p->way : way;
    }
    Corner next = sum(p->at, p->way);
    int open = corner_equal(next, p->at) ? 0 : open_beside(p->at, next);
    if (open == 2) {
        p->path[p->length] = p->at;
        p->path[++p->length] = next;
    }
    p->at = open > 0 ? next : p->at;
}

static Fate fate_of(const Plain *p) {
    Fate fate = p->fate;
    for (int i = 1; i <= p->length && !p->closes; i++) {
        if (i < p->length && corner_equal(p->path[i], p->at)) {
            return FATE_SELF;
        }
        EACH_PLAYER(other) {
            fate = other != p && other->fate == FATE_ALIVE && corner_equal(other->at, p->path[i]) ? FATE_CUT : fate;
        }
    }
    return fate;
}

static void plain_step(void) {
    EACH_PLAYER(p) {
        if (p->fate == FATE_ALIVE) {
            steer_and_move(p);
        }
    }
    int closers = mark_closers();
    Fate fates[MOST_FENCERS] = {0};
    EACH_PLAYER(p) {
        fates[p - plain.players] = fate_of(p);
    }
    EACH_PLAYER(p) {
        p->fate = fates[p - plain.players];
        p->length = p->fate == FATE_ALIVE ? p->length : 0;
    }
    while (closers > 0) {
        fill_and_bury();
        closers = mark_closers();
        plain.late_closures += closers;
    }
}

static unsigned plain_winners(int tick_limit) {
    unsigned winners = 0;
    int alive = 0;
    bool survivor_leads = false;
    EACH_PLAYER(p) {
        int ahead = 0;
        int behind = 0;
        EACH_PLAYER(other) {
            ahead += other->score > p->score;
            behind += other->score < p->score;
        }
        winners |= (unsigned)(ahead == 0) << (p - plain.players);
        alive += p->fate == FATE_ALIVE;
        survivor_leads |= p->fate == FATE_ALIVE && behind == plain.seats - 1;
    }
    bool is_full = 20 * plain.open < plain.side * plain.side;
    return alive == 0 || plain.tick == tick_limit || is_full || (alive == 1 && survivor_leads) ? winners : 0;
}

static void plain_start(int side, int seats) {
    const Corner starts[] = {{0, side / 2}, {side, side / 2}, {side / 2, 0}, {side / 2, side}};
    plain.side = side;
    plain.seats = seats;
    plain.open = side * side;
    plain.tick = plain.neutral = 0;
    memset(plain.land, 0, (size_t)side * sizeof plain.land[0]);
    EACH_PLAYER(p) {
        memset(p, 0, offsetof(Plain, path));
        p->at = starts[p - plain.players];
    }
}

static void compare_land(const Round *round) {
    int marks = 0;
    EACH_CELL(x, y) {
        assert_int_equal(round_cell(round, x, y), plain.land[y][x]);
        marks += round->planes[round_mark_index(round, (Corner){x, y})] != 0;
    }
    EACH_PLAYER(p) {
        int seat = (int)(p - plain.players);
        marks -= max_int(p->length - 1, 0);
        for (int i = 0; i < p->length; i++) {
            assert_true(corner_equal(round_trail_next(round, seat, p->path[i]), p->path[i + 1]));
        }
    }
    assert_int_equal(marks, 0);
}

static void tick_both(Qix game, const Input inputs[]) {
    const Round *round = game.round;
    round_tick(game.round, game.claims, inputs);
    EACH_PLAYER(p) {
        unsigned held = inputs[p - plain.players].controls;
        for (int way = 0; way < DIRECTIONS; way++) {
            if ((held & ~p->held) >> way & 1 && p->queued < 2) {
                p->queue[p->queued++] = steps[way];
            }
        }
        p->held = held;
    }
    if (++plain.tick % round->ticks_per_step == 0) {
        plain_step();
    }
    int cells = round->open + round->neutral;
    EACH_PLAYER(p) {
        const Fencer *fencer = &round->fencers[p - plain.players];
        assert_true(corner_equal(fencer->position, p->at) && fencer->fate == p->fate);
        assert_true(fencer->score == p->score && fencer->trail == p->length);
        cells += fencer->score;
    }
    assert_int_equal(cells, plain.side * plain.side);
    assert_int_equal(round->neutral, plain.neutral);
    assert_int_equal(round->winners, plain_winners(round->tick_limit));
    if (round->incident_count > 0) {
        compare_land(round);
    }
}

TEST(thousands_of_rounds_of_mashed_keys_agree) {
    Random random = {1};
    int neutral = 0;
    for (int i = 0; i < 12000; i++) {
        Arena arena = {0};
        RoundSettings settings = {.side = 8 + i % 5 * 2, .ticks_per_step = i % 7 ? 1 : 3, .seconds = 4};
        Qix game = qix_of(&arena, settings, 2 + i % 3);
        plain_start(settings.side, game.round->seats);
        Input inputs[MAX_SEATS] = {0};
        while (game.round->ending == ROUND_GOES_ON) {
            Input *input = &inputs[random_below(&random, plain.seats)];
            input->controls = i % 2 ? (unsigned)random_below(&random, 16) : 1U << random_below(&random, DIRECTIONS);
            tick_both(game, inputs);
        }
        neutral += plain.neutral > 0;
        arena_free(&arena);
    }
    assert_true(neutral > 0 && plain.late_closures > 10 && plain.dropped > 10); // the rare rules were met
}

// Their land is ragged, and these fields end on and across the words of a claim's bitmap.
TEST(rounds_of_bots_agree) {
    static const int sides[] = {8, 10, 20, 62, 64, 66, 128, 130};
    for (int i = 0; i < 4 * COUNT_OF(sides); i++) {
        RoundSettings settings = {.side = sides[i / 4], .ticks_per_step = 1, .seconds = 20};
        Table table = table_of(&scratch, settings, 4, (int[]){0, 1, 0, i % 4}, (uint64_t)i);
        plain_start(settings.side, 4);
        while (table.game.round->ending == ROUND_GOES_ON) {
            table_ask(&table);
            tick_both(table.game, table.inputs);
        }
    }
}

static void go(Qix game, Direction way, int sides) {
    for (int i = 0; i < sides; i++) {
        tick_both(game, (Input[MAX_SEATS]){{.controls = 1U << way}});
    }
}

TEST(a_trail_of_thousands_of_bends_is_filled_exactly) {
    enum { BANDS = 41, TEETH = 48 };
    Qix game = qix_of(&scratch, (RoundSettings){.side = 100, .ticks_per_step = 1, .seconds = 600}, 2);
    plain_start(100, 2);
    go(game, GO_UP, 49);
    go(game, GO_RIGHT, 1);
    for (int band = 0; band < BANDS; band++) {
        Direction along = band % 2 ? GO_LEFT : GO_RIGHT;
        for (int half = 0; half < 2 * TEETH; half++) {
            go(game, along, 1);
            go(game, half % 2 ? GO_UP : GO_DOWN, 1);
        }
        go(game, along, 1);
        go(game, GO_DOWN, 2);
    }
    assert_true(game.round->fencers[0].trail > BANDS * TEETH * 4);
    go(game, GO_RIGHT, 2);
    assert_true(game.round->fencers[0].trail == 0 && game.round->fencers[0].score > 4000);
}

RUN_TESTS(CASE(thousands_of_rounds_of_mashed_keys_agree), CASE(rounds_of_bots_agree),
          CASE(a_trail_of_thousands_of_bends_is_filled_exactly))
