// The rules of `clasico`, one by one. At SIX cells a second a cell takes ten ticks; at SLOW a chaser all but stands.
#include "support/maze_game.h"

#define SIX "velocidadJugador=6 "
#define SLOW "velocidadPerseguidor=0.1 velocidadAsustado=0.1 "

#define HALL "######################|#P...................#|######################"
#define CROSS "#######|###.###|###.###|#P....#|###.###|#######"

TEST(the_maze_clasico_has_199_dots_and_4_power_ups) {
    Chase *chase = chase_of(laberinto_package(), maze_options(NULL, "", 1));
    const Maze *maze = &chase->course.maze;
    int points = 0;
    for (int i = 0; i < 21 * 19; i++) {
        MazeTile food = chase_food_at(chase, (MazeCell){i % 21, i / 21});
        points += food == MAZE_DOT ? 10 : food == MAZE_POWER_UP ? 50 : 0;
    }
    assert_true(maze->width == 21 && maze->height == 19 && points == 2190);
    assert_contains(printed(chase), quoted("'score':0,'position':[10,13],'heading':null}],'maze':'clasico','level':1,"
                                           "'lives':3,'dots':203,'power':0,'pause':'ready','chasers':[{'letter':'R',"
                                           "'position':[10,7],'heading':null,'mode':'chase'},{'letter':'S'"));
}

TEST(settings_and_options_out_of_range_are_refused) {
    Cartridge cartridge = cartridge_of(maze_package(maze_text(HALL)));
    const char *const cases[][2] = {
        {"velocidadJugador=0.09", "from 0.1 to 30"}, {"velocidadPerseguidor=31", "from 0.1 to 30"},
        {"velocidadAsustado=0", "from 0.1 to 30"},   {"vidas=0", "from 1 to"},
        {"duracionPoder=-1", "from 0 to"},           {"modo=arcada", "arcade"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Options options = maze_options(NULL, cases[i][0], 1);
        assert_contains(cartridge_refuse(&scratch, cartridge, &options), cases[i][1]);
    }
    Options options = maze_options("other", "", 1);
    assert_contains(cartridge_refuse(&scratch, cartridge, &options), "no maze \"other\"; use m");
    options.scene = NULL;
    for (options.view = 0; options.view < VIEW_KIND_COUNT; options.view++) {
        const char *refusal = cartridge_refuse(&scratch, cartridge, &options);
        if (options.view == VIEW_THIRD || options.view == VIEW_SIDE) {
            assert_contains(refusal, "plano, cenital, isometrica or primera");
        } else {
            assert_true(chase_hash(chase_of(cartridge.contents->package, options)) == chase_hash(chase_in(HALL, "")));
        }
    }
}

TEST(play_starts_after_a_second_with_the_direction_pressed_in_it) {
    Chase *chase = chase_under_way(HALL, "", RIGHT);
    assert_spot(player_spot(chase), 1, 1);
    hold(chase, 0, 1);
    assert_spot(player_spot(chase), 1 + 7.0 / 60, 1);
}

TEST(speeds_are_exact_and_remainders_carry_over) {
    const double speeds[] = {0.1, 3.5, 7, 7.123456, 29.9, 30};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        const char *settings = quoted("velocidadJugador=%.6f velocidadPerseguidor=%.6f", speeds[i], speeds[i]);
        Chase *chase =
            chase_under_way("##########|P         |#.########|##########|R         |##########", settings, RIGHT);
        hold(chase, 0, 6000);
        double lap = fmod(speeds[i] * 100 + 0.5, 10) - 0.5;
        assert_spot(player_spot(chase), lap, 1);
        assert_spot(chaser_spot(chase, CHASER_RED), lap, 4);
    }
}

TEST(the_player_turns_when_the_corridor_allows_and_stops_at_a_wall) {
    Chase *chase = chase_under_way(CROSS, SIX, RIGHT);
    hold(chase, 0, 3);
    hold(chase, UP, 1);
    hold(chase, 0, 11);
    assert_spot(player_spot(chase), 2.5, 3);
    hold(chase, 0, 10);
    assert_spot(player_spot(chase), 3, 2.5);
    hold(chase, 0, 100);
    assert_spot(player_spot(chase), 3, 1);
    assert_int_equal(chase->now.player.heading, GO_NOWHERE);
}

