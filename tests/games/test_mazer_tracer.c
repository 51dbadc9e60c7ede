// How a hand's motion becomes a path, and how the rules come to hear of the same one.
#include "puzzle/tracer.h"
#include "support/random_puzzle.h"
#include "support/test.h"

typedef struct Hand {
    Puzzle puzzle;
    Tracer tracer;
    Stroke stroke; // the rules'
    Random random;
} Hand;

static Hand *new_hand(int seed) {
    Hand *hand = ARENA_NEW(&scratch, Hand);
    hand->random = (Random){(uint64_t)seed};
    hand->tracer.puzzle = &hand->puzzle;
    puzzle_make_valid(&hand->puzzle, &hand->random, 2 + seed % 9, 2 + seed / 9 % 9);
    return hand;
}

static Hand *hand_on_empty_board(void) {
    Hand *hand = new_hand(0);
    puzzle_make_empty(&hand->puzzle, 4, 4);
    return hand;
}

static void tick(Hand *hand) {
    Input input = {0};
    tracer_steer(&hand->tracer, &hand->stroke, &input);
    stroke_step(&hand->stroke, &hand->puzzle, &input);
    tracer_listen(&hand->tracer, &hand->stroke);
}

static bool touch(Hand *hand, TouchPhase phase, double x, double y) {
    return tracer_touch(&hand->tracer, &(Touch){.phase = phase}, (Vec3){x, y, 0});
}

static void click(Hand *hand, double x, double y) {
    touch(hand, TOUCH_DOWN, x, y);
    touch(hand, TOUCH_UP, x, y);
}

static const char *text_of(const Path *path) {
    char text[PATH_TEXT_SIZE];
    path_format(text, path);
    return quoted("%s", text);
}

// Lets the rules catch up, which must leave the path as the player saw it.
static const char *settled(Hand *hand) {
    const char *seen = text_of(&hand->tracer.path);
    for (int ticks = 0; hand->tracer.is_leading; ticks++) {
        assert_true(ticks < 2 * MOST_JUNCTIONS);
        tick(hand);
    }
    assert_string_equal(text_of(&hand->stroke.path), seen);
    return seen;
}

static double wobble(Hand *hand, double reach) {
    return reach * (random_below(&hand->random, 201) - 100) / 100;
}

TEST(the_five_gestures_draw_erase_go_on_extend_and_retreat) {
    Hand *hand = hand_on_empty_board();
    assert_false(touch(hand, TOUCH_DOWN, 2.5, 2.5));
    touch(hand, TOUCH_DOWN, 0.1, 3.9);
    touch(hand, TOUCH_MOVE, 3, 4);
    touch(hand, TOUCH_UP, 1, 4);
    assert_string_equal(settled(hand), "0,4:R");
    touch(hand, TOUCH_DOWN, 1, 4);
    touch(hand, TOUCH_UP, 1, 2);
    assert_string_equal(settled(hand), "0,4:RUU");
    click(hand, 4, 2);
    assert_string_equal(settled(hand), "0,4:RUURRR");
    click(hand, 1, 3);
    assert_string_equal(settled(hand), "0,4:RU");
    click(hand, 0, 4);
    click(hand, 0, 1);
    assert_string_equal(settled(hand), "0,4:UUU");
}

// The pointer is seen `samples` times a corridor, or with 0 only at the corners; each time up to `reach` cells off.
static void trace(Hand *hand, const Path *path, int samples, double reach) {
    Thread thread = thread_of(path);
    Vec3 at = thread.spots[0];
    touch(hand, TOUCH_DOWN, at.x + wobble(hand, reach), at.y + wobble(hand, reach));
    for (int i = 1; i <= (path->length - 1) * max_int(samples, 1); i++) {
        double length = (double)i / max_int(samples, 1);
        Vec3 way = vec3_sub(thread_spot(&thread, lesser(length + 1, thread.length)), thread_spot(&thread, length - 1));
        if (samples == 0 && length < thread.length && (way.x == 0 || way.y == 0)) {
            continue;
        }
        at = thread_spot(&thread, length);
        touch(hand, TOUCH_MOVE, at.x + wobble(hand, reach), at.y + wobble(hand, reach));
        if (random_below(&hand->random, 3) == 0) {
            tick(hand);
        }
    }
    touch(hand, TOUCH_UP, at.x, at.y);
}

