#include "puzzle/descent.h"
#include "puzzle/hint.h"
#include "puzzle/judge.h"
#include "support/random_puzzle.h"
#include "support/test.h"

#include <limits.h>

// What a plain search of every path finds.
typedef struct Exhausted {
    int count;
    uint64_t digest; // of the solutions, in any order
} Exhausted;

static void add_solution(Exhausted *all, const Path *path) {
    all->count++;
    all->digest += hash_bytes(0, path->junctions, (size_t)path->length * sizeof(Junction));
}

static void exhaust(const Puzzle *puzzle, Path *path, Exhausted *all) {
    static Verdict verdict;
    if (path->length > 0 && path_is_at_goal(puzzle, path) && judge_path(puzzle, path, &verdict)) {
        add_solution(all, path);
    }
    for (int i = 0; i < (puzzle->columns + 1) * (puzzle->rows + 1); i++) {
        if (path_extend(puzzle, path, (Junction){i % (puzzle->columns + 1), i / (puzzle->columns + 1)})) {
            exhaust(puzzle, path, all);
            path->length--;
        }
    }
}

static Exhausted finishes_of(const Puzzle *puzzle, Path prefix) {
    Exhausted all = {0};
    exhaust(puzzle, &prefix, &all);
    return all;
}

static Puzzle *small_puzzle(int seed) {
    static const int sizes[][2] = {{3, 3}, {2, 3}, {3, 3}, {4, 2}, {3, 3}, {2, 2}, {1, 5}, {3, 0}, {3, 3}, {3, 4}};
    static Puzzle puzzle;
    puzzle_make_random(&puzzle, &(Random){(uint64_t)seed}, sizes[seed % COUNT_OF(sizes)][0],
                       sizes[seed % COUNT_OF(sizes)][1]);
    return &puzzle;
}

static Tally count(const Puzzle *puzzle, int steps) {
    Census *census = census_open(puzzle);
    JobStatus status = JOB_WORKING;
    while ((status = census_run(census, steps)) == JOB_WORKING) {
        assert_between(census_progress(census), 0, 1);
    }
    assert_int_equal(status, JOB_DONE);
    Tally tally = census_result(census);
    census_close(census);
    return tally;
}

static Exhausted descend(const Puzzle *puzzle, const Path *prefix, int orientation) {
    static Descent descent;
    Referee referee = {*puzzle, .fits.value_size = 1};
    Constraints constraints;
    constraints_find(&constraints, puzzle, prefix);
    // Some have little room to remember in.
    descent = (Descent){.most_bytes = orientation % 3 == 2 ? 20000 : SIZE_MAX};
    descent_begin(&descent, &constraints, &referee, orientation);
    Exhausted all = {0};
    Path path;
    for (int steps = INT_MAX; descent_run(&descent, &referee, &steps, &path);) {
        add_solution(&all, &path);
    }
    descent_end(&descent);
    ledger_free(&referee.fits);
    return all;
}

TEST(counting_and_listing_agree_with_a_plain_search_on_thousands_of_puzzles) {
    int solvable = 0;
    for (int seed = 0; seed < 4000; seed++) {
        const Puzzle *puzzle = small_puzzle(seed);
        Exhausted expected = finishes_of(puzzle, (Path){0});
        Exhausted listed = descend(puzzle, NULL, seed / 10 % ORIENTATIONS);
        if (count(puzzle, 1 + seed % 500) != (Tally)expected.count || listed.count != expected.count ||
            listed.digest != expected.digest) {
            fail_msg("seed %d has %d solutions, and %d were listed", seed, expected.count, listed.count);
        }
        solvable += expected.count > 0;
    }
    assert_between(solvable, 2000, 3900);
}

