#include "games/scenes/sight.h"

#include <limits.h>

// A reader skips the records that it does not know, and what follows the part of one that it does.
typedef enum Record { RECORD_SCENE = 1, RECORD_GAME, RECORD_PLAYER, RECORD_NAME, RECORD_PIECE, RECORD_CUE } Record;

enum { PIECE_HIDDEN = 1 };
static const int64_t LARGEST_VALUE = (int64_t)1 << 52;

static size_t begin_record(Buffer *out, Record record) {
    buffer_unsigned(out, record);
    return out->size;
}

static void write_values(Buffer *out, int64_t told[], const int64_t now[], int count) {
    uint64_t changed = 0;
    for (int i = 0; i < count; i++) {
        changed |= (uint64_t)(told[i] != now[i]) << i;
    }
    buffer_unsigned(out, changed);
    for (int i = 0; i < count; i++) {
        if (told[i] != now[i]) {
            buffer_signed(out, now[i] - told[i]);
            told[i] = now[i];
        }
    }
}

static void read_values(Cursor *record, int64_t values[], int count) {
    uint64_t changed = cursor_unsigned(record, UINT64_MAX);
    for (int i = 0; i < count; i++) {
        if (changed >> i & 1) {
            values[i] += cursor_signed(record, -LARGEST_VALUE - values[i], LARGEST_VALUE - values[i]);
        }
    }
}

static void quantise(int64_t values[3], Vec3 v) {
    for (int axis = 0; axis < 3; axis++) {
        values[axis] = (int64_t)floor(vec3_get(v, (Axis)axis) * SIGHT_STEPS + 0.5);
    }
}

static Vec3 dequantise(const int64_t values[3]) {
    return vec3_scale((Vec3){(double)values[0], (double)values[1], (double)values[2]}, 1.0 / SIGHT_STEPS);
}

Vec3 seen_vector(const SeenPlayer *player, PlayerValue first) {
    return dequantise(&player->values[first]);
}

double seen_angle(const SeenPlayer *player, PlayerValue value) {
    return (double)player->values[value] / ANGLE_STEPS;
}

static void write_player(Buffer *out, SeenPlayer *told, const World *world, int seat) {
    const Character *player = &world->players[seat];
    const Avatar *avatar = &player->avatar;
    int64_t now[PLAYER_VALUE_COUNT] = {
        [SEEN_YAW] = avatar->yaw,
        [SEEN_PITCH] = avatar->pitch,
        [SEEN_HEADING] = round_to_int(avatar->heading * ANGLE_STEPS),
        [SEEN_STANCE] = avatar->walker.stance,
        [SEEN_GROUND] = 1 + collider_fixture(avatar->walker.ground),
        [SEEN_VIEW_ZONE] = 1 + avatar_view_zone(world->level, avatar),
        [SEEN_SPAWN] = avatar->spawn,
        [SEEN_SCORE] = (int64_t)player->score,
        [SEEN_PRESENT] = player->present,
    };
    quantise(&now[SEEN_X], avatar->walker.feet);
    quantise(&now[SEEN_VELOCITY_X], walker_velocity(&avatar->walker));
    if (memcmp(now, told->values, sizeof now) != 0) {
        size_t start = begin_record(out, RECORD_PLAYER);
        buffer_unsigned(out, (uint64_t)seat);
        write_values(out, told->values, now, PLAYER_VALUE_COUNT);
        buffer_close_block(out, start);
    }
    if (!text_equal(told->name, player->name)) {
        memcpy(told->name, player->name, sizeof told->name);
        size_t start = begin_record(out, RECORD_NAME);
        buffer_unsigned(out, (uint64_t)seat);
        buffer_block(out, player->name, strlen(player->name));
        buffer_close_block(out, start);
    }
}

static void write_pieces(Buffer *out, Sight *told, const World *world) {
    for (int piece = 0; piece < world->level->scene->pieces.count; piece++) {
        if (world->level->props.items[piece].is_hidden != sight_hides(told, piece)) {
            size_t start = begin_record(out, RECORD_PIECE);
            buffer_unsigned(out, (uint64_t)piece);
            buffer_unsigned(out, sight_hides(told, piece) ? 0 : PIECE_HIDDEN);
            buffer_close_block(out, start);
            told->hidden[piece / 8] ^= (uint8_t)(1 << piece % 8);
        }
    }
}

static void write_cue(Buffer *out, const Event *event) {
    int64_t where[3];
    quantise(where, event->what.where);
    size_t start = begin_record(out, RECORD_CUE);
    buffer_unsigned(out, event->what.kind);
    buffer_unsigned(out, (uint64_t)event->seat);
    buffer_signed(out, 1 + collider_fixture(event->what.thing));
    buffer_signed(out, event->what.amount);
    write_values(out, (int64_t[3]){0}, where, 3);
    buffer_close_block(out, start);
}

