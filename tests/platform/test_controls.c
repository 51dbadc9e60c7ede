// Keys as events, and gamepads as SDL's virtual ones.
#include "base/random.h"
#include "platform/legend.h"
#include "platform/virtual_gamepad.h"
#include "support/test.h"

static Controls start(int seats) {
    use_only_virtual_gamepads();
    assert_true(SDL_Init(SDL_INIT_GAMEPAD));
    return (Controls){.keymap = &default_keymap, .seating.seats = seats, .is_playing = true};
}

static void tap(SDL_Scancode key) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_EVENT_KEY_DOWN, .scancode = key, .down = true}});
}

static unsigned commands_of(Controls *controls) {
    Actions actions;
    controls_poll(controls, &actions);
    while (controls->press_count > 0) {
        actions.commands |= controls_next_press(controls).commands;
    }
    return actions.commands;
}

static const char *jump_key(const Controls *controls, int seat) {
    Words words = words_load(&scratch, LANGUAGE_EN);
    return legend_for(controls, controls_device_of(controls, seat), &words, ARENA_NEW(&scratch, LegendText)).jump;
}

static Input next_tick(Controls *controls, int seat) {
    Input inputs[MAX_SEATS];
    commands_of(controls);
    controls_read(controls, inputs);
    return inputs[seat];
}

TEST(a_tap_shorter_than_a_tick_is_held_for_one_and_a_second_is_not_lost) {
    Controls controls = start(1);
    tap(SDL_SCANCODE_SPACE);
    assert_int_equal(next_tick(&controls, 0).controls, CONTROL_JUMP);
    tap(SDL_SCANCODE_SPACE);
    assert_int_equal(next_tick(&controls, 0).controls, 0);
    assert_int_equal(next_tick(&controls, 0).controls, CONTROL_JUMP);
    assert_int_equal(next_tick(&controls, 0).controls, 0);
    SDL_Quit();
}

TEST(edits_keep_their_place_among_the_directions) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_UP, SDL_SCANCODE_Z, SDL_SCANCODE_X, SDL_SCANCODE_LEFT,
                                        SDL_SCANCODE_R};
    static const Control expected[] = {CONTROL_UP, CONTROL_UNDO, CONTROL_REDO, CONTROL_LEFT, CONTROL_RESTART};
    Controls controls = start(1);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        tap(keys[i]);
    }
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_int_equal(next_tick(&controls, 0).controls, expected[i]);
    }
    SDL_Quit();
}

TEST(the_arrows_are_the_second_players_if_there_is_one) {
    for (int seats = 1; seats <= 2; seats++) {
        Controls controls = start(seats);
        tap(SDL_SCANCODE_UP);
        tap(SDL_SCANCODE_J);
        assert_int_equal(next_tick(&controls, seats - 1).controls, CONTROL_UP);
        SDL_Quit();
    }
}

TEST(a_gamepad_takes_the_last_seat_when_it_is_plugged_in_and_gives_it_back) {
    Controls controls = start(2);
    SDL_JoystickID id = attach_gamepad();
    SDL_Joystick *pad = SDL_OpenJoystick(id);
    next_tick(&controls, 1);
    assert_string_equal(jump_key(&controls, 1), "A");
    assert_string_equal(jump_key(&controls, 0), "Space");

    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTX, 3000);
    assert_int_equal(next_tick(&controls, 1).stick[0], 0);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTX, 0);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTY, -32768);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHTX, 32767);
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_SOUTH, true);
    Input input = next_tick(&controls, 1);
    assert_int_equal(input.controls, CONTROL_JUMP);
    assert_int_equal(input.stick[1], STICK_STEPS);
    assert_true(input.yaw < 0);
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_START, true);
    assert_true(commands_of(&controls) & COMMAND_PAUSE);

    SDL_CloseJoystick(pad);
    SDL_DetachVirtualJoystick(id);
    assert_int_equal(next_tick(&controls, 1).controls, 0);
    assert_string_equal(jump_key(&controls, 1), "Enter");
    SDL_Quit();
}

TEST(the_triggers_are_jump_and_action) {
    Controls controls = start(1);
    SDL_Joystick *pad = SDL_OpenJoystick(attach_gamepad());
    next_tick(&controls, 0);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, SDL_JOYSTICK_AXIS_MAX);
    assert_int_equal(next_tick(&controls, 0).controls, CONTROL_ACTION);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, SDL_JOYSTICK_AXIS_MIN);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFT_TRIGGER, SDL_JOYSTICK_AXIS_MAX);
    assert_int_equal(next_tick(&controls, 0).controls, CONTROL_JUMP);
    SDL_Quit();
}

