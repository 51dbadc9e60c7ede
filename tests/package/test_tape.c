#include "package/tape.h"
#include "support/test.h"

static Input input_at(const char *text, int tick, int seat) {
    Diagnostics diagnostics = {.arena = &scratch};
    Tape tape = tape_parse(&scratch, source_of("t", text), 2, &diagnostics);
    assert_int_equal(diagnostics.list.count, 0);
    Input inputs[MAX_SEATS] = {0};
    for (int t = 0; t <= tick; t++) {
        tape_play(&tape, t, inputs);
    }
    return inputs[seat];
}

TEST(a_line_holds_all_of_a_seats_controls_until_its_next) {
    const char *text = "0 1 up\n3 2 left\n5 1 jump stick=0.5,-1\n9 1 none";
    assert_int_equal(input_at(text, 4, 0).controls, CONTROL_UP);
    assert_int_equal(input_at(text, 8, 0).controls, CONTROL_JUMP);
    assert_int_equal(input_at(text, 8, 0).stick[1], -STICK_STEPS);
    assert_int_equal(input_at(text, 9, 0).stick[0], 0);
    assert_int_equal(input_at(text, 2, 1).controls, 0);
    assert_int_equal(input_at(text, 99, 1).controls, CONTROL_LEFT);
}

TEST(turning_and_joining_act_on_their_own_tick_only) {
    const char *text = "1 1 yaw=-90 join=Ana\n1 1 up aim=1,2,3";
    Input first = input_at(text, 1, 0);
    assert_int_equal(first.controls, CONTROL_UP | CONTROL_AIM | CONTROL_SET_YAW | CONTROL_JOIN);
    assert_int_equal(first.yaw, 270 * ANGLE_STEPS);
    assert_string_equal(first.name, "Ana");
    Input next = input_at(text, 2, 0);
    assert_true(input_equal(&next, &(Input){CONTROL_UP | CONTROL_AIM, .aim = {100, 200, 300}}));
}

TEST(a_tape_as_people_type_it_is_the_clean_one) {
    Input clean = input_at("2 1 up jump stick=0.5,1", 2, 0);
    Input typed = input_at("\xef\xbb\xbf# go\r\n\r\n \t\r\n  02\t1  UP Jump stick = .5 , +1 # now\r\n\r\n", 2, 0);
    assert_true(input_equal(&clean, &typed));
}

TEST(each_fault_has_its_line_and_column) {
    const char *cases[][2] = {
        {"x 1 up", "t:1:1: error: \"x\" is not a tick"},
        {"-1 1 up", "t:1:1:"},
        {"99999999999999999999 1 up", "t:1:1:"},
        {"5 1 up\n4 1 up", "t:2:1: error: tick 4 comes after tick 5"},
        {"0", "t:1:2: error: the seat is missing"},
        {"0 up", "t:1:3: error: \"up\" is not a seat"},
        {"0 0 up", "t:1:3: error: there is no seat 0"},
        {"0 3 up", "t:1:3: error: there is no seat 3"},
        {"0 1 # up", "t:1:5: error: this line has no control"},
        {"0 1 up jmup", "t:1:8: error: unknown control \"jmup\"; did you mean \"jump\"?"},
        {"0 1 up=1", "t:1:7: error: \"up\" takes no value"},
        {"0 1 stick=2,0", "t:1:11: error: write stick=X,Y"},
        {"0 1 stick=0,5,0,5", "t:1:13:"},
        {"0 1 yaw=nan", "t:1:9:"},
        {"0 1 yaw=", "t:1:9:"},
        {"0 1 point=1.5,2", "t:1:11:"},
        {"0 1 \xe9", "[encoding]"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics diagnostics = {.arena = &scratch};
        Buffer printed = {.arena = &scratch};
        tape_parse(&scratch, source_of("t", cases[i][0]), 2, &diagnostics);
        diagnostics_print(&diagnostics, &printed);
        assert_contains(buffer_string(&printed), cases[i][1]);
        assert_int_equal(diagnostics.errors, 1);
    }
}

RUN_TESTS(CASE(a_line_holds_all_of_a_seats_controls_until_its_next),
          CASE(turning_and_joining_act_on_their_own_tick_only), CASE(a_tape_as_people_type_it_is_the_clean_one),
          CASE(each_fault_has_its_line_and_column))