void sight_write(Buffer *out, Sight *told, const Setting *setting, const World *world) {
    buffer_unsigned(out, (uint64_t)(world->tick - told->tick));
    bool was_watching = told->scenes_begun > 0;
    if (!was_watching) {
        *told = (Sight){.scenes_begun = 1, .setting = *setting};
        size_t start = begin_record(out, RECORD_SCENE);
        buffer_unsigned(out, (uint64_t)setting->scene);
        buffer_unsigned(out, setting->difficulty);
        buffer_signed(out, setting->view);
        buffer_unsigned(out, (uint64_t)setting->seats);
        buffer_unsigned(out, (uint64_t)world->tick);
        buffer_close_block(out, start);
    }
    told->tick = world->tick;

    int64_t now[] = {world->progress.goal,
                     world->progress.goal < world->goals.count ? world->goals.items[world->progress.goal].reached : 0,
                     world->ending.over, world->ending.won};
    if (memcmp(now, told->values, sizeof now) != 0) {
        size_t start = begin_record(out, RECORD_GAME);
        write_values(out, told->values, now, GAME_VALUE_COUNT);
        buffer_close_block(out, start);
    }
    for (int seat = 0; seat < world->seats; seat++) {
        write_player(out, &told->players[seat], world, seat);
    }
    write_pieces(out, told, world);
    for (int i = 0; i < world->events.count && was_watching; i++) {
        if (world->events.items[i].what.kind <= HAPPENED_GOAL && world->events.items[i].seat != NO_SEAT) {
            write_cue(out, &world->events.items[i]);
        }
    }
}

static void read_scene(Cursor *record, const Contents *contents, Sight *sight) {
    *sight = (Sight){.scenes_begun = sight->scenes_begun + 1};
    sight->setting.scene = (int)cursor_unsigned(record, (uint64_t)contents->scenes.count - 1);
    sight->setting.difficulty = (Difficulty)cursor_unsigned(record, DIFFICULTY_COUNT - 1);
    sight->setting.view = (int)cursor_signed(record, -1, VIEW_KIND_COUNT - 1);
    sight->setting.seats = (int)cursor_unsigned(record, MAX_SEATS);
    sight->tick = (int)cursor_unsigned(record, INT_MAX);
}

static bool is_within(int64_t value, int64_t low, int64_t high) {
    return value >= low && value <= high;
}

static void read_player(Cursor *record, const Scene *scene, Sight *sight) {
    int64_t *values = sight->players[cursor_unsigned(record, MAX_SEATS - 1)].values;
    read_values(record, values, PLAYER_VALUE_COUNT);
    int64_t zone = values[SEEN_VIEW_ZONE] - 1;
    bool has_view =
        zone == -1 || (is_within(zone, 0, scene->zones.count - 1) && scene->zones.items[zone].view.kind >= 0);
    record->failed |= !has_view || !is_within(values[SEEN_STANCE], 0, STANCE_COUNT - 1) ||
                      !is_within(values[SEEN_GROUND], 0, scene->pieces.count) ||
                      !is_within(values[SEEN_SPAWN], 0, scene->spawns.count - 1);
}

static void read_piece(Cursor *record, Sight *sight) {
    uint64_t piece = cursor_unsigned(record, MAX_PIECES - 1);
    bool hidden = cursor_unsigned(record, UINT64_MAX) & PIECE_HIDDEN;
    sight->hidden[piece / 8] ^= (uint8_t)((hidden != sight_hides(sight, (int)piece)) << piece % 8);
}

static void read_cue(Cursor *record, const Scene *scene, Cues *cues) {
    uint64_t kind = cursor_unsigned(record, UINT64_MAX);
    Event cue = {.seat = (int)cursor_unsigned(record, MAX_SEATS - 1)};
    cue.what.thing = (Thing)cursor_signed(record, 0, scene->pieces.count);
    cue.what.amount = (int)cursor_signed(record, 0, INT_MAX);
    int64_t where[3] = {0};
    read_values(record, where, 3);
    cue.what.where = dequantise(where);
    if (kind <= HAPPENED_GOAL && cues->count < MAX_CUES) {
        cue.what.kind = (HappeningKind)kind;
        cues->items[cues->count++] = cue;
    }
}

bool sight_read(Cursor message, const Contents *contents, Sight *sight, Cues *cues) {
    cues->count = 0;
    sight->tick += (int)cursor_unsigned(&message, (uint64_t)(INT_MAX - sight->tick));
    while (cursor_has_more(&message)) {
        uint64_t kind = cursor_unsigned(&message, UINT64_MAX);
        Cursor record = cursor_block(&message);
        const Scene *scene = &contents->scenes.items[sight->setting.scene];
        if (kind == RECORD_SCENE) {
            read_scene(&record, contents, sight);
            cues->count = 0;
        } else if (kind == RECORD_GAME) {
            read_values(&record, sight->values, GAME_VALUE_COUNT);
        } else if (kind == RECORD_PLAYER) {
            read_player(&record, scene, sight);
        } else if (kind == RECORD_NAME) {
            SeenPlayer *player = &sight->players[cursor_unsigned(&record, MAX_SEATS - 1)];
            cursor_text(&record, player->name, sizeof player->name);
        } else if (kind == RECORD_PIECE) {
            read_piece(&record, sight);
        } else if (kind == RECORD_CUE) {
            read_cue(&record, scene, cues);
        }
        message.failed |= record.failed;
    }
    return !message.failed && sight->scenes_begun > 0;
}