TEST(slow_fast_and_trembling_hands_draw_the_path_that_they_mean_as_one_step) {
    static const int samples[] = {0, 1, 2, 7};
    for (int seed = 0; seed < 3000; seed++) {
        Hand *hand = new_hand(seed);
        Path meant = random_walk(&hand->puzzle, &hand->random, 60);
        trace(hand, &meant, samples[seed % 4], seed / 4 % 3 * 0.125);
        assert_string_equal(settled(hand), text_of(&meant));
        assert_int_equal(hand->stroke.undos, 1);
        free_scratch(NULL);
    }
}

TEST(a_hand_that_rounds_every_corner_draws_the_path_that_it_means) {
    for (int seed = 0; seed < 1000; seed++) {
        Hand *hand = new_hand(seed);
        Path meant = random_walk(&hand->puzzle, &hand->random, 60);
        Thread thread = thread_of(&meant);
        touch(hand, TOUCH_DOWN, thread.spots[0].x, thread.spots[0].y);
        for (int i = 1; i < meant.length; i++) {
            Vec3 middle = thread_spot(&thread, i - 0.5);
            touch(hand, TOUCH_MOVE, middle.x + wobble(hand, 0.1), middle.y + wobble(hand, 0.1));
        }
        touch(hand, TOUCH_UP, path_tip(&meant).column, path_tip(&meant).row);
        assert_string_equal(settled(hand), text_of(&meant));
        free_scratch(NULL);
    }
}

TEST(a_diagonal_goes_round_whichever_corner_is_open) {
    for (int side = 0; side < 2; side++) {
        Hand *hand = hand_on_empty_board();
        hand->puzzle.places[6 + side][1 + side] = PLACE_BROKEN;
        touch(hand, TOUCH_DOWN, 0, 4);
        touch(hand, TOUCH_UP, 1, 3);
        assert_string_equal(settled(hand), side ? "0,4:UR" : "0,4:RU");
    }
}

TEST(the_tip_is_under_the_pointer_and_stops_short_of_a_break) {
    Hand *hand = hand_on_empty_board();
    hand->puzzle.places[8][5] = PLACE_BROKEN;
    touch(hand, TOUCH_DOWN, 0, 4);
    for (int i = 0; i <= 70; i++) {
        touch(hand, TOUCH_MOVE, i * 0.05, 4);
        Thread thread = tracer_thread(&hand->tracer);
        assert_vec3(thread_spot(&thread, thread.length), lesser(i * 0.05, 2.16), 4, 0, 0.08);
    }
}

TEST(whatever_fingers_do_the_path_is_legal_and_the_rules_end_up_with_it) {
    for (int seed = 0; seed < 1000; seed++) {
        Hand *hand = new_hand(seed);
        Vec3 at = junction_spot(random_walk(&hand->puzzle, &hand->random, 1).junctions[0]);
        for (int i = 0; i < 150; i++) {
            int dice = i == 0 ? 0 : random_below(&hand->random, 12);
            Touch event = {.phase = dice < 3 ? TOUCH_DOWN : (dice < 5 ? TOUCH_UP : TOUCH_MOVE), .finger = dice == 2};
            tracer_touch(&hand->tracer, &event, at);
            at = (Vec3){clamp(at.x + wobble(hand, 1.5), -1, hand->puzzle.columns + 1),
                        clamp(at.y + wobble(hand, 1.5), -1, hand->puzzle.rows + 1), 0};
            if (random_below(&hand->random, 4) == 0) {
                tick(hand);
            }
        }
        for (int finger = 0; finger < 2; finger++) {
            tracer_touch(&hand->tracer, &(Touch){.phase = TOUCH_UP, .finger = finger}, at);
        }
        assert_int_equal(path_parse(&hand->puzzle, settled(hand), &(Path){0}, NULL), PATH_LEGAL);
        free_scratch(NULL);
    }
}

RUN_TESTS(CASE(the_five_gestures_draw_erase_go_on_extend_and_retreat),
          CASE(slow_fast_and_trembling_hands_draw_the_path_that_they_mean_as_one_step),
          CASE(a_hand_that_rounds_every_corner_draws_the_path_that_it_means),
          CASE(a_diagonal_goes_round_whichever_corner_is_open),
          CASE(the_tip_is_under_the_pointer_and_stops_short_of_a_break),
          CASE(whatever_fingers_do_the_path_is_legal_and_the_rules_end_up_with_it))
