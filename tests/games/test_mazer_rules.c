// Every gesture, from a seat's inputs; and the bot.
#include "package/files.h"
#include "package/puzzle_reader.h"
#include "package/tape.h"
#include "puzzle/attempt.h"
#include "puzzle/solver.h"
#include "room/bots.h"
#include "room/replay.h"
#include "support/random_puzzle.h"
#include "support/test.h"

#define OPEN "'+-+-+-E', '|.|.|.|', '+-+-+x+', '|.|.|.|', 'S-+-+-+'"
#define TWO_STARTS "'+-+-+-E', '|.|.|.|', 'S-+-+-+', '|.|.|.|', '+-+-S-+'"

static Room *room_of(const char *puzzle) {
    Package *package =
        PACKAGE("juego.json", "{'formato': 1, 'id': 'm', 'reglas': 'mazer'}", "acertijos/p.json", puzzle);
    return room_open(&scratch, cartridge_of(package), &(Options){.seats = 1, .view = -1});
}

// A tick for each word: a tape's control, "2,1" for the pointer there, or "." for nothing held.
static const Attempt *play(const char *rows, const char *words) {
    Room *room = room_of(arena_format(&scratch, "{'formato': 1, 'filas': [%s]}", rows));
    Buffer lines = {.arena = &scratch};
    int ticks = 0;
    for (const char *word = words; *word; word += strspn(word, " ")) {
        int length = (int)strcspn(word, " ");
        buffer_format(&lines, "%d 1 %s%.*s\n", ticks++,
                      *word == '.'     ? "none"
                      : word[1] == ',' ? "point="
                                       : "",
                      *word == '.' ? 0 : length, word);
        word += length;
    }
    Diagnostics faults = {.arena = &scratch};
    Tape tape = tape_parse(&scratch, source_of("tape", lines.data), 1, &faults);
    assert_int_equal(faults.errors, 0);
    Input inputs[MAX_SEATS] = {0};
    while (room->tick < ticks) {
        tape_play(&tape, room->tick, inputs);
        room_step(room, inputs);
    }
    return room->state;
}

static void assert_draws(const char *rows, const char *words, const char *expected) {
    char text[PATH_TEXT_SIZE];
    path_format(text, &play(rows, words)->stroke.path);
    if (!text_equal(text, expected)) {
        fail_msg("%s drew \"%s\", not \"%s\"", words, text, expected);
    }
}

TEST(a_drag_extends_and_erases_and_goes_on_after_letting_go) {
    assert_draws(OPEN, "1,1", "");
    assert_draws(OPEN, "1,1 0,2", "0,2:");
    assert_draws(OPEN, "0,2 1,2 1,1 2,1 .", "0,2:RUR");
    assert_draws(OPEN, "0,2 3,2 3,1", "0,2:RRRU");
    assert_draws(OPEN, "0,2 1,2 1,1 1,2", "0,2:R");
    assert_draws(OPEN, "0,2 3,2 1,2", "0,2:R");
    assert_draws(OPEN, "0,2 1,2 . 1,2 1,1", "0,2:RU");
}

TEST(a_drag_neither_crosses_nor_cuts_the_path_nor_passes_a_break) {
    assert_draws(OPEN, "0,2 1,2 1,1 0,1 0,2", "0,2:RUL");
    assert_draws(OPEN, "0,2 2,2 2,1 1,2", "0,2:RRU");
    assert_draws(OPEN, "0,2 0,1 3,1", "0,2:URR");
    assert_draws(OPEN, "0,2 9,2", "0,2:RRR");
    assert_draws(TWO_STARTS, "0,1 2,1 2,2 3,2", "0,1:RRDR");
}

TEST(a_click_extends_in_a_line_retreats_or_takes_another_start) {
    assert_draws(OPEN, "2,2", "0,2:RR");
    assert_draws(OPEN, "2,2 . 2,0", "0,2:RRUU");
    assert_draws(OPEN, "2,2 . 1,1", "0,2:RR");
    assert_draws(OPEN, "2,2 . 2,0 . 1,2", "0,2:R");
    assert_draws(OPEN, "2,2 . 2,0 . 0,2", "0,2:");
    assert_draws(TWO_STARTS, "0,1 1,1 . 2,2", "2,2:");
    assert_draws(TWO_STARTS, "0,1 . 2,0", "2,2:UU");
    assert_draws(TWO_STARTS, "2,1", "2,2:U");
}

