// Finding solutions: a few, by several descents in turn, or all of them, by one.
#include "puzzle/descent.h"
#include "puzzle/solver.h"

// A descent that starts from an unlucky side can take far longer than the others, so each side gets its turn.
enum { SIDES = 4, STEPS_A_TURN = 1000 };
static const size_t MOST_BYTES = (size_t)400 << 20;

struct Search {
    Arena arena;
    Referee referee;
    Constraints constraints;
    int wanted;
    struct Side {
        Descent descent;
        Found found;
    } * sides[SIDES];
    Found found;
    JobStatus status;
};

Search *search_open(const Puzzle *puzzle, const Path *prefix, int wanted) {
    Search *search = ARENA_NEW_OWNER(Search);
    search->referee = (Referee){*puzzle, .fits.value_size = 1};
    search->wanted = clamp_int(wanted, 1, MOST_FOUND);
    constraints_find(&search->constraints, puzzle, prefix);
    return search;
}

// Most searches end on the first turn, so a side is laid out only when its own comes.
static struct Side *side_to_play(Search *search) {
    int index = (int)(search->found.steps / STEPS_A_TURN % SIDES);
    if (!search->sides[index]) {
        search->sides[index] = ARENA_NEW(&search->arena, struct Side);
        search->sides[index]->descent.most_bytes = MOST_BYTES / SIDES;
        descent_begin(&search->sides[index]->descent, &search->constraints, &search->referee, index);
    }
    return search->sides[index];
}

JobStatus search_run(Search *search, int steps) {
    while (steps > 0 && search->status == JOB_WORKING) {
        struct Side *side = side_to_play(search);
        int given = min_int(steps, STEPS_A_TURN - (int)(search->found.steps % STEPS_A_TURN));
        int left = given;
        side->found.count +=
            descent_run(&side->descent, &search->referee, &left, &side->found.paths[side->found.count]);
        steps -= given - left;
        search->found.steps += given - left;
        if (side->found.count == search->wanted || side->descent.depth < 0) {
            side->found.steps = search->found.steps;
            search->found = side->found;
            search->status = side->found.count < search->wanted && search->referee.is_unsure ? JOB_TOO_HARD : JOB_DONE;
        } else if (search->referee.is_unsure) {
            search->status = JOB_TOO_HARD;
        }
    }
    return search->status;
}

const Found *search_found(const Search *search) {
    return &search->found;
}

TilingEffort *search_effort(Search *search) {
    return &search->referee.effort;
}

void search_close(Search *search) {
    for (int i = 0; i < SIDES && search->sides[i]; i++) {
        descent_end(&search->sides[i]->descent);
    }
    ledger_free(&search->referee.fits);
    arena_free(&search->arena);
}

struct Listing {
    Arena arena;
    Referee referee;
    Descent descent;
};

Listing *listing_open(const Puzzle *puzzle) {
    Listing *listing = ARENA_NEW_OWNER(Listing);
    Constraints constraints;
    constraints_find(&constraints, puzzle, NULL);
    listing->referee = (Referee){*puzzle, .fits.value_size = 1};
    listing->descent.most_bytes = MOST_BYTES;
    descent_begin(&listing->descent, &constraints, &listing->referee, puzzle->columns > puzzle->rows);
    return listing;
}

JobStatus listing_run(Listing *listing, int steps, Path *path) {
    path->length = 0;
    descent_run(&listing->descent, &listing->referee, &steps, path);
    if (listing->referee.is_unsure) {
        return JOB_TOO_HARD;
    }
    return listing->descent.depth < 0 ? JOB_DONE : JOB_WORKING;
}

void listing_close(Listing *listing) {
    descent_end(&listing->descent);
    ledger_free(&listing->referee.fits);
    arena_free(&listing->arena);
}
