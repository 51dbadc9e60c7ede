// The scenes' half of the game table that runs in the room.
#include "base/hash.h"
#include "games/scenes/checks.h"
#include "games/scenes/scenes.h"
#include "games/scenes/sight.h"

typedef struct State {
    Setting setting;
    Level level;
    Goals goals;
    World world;
    Events events;
} State;

static const char *refuse(Arena *arena, const Contents *contents, const Options *options) {
    if (options->scene && names_find(&contents->scene_names, options->scene) < 0) {
        const char *ids[MAX_SCENES + 1] = {0};
        for (int i = 0; i < contents->scenes.count; i++) {
            ids[i] = contents->scenes.items[i].id.text;
        }
        return arena_format(arena, "--scene: this game has no scene \"%s\"; use %s", options->scene,
                            text_list_words(arena, ids));
    }
    return contents->scenes.count == 0 ? "this is a sprite, not a game; give a package's folder or a scene" : NULL;
}

static void *start(Arena *arena, const Contents *contents, const Options *options) {
    int scene =
        options->scene ? names_find(&contents->scene_names, options->scene) : contents->manifest.first_scene.index;
    State *state = ARENA_NEW(arena, State);
    state->setting = (Setting){scene, options->difficulty, options->view, options->seats};
    state->level =
        level_build(arena, &contents->manifest, &contents->scenes.items[scene], options->difficulty, options->view);
    state->goals = goals_find(arena, &state->level);
    state->events.arena = arena;
    world_start(&state->world, &state->level, &state->goals, options->seats);
    return state;
}

static void step(void *opaque, const Input inputs[]) {
    State *state = opaque;
    world_step(&state->world, inputs, &state->events);
}

static uint64_t hash(const void *opaque) {
    const State *state = opaque;
    return hash_int(world_hash(&state->world), state->setting.scene);
}

static Outcome outcome(const void *state) {
    bool won = world_is_won(&((const State *)state)->world);
    return (Outcome){.over = won, .won = won};
}

static void print_player(const World *world, int seat, JsonWriter *writer) {
    const Player *player = &world->players[seat];
    const Avatar *avatar = &player->avatar;
    json_open(writer, NULL, '{');
    json_put_number(writer, "seat", seat + 1);
    if (player->name[0]) {
        json_put_text(writer, "name", player->name);
    }
    json_put_number(writer, "score", player->score);
    json_put_vec3(writer, "position", avatar->walker.feet);
    json_put_vec3(writer, "velocity", walker_velocity(&avatar->walker));
    json_put_bool(writer, "grounded", stance_is_grounded(avatar->walker.stance));
    json_put_bool(writer, "climbing", avatar->walker.stance == STANCE_LADDER);
    json_put_number(writer, "heading", avatar->heading);
    json_put_number(writer, "yaw", (double)avatar->yaw / ANGLE_STEPS);
    json_put_number(writer, "pitch", (double)avatar->pitch / ANGLE_STEPS);
    json_put_text(writer, "view", view_names[view_of(world->level, avatar_view_zone(world->level, avatar))->kind]);
    json_put_text(writer, "spawn", world->level->scene->spawns.items[avatar->spawn].id.text);
    json_close(writer, '}');
}

static void print_pieces(const World *world, JsonWriter *writer) {
    json_open(writer, "pieces", '{');
    for (int i = 0; i < world->level->scene->pieces.count; i++) {
        const Piece *piece = &world->level->scene->pieces.items[i];
        if (piece->id.text && exists_in(piece->difficulties, world->level->difficulty)) {
            json_open(writer, piece->id.text, '{');
            json_put_vec3(writer, "position", world_piece_position(world, i));
            json_put_vec3(writer, "rotation", world_piece_rotation(world, i));
            json_close(writer, '}');
        }
    }
    json_close(writer, '}');
}

static void print_goals(const World *world, JsonWriter *writer) {
    json_open(writer, "goals", '[');
    for (int i = 0; i < world->goals->count; i++) {
        const Goal *goal = &world->goals->items[i];
        int reached = i == world->progress.goal ? world->progress.reached_count : 0;
        json_open(writer, NULL, '{');
        json_put_text(writer, "selector", goal->selector);
        json_put_number(writer, "reached", i < world->progress.goal ? goal->targets : reached);
        json_put_number(writer, "of", goal->targets);
        json_close(writer, '}');
    }
    json_close(writer, ']');
}

static void print_state(const void *state, JsonWriter *writer) {
    const World *world = &((const State *)state)->world;
    json_put_text(writer, "scene", world->level->scene->id.text);
    json_open(writer, "players", '[');
    for (int seat = 0; seat < world->seats; seat++) {
        if (world->players[seat].present) {
            print_player(world, seat, writer);
        }
    }
    json_close(writer, ']');
    print_goals(world, writer);
    print_pieces(world, writer);
}

static void print_thing(const Level *level, Thing thing, JsonWriter *writer) {
    json_put_text(writer, "id", thing_id(level, thing));
    json_open(writer, "tags", '[');
    const NameList *tags = thing_tags(level, thing);
    for (int i = 0; i < tags->count; i++) {
        json_put_text(writer, NULL, tags->items[i].text);
    }
    json_close(writer, ']');
}

static void print_events(const void *opaque, JsonWriter *writer) {
    static const struct {
        const char *type, *cause;
    } printed[] = {
        [HAPPENED_FALL] = {"respawn", "fall"},     [HAPPENED_CRUSH] = {"respawn", "crush"},
        [HAPPENED_HAZARD] = {"respawn", "hazard"}, [HAPPENED_ENTER] = {"enter", NULL},
        [HAPPENED_EXIT] = {"exit", NULL},          [HAPPENED_TOUCH] = {"touch", NULL},
    };
    const State *state = opaque;
    for (int i = 0; i < state->events.list.count; i++) {
        const Event *event = &state->events.list.items[i];
        if (!printed[event->what.kind].type) {
            continue;
        }
        json_open(writer, NULL, '{');
        json_put_number(writer, "tick", state->world.tick - 1);
        json_put_text(writer, "type", printed[event->what.kind].type);
        json_put_number(writer, "seat", event->seat + 1);
        if (printed[event->what.kind].cause) {
            json_put_text(writer, "id", state->level.scene->spawns.items[event->what.amount].id.text);
            json_put_text(writer, "cause", printed[event->what.kind].cause);
        } else {
            print_thing(&state->level, event->what.thing, writer);
        }
        json_close(writer, '}');
    }
}

static void *new_watcher(Arena *arena) {
    return ARENA_NEW(arena, Sight);
}

static void write_changes(const void *opaque, void *watcher, Buffer *out) {
    const State *state = opaque;
    sight_write(out, watcher, &state->setting, &state->world, &state->events);
}

const Rules scene_rules = {
    .check = scenes_check,
    .refuse = refuse,
    .start = start,
    .step = step,
    .hash = hash,
    .outcome = outcome,
    .print_state = print_state,
    .print_events = print_events,
    .new_watcher = new_watcher,
    .write_changes = write_changes,
};
