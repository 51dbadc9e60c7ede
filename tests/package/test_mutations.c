// Whatever `check` accepts, the engine plays and draws; and whatever it is given, it answers.
#include "base/random.h"
#include "package/folder.h"
#include "room/room.h"
#include "support/test.h"

typedef LIST(const Json *) Values;

static void gather(const Json *value, Values *values) {
    LIST_PUSH(&scratch, *values, value);
    for (const Json *child = value->kind >= JSON_ARRAY ? value->first : NULL; child; child = child->next) {
        gather(child, values);
    }
}

// Puts something awkward in the place of one value, or removes it.
static const Source *mutate(const Source *file, Random *random) {
    static const char *const numbers[] = {"0", "-1",  "1e-320", "1e-9",  "0.05", "1",
                                          "3", "179", "4096",   "-4096", "1e6",  "1e300"};
    static const char *const others[] = {"null", "true",   "false", "[]",         "{}", "\"\"",
                                         "[[]]", "[null]", "[{}]",  "{\"a\": 1}", "7"};
    const Json *root = json_parse(&scratch, file, &(Diagnostics){.arena = &scratch});
    if (!root) {
        return file;
    }
    Values values = {0};
    gather(root, &values);
    const Json *victim = values.items[random_below(random, values.count)];
    const Json *donor = values.items[random_below(random, values.count)];
    const char *text = others[random_below(random, COUNT_OF(others))];
    size_t start = victim->start;
    size_t end = victim->end;
    int way = random_below(random, 4);
    if (victim->kind == JSON_NUMBER && way > 0) {
        text = numbers[random_below(random, COUNT_OF(numbers))];
    } else if (way == 1) {
        text = arena_copy(&scratch, file->data + donor->start, donor->end - donor->start);
    } else if (way == 2) {
        text = "";
        start = victim->key ? victim->key_start : start;
        end += file->data[end] == ',';
    }
    return source_of(file->name, arena_format(&scratch, "%.*s%s%s", (int)start, file->data, text, file->data + end));
}

static void play(Cartridge cartridge, int scene, Random *random, Frame *frame) {
    Options options = {cartridge.contents->scenes.items[scene].id.text, cartridge.contents->manifest.seats.min,
                       .difficulty = DIFFICULTY_NORMAL};
    options.view = random_below(random, 2) ? -1 : random_below(random, VIEW_KIND_COUNT);
    Room *room = room_open(&scratch, cartridge, &options);
    room_keep_events(room, &scratch);
    void *front = cartridge.game->front->open(&scratch, cartridge.contents, &room->options);
    Input inputs[MAX_SEATS] = {0};
    for (int tick = 0; tick < 120; tick++) {
        assert_true(cartridge.game->front->advance(front, room_news(room)));
        inputs[0].controls = tick % 20 ? inputs[0].controls : CONTROL_UP | (unsigned)random_below(random, 32);
        room_step(room, inputs);
    }
    Buffer state = {.arena = &scratch};
    room_print(room, &state);
    Diagnostics faults = {.arena = &scratch};
    json_parse(&scratch, source_of("state", state.data), &faults);
    assert_int_equal(faults.errors, 0);

    frame_begin(frame, 320, 200);
    Ui ui = ui_begin(frame, words_load(&scratch, LANGUAGE_PL));
    cartridge.game->front->draw(front, &(Moment){.between = 0.5, .audience = AUDIENCE_PLAYER}, &ui);
    assert_true(isfinite(vec3_length(camera_eye(&frame->viewports[0].camera))));
}

TEST(a_mutated_package_is_refused_with_a_reason_or_plays) {
    Arena lasting = {0};
    Frame frame = {.arena = &lasting, .font = font_open(&lasting)};
    Package sample =
        folder_read(&lasting, REPOSITORY "/tests/samples/package-1", &(Diagnostics){.arena = &lasting}).package;
    int played = 0;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        Random random = {seed};
        Package package = {0};
        for (int i = 0; i < sample.files.count; i++) {
            const Source *file = sample.files.items[i];
            bool changes =
                path_has_extension(file->name, ".json") && random_below(&random, file->size > 1000 ? 2 : 6) == 0;
            package_add(&scratch, &package, changes ? mutate(file, &random) : file);
        }
        Diagnostics diagnostics = {.arena = &scratch};
        Cartridge cartridge = cartridge_load(&scratch, &package, &diagnostics);
        assert_int_equal(cartridge.game == NULL, strstr(report_of(&package), ": error: ") != NULL);
        if (cartridge.game) {
            play(cartridge, (int)(seed % 2), &random, &frame);
            played++;
        }
        arena_free(&scratch);
    }
    arena_free(&lasting);
    assert_between(played, 200, 1300);
}

RUN_TESTS(CASE(a_mutated_package_is_refused_with_a_reason_or_plays))