TEST(every_orientation_agrees_on_puzzles_that_are_too_large_for_a_plain_search) {
    for (int seed = 0; seed < 40; seed++) {
        Puzzle puzzle;
        puzzle_make_random(&puzzle, &(Random){(uint64_t)seed}, 5, 4 + seed % 2);
        Tally expected = count(&puzzle, 1000);
        for (int orientation = 0; orientation < ORIENTATIONS && expected < 2000; orientation++) {
            assert_int_equal(descend(&puzzle, NULL, orientation).count, expected);
        }
    }
}

TEST(a_search_gives_as_many_different_solutions_as_are_wanted_that_begin_as_asked) {
    for (int seed = 0; seed < 1500; seed++) {
        const Puzzle *puzzle = small_puzzle(seed);
        Path prefix = random_walk(puzzle, &(Random){(uint64_t)seed}, seed % 7);
        Exhausted expected = finishes_of(puzzle, prefix);
        assert_true(descend(puzzle, &prefix, seed % ORIENTATIONS).digest == expected.digest);
        Search *search = search_open(puzzle, &prefix, 2);
        while (search_run(search, 37) == JOB_WORKING) {
        }
        const Found *found = search_found(search);
        assert_int_equal(found->count, min_int(expected.count, 2));
        for (int i = 0; i < found->count; i++) {
            assert_true(judge_path(puzzle, &found->paths[i], &(Verdict){0}));
            assert_true(i == 0 || !path_equal(&found->paths[0], &found->paths[1]));
        }
        search_close(search);
    }
}

TEST(empty_boards_have_the_known_counts_past_64_bits) {
    // OEIS A007764.
    static const char *const known[] = {[1] = "2", [4] = "8512", [7] = "789360053252", [9] = "41044208702632496804"};
    for (int side = 0; side < COUNT_OF(known); side++) {
        Puzzle puzzle;
        char text[TALLY_TEXT_SIZE];
        puzzle_make_empty(&puzzle, side, side);
        if (known[side]) {
            tally_format(text, count(&puzzle, 100000));
            assert_string_equal(text, known[side]);
        }
    }
}

static Advice advice_for(const Puzzle *puzzle, const Path *path) {
    Adviser *adviser = adviser_open(puzzle, path);
    while (adviser_run(adviser, 50) == JOB_WORKING) {
        assert_int_equal(adviser_advice(adviser).kind, ADVICE_UNKNOWN);
    }
    Advice advice = adviser_advice(adviser);
    adviser_close(adviser);
    return advice;
}

TEST(a_hint_goes_back_no_further_than_it_must_and_following_hints_solves_the_puzzle) {
    for (int seed = 0; seed < 600; seed++) {
        const Puzzle *puzzle = small_puzzle(seed);
        Path path = random_walk(puzzle, &(Random){(uint64_t)seed}, seed % 13);
        Path good = path;
        while (good.length > 0 && finishes_of(puzzle, good).count == 0) {
            good.length--;
        }
        Advice advice = advice_for(puzzle, &path);
        if (finishes_of(puzzle, good).count == 0) {
            assert_int_equal(advice.kind, ADVICE_NO_SOLUTION);
            continue;
        }
        if (good.length < path.length) {
            assert_int_equal(advice.kind, good.length > 0 ? ADVICE_GO_BACK : ADVICE_OTHER_START);
            assert_true(good.length > 0 ? junction_equal(advice.junction, path_tip(&good))
                                        : path_extend(puzzle, &good, advice.junction));
        }
        while ((advice = advice_for(puzzle, &good)).kind != ADVICE_SOLVED) {
            assert_true(advice.kind == ADVICE_GO_ON && path_extend(puzzle, &good, advice.junction));
        }
    }
}

RUN_TESTS(CASE(counting_and_listing_agree_with_a_plain_search_on_thousands_of_puzzles),
          CASE(every_orientation_agrees_on_puzzles_that_are_too_large_for_a_plain_search),
          CASE(a_search_gives_as_many_different_solutions_as_are_wanted_that_begin_as_asked),
          CASE(empty_boards_have_the_known_counts_past_64_bits),
          CASE(a_hint_goes_back_no_further_than_it_must_and_following_hints_solves_the_puzzle))
