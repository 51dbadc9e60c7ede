// The bot on courses that it has never seen.
#include "support/course.h"

#ifdef DEDALO_SANITIZE
enum { COURSES = 6 };
#else
enum { COURSES = 100 };
#endif

TEST(the_bot_wins_95_of_100_seeded_courses_and_seldom_falls) {
    int won = 0;
    int respawns = 0;
    for (int seed = 1; seed <= COURSES; seed++) {
        BotRun run = bot_run(random_course((uint64_t)seed), (Options){.difficulty = DIFFICULTY_HARD}, 20000);
        if (!run.won) {
            print_message("course %d: %s\n", seed, run.excuse);
        }
        won += run.won;
        respawns += run.respawns;
        assert_in_range(run.sharpest_turn, 0, 3 * ANGLE_STEPS);
        free_scratch(NULL);
    }
    print_message("%d of %d won, with %d respawns\n", won, COURSES, respawns);
    assert_true(100 * won >= 95 * COURSES);
    assert_in_range(respawns, 0, COURSES / 10);
}

RUN_TESTS(CASE(the_bot_wins_95_of_100_seeded_courses_and_seldom_falls))
