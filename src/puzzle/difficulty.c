// The model's tree of lines is far too big to walk on a large board, so it is sampled a move at a time: of the lines
// of each length at most SAMPLE go on, and each stands for its share of those left out.
#include "puzzle/difficulty.h"

#include "base/random.h"
#include "puzzle/sketch.h"

enum { SAMPLE = 256, STEPS_A_LINE = 4, MOST_COUNTING_STEPS = 20000000 };
#define LEVEL_RATIO 1.0717734625362931 // the tenth root of 2

typedef struct Line {
    Marks marks;
    int tip;
} Line;

struct Rater {
    Arena arena;
    Puzzle puzzle;
    Sketch sketch;
    Marks needed; // diamonds, and the corridors between clashing neighbours
    Random random;
    Line lines[SAMPLE], longer[SAMPLE];
    int count, extended; // of `lines`
    int longer_seen;
    double weight; // how many lines each of `lines` stands for
    double moves, solutions;
    double known_solutions;
    Census *census; // while it runs
    int counting_steps;
    bool is_unsolvable;
};

static Marks needed_marks(const Sketch *sketch) {
    Marks needed = sketch->diamonds;
    for (Cells left = sketch->filled; left; left &= left - 1) {
        Cells cell = bit_at(cells_first(left));
        needed.down |= sketch_clashes(sketch, cell | cell << 1) ? cell << 1 : 0;
        needed.across |= sketch_clashes(sketch, cell | cell << CELL_STRIDE) ? cell << CELL_STRIDE : 0;
    }
    return needed;
}

Rater *rater_open(const Puzzle *puzzle, int known_solutions) {
    Rater *rater = ARENA_NEW_OWNER(Rater);
    rater->puzzle = *puzzle;
    rater->sketch = sketch_of(&rater->puzzle);
    rater->needed = needed_marks(&rater->sketch);
    rater->weight = 1;
    rater->known_solutions = known_solutions;
    rater->census = known_solutions ? NULL : census_open(puzzle);
    for (Cells starts = rater->sketch.starts; starts; starts &= starts - 1) {
        int start = cells_first(starts);
        rater->lines[rater->count++] = (Line){{.junctions = bit_at(start)}, start};
    }
    return rater;
}

// What the line could still run along.
static Marks within_reach(const Sketch *sketch, const Line *line) {
    Cells reach = bit_at(line->tip);
    for (Cells before = 0; reach != before;) {
        before = reach;
        reach |= marks_beside(&sketch->open, reach) & ~line->marks.junctions;
    }
    return (Marks){reach, sketch->open.across & reach & reach >> 1, sketch->open.down & reach & reach >> CELL_STRIDE};
}

static bool looks_hopeful(const Rater *rater, const Line *line) {
    const Sketch *sketch = &rater->sketch;
    const Marks *drawn = &line->marks, *needed = &rater->needed;
    Marks ahead = within_reach(sketch, line);
    Cells missed = (needed->junctions & ~(drawn->junctions | ahead.junctions)) |
                   (needed->across & ~(drawn->across | ahead.across)) | (needed->down & ~(drawn->down | ahead.down));
    if (missed || !(ahead.junctions & sketch->goals & ~bit_at(line->tip))) {
        return false;
    }
    Cells unsettled = (ahead.down & sketch->cells << 1) | (ahead.across & sketch->cells << CELL_STRIDE);
    return sketch_areas_hold(sketch, drawn, unsettled);
}

static void extend(Rater *rater, const Line *line) {
    const Sketch *sketch = &rater->sketch;
    Cells ways = marks_beside(&sketch->open, bit_at(line->tip)) & ~line->marks.junctions;
    for (; ways; ways &= ways - 1) {
        Line next = {line->marks, cells_first(ways)};
        marks_step(&next.marks, line->tip, next.tip);
        rater->moves += rater->weight;
        if (sketch->goals & bit_at(next.tip) && sketch_accepts(sketch, &next.marks)) {
            rater->solutions += rater->weight;
        }
        if (looks_hopeful(rater, &next)) {
            int seen = rater->longer_seen++;
            int slot = seen < SAMPLE ? seen : random_below(&rater->random, seen + 1);
            if (slot < SAMPLE) {
                rater->longer[slot] = next;
            }
        }
    }
}

static void take_longer_lines(Rater *rater) {
    rater->count = min_int(rater->longer_seen, SAMPLE);
    rater->weight *= greater(1, (double)rater->longer_seen / SAMPLE);
    memcpy(rater->lines, rater->longer, (size_t)rater->count * sizeof(Line));
    rater->extended = rater->longer_seen = 0;
}

// A sample can miss rare solutions, or meet one by luck, so an exact count is better if it comes soon enough.
static JobStatus count_solutions(Rater *rater, int steps) {
    steps = min_int(steps, MOST_COUNTING_STEPS - rater->counting_steps);
    rater->counting_steps += steps;
    JobStatus status = census_run(rater->census, steps);
    if (status == JOB_WORKING && rater->counting_steps < MOST_COUNTING_STEPS) {
        return JOB_WORKING;
    }
    if (status == JOB_DONE) {
        rater->solutions = (double)census_result(rater->census);
        rater->is_unsolvable = rater->solutions == 0;
    }
    census_close(rater->census);
    rater->census = NULL;
    return JOB_DONE;
}

JobStatus rater_run(Rater *rater, int steps) {
    for (; steps > 0 && rater->count > 0; steps -= STEPS_A_LINE) {
        extend(rater, &rater->lines[rater->extended++]);
        if (rater->extended == rater->count) {
            take_longer_lines(rater);
        }
    }
    if (rater->count > 0) {
        return JOB_WORKING;
    }
    return rater->census ? count_solutions(rater, max_int(steps, 0)) : JOB_DONE;
}

// The solutions cut the tree into one more stretch than there are of them, and a person walks the first.
Rating rater_result(const Rater *rater) {
    Rating rating = {.moves = rater->moves / (greater(rater->solutions, rater->known_solutions) + 1),
                     .is_unsolvable = rater->is_unsolvable};
    double reached = LEVEL_RATIO;
    while (reached <= rating.moves) {
        rating.level++;
        reached *= LEVEL_RATIO;
    }
    return rating;
}

void rater_close(Rater *rater) {
    if (rater->census) {
        census_close(rater->census);
    }
    arena_free(&rater->arena);
}

Rating puzzle_rate(const Puzzle *puzzle) {
    Rater *rater = rater_open(puzzle, 0);
    while (rater_run(rater, INT32_MAX) == JOB_WORKING) {
    }
    Rating rating = rater_result(rater);
    rater_close(rater);
    return rating;
}
