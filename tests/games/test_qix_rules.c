// Presses, fairness, copies and hashes. tests/cli/test_qix.py runs the worked cases.
#include "support/qix_table.h"
#include "support/test.h"

static Qix small_game(int ticks_per_step) {
    return qix_of(&scratch, (RoundSettings){.side = 16, .ticks_per_step = ticks_per_step, .seconds = 60}, 2);
}

static void give(Qix game, Input input, int ticks) {
    for (int i = 0; i < ticks; i++) {
        round_tick(game.round, game.claims, (Input[MAX_SEATS]){input});
    }
}

#define assert_corner(corner, x, y) assert_true(corner_equal(corner, (Corner){x, y}))

TEST(presses_of_one_tick_enter_in_order_and_a_third_is_dropped) {
    Qix game = small_game(2);
    give(game, (Input){.controls = CONTROL_DOWN | CONTROL_UP | CONTROL_RIGHT}, 6);
    assert_corner(game.round->fencers[0].position, 1, 6);
}

TEST(a_held_key_is_one_press_and_does_not_hide_its_opposite) {
    Qix game = small_game(1);
    give(game, (Input){.controls = CONTROL_UP}, 2);
    give(game, (Input){.controls = CONTROL_UP | CONTROL_DOWN}, 5);
    assert_corner(game.round->fencers[0].position, 0, 11);
}

TEST(a_press_straight_back_uses_up_the_step) {
    Qix game = small_game(2);
    qix_go(game, GO_RIGHT, 2);
    give(game, (Input){.controls = CONTROL_LEFT | CONTROL_UP}, 2);
    assert_corner(game.round->fencers[0].position, 2, 8);
    qix_go(game, GO_NOWHERE, 2);
    assert_corner(game.round->fencers[0].position, 2, 7);
}

TEST(a_stick_presses_like_a_key) {
    Qix game = small_game(1);
    give(game, (Input){.stick = {90, 20}}, 3);
    give(game, (Input){.stick = {20, 90}}, 2);
    assert_corner(game.round->fencers[0].position, 3, 6);
}

TEST(a_fill_tells_its_cells_box_and_corner_for_one_tick) {
    Qix game = small_game(1);
    qix_go(game, GO_RIGHT, 3);
    qix_go(game, GO_UP, 2);
    qix_go(game, GO_LEFT, 3);
    const RoundIncident *fill = &game.round->incidents[0];
    assert_true(game.round->incident_count == 1 && fill->kind == ROUND_FILL && fill->cells == 6);
    assert_corner(fill->low, 0, 6);
    assert_corner(fill->high, 3, 8);
    assert_corner(fill->where, 0, 6);
    qix_go(game, GO_NOWHERE, 1);
    assert_int_equal(game.round->incident_count, 0);
}

// Turning the field swaps seats 1 and 2, and 3 and 4.
static void compare_turned(const Round *round, const Round *turned) {
    int side = round->side;
    assert_int_equal(round->ending, turned->ending);
    for (int seat = 0; seat < round->seats; seat++) {
        const Fencer *a = &round->fencers[seat];
        const Fencer *b = &turned->fencers[seat ^ 1];
        assert_true(a->fate == b->fate && a->score == b->score && a->trail == b->trail);
        assert_corner(b->position, side - a->position.x, side - a->position.y);
        assert_int_equal(round->winners >> seat & 1, turned->winners >> (seat ^ 1) & 1);
    }
    static const int swapped[] = {LAND_OPEN, 2, 1, 4, 3, LAND_NEUTRAL};
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            assert_int_equal(swapped[round_cell(round, x, y)], round_cell(turned, side - 1 - x, side - 1 - y));
        }
    }
}

TEST(a_round_turned_half_round_with_seats_swapped_ends_the_same_way) {
    Random random = {2};
    for (int i = 0; i < 5000; i++) {
        Arena arena = {0};
        RoundSettings settings = {.side = 8 + i % 5 * 2, .ticks_per_step = 1 + i % 3, .seconds = 5};
        Qix game = qix_of(&arena, settings, i % 2 ? 2 : 4);
        Qix turned = qix_of(&arena, settings, game.round->seats);
        while (game.round->ending == ROUND_GOES_ON) {
            Input inputs[2][MAX_SEATS] = {0};
            for (int seat = 0; seat < game.round->seats; seat++) {
                int way = random_below(&random, 3 * DIRECTIONS);
                inputs[0][seat].controls = way < DIRECTIONS ? 1U << way : 0;
                inputs[1][seat ^ 1].controls = way < DIRECTIONS ? 1U << direction_opposite((Direction)way) : 0;
            }
            round_tick(game.round, game.claims, inputs[0]);
            round_tick(turned.round, turned.claims, inputs[1]);
        }
        compare_turned(game.round, turned.round);
        arena_free(&arena);
    }
}

TEST(a_round_put_back_from_a_copy_plays_the_same_again) {
    Table table = table_of(&scratch, DEFAULT_ROUND, 4, (int[]){0, 1, 0, 1}, 3);
    Round *round = table.game.round;
    Round *before = arena_alloc(&scratch, 1, round_size(round));
    while (round->ending == ROUND_GOES_ON) {
        table_ask(&table);
        round_copy(before, round);
        round_tick(round, table.game.claims, table.inputs);
        uint64_t hash = round_hash(round);
        qix_go(table.game, GO_UP, 9); // a wrong guess
        round_copy(round, before);
        round_tick(round, table.game.claims, table.inputs);
        assert_int_equal(round_hash(round), hash);
    }
    assert_true(round->open < 96 * 96 / 2 && round_size(round) < 20 << 10);
}

TEST(the_hash_tells_apart_two_trails_to_one_corner_and_their_land) {
    Qix games[] = {small_game(1), small_game(1)};
    for (int i = 0; i < 2; i++) {
        qix_go(games[i], GO_RIGHT, 2);
        qix_go(games[i], i ? GO_UP : GO_DOWN, 1);
        qix_go(games[i], GO_RIGHT, 1);
        qix_go(games[i], i ? GO_DOWN : GO_UP, 1);
        qix_go(games[i], GO_RIGHT, 1);
    }
    assert_int_not_equal(round_hash(games[0].round), round_hash(games[1].round));
    for (int i = 0; i < 2; i++) {
        qix_go(games[i], GO_UP, 8);
    }
    assert_int_not_equal(games[0].round->land_hash, games[1].round->land_hash);
}

RUN_TESTS(CASE(presses_of_one_tick_enter_in_order_and_a_third_is_dropped),
          CASE(a_held_key_is_one_press_and_does_not_hide_its_opposite), CASE(a_press_straight_back_uses_up_the_step),
          CASE(a_stick_presses_like_a_key), CASE(a_fill_tells_its_cells_box_and_corner_for_one_tick),
          CASE(a_round_turned_half_round_with_seats_swapped_ends_the_same_way),
          CASE(a_round_put_back_from_a_copy_plays_the_same_again),
          CASE(the_hash_tells_apart_two_trails_to_one_corner_and_their_land))
