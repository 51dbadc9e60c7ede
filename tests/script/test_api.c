// Runs the cases in game/scripts, each in a room of its own. A case reaches what no script can, the players' controls
// and the printed state, by logging orders: see game/scripts/kit.js.
#include "package/tape.h"
#include "support/scripted.h"

#include <stdio.h>

enum { MOST_TICKS = 3000 };

typedef struct Trial {
    Room *room;
    Input inputs[MAX_SEATS];
    bool is_done;
    const char *failure;
} Trial;

static const char *after(const char *line, const char *order) {
    return text_starts_with(line, order) ? line + strlen(order) : NULL;
}

static void hold(Trial *trial, const char *controls) {
    Tape tape = tape_parse(&scratch, source_of("hold", quoted("0 %s", controls)), trial->room->options.seats,
                           &(Diagnostics){.arena = &scratch});
    assert_int_equal(tape.lines.count, 1);
    trial->inputs[tape.lines.items[0].seat] = tape.lines.items[0].input;
}

static const char *without_spaces(const char *text) {
    Buffer kept = {.arena = &scratch};
    for (; *text; text++) {
        buffer_format(&kept, "%.*s", *text != ' ', text);
    }
    return buffer_string(&kept);
}

static void expect_state(Trial *trial, const char *part, bool is_wanted) {
    const char *state = scripted_state(trial->room);
    if ((strstr(without_spaces(state), without_spaces(part)) != NULL) != is_wanted) {
        trial->failure = arena_format(&scratch, "%s %s in %s", is_wanted ? "no" : "unwanted", part, state);
    }
}

static void obey_log(Trial *trial) {
    const char *line = NULL;
    for (int i = 0; (line = room_log_line(trial->room, i)); i++) {
        if (after(line, "hold ")) {
            hold(trial, after(line, "hold "));
        } else if (after(line, "shows ") || after(line, "lacks ")) {
            expect_state(trial, line + strlen("shows "), *line == 's');
        }
        trial->is_done |= text_equal(line, "done");
    }
}

// Returns why it failed, or NULL.
static const char *run_case(Cartridge cartridge, int index, const Json *plan) {
    const char *setting = quoted("case=%d", index);
    Options options = {json_member(plan, "scene")->string, (int)json_member(plan, "seats")->number,
                       .difficulty = DIFFICULTY_NORMAL, .view = -1, .settings = {&setting, 1, 1}};
    Arena arena = {0};
    Trial trial = {.room = room_open(&arena, cartridge, &options)};
    obey_log(&trial);
    while (!trial.is_done && !room_outcome(trial.room).over && trial.room->tick < MOST_TICKS) {
        room_step(trial.room, trial.inputs);
        for (int seat = 0; seat < options.seats; seat++) {
            trial.inputs[seat] = input_held(trial.inputs[seat]);
        }
        obey_log(&trial);
    }
    if (!trial.failure && (room_fault(trial.room) || !trial.is_done)) {
        trial.failure =
            arena_format(&scratch, "%s", room_fault(trial.room) ? room_fault(trial.room) : "it did not end\n");
    }
    arena_free(&arena);
    return trial.failure;
}

static void run_suite(const char *name) {
    const Room *list = SCRIPTED(quoted("import {run} from './kit.js'; import './%s.js'; run();", name), .seats = 1);
    int failures = 0;
    assert_null(room_fault(list));
    assert_non_null(room_log_line(list, 0));
    for (int i = 0; room_log_line(list, i); i++) {
        const Json *plan =
            json_parse(&scratch, source_of("plan", room_log_line(list, i)), &(Diagnostics){.arena = &scratch});
        const char *failure = run_case(list->cartridge, i, plan);
        if (failure) {
            fprintf(stderr, "%s: %s\n%s\n", name, json_member(plan, "name")->string, failure);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

#define SUITE(name)       \
    TEST(name) {          \
        run_suite(#name); \
    }

SUITE(actors)
SUITE(characters)
SUITE(contacts)
SUITE(game)
SUITE(language)
SUITE(maps)
SUITE(orders)
SUITE(pieces)
SUITE(scenes)
SUITE(screen)
SUITE(shots)

RUN_TESTS(CASE(actors), CASE(characters), CASE(contacts), CASE(game), CASE(language), CASE(maps), CASE(orders),
          CASE(pieces), CASE(scenes), CASE(screen), CASE(shots))
