// A draft goes through the stages below, and starts again if one fails. Of a few finished drafts, the difficulty picks
// one by its rating. Each stage does a small piece of work a call, whatever the caller's steps, so that how the job is
// sliced changes nothing.
#include "puzzle/difficulty.h"
#include "puzzle/generator_draft.h"

enum {
    SLICE = 4096, // steps given to the solver or the rater at a time
    STEPS_TO_OPEN = 500,
    PROOF_STEPS = 6000000,
    THINNING_STEPS = 300000, // a clue stays if it takes longer to show that it could go
    WORK_A_CELL = 2000000,   // before giving up
    ENOUGH_WORK = 15000000,  // after which no further draft is begun for the sake of choice
    PROPOSALS = 24,          // of a kind, in a round
    MOST_ROUNDS = 5,
    MOST_PROMOTIONS = 12,
    RIVALS_A_SEARCH = 4,
    MOST_FINISHED = 5,
    SMALL_BOARD = 25,  // cells
    MEDIUM_BOARD = 36, // cells
};

static const Style styles[DIFFICULTY_COUNT] = {
    {.path_share = 58, .element_share = 28, .hues = 2, .most_sum = 4, .most_pieces = 2, .plain_clue_worth = 100},
    {.path_share = 68, .element_share = 38, .hues = 3, .most_sum = 6, .most_pieces = 3, .plain_clue_worth = 50},
    {.path_share = 76, .element_share = 50, .hues = 4, .most_sum = 9, .most_pieces = 3, .plain_clue_worth = 25},
};

// Those that are hardest to find room for come first.
static const Ingredient kinds[INGREDIENT_COUNT] = {WITH_ROTATABLE, WITH_SHAPE, WITH_NUMBER,  WITH_CARD,
                                                   WITH_FIGURE,    WITH_STAR,  WITH_DIAMOND, WITH_BROKEN};

typedef enum Stage {
    STAGE_BEGIN,
    STAGE_GATHER,  // rivals, by varying the answer
    STAGE_SEARCH,  // for the rivals that varying missed
    STAGE_CHOOSE,  // a clue against them
    STAGE_THIN,    // tries the puzzle without one clue
    STAGE_RECHECK, // that it is still unique without it
    STAGE_WITNESS, // that each kind matters
    STAGE_PROVE,   // by solving from scratch
    STAGE_RATE,
    STAGE_DONE,
    STAGE_GIVEN_UP,
} Stage;

typedef struct Finished {
    Puzzle puzzle;
    double moves;
} Finished;

struct Generator {
    Arena arena;
    Recipe recipe;
    Stage stage;
    int64_t allowed; // all the steps given so far
    Draft draft;
    int attempts, promotions;
    bool aims_at_one; // solution
    int proposals;
    int turn; // counts through `kinds`, round after round
    Offer offer;
    Puzzle thinner;
    bool is_tried[MOST_PLACES_ACROSS][MOST_PLACES_ACROSS];
    Search *search;
    Rater *rater;
    Finished finished[MOST_FINISHED]; // the easiest first
    int finished_count;
};

const char *recipe_refuse(Arena *arena, const Recipe *recipe) {
    int columns = recipe->columns, rows = recipe->rows;
    unsigned ingredients = recipe->ingredients;
    if (min_int(columns, rows) < 1 || max_int(columns, rows) > MOST_CELLS_ACROSS) {
        return arena_format(arena, "a board is from 1x1 to %dx%d cells", MOST_CELLS_ACROSS, MOST_CELLS_ACROSS);
    }
    if (recipe->is_irregular && min_int(columns, rows) < 2) {
        return "an irregular board needs at least 2 columns and 2 rows";
    }
    int cells = columns * rows - recipe->is_irregular;
    if (cells < cells_needed(ingredients)) {
        return arena_format(arena, "these elements need at least %d cells, and %s %dx%d board has %s%d",
                            cells_needed(ingredients), recipe->is_irregular ? "an irregular" : "a", columns, rows,
                            recipe->is_irregular ? "at most " : "", cells);
    }
    if (cells == 1 && ingredients == (WITH_DIAMOND | WITH_BROKEN)) {
        return "a 1x1 board has only two paths, so a diamond and a break cannot both matter";
    }
    if (recipe->is_unique && !ingredients) {
        return "a board with no elements has more than one solution";
    }
    if (recipe->is_unique && !(ingredients & ~(unsigned)(WITH_CARD | WITH_NUMBER))) {
        return "cards and numbers alone cannot make a solution unique, as both ways round the edge satisfy them; "
               "add another element";
    }
    return NULL;
}