TEST(a_press_exactly_at_a_centre_turns_there) {
    Chase *chase = chase_under_way(CROSS, SIX, RIGHT);
    hold(chase, 0, 20);
    hold(chase, DOWN, 1);
    assert_spot(player_spot(chase), 3, 3.1);
}

TEST(turning_back_is_instant_and_keeps_the_cell) {
    Chase *chase = chase_under_way(HALL, SIX, RIGHT);
    hold(chase, 0, 28);
    hold(chase, LEFT, 1);
    assert_spot(player_spot(chase), 3.7, 1);
    assert_cell(chase->now.player.cell, 3, 1);
    assert_int_equal(chase->now.score, 20);
}

TEST(the_last_press_of_a_tick_stands_and_holding_is_not_pressing) {
    Chase *chase = chase_in(CROSS, "");
    const unsigned held[] = {LEFT | RIGHT | UP | DOWN, 0, LEFT | RIGHT | UP, UP, UP | LEFT, UP | LEFT | RIGHT, UP};
    const Direction wanted[] = {GO_DOWN, GO_DOWN, GO_UP, GO_UP, GO_LEFT, GO_RIGHT, GO_RIGHT};
    for (int i = 0; i < COUNT_OF(held); i++) {
        hold(chase, held[i], 1);
        assert_int_equal(chase->now.wanted, wanted[i]);
    }
}

TEST(a_stick_counts_past_half) {
    Chase *chase = chase_in(CROSS, "");
    const int sticks[][2] = {{50, -50}, {51, 0}, {-80, 60}, {60, 80}, {0, -51}};
    const Direction wanted[] = {GO_NOWHERE, GO_RIGHT, GO_LEFT, GO_UP, GO_DOWN};
    for (int i = 0; i < COUNT_OF(sticks); i++) {
        chase_step(chase, &(Input){.stick = {sticks[i][0], sticks[i][1]}});
        assert_int_equal(chase->now.wanted, wanted[i]);
    }
}

TEST(a_door_is_closed_to_the_player_only) {
    Chase *chase = chase_under_way("#######|#.P-R##|#######", "", RIGHT);
    hold_until(chase, 0, INCIDENT_DEATH);
    assert_spot(incident_of(chase, INCIDENT_DEATH)->spot, 2, 1);
}

TEST(tunnels_join_opposite_edges) {
    Chase *chase = chase_under_way("#.###|#.###|.P...|#.###", SIX, LEFT);
    hold(chase, 0, 14);
    assert_spot(player_spot(chase), -0.4, 2);
    hold(chase, 0, 2);
    assert_spot(player_spot(chase), 4.4, 2);
    hold(chase, DOWN, 34 + 20);
    assert_spot(player_spot(chase), 1, 0);
}

TEST(a_dot_is_eaten_at_its_centre_for_10_and_a_power_up_for_50) {
    Chase *chase = chase_under_way("######|#P.o.#|######", SIX, RIGHT);
    assert_int_equal(hold_until(chase, 0, INCIDENT_DOT), 10);
    assert_contains(printed(chase), quoted("{'tick':69,'type':'dot','seat':1,'position':[2,1],'points':10}"));
    assert_int_equal(hold_until(chase, 0, INCIDENT_POWER_UP), 10);
    assert_true(chase->now.score == 60 && chase->now.dots == 1 && !chase->now.won);
    hold_until(chase, 0, INCIDENT_CLEAR);
    assert_true(chase->now.won && chase->now.over);
}

TEST(a_chaser_turns_back_only_in_a_dead_end) {
    Chase *chase = chase_under_way("#######|#  R  #|#######|#.P####|#######", "", 0);
    hold(chase, 0, 20);
    assert_spot(chaser_spot(chase, CHASER_RED), 1, 1);
    hold(chase, 0, 40);
    assert_spot(chaser_spot(chase, CHASER_RED), 5, 1);
    hold(chase, 0, 5);
    assert_spot(chaser_spot(chase, CHASER_RED), 4.5, 1);
}

