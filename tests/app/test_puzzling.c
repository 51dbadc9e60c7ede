// A puzzle through the whole app, with each kind of device.
#include "app/driver.h"
#include "puzzle/tableau.h"

static App *open_puzzle(void) {
    use_new_data_folder();
    write_text(data_path("p.json"), quoted("{'formato': 1, 'filas': ['S-+-+-E', '|.|.|.|', '+-*-+-+', '|.|.|.|', "
                                           "'S-+-+-+']}"));
    App *app = open_app();
    drop(app, data_path("p.json"));
    settle(app);
    return app;
}

static const Tableau *tableau_of(const App *app) {
    return app->play.sitting->match->front;
}

// Frames here take next to no time, so the ticks are run by hand.
static const char *path_after_a_while(App *app) {
    for (int i = 0; i < 3; i++) {
        settle(app);
        sitting_run(app->play.sitting, 0.2);
    }
    char text[PATH_TEXT_SIZE];
    path_format(text, &tableau_of(app)->attempt->stroke.path);
    return quoted("%s", text);
}

static void finger(App *app, SDL_EventType type, SDL_FingerID id, double column, double row) {
    Vec3 at = easel_point(&tableau_of(app)->easel, (Vec3){column, row, 0});
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = type,
                                           .fingerID = id,
                                           .x = (float)(at.x / app->shell->frame.width),
                                           .y = (float)(at.y / app->shell->frame.height)}});
}

static void swipe(App *app, double from_column, double from_row, double column, double row) {
    finger(app, SDL_EVENT_FINGER_DOWN, 1, from_column, from_row);
    finger(app, SDL_EVENT_FINGER_MOTION, 1, column, row);
    finger(app, SDL_EVENT_FINGER_UP, 1, column, row);
}

TEST(a_finger_makes_every_gesture_and_a_second_one_does_not_disturb_it) {
    App *app = open_puzzle();
    finger(app, SDL_EVENT_FINGER_DOWN, 1, 0, 2);
    finger(app, SDL_EVENT_FINGER_MOTION, 1, 3, 2);
    finger(app, SDL_EVENT_FINGER_DOWN, 2, 0, 0);
    finger(app, SDL_EVENT_FINGER_UP, 2, 0, 0);
    assert_string_equal(path_after_a_while(app), "0,2:RRR");
    finger(app, SDL_EVENT_FINGER_UP, 1, 1, 2);
    assert_string_equal(path_after_a_while(app), "0,2:R");
    swipe(app, 1, 2, 1, 1);
    swipe(app, 3, 1, 3, 1);
    assert_string_equal(path_after_a_while(app), "0,2:RURR");
    swipe(app, 2, 1, 2, 1);
    assert_string_equal(path_after_a_while(app), "0,2:RUR");
    tap_widget(app, 0);
    assert_string_equal(path_after_a_while(app), "0,2:RURR");
    swipe(app, 3, 1, 3, 0);
    assert_string_equal(path_after_a_while(app), "0,2:RURRU");
    assert_true(app->play.sitting->visit.outcome.won);
    assert_true(app_close(app));
}

TEST(no_tool_is_lit_by_a_mouse_that_was_over_the_menu_before_it) {
    App *app = open_puzzle();
    press(app, SDL_SCANCODE_ESCAPE);
    Rect resume = app->shell->gui.slots[0].pixels;
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_EVENT_MOUSE_MOTION, .x = (float)resume.x + 5, .y = (float)resume.y + 5}});
    settle(app);
    assert_int_equal(app->shell->gui.hovered, 0);
    press(app, SDL_SCANCODE_RETURN);
    assert_true(!app->play.is_paused && app->shell->gui.hovered == -1);
    assert_true(app_close(app));
}

TEST(the_action_key_takes_the_next_start_and_a_click_on_nothing_takes_none) {
    App *app = open_puzzle();
    SDL_Event click = {.button = {.type = SDL_EVENT_MOUSE_BUTTON_DOWN, .button = SDL_BUTTON_LEFT, .down = true}};
    SDL_PushEvent(&click);
    click.button = (SDL_MouseButtonEvent){.type = SDL_EVENT_MOUSE_BUTTON_UP, .button = SDL_BUTTON_LEFT};
    SDL_PushEvent(&click);
    assert_string_equal(path_after_a_while(app), "");
    press(app, SDL_SCANCODE_F);
    assert_string_equal(path_after_a_while(app), "0,0:");
    press(app, SDL_SCANCODE_F);
    assert_string_equal(path_after_a_while(app), "0,2:");
    assert_true(app_close(app));
}

TEST(a_gamepad_draws_undoes_redoes_clears_and_asks_for_a_hint) {
    static const struct {
        SDL_GamepadButton button;
        const char *path;
    } steps[] = {{SDL_GAMEPAD_BUTTON_WEST, "0,0:"},
                 {SDL_GAMEPAD_BUTTON_SOUTH, "0,2:"},
                 {SDL_GAMEPAD_BUTTON_DPAD_UP, "0,2:U"},
                 {SDL_GAMEPAD_BUTTON_DPAD_RIGHT, "0,2:UR"},
                 {SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, "0,2:U"},
                 {SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, "0,2:UR"},
                 {SDL_GAMEPAD_BUTTON_DPAD_LEFT, "0,2:U"},
                 {SDL_GAMEPAD_BUTTON_EAST, ""},
                 {SDL_GAMEPAD_BUTTON_BACK, ""},
                 {SDL_GAMEPAD_BUTTON_NORTH, ""}};
    App *app = open_puzzle();
    SDL_Joystick *pad = SDL_OpenJoystick(attach_gamepad());
    settle(app);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        press_button(app, pad, steps[i].button);
        assert_string_equal(path_after_a_while(app), steps[i].path);
    }
    assert_true(tableau_of(app)->shows_areas && tableau_of(app)->advice.kind == ADVICE_GO_ON);
    assert_true(app_close(app));
}

RUN_TESTS(CASE(a_finger_makes_every_gesture_and_a_second_one_does_not_disturb_it),
          CASE(no_tool_is_lit_by_a_mouse_that_was_over_the_menu_before_it),
          CASE(the_action_key_takes_the_next_start_and_a_click_on_nothing_takes_none),
          CASE(a_gamepad_draws_undoes_redoes_clears_and_asks_for_a_hint))