// ---- The stages. Each returns the next.

static Stage begin(Generator *generator) {
    const Recipe *recipe = &generator->recipe;
    Draft *draft = &generator->draft;
    int cells = recipe->columns * recipe->rows, attempt = generator->attempts++;
    if (draft->work > (generator->finished_count ? ENOUGH_WORK : (int64_t)cells * WORK_A_CELL)) {
        return generator->finished_count ? STAGE_DONE : STAGE_GIVEN_UP;
    }
    // Taking plain shapes out of an area that also has rotatable ones loses a solution. That cannot happen if the
    // answer is the only one, or if the two kinds are too far apart to meet.
    bool has_both = (recipe->ingredients & WITH_ANY_SHAPE) == WITH_ANY_SHAPE;
    generator->aims_at_one = recipe->is_unique || (has_both && cells <= MEDIUM_BOARD && attempt % 4 < 3);
    draft->keeps_shapes_apart = has_both && !generator->aims_at_one;
    // On a crowded board the best clues leave the other kinds nothing to do, so later attempts are less choosy.
    generator->proposals = attempt < PROPOSALS || attempt % 2 ? PROPOSALS : 1 + random_below(&draft->random, PROPOSALS);
    generator->promotions = draft->rival_count = draft->beaten.count = 0;
    memset(generator->is_tried, 0, sizeof generator->is_tried);
    draft->first_hue = random_below(&draft->random, HUE_COUNT);
    board_lay_out(draft);
    route_draw_answer(draft);
    draft->work += STEPS_TO_OPEN;
    return recipe->ingredients ? STAGE_GATHER : STAGE_PROVE;
}

// The first kind asked for that the puzzle lacks, or 0.
static unsigned missing_kind(const Generator *generator, const Puzzle *puzzle) {
    for (int i = 0; i < INGREDIENT_COUNT; i++) {
        if (generator->recipe.ingredients & kinds[i] && clue_count(puzzle, kinds[i]) == 0) {
            return kinds[i];
        }
    }
    return 0;
}

static Stage stop_adding(const Generator *generator) {
    return missing_kind(generator, &generator->draft.puzzle) ? STAGE_BEGIN : STAGE_THIN;
}

static Stage gather(Generator *generator) {
    Draft *draft = &generator->draft;
    int enough = cells_count(draft->sketch.cells) * draft->style->element_share / 100;
    if (!generator->aims_at_one && clue_count(&draft->puzzle, ~0U) >= enough && stop_adding(generator) == STAGE_THIN) {
        return STAGE_THIN;
    }
    rivals_gather(draft);
    generator->turn = generator->offer.worth = 0;
    return draft->rival_count > 0 ? STAGE_CHOOSE : generator->aims_at_one ? STAGE_SEARCH : stop_adding(generator);
}

// Runs a slice of a search, opening it if need be. JOB_TOO_HARD once it has had `most_steps`.
static JobStatus solve(Generator *generator, const Puzzle *puzzle, int wanted, int most_steps, Found *found) {
    if (!generator->search) {
        generator->search = search_open(puzzle, NULL, wanted);
        generator->draft.work += STEPS_TO_OPEN;
    }
    int64_t before = search_found(generator->search)->steps;
    JobStatus status = search_run(generator->search, SLICE);
    int64_t steps = search_found(generator->search)->steps;
    generator->draft.work += steps - before + 1;
    if (status == JOB_WORKING && steps < most_steps) {
        return JOB_WORKING;
    }
    *found = *search_found(generator->search);
    search_close(generator->search);
    generator->search = NULL;
    return status == JOB_DONE ? JOB_DONE : JOB_TOO_HARD;
}

