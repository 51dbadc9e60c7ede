#include "games/mazer/front/dealer.h"

#include "base/random.h"

enum { STEPS_A_FRAME = 30000, MOST_TRIES = 6, LEVELS_A_STAGE = 3 };

// The endless mode climbs these, and then stays on the last.
static const struct Stage {
    int columns, rows, kinds;
    Difficulty difficulty;
} stages[] = {
    {3, 3, 1, DIFFICULTY_EASY},   {4, 3, 1, DIFFICULTY_NORMAL}, {4, 4, 2, DIFFICULTY_EASY},
    {4, 4, 2, DIFFICULTY_NORMAL}, {5, 4, 2, DIFFICULTY_NORMAL}, {5, 5, 3, DIFFICULTY_NORMAL},
    {5, 5, 3, DIFFICULTY_HARD},   {6, 5, 3, DIFFICULTY_HARD},   {6, 6, 4, DIFFICULTY_HARD},
};
enum { DAILY_STAGE = 5, FIRST_IRREGULAR_STAGE = 4 };

static Recipe recipe_for(int stage, uint64_t seed) {
    // Numbers and cards cannot make anybody cut the board, so they only come with one of the others.
    static const Ingredient kinds[] = {WITH_DIAMOND,   WITH_STAR, WITH_FIGURE, WITH_SHAPE,
                                       WITH_ROTATABLE, WITH_CARD, WITH_NUMBER};
    enum { LEADING_KINDS = 5 };
    Random random = {seed};
    Recipe recipe = {stages[stage].columns, stages[stage].rows, .seed = seed, .difficulty = stages[stage].difficulty};
    while (__builtin_popcount(recipe.ingredients) < stages[stage].kinds) {
        recipe.ingredients |= kinds[random_below(&random, recipe.ingredients ? COUNT_OF(kinds) : LEADING_KINDS)];
    }
    recipe.ingredients |= random_below(&random, 2) ? WITH_BROKEN : 0;
    recipe.is_irregular = stage >= FIRST_IRREGULAR_STAGE && random_below(&random, 4) == 0;
    return recipe;
}

Recipe dealer_daily_recipe(int date) {
    return recipe_for(DAILY_STAGE, (uint64_t)date);
}

Recipe dealer_endless_recipe(int seed, int level) {
    return recipe_for(min_int(level / LEVELS_A_STAGE, COUNT_OF(stages) - 1), hash_int((uint64_t)seed, level));
}

void dealer_close(Dealer *dealer) {
    if (dealer->generator) {
        generator_close(dealer->generator);
    }
    dealer->generator = NULL;
}

void dealer_begin(Dealer *dealer, Recipe recipe) {
    dealer_close(dealer);
    *dealer = (Dealer){generator_open(&recipe), recipe, 1};
}

JobStatus dealer_run(Dealer *dealer) {
    JobStatus status = generator_run(dealer->generator, STEPS_A_FRAME);
    if (status != JOB_TOO_HARD || dealer->tries == MOST_TRIES) {
        return status;
    }
    // Another seed, and less strict about how hard it comes out.
    dealer_close(dealer);
    dealer->tries++;
    dealer->recipe.seed = hash_mix(dealer->recipe.seed);
    dealer->recipe.difficulty = DIFFICULTY_NORMAL;
    dealer->generator = generator_open(&dealer->recipe);
    return JOB_WORKING;
}
