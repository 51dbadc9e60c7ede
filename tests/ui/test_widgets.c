#include "base/random.h"
#include "support/test.h"

// A column of settings over two buttons side by side, at one pixel a point.
typedef struct Form {
    Frame frame;
    Words words;
    Gui gui;
    const char *screen;
    bool is_on;
    double level;
    int index;
    int pressed[3];
} Form;

enum { TOGGLE, SLIDER, CHOICE, LEFT_BUTTON, RIGHT_BUTTON };

static void show(Form *form, Actions actions) {
    frame_begin(&form->frame, 800, 640);
    Ui ui = ui_begin(&form->frame, form->words);
    ui.gui = &form->gui;
    gui_begin(&form->gui, &actions, TICK_SECONDS);
    ui_screen(&ui, form->screen, TOGGLE);
    ui_toggle(&ui, (Rect){0, 0, 400, 50}, "Toggle", &form->is_on);
    ui_slider(&ui, (Rect){0, 100, 400, 50}, "Slider", &form->level);
    ui_choice(&ui, (Rect){0, 200, 400, 50}, "Choice", "Value", &form->index, 3);
    form->pressed[0] += ui_button(&ui, (Rect){0, 300, 190, 50}, ICON_PLAY, "Left");
    form->pressed[1] += ui_back_button(&ui, (Rect){200, 300, 200, 50});
    form->pressed[2] += ui_icon_button(&ui, (Rect){0, 400, 50, 50}, ICON_PAUSE, false, WIDGET_POINTER_ONLY);
}

static Form *open_form(void) {
    Form *form = ARENA_NEW(&scratch, Form);
    *form = (Form){{.arena = &scratch, .font = font_open(&scratch)},
                   words_load(&scratch, LANGUAGE_EN),
                   .screen = "a",
                   .level = 0.5};
    show(form, (Actions){0});
    return form;
}

static void command(Form *form, unsigned commands) {
    show(form, (Actions){.commands = commands});
}

static void touch(Form *form, TouchPhase phase, int finger, double x, double y) {
    show(form, (Actions){0, .touches = {{phase, finger, x, y}}, 1});
}

static void tap(Form *form, int finger, double x, double y) {
    show(form, (Actions){0, .touches = {{TOUCH_DOWN, finger, x, y}, {TOUCH_UP, finger, x, y}}, 2});
}

TEST(directions_move_the_focus_to_the_nearest_widget_and_round_the_edge) {
    static const struct {
        Command command;
        int focus;
    } steps[] = {{COMMAND_DOWN, SLIDER},      {COMMAND_DOWN, CHOICE},       {COMMAND_DOWN, RIGHT_BUTTON},
                 {COMMAND_LEFT, LEFT_BUTTON}, {COMMAND_LEFT, RIGHT_BUTTON}, {COMMAND_DOWN, TOGGLE},
                 {COMMAND_UP, RIGHT_BUTTON}};
    Form *form = open_form();
    for (int i = 0; i < COUNT_OF(steps); i++) {
        command(form, steps[i].command);
        assert_int_equal(form->gui.focus, steps[i].focus);
    }
}

TEST(keys_change_every_kind_of_widget) {
    Form *form = open_form();
    command(form, COMMAND_ACCEPT);
    assert_true(form->is_on);
    command(form, COMMAND_DOWN);
    for (int i = 0; i < 7; i++) {
        command(form, COMMAND_RIGHT);
    }
    command(form, COMMAND_LEFT);
    assert_near(form->level, 0.9, 1e-9);
    command(form, COMMAND_DOWN);
    command(form, COMMAND_LEFT);
    assert_int_equal(form->index, 2);
    command(form, COMMAND_BACK);
    assert_int_equal(form->pressed[1], 1);
}

TEST(the_mouse_and_a_finger_change_every_kind_of_widget) {
    for (int finger = MOUSE_FINGER; finger < 2; finger++) {
        Form *form = open_form();
        tap(form, finger, 20, 20);
        touch(form, TOUCH_DOWN, finger, 300, 120);
        touch(form, TOUCH_MOVE, finger, 700, 500);
        touch(form, TOUCH_UP, finger, 700, 500);
        tap(form, finger, 185, 220);
        tap(form, finger, 20, 420);
        assert_true(form->is_on && form->level == 1 && form->index == 2 && form->pressed[2] == 1);
        assert_int_equal(form->gui.focus, CHOICE);
    }
}