static Stage search_for_rivals(Generator *generator) {
    Draft *draft = &generator->draft;
    Found found;
    JobStatus status = solve(generator, &draft->puzzle, RIVALS_A_SEARCH, PROOF_STEPS, &found);
    if (status == JOB_WORKING) {
        return STAGE_SEARCH;
    }
    for (int i = 0; i < found.count; i++) {
        Route route = route_of_path(&found.paths[i]);
        rivals_add(draft, &route);
    }
    return draft->rival_count > 0 ? STAGE_GATHER : status == JOB_DONE ? stop_adding(generator) : STAGE_BEGIN;
}

static Stage choose(Generator *generator) {
    Draft *draft = &generator->draft;
    unsigned missing = missing_kind(generator, &draft->puzzle);
    Ingredient kind = kinds[generator->turn++ % INGREDIENT_COUNT];
    if (kind & (missing ? missing : generator->recipe.ingredients)) {
        offer_improve(draft, &generator->offer, kind, generator->proposals);
    }
    if (generator->turn % INGREDIENT_COUNT == 0 && generator->offer.worth > 0) {
        offer_take(draft, &generator->offer);
        return STAGE_GATHER;
    }
    if (generator->turn < MOST_ROUNDS * INGREDIENT_COUNT) {
        return STAGE_CHOOSE;
    }
    if (!generator->aims_at_one || missing) {
        return stop_adding(generator);
    }
    return generator->promotions++ < MOST_PROMOTIONS && rivals_promote(draft) ? STAGE_GATHER : STAGE_BEGIN;
}

// Picks an untried clue of the most plentiful kind, so that a scarce kind is left with work to do.
static bool pick_untried(Generator *generator, int *picked_x, int *picked_y) {
    Draft *draft = &generator->draft;
    int counts[INGREDIENT_COUNT], most = 0, ties = 0;
    for (int i = 0; i < INGREDIENT_COUNT; i++) {
        counts[i] = clue_count(&draft->puzzle, 1U << i);
    }
    for (int y = 0; y <= 2 * draft->puzzle.rows; y++) {
        for (int x = 0; x <= 2 * draft->puzzle.columns; x++) {
            unsigned kind = clue_kind_at(&draft->puzzle, x, y);
            if (!kind || generator->is_tried[y][x] || counts[__builtin_ctz(kind)] < most) {
                continue;
            }
            ties = counts[__builtin_ctz(kind)] > most ? 1 : ties + 1;
            most = counts[__builtin_ctz(kind)];
            if (random_below(&draft->random, ties) == 0) {
                *picked_x = x;
                *picked_y = y;
            }
        }
    }
    return ties > 0;
}

static Stage take_thinner(Generator *generator) {
    Draft *draft = &generator->draft;
    draft->puzzle = generator->thinner;
    draft->sketch = sketch_of(&draft->puzzle);
    return STAGE_THIN;
}

static Stage thin(Generator *generator) {
    Draft *draft = &generator->draft;
    int x = 0, y = 0;
    if (!pick_untried(generator, &x, &y)) {
        generator->turn = 0;
        return STAGE_WITNESS;
    }
    generator->is_tried[y][x] = true;
    generator->thinner = draft->puzzle;
    clue_remove(draft, &generator->thinner, x, y);
    if (rivals_find_witness(draft, &generator->thinner)) {
        return STAGE_THIN;
    }
    if (generator->aims_at_one) {
        return STAGE_RECHECK;
    }
    return missing_kind(generator, &generator->thinner) ? STAGE_BEGIN : take_thinner(generator);
}

static Stage recheck(Generator *generator) {
    Draft *draft = &generator->draft;
    Found found;
    JobStatus status = solve(generator, &generator->thinner, 2, THINNING_STEPS, &found);
    if (status == JOB_WORKING) {
        return STAGE_RECHECK;
    }
    if (status == JOB_DONE && found.count == 1) {
        return missing_kind(generator, &generator->thinner) ? STAGE_BEGIN : take_thinner(generator);
    }
    for (int i = 0; i < found.count; i++) {
        LIST_PUSH(draft->arena, draft->beaten, route_of_path(&found.paths[i]));
    }
    return STAGE_THIN;
}