TEST(keys_move_a_junction_a_press) {
    assert_draws(OPEN, "right right right", "0,2:R");
    assert_draws(OPEN, "right . right up down", "0,2:RR");
    assert_draws(OPEN, "down", "0,2:");
    assert_draws(OPEN, "up right . right . right", "0,2:URR");
    assert_draws(OPEN, "stick=1,0.2 stick=0.9,0 stick=0,1", "0,2:RU");
    assert_draws(TWO_STARTS, "action", "0,1:");
    assert_draws(TWO_STARTS, "action . jump", "2,2:");
    assert_draws(TWO_STARTS, "action . action . action", "0,1:");
    assert_draws(TWO_STARTS, "action up action", "0,1:U");
}

TEST(a_drag_a_key_and_a_restart_are_each_one_step_to_undo) {
    assert_draws(OPEN, "0,2 1,2 1,1 . undo", "");
    assert_draws(OPEN, "0,2 1,2 1,1 . right undo", "0,2:RU");
    assert_draws(OPEN, "0,2 1,2 1,1 . right undo . undo . undo redo", "0,2:RU");
    assert_draws(OPEN, "0,2 1,2 undo redo", "0,2:R");
    assert_draws(OPEN, "right up restart", "");
    assert_draws(OPEN, "right up restart undo", "0,2:RU");
    assert_draws(OPEN, "right up undo right redo", "0,2:RR");
    assert_draws(OPEN, "right up undo 1,2 . redo", "0,2:RU");
}

TEST(only_the_oldest_steps_are_forgotten) {
    Buffer words = {.arena = &scratch};
    for (int i = 0; i < 2 * MOST_UNDOS; i++) {
        buffer_text(&words, i < MOST_UNDOS ? "right left " : "undo . ");
    }
    const Stroke *stroke = &play(OPEN, words.data)->stroke;
    assert_true(!stroke_can_undo(stroke) && stroke_can_redo(stroke));
    assert_int_equal(stroke->redos, MOST_UNDOS);
    assert_int_equal(stroke->path.length, 2);
}

TEST(a_path_is_judged_at_a_goal_and_a_drag_may_pass_through_one) {
    const Attempt *attempt = play("'S-E-*-E'", "0,0 1,0");
    assert_true(attempt->verdict.count == 1 && !attempt->verdict.is_solved && !attempt->is_over);
    assert_int_equal(play("'S-E-*-E'", "0,0 1,0 2,0")->verdict.count, 0);
    assert_true(play("'S-E-*-E'", "0,0 1,0 2,0 3,0")->is_over);

    attempt = play("'S-E-+-E'", "0,0 1,0");
    assert_true(attempt->verdict.is_solved && !attempt->is_over);
    assert_false(play("'S-E-+-E'", "0,0 1,0 2,0")->verdict.is_solved);
    assert_true(play("'S-E-+-E'", "0,0 1,0 .")->is_over);
    assert_draws("'S-E-+-E'", "right left", "0,0:R");
}

static Input random_input(Random *random, const Input *last) {
    static const unsigned controls[] = {
        0, CONTROL_LEFT, CONTROL_RIGHT, CONTROL_UP, CONTROL_DOWN, CONTROL_ACTION, CONTROL_UNDO, CONTROL_REDO};
    Input input = *last;
    input.controls = controls[random_below(random, COUNT_OF(controls))];
    input.controls = random_below(random, 2) ? CONTROL_POINT : input.controls;
    input.controls = random_below(random, 30) ? input.controls : (unsigned)random_below(random, 2 * CONTROL_POINT);
    int axis = random_below(random, 2);
    input.point[axis] = random_below(random, 8) - 1;
    return input;
}