TEST(a_chaser_takes_the_nearest_exit_and_ties_go_left_right_up_down) {
    static const struct {
        const char *rows;
        Direction taken;
    } cases[] = {
        {"#######|#P.####|### ###|## R ##|### ###|#######", GO_LEFT},
        {"#######|####.P#|### ###|## R ##|### ###|#######", GO_RIGHT},
        {"#######|##.####|#P.# ##|####R #|#### ##|#######", GO_UP},
        {"#######|#### ##|#P.#R##|#### ##|#######", GO_UP},
        {"#######|## R ##|#######|###P.##|#######", GO_LEFT},
        {"#######|### ###|## R ##|### ###|#######|##P.###|#######", GO_DOWN},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Chase *chase = chase_under_way(cases[i].rows, "", 0);
        assert_int_equal(chase->now.chasers[CHASER_RED].runner.heading, GO_NOWHERE);
        hold(chase, 0, 1);
        assert_int_equal(chase->now.chasers[CHASER_RED].runner.heading, cases[i].taken);
    }
}

TEST(each_chaser_has_its_own_target) {
    Chase *chase =
        chase_under_way("##############|#.P..........#|##############|#R#S#I#N##C###|##############", SIX, 0);
    assert_cell(chaser_plan(chase, CHASER_RED).target, 2, 1);
    assert_cell(chaser_plan(chase, CHASER_PINK).target, 2, 1);
    assert_cell(chaser_plan(chase, CHASER_FLANKER).target, 3, -1);
    assert_cell(chaser_plan(chase, CHASER_SHY).target, 2, 1);
    assert_false(chaser_plan(chase, CHASER_ORANGE).has_target);
    hold(chase, RIGHT, 19);
    assert_cell(chaser_plan(chase, CHASER_RED).target, 3, 1);
    assert_cell(chaser_plan(chase, CHASER_PINK).target, 7, 1);
    assert_cell(chaser_plan(chase, CHASER_FLANKER).target, 9, -1);
    assert_cell(chaser_plan(chase, CHASER_SHY).target, 0, 4);

    assert_cell(chaser_plan(chase_in("###########|#P.######C#|###########", ""), CHASER_SHY).target, 1, 1);
    assert_cell(chaser_plan(chase_in("###########|#P.#####C##|###########", ""), CHASER_SHY).target, 0, 2);
    assert_cell(chaser_plan(chase_in("#######|#.P##I#|#######", ""), CHASER_FLANKER).target, -1, 1);
}

TEST(orange_and_the_frightened_pick_at_random) {
    int taken[2][DIRECTIONS] = {0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        const char *text =
            maze_text("###########|#Po.#### ##|####### R #|### #### ##|## N ######|### #######|###########");
        Chase *chase = chase_of(maze_package(text), maze_options(NULL, "", seed));
        hold(chase, 0, READY_TICKS);
        chase->now.power = 100;
        chase->now.chasers[CHASER_RED].frightened = true;
        hold(chase, 0, 1);
        taken[0][chase->now.chasers[CHASER_ORANGE].runner.heading]++;
        taken[1][chase->now.chasers[CHASER_RED].runner.heading]++;
        arena_free(&scratch);
    }
    for (int way = 0; way < DIRECTIONS; way++) {
        assert_in_range(taken[0][way], 70, 130);
        assert_in_range(taken[1][way], 70, 130);
    }
}

TEST(a_power_up_turns_chasers_round_and_slows_them_for_six_seconds) {
    Chase *chase =
        chase_under_way("####################|#Po#################|#.##################|####################|"
                        "#                 R#|####################",
                        "", RIGHT);
    assert_int_equal(hold_until(chase, 0, INCIDENT_POWER_UP), 9);
    assert_spot(chaser_spot(chase, CHASER_RED), 18 - 0.8 + 3.5 / 60, 4);
    assert_contains(printed(chase), quoted("'power':6,"));
    hold(chase, 0, 359);
    assert_int_equal(chaser_conduct(chase, CHASER_RED), CONDUCT_FRIGHTENED);
    hold(chase, 0, 1);
    assert_int_equal(chaser_conduct(chase, CHASER_RED), CONDUCT_CHASE);
}