// Taking a kind away loses no solution (see `begin` for shapes), so one path gained shows that there are more.
static Stage witness(Generator *generator) {
    Draft *draft = &generator->draft;
    if (generator->turn == INGREDIENT_COUNT) {
        return shapes_need_their_turns(draft, &draft->puzzle, draft->sketch.turning_shapes) ? STAGE_PROVE : STAGE_BEGIN;
    }
    Ingredient kind = kinds[generator->turn++];
    if (!(generator->recipe.ingredients & kind)) {
        return STAGE_WITNESS;
    }
    generator->thinner = draft->puzzle;
    clue_remove_kind(&generator->thinner, kind);
    Sketch stripped = sketch_of(&generator->thinner);
    bool matters = route_solves(draft, &stripped, &draft->answer) && rivals_find_witness(draft, &generator->thinner);
    return matters ? STAGE_WITNESS : STAGE_BEGIN;
}

static Stage prove(Generator *generator) {
    Found found;
    JobStatus status = solve(generator, &generator->draft.puzzle, generator->aims_at_one ? 2 : 1, PROOF_STEPS, &found);
    return status == JOB_WORKING ? STAGE_PROVE : status == JOB_DONE && found.count == 1 ? STAGE_RATE : STAGE_BEGIN;
}

static Stage rate(Generator *generator) {
    Draft *draft = &generator->draft;
    if (!generator->rater) {
        generator->rater = rater_open(&draft->puzzle);
    }
    draft->work += SLICE;
    if (rater_run(generator->rater, SLICE) == JOB_WORKING) {
        return STAGE_RATE;
    }
    double moves = rater_result(generator->rater).moves;
    rater_close(generator->rater);
    generator->rater = NULL;
    int slot = generator->finished_count++;
    for (; slot > 0 && generator->finished[slot - 1].moves > moves; slot--) {
        generator->finished[slot] = generator->finished[slot - 1];
    }
    generator->finished[slot] = (Finished){draft->puzzle, moves};
    int wanted = generator->recipe.columns * generator->recipe.rows <= SMALL_BOARD ? MOST_FINISHED : 3;
    return generator->finished_count < wanted ? STAGE_BEGIN : STAGE_DONE;
}

// ---- The job

Generator *generator_open(const Recipe *recipe) {
    Generator *generator = ARENA_NEW_OWNER(Generator);
    generator->recipe = *recipe;
    generator->stage = recipe_refuse(&generator->arena, recipe) ? STAGE_GIVEN_UP : STAGE_BEGIN;
    generator->draft.arena = &generator->arena;
    generator->draft.recipe = &generator->recipe;
    generator->draft.style = &styles[recipe->difficulty];
    generator->draft.random.state = hash_int(hash_int(recipe->seed, recipe->ingredients), recipe->difficulty);
    return generator;
}

JobStatus generator_run(Generator *generator, int steps) {
    static Stage (*const stages[])(Generator *) = {
        [STAGE_BEGIN] = begin,     [STAGE_GATHER] = gather, [STAGE_SEARCH] = search_for_rivals,
        [STAGE_CHOOSE] = choose,   [STAGE_THIN] = thin,     [STAGE_RECHECK] = recheck,
        [STAGE_WITNESS] = witness, [STAGE_PROVE] = prove,   [STAGE_RATE] = rate,
    };
    generator->allowed += steps;
    while (generator->stage < STAGE_DONE && generator->draft.work < generator->allowed) {
        generator->stage = stages[generator->stage](generator);
    }
    return generator->stage == STAGE_DONE ? JOB_DONE : generator->stage == STAGE_GIVEN_UP ? JOB_TOO_HARD : JOB_WORKING;
}

const Puzzle *generator_puzzle(const Generator *generator) {
    int last = max_int(generator->finished_count - 1, 0);
    return &generator->finished[last * (int)generator->recipe.difficulty / DIFFICULTY_HARD].puzzle;
}

void generator_close(Generator *generator) {
    if (generator->search) {
        search_close(generator->search);
    }
    if (generator->rater) {
        rater_close(generator->rater);
    }
    arena_free(&generator->arena);
}