TEST(any_inputs_leave_a_legal_path_that_undo_and_redo_bring_back) {
    Random random = {1};
    uint64_t hash = 0;
    Puzzle puzzle;
    assert_true(puzzle_read(&scratch, &puzzle, file_read(&scratch, REPOSITORY "/tests/samples/puzzle-1.json", 1, NULL),
                            &(Diagnostics){.arena = &scratch}));
    for (int round = 0; round < 200; round++) {
        Attempt attempt = {.puzzle = &puzzle};
        Input input = {0};
        for (int tick = 0; tick < 200; tick++) {
            input = random_input(&random, &input);
            attempt_step(&attempt, &input);
            hash = hash_int(hash, (int64_t)attempt_hash(&attempt));
            Path legal = {0};
            for (int i = 0; i < attempt.stroke.path.length; i++) {
                assert_true(path_extend(&puzzle, &legal, attempt.stroke.path.junctions[i]));
            }
            Stroke copy = attempt.stroke;
            stroke_step(&copy, &puzzle, &(Input){0});
            bool can_undo = stroke_can_undo(&copy);
            assert_int_equal(stroke_step(&copy, &puzzle, &(Input){.controls = CONTROL_UNDO}), can_undo);
            stroke_step(&copy, &puzzle, &(Input){.controls = can_undo ? CONTROL_REDO : 0});
            assert_true(path_equal(&copy.path, &legal));
        }
    }
    // If this changes on purpose, raise SIMULATION_VERSION with it.
    assert_int_equal(hash, 0xc75f6ea1fb7595b0U);
}

TEST(the_bot_wins_exactly_the_puzzles_that_have_a_solution_from_any_path) {
    Random random = {3};
    int wins = 0;
    for (int i = 0; i < 300; i++) {
        Puzzle puzzle;
        puzzle_make_valid(&puzzle, &random, 1 + i % 4, 1 + i / 4 % 4);
        Buffer text = {.arena = &scratch};
        puzzle_write(&text, &puzzle);
        Room *room = room_of(text.data);
        ((Attempt *)room->state)->stroke.path = i % 2 ? random_walk(&puzzle, &random, 4) : (Path){0};
        Bots bots = {0};
        bots_seat(&bots, &scratch, room, 0, DIFFICULTY_NORMAL);
        while (room->tick < 1000 && !room_outcome(room).over && !bots_excuse(&bots, room, 0)) {
            Input inputs[MAX_SEATS] = {0};
            bots_play(&bots, room, inputs);
            room_step(room, inputs);
        }
        Census *census = census_open(&puzzle);
        while (census_run(census, 100000) == JOB_WORKING) {
        }
        assert_int_equal(room_outcome(room).won, census_result(census) > 0);
        assert_int_equal(room_outcome(room).won, !bots_excuse(&bots, room, 0));
        wins += room_outcome(room).won;
        census_close(census);
        bots_close(&bots, room);
    }
    assert_between(wins, 30, 299);
}

TEST(the_recorded_sample_verifies) {
    Diagnostics diagnostics = {.arena = &scratch};
    Replay replay;
    const Source *file = file_read(&scratch, REPOSITORY "/tests/samples/mazer-1.replay", 1, &diagnostics);
    assert_true(file && replay_read(&scratch, file, &replay, &diagnostics));
    Room *room = room_open(&scratch, replay_load(&scratch, &replay, &diagnostics), &replay.options);
    assert_true(replay_verify(&replay, room, &diagnostics));
    assert_true(room_outcome(room).won);
}

RUN_TESTS(CASE(a_drag_extends_and_erases_and_goes_on_after_letting_go),
          CASE(a_drag_neither_crosses_nor_cuts_the_path_nor_passes_a_break),
          CASE(a_click_extends_in_a_line_retreats_or_takes_another_start), CASE(keys_move_a_junction_a_press),
          CASE(a_drag_a_key_and_a_restart_are_each_one_step_to_undo), CASE(only_the_oldest_steps_are_forgotten),
          CASE(a_path_is_judged_at_a_goal_and_a_drag_may_pass_through_one),
          CASE(any_inputs_leave_a_legal_path_that_undo_and_redo_bring_back),
          CASE(the_bot_wins_exactly_the_puzzles_that_have_a_solution_from_any_path), CASE(the_recorded_sample_verifies))