TEST(a_chaser_turned_round_exactly_at_a_corner_goes_back_the_way_it_came) {
    Chase *chase = chase_under_way("######|#Po.##|######|#  R##|# ####|######", "velocidadJugador=2.9", RIGHT);
    assert_int_equal(hold_until(chase, 0, INCIDENT_POWER_UP), 21);
    assert_spot(chaser_spot(chase, CHASER_RED), 1 + 3.5 / 60, 3);
}

TEST(contact_is_at_seven_tenths_of_a_cell_and_costs_a_life) {
    Chase *chase = chase_under_way("##########|#.P.o   R#|##########", SIX "duracionPoder=0.05", RIGHT);
    hold_until(chase, 0, INCIDENT_DEATH);
    assert_int_equal(incident_of(chase, INCIDENT_DEATH)->chaser, CHASER_RED);
    assert_true(chase->now.lives == 2 && chase->now.dots == 1 && chase->now.score == 60);
    assert_spot(player_spot(chase), 2, 1);
    assert_spot(chaser_spot(chase, CHASER_RED), 8, 1);
    hold(chase, 0, READY_TICKS);
    assert_spot(chaser_spot(chase, CHASER_RED), 8, 1);
    assert_int_equal(hold_until(chase, 0, INCIDENT_DEATH), 53);
    assert_int_equal(hold_until(chase, 0, INCIDENT_DEATH), READY_TICKS + 53);
    assert_true(chase->now.over && !chase->now.won && chase->now.lives == 0);
}

TEST(a_lost_life_clears_the_direction_even_if_it_is_held) {
    Chase *chase = chase_in("########|#.P   R#|########", "");
    hold_until(chase, RIGHT, INCIDENT_DEATH);
    hold(chase, RIGHT, READY_TICKS + 5);
    assert_spot(player_spot(chase), 2, 1);
}

TEST(the_chain_doubles_up_to_1600_and_a_new_power_up_starts_it_again) {
    Chase *chase = chase_under_way("##################|#Po R S N C I  o.#|##################", SIX SLOW, RIGHT);
    const int points[] = {200, 400, 800, 1600, 1600};
    for (int i = 0; i < COUNT_OF(points); i++) {
        hold_until(chase, 0, INCIDENT_CHASER_EATEN);
        assert_int_equal(incident_of(chase, INCIDENT_CHASER_EATEN)->points, points[i]);
    }
    hold_until(chase, 0, INCIDENT_POWER_UP);
    assert_int_equal(chase->now.power, 6 * TICKS_PER_SECOND);
    hold_until(chase, LEFT, INCIDENT_CHASER_EATEN);
    assert_int_equal(chase->now.score, 4600 + 100 + 200);
}

TEST(an_eaten_chaser_waits_a_second_at_its_start_and_is_then_dangerous) {
    Chase *chase = chase_under_way("#######|#.PooR#|#######", SIX SLOW, RIGHT);
    hold_until(chase, 0, INCIDENT_CHASER_EATEN);
    assert_spot(chaser_spot(chase, CHASER_RED), 5, 1);
    assert_int_equal(chaser_conduct(chase, CHASER_RED), CONDUCT_EATEN);
    assert_int_equal(hold_until(chase, 0, INCIDENT_DEATH), TICKS_PER_SECOND);
    assert_true(chase->now.score == 300 && chase->now.power == 0);
}

TEST(a_new_power_up_frightens_a_waiting_chaser_once_its_wait_ends) {
    Chase *chase = chase_under_way("#########|#.Po R o#|#########", SIX SLOW, RIGHT);
    hold_until(chase, 0, INCIDENT_CHASER_EATEN);
    int waited = hold_until(chase, 0, INCIDENT_POWER_UP);
    hold(chase, 0, REST_TICKS - waited - 1);
    assert_int_equal(chaser_conduct(chase, CHASER_RED), CONDUCT_EATEN);
    hold(chase, 0, 1);
    assert_int_equal(chaser_conduct(chase, CHASER_RED), CONDUCT_FRIGHTENED);
}

