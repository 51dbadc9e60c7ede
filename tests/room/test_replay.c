#include "games/scenes/stream/sight.h"
#include "package/files.h"
#include "room/replay.h"
#include "support/sim.h"

static Input random_input(Random *random, Input last) {
    Input input = input_held(last);
    if (random_below(random, 12) == 0) {
        input.controls = (unsigned)random_below(random, 32);
        input.stick[0] = random_below(random, 201) - 100;
        input.yaw = random_below(random, 2000) - 1000;
    }
    if (random_below(random, 150) == 0) {
        input.controls |= random_below(random, 3) ? CONTROL_JOIN : CONTROL_LEAVE;
        input.name[0] = (char)('a' + random_below(random, 26));
    }
    return input;
}

// Four players at random in a moving clutter of every shape, with zones that change the view.
static Room *open_busy_room(Random *random) {
    const char *clutter = random_clutter(random, true);
    Package *package = package_for((Setup){
        .pieces = ITEMS(clutter, piece("esfera", V(0, 8, 0), V(1, 1, 1), "'solida': false, 'etiquetas': ['c']"),
                        piece("cono", V(0, 99, 0), V(1, 1, 1), "'etiquetas': ['c']")),
        .spawn = V(0, 9, 0),
        .manifest = "'bot': ['#c'], 'ajustes': {'a': 1}",
        .scene = "'zonas': [{'forma': 'esfera', 'posicion': [4, 1, 4], 'tamano': [6, 5, 7], 'vista': 'isometrica'},"
                 "{'forma': 'caja', 'posicion': [-6, 1, 0], 'tamano': [3, 9, 2], 'vista': 'lateral'}]"});
    static const char *settings[] = {"a=2"};
    return room_open(&scratch, cartridge_of(package),
                     &(Options){.seats = 4, .view = -1, .seed = 77, .settings = {settings, 1, 1}});
}

static void step_at_random(Room *room, Random *random) {
    Input inputs[MAX_SEATS] = {0};
    for (int seat = 0; seat < room->options.seats; seat++) {
        inputs[seat] = random_input(random, room->inputs[seat]);
    }
    room_step(room, inputs);
}

static Source *record(uint64_t seed, int ticks, uint64_t *hash) {
    Random random = {seed};
    Room *room = open_busy_room(&random);
    Recording *recording = recording_begin(&scratch, room);
    while (room->tick < ticks) {
        step_at_random(room, &random);
        recording_add(recording, room);
    }
    Buffer bytes = {.arena = &scratch};
    recording_write(recording, room, &bytes);
    *hash = room_hash(room);
    Source *file = source_of("r", bytes.data);
    file->size = bytes.size;
    return file;
}

static Replay read_replay(const Source *file) {
    Replay replay;
    assert_true(replay_read(&scratch, file, &replay, &(Diagnostics){.arena = &scratch}));
    return replay;
}

// Returns the message, or "" if it verifies.
static const char *verify(Replay *replay, uint64_t *hash) {
    Diagnostics diagnostics = {.arena = &scratch};
    Room *room = room_open(&scratch, replay_load(&scratch, replay, &diagnostics), &replay->options);
    bool agrees = replay_verify(replay, room, &diagnostics);
    *hash = room_hash(room);
    return agrees ? "" : diagnostics.list.items[diagnostics.list.count - 1].message;
}

// tools/determinism.sh runs this with each compiler and optimisation level. If a change to the simulation
// changes the hash on purpose, raise SIMULATION_VERSION with it.
TEST(the_same_inputs_give_the_same_hash_everywhere) {
    uint64_t all = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        uint64_t hash = 0;
        record(seed, 900, &hash);
        all = hash_int(all, (int64_t)hash);
    }
    assert_int_equal(SIMULATION_VERSION, 2);
    assert_int_equal(all, 0x4bfd5b930816aa30U);
}

TEST(a_recording_verifies_with_nothing_beside_it) {
    uint64_t recorded = 0;
    uint64_t verified = 0;
    Replay replay = read_replay(record(9, 400, &recorded));
    assert_string_equal(verify(&replay, &verified), "");
    assert_int_equal(verified, recorded);
    assert_int_equal(replay.options.seed, 77);
    assert_string_equal(replay.options.settings.items[0], "a=2");
}

TEST(verifying_names_the_first_tick_that_differs_and_both_versions) {
    uint64_t hash = 0;
    Replay replay = read_replay(record(9, 200, &hash));
    char *hashes = arena_copy(&scratch, replay.hashes.data, replay.hashes.size);
    hashes[2 * 8 + 2 * (77 - 2)] ^= 1;
    replay.hashes.data = hashes;
    assert_string_equal(verify(&replay, &hash), "the game first differs from the recording at tick 77");
    replay.simulation_version = 0;
    assert_contains(verify(&replay, &hash), "simulation version 0, and this is version");
}