TEST(sliding_off_a_button_takes_the_press_back) {
    Form *form = open_form();
    touch(form, TOUCH_DOWN, 1, 20, 320);
    touch(form, TOUCH_UP, 1, 220, 320);
    assert_true(form->pressed[0] == 0 && form->pressed[1] == 0);
}

TEST(only_the_touches_that_no_widget_took_are_left_for_the_game) {
    Form *form = open_form();
    show(form, (Actions){0,
                         .touches = {{TOUCH_DOWN, 1, 20, 420},
                                     {TOUCH_DOWN, 2, 600, 420},
                                     {TOUCH_MOVE, 1, 600, 0},
                                     {TOUCH_MOVE, 2, 20, 420}},
                         4});
    assert_int_equal(form->gui.actions.touch_count, 2);
    assert_true(form->gui.actions.touches[0].finger == 2 && form->gui.actions.touches[1].finger == 2);
}

TEST(a_screen_takes_no_input_before_it_has_been_seen) {
    Form *form = open_form();
    command(form, COMMAND_DOWN);
    form->screen = "b";
    show(form,
         (Actions){COMMAND_ACCEPT | COMMAND_BACK, .touches = {{TOUCH_DOWN, 0, 20, 20}, {TOUCH_UP, 0, 20, 20}}, 2});
    assert_true(!form->is_on && form->pressed[1] == 0 && form->gui.focus == TOGGLE);
    assert_int_equal(form->gui.given, COMMAND_ACCEPT | COMMAND_BACK);
}

TEST(after_any_input_the_screen_comes_to_rest_with_its_values_in_range) {
    Random random = {3};
    Form *form = open_form();
    for (int round = 0; round < 40; round++) {
        form->gui.reduced_motion = round % 4 == 0;
        for (int i = 0; i < 25; i++) {
            Vec3 at = random_in_box(&random, (Box){{-50, -50, 0}, {500, 500, 2}});
            TouchPhase phase = (TouchPhase)random_below(&random, 4);
            show(form, (Actions){1U << random_below(&random, 6), .touches = {{phase, (int)at.z, at.x, at.y}}, 1});
        }
        int frames = 0;
        for (; form->gui.is_moving; frames++) {
            assert_true(frames < TICKS_PER_SECOND);
            command(form, 0);
        }
        assert_true(!form->gui.reduced_motion || frames <= 1);
        assert_between(form->level, 0, 1);
        assert_between(form->index, 0, 2);
        assert_between(form->gui.focus, TOGGLE, RIGHT_BUTTON);
    }
}

TEST(a_hover_does_not_pass_to_a_widget_that_takes_its_number) {
    Form *form = open_form();
    touch(form, TOUCH_HOVER, MOUSE_FINGER, 10, 10);
    Ui ui = ui_begin(&form->frame, form->words);
    ui.gui = &form->gui;
    gui_begin(&form->gui, &(Actions){0}, TICK_SECONDS);
    Widget widget = ui_widget(&ui, (Rect){700, 0, 50, 50}, WIDGET_POINTER_ONLY);
    assert_true(!widget.is_focused && widget.glow == 0);
}

RUN_TESTS(CASE(a_hover_does_not_pass_to_a_widget_that_takes_its_number),
          CASE(directions_move_the_focus_to_the_nearest_widget_and_round_the_edge),
          CASE(keys_change_every_kind_of_widget), CASE(the_mouse_and_a_finger_change_every_kind_of_widget),
          CASE(sliding_off_a_button_takes_the_press_back),
          CASE(only_the_touches_that_no_widget_took_are_left_for_the_game),
          CASE(a_screen_takes_no_input_before_it_has_been_seen),
          CASE(after_any_input_the_screen_comes_to_rest_with_its_values_in_range))