TEST(on_the_tick_of_a_contact_the_last_dot_wins_and_a_power_up_saves) {
    const char *settings = SIX "velocidadPerseguidor=2.1 velocidadAsustado=2.1";
    Chase *chase = chase_under_way("######|#.P R#|######", settings, RIGHT);
    assert_int_equal(hold_until(chase, 0, INCIDENT_DEATH), 10);
    chase = chase_under_way("######|# P.R#|######", settings, RIGHT);
    assert_int_equal(hold_until(chase, 0, INCIDENT_CLEAR), 10);
    assert_true(chase->now.won && chase->now.lives == 3);
    chase = chase_under_way("######|#.PoR#|######", settings, RIGHT);
    hold_until(chase, 0, INCIDENT_CHASER_EATEN);
    assert_int_equal(chase->now.lives, 3);
}

TEST(the_player_never_slips_through_a_chaser) {
    // Head on: in a corridor, round a corner, and across a tunnel's seam.
    const char *mazes[] = {"##########|#.P     R#|##########", "#######|#.P   #|##### #|#####R#|#######",
                           "#########|  R##.P  |#########"};
    Random random = {5};
    for (int round = 0; round < 600; round++) {
        double player = round % 5 ? random_between(&random, 1, 30) : 30;
        double chaser = round % 7 ? random_between(&random, 1, 30) : 30;
        Chase *chase = chase_under_way(mazes[round % 3],
                                       quoted("velocidadJugador=%f velocidadPerseguidor=%f", player, chaser), RIGHT);
        hold(chase, 0, 1);
        int ticks = 1 + hold_until(chase, DOWN, INCIDENT_DEATH);
        int cells_apart = round % 3 == 0 ? 6 : 5;
        assert_between(ticks, 1, cells_apart * TICKS_PER_SECOND / (player + chaser) + 1);
        arena_free(&scratch);
    }
}

RUN_TESTS(CASE(the_maze_clasico_has_199_dots_and_4_power_ups), CASE(settings_and_options_out_of_range_are_refused),
          CASE(play_starts_after_a_second_with_the_direction_pressed_in_it),
          CASE(speeds_are_exact_and_remainders_carry_over),
          CASE(the_player_turns_when_the_corridor_allows_and_stops_at_a_wall),
          CASE(a_press_exactly_at_a_centre_turns_there), CASE(turning_back_is_instant_and_keeps_the_cell),
          CASE(the_last_press_of_a_tick_stands_and_holding_is_not_pressing), CASE(a_stick_counts_past_half),
          CASE(a_door_is_closed_to_the_player_only), CASE(tunnels_join_opposite_edges),
          CASE(a_dot_is_eaten_at_its_centre_for_10_and_a_power_up_for_50), CASE(a_chaser_turns_back_only_in_a_dead_end),
          CASE(a_chaser_takes_the_nearest_exit_and_ties_go_left_right_up_down), CASE(each_chaser_has_its_own_target),
          CASE(orange_and_the_frightened_pick_at_random),
          CASE(a_power_up_turns_chasers_round_and_slows_them_for_six_seconds),
          CASE(a_chaser_turned_round_exactly_at_a_corner_goes_back_the_way_it_came),
          CASE(contact_is_at_seven_tenths_of_a_cell_and_costs_a_life),
          CASE(a_lost_life_clears_the_direction_even_if_it_is_held),
          CASE(the_chain_doubles_up_to_1600_and_a_new_power_up_starts_it_again),
          CASE(an_eaten_chaser_waits_a_second_at_its_start_and_is_then_dangerous),
          CASE(a_new_power_up_frightens_a_waiting_chaser_once_its_wait_ends),
          CASE(on_the_tick_of_a_contact_the_last_dot_wins_and_a_power_up_saves),
          CASE(the_player_never_slips_through_a_chaser))