TEST(however_keys_are_mashed_each_seat_gets_its_turns_in_order) {
    Random random = {4};
    Controls controls = start(KEY_SET_COUNT);
    for (int round = 0; round < 300; round++) {
        LIST(uint32_t) due[KEY_SET_COUNT] = {0};
        for (int left = random_below(&random, 9); left > 0; left--) {
            int seat = random_below(&random, KEY_SET_COUNT);
            int key = random_below(&random, KEY_JUMP);
            tap((SDL_Scancode)default_keymap.scancodes[seat * KEY_COUNT + key]);
            LIST_PUSH(&scratch, due[seat], 1U << key);
        }
        Input before[MAX_SEATS] = {0};
        int seen[KEY_SET_COUNT] = {0};
        for (int tick = 0; tick < 17; tick++) {
            Input inputs[MAX_SEATS];
            assert_int_equal(commands_of(&controls) & MENU_COMMANDS, 0);
            controls_read(&controls, inputs);
            for (int seat = 0; seat < KEY_SET_COUNT; seat++) {
                uint32_t pressed = inputs[seat].controls & ~before[seat].controls;
                assert_true(!pressed || (seen[seat] < due[seat].count && pressed == due[seat].items[seen[seat]++]));
                before[seat] = inputs[seat];
            }
        }
        for (int seat = 0; seat < KEY_SET_COUNT; seat++) {
            assert_int_equal(seen[seat], due[seat].count);
        }
    }
    SDL_Quit();
}

TEST(seats_keep_their_own_devices_when_a_gamepad_is_unplugged_and_plugged_in_again) {
    Controls controls = start(3);
    controls.seating =
        (Seating){3, true, .devices = {DEVICE_FIRST_GAMEPAD + 1, DEVICE_FIRST_KEYS + 2, DEVICE_FIRST_GAMEPAD}};
    SDL_JoystickID first = attach_gamepad();
    SDL_Joystick *second = SDL_OpenJoystick(attach_gamepad());
    tap(SDL_SCANCODE_J);
    tap(SDL_SCANCODE_W);
    assert_int_equal(next_tick(&controls, 1).controls, CONTROL_LEFT);

    SDL_SetJoystickVirtualButton(second, SDL_GAMEPAD_BUTTON_DPAD_UP, true);
    SDL_DetachVirtualJoystick(first);
    assert_int_equal(next_tick(&controls, 0).controls, CONTROL_UP);
    assert_null(jump_key(&controls, 2));

    SDL_Joystick *again = SDL_OpenJoystick(attach_gamepad());
    commands_of(&controls);
    SDL_SetJoystickVirtualButton(again, SDL_GAMEPAD_BUTTON_DPAD_DOWN, true);
    assert_int_equal(next_tick(&controls, 2).controls, CONTROL_DOWN);
    SDL_Quit();
}

TEST(a_menu_is_told_whose_press_it_is_and_the_game_never_gets_it) {
    Controls controls = start(1);
    controls_set_playing(&controls, false);
    tap(SDL_SCANCODE_KP_8);
    tap(SDL_SCANCODE_A);
    controls_poll(&controls, &(Actions){0});
    Press press = controls_next_press(&controls);
    assert_true(press.device == DEVICE_FIRST_KEYS + 3 && press.commands == COMMAND_UP);
    controls_set_playing(&controls, true);
    assert_int_equal(next_tick(&controls, 0).controls, 0);
    SDL_Quit();
}

RUN_TESTS(CASE(a_tap_shorter_than_a_tick_is_held_for_one_and_a_second_is_not_lost),
          CASE(edits_keep_their_place_among_the_directions), CASE(the_arrows_are_the_second_players_if_there_is_one),
          CASE(a_gamepad_takes_the_last_seat_when_it_is_plugged_in_and_gives_it_back),
          CASE(the_triggers_are_jump_and_action), CASE(however_keys_are_mashed_each_seat_gets_its_turns_in_order),
          CASE(seats_keep_their_own_devices_when_a_gamepad_is_unplugged_and_plugged_in_again),
          CASE(a_menu_is_told_whose_press_it_is_and_the_game_never_gets_it))
