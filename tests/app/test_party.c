// A lobby, its devices and its countdown, through the whole app. Qix stands for any party game.
#include "app/driver.h"

static void wait_for_the_round(App *app) {
    for (int frames = 0; app->play.sitting->visit.is_held; frames++) {
        assert_true(frames < 100000 && app->play.sitting->match->room->tick == 0 && app_frame(app));
    }
    settle(app);
}

TEST(a_gamepad_and_keys_join_and_play_and_unplugging_pauses_until_it_is_back) {
    use_new_data_folder();
    App *app = open_app();
    app->shell->gui.reduced_motion = true;
    drop(app, library_find(&scratch, "qix"));
    SDL_JoystickID id = attach_gamepad();
    SDL_Joystick *pad = SDL_OpenJoystick(id);
    settle(app);
    press_button(app, pad, SDL_GAMEPAD_BUTTON_WEST);
    press(app, SDL_SCANCODE_K);
    press_button(app, pad, SDL_GAMEPAD_BUTTON_SOUTH);
    const Sitting *sitting = app->play.sitting;
    assert_true(sitting->visit.is_held && sitting->match->room->options.bots == 0);
    wait_for_the_round(app);

    SDL_CloseJoystick(pad);
    SDL_DetachVirtualJoystick(id);
    press(app, SDL_SCANCODE_J);
    assert_true(app->play.is_paused);
    pad = SDL_OpenJoystick(attach_gamepad());
    settle(app);
    press_button(app, pad, SDL_GAMEPAD_BUTTON_START);
    press_button(app, pad, SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
    sitting_run(app->play.sitting, 0.5);
    Buffer printed = {.arena = &scratch};
    room_print(sitting->match->room, &printed);
    const Json *players =
        json_member(json_parse(&scratch, source_of("", printed.data), &(Diagnostics){.arena = &scratch}), "players");
    assert_true(json_member(json_item(players, 0), "trail")->number > 0);
    assert_true(json_member(json_item(players, 1), "trail")->number > 0);
    assert_true(app_close(app));
}

RUN_TESTS(CASE(a_gamepad_and_keys_join_and_play_and_unplugging_pauses_until_it_is_back))