TEST(a_replay_that_is_cut_or_changed_anywhere_is_refused) {
    uint64_t hash = 0;
    const Source *whole = record(3, 30, &hash);
    for (size_t at = 0; at < whole->size; at += at < 80 || at + 80 > whole->size ? 1 : 37) {
        Arena arena = {0};
        Diagnostics diagnostics = {.arena = &arena};
        Replay replay;
        assert_false(
            replay_read(&arena, &(Source){"r", "r", arena_copy(&arena, whole->data, at), at}, &replay, &diagnostics));
        assert_contains(diagnostics.list.items[0].message, at == 0 ? "empty" : "cut off");
        char *changed = arena_copy(&arena, whole->data, whole->size);
        changed[at] ^= 0x44;
        assert_false(replay_read(&arena, &(Source){"r", "r", changed, whole->size}, &replay, &diagnostics));
        arena_free(&arena);
    }
}

TEST(a_spectator_who_arrives_late_sees_what_the_others_see) {
    Random random = {11};
    Room *room = open_busy_room(&random);
    const Rules *rules = room->cartridge.game->rules;
    Sight *all_along = ARENA_NEW(&scratch, Sight);
    all_along->arena = &scratch;
    Cues *cues = ARENA_NEW(&scratch, Cues);
    for (int tick = 0; tick < 600; tick++) {
        assert_true(sight_read(room_news(room).changes, room->cartridge.contents, all_along, cues));
        Buffer greeting = {.arena = &scratch};
        rules->write_changes(room->state, rules->new_watcher(&scratch), &greeting);
        Sight *late = ARENA_NEW(&scratch, Sight);
        late->arena = &scratch;
        assert_true(
            sight_read((Cursor){.data = greeting.data, .size = greeting.size}, room->cartridge.contents, late, cues));
        assert_int_equal(late->tick, tick);
        for (int i = 0; i < late->level.props.count; i++) {
            assert_int_equal(late->level.props.items[i].is_hidden, all_along->level.props.items[i].is_hidden);
        }
        for (int seat = 0; seat < 4; seat++) {
            assert_memory_equal(late->players[seat].values, all_along->players[seat].values,
                                sizeof late->players[seat].values);
            assert_string_equal(late->players[seat].name, all_along->players[seat].name);
        }
        step_at_random(room, &random);
    }
    assert_int_equal(all_along->values[SEEN_REACHED], 1);
}

TEST(a_garbled_stream_is_refused_or_drawn) {
    Random random = {12};
    Room *room = open_busy_room(&random);
    const Front *front = room->cartridge.game->front;
    void *stage = front->open(&scratch, room->cartridge.contents, &room->options);
    Frame frame = {.arena = &scratch, .font = font_open(&scratch)};
    Words words = words_load(&scratch, LANGUAGE_EN);
    assert_false(front->advance(stage, (News){0}));
    assert_true(front->advance(stage, room_news(room)));
    int refused = 0;
    for (int tick = 0; tick < 1500; tick++) {
        step_at_random(room, &random);
        int at = random_below(&random, (int)room->changes.size);
        room->changes.data[at] = (char)random_below(&random, 256);
        refused += !front->advance(stage, room_news(room));
        frame_begin(&frame, 64, 64);
        Ui ui = ui_begin(&frame, words);
        front->draw(stage, &(Moment){.between = 1}, &ui);
    }
    assert_between(refused, 100, 1499);
}

TEST(the_sample_of_format_1_is_watched_to_its_end) {
    Diagnostics diagnostics = {.arena = &scratch};
    Replay replay = read_replay(file_read(&scratch, REPOSITORY "/tests/samples/replay-1.replay", 1, &diagnostics));
    const Contents *contents = replay_load(&scratch, &replay, &diagnostics).contents;
    assert_int_equal(diagnostics.list.count, 0);
    Sight *sight = ARENA_NEW(&scratch, Sight);
    sight->arena = &scratch;
    while (cursor_has_more(&replay.changes)) {
        assert_true(sight_read(cursor_block(&replay.changes), contents, sight, ARENA_NEW(&scratch, Cues)));
    }
    assert_int_equal(sight->tick, replay.ticks);
    assert_true(sight->values[SEEN_WON] && sight->level.props.items[9].is_hidden);
    assert_string_equal(sight->players[1].name, "Ícaro");
    assert_near(seen_vector(&sight->players[0], SEEN_X).z, 20.6, 0.06);
    uint64_t hash = 0;
    assert_true(replay.simulation_version != SIMULATION_VERSION || text_equal(verify(&replay, &hash), ""));
}

RUN_TESTS(CASE(the_same_inputs_give_the_same_hash_everywhere), CASE(a_recording_verifies_with_nothing_beside_it),
          CASE(verifying_names_the_first_tick_that_differs_and_both_versions),
          CASE(a_replay_that_is_cut_or_changed_anywhere_is_refused),
          CASE(a_spectator_who_arrives_late_sees_what_the_others_see), CASE(a_garbled_stream_is_refused_or_drawn),
          CASE(the_sample_of_format_1_is_watched_to_its_end))
