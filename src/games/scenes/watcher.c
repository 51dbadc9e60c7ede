#include "games/scenes/watcher.h"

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
    values_of_vector(&now[SEEN_X], avatar->walker.feet, SIGHT_STEPS);
    values_of_vector(&now[SEEN_VELOCITY_X], walker_velocity(&avatar->walker), SIGHT_STEPS);
    if (memcmp(now, told->values, sizeof now) != 0) {
        size_t start = record_begin(out, RECORD_PLAYER);
        buffer_unsigned(out, (uint64_t)seat);
        values_write(out, told->values, now, PLAYER_VALUE_COUNT);
        buffer_close_block(out, start);
    }
    if (!text_equal(told->name, player->name)) {
        memcpy(told->name, player->name, sizeof told->name);
        size_t start = record_begin(out, RECORD_NAME);
        buffer_unsigned(out, (uint64_t)seat);
        buffer_block(out, player->name, strlen(player->name));
        buffer_close_block(out, start);
    }
}

static void write_pieces(Buffer *out, Watcher *told, const World *world) {
    for (int piece = 0; piece < world->level->scene->pieces.count; piece++) {
        if (world->level->props.items[piece].is_hidden != (told->hidden[piece / 8] >> piece % 8 & 1)) {
            size_t start = record_begin(out, RECORD_PIECE);
            buffer_unsigned(out, (uint64_t)piece);
            buffer_unsigned(out, (told->hidden[piece / 8] >> piece % 8 & 1) ? 0 : PIECE_HIDDEN);
            buffer_close_block(out, start);
            told->hidden[piece / 8] ^= (uint8_t)(1 << piece % 8);
        }
    }
}

static void write_cue(Buffer *out, const Event *event) {
    int64_t where[3];
    values_of_vector(where, event->what.where, SIGHT_STEPS);
    size_t start = record_begin(out, RECORD_CUE);
    buffer_unsigned(out, event->what.kind);
    buffer_unsigned(out, (uint64_t)event->seat);
    buffer_signed(out, 1 + collider_fixture(event->what.thing));
    buffer_signed(out, event->what.amount);
    values_write(out, (int64_t[3]){0}, where, 3);
    buffer_close_block(out, start);
}

static void write_scene(Buffer *out, Watcher *told, const Setting *setting, const World *world) {
    told->scenes_begun = world->scenes_begun;
    memset(told->values, 0, sizeof told->values);
    memset(told->players, 0, sizeof told->players);
    memset(told->hidden, 0, sizeof told->hidden);
    size_t start = record_begin(out, RECORD_SCENE);
    buffer_unsigned(out, (uint64_t)setting->scene);
    buffer_unsigned(out, setting->difficulty);
    buffer_signed(out, setting->view);
    buffer_unsigned(out, (uint64_t)setting->seats);
    buffer_unsigned(out, (uint64_t)world->tick);
    buffer_close_block(out, start);
}

void watcher_write(Watcher *told, Buffer *out, const Setting *setting, const World *world) {
    bool was_watching = told->scenes_begun == world->scenes_begun;
    buffer_unsigned(out, was_watching ? (uint64_t)(world->tick - told->tick) : 0);
    if (!was_watching) {
        write_scene(out, told, setting, world);
    }
    told->tick = world->tick;

    int64_t now[] = {world->progress.goal,
                     world->progress.goal < world->goals.count ? world->goals.items[world->progress.goal].reached : 0,
                     world->ending.over, world->ending.won, world->clock - world->tick};
    if (memcmp(now, told->values, sizeof now) != 0) {
        size_t start = record_begin(out, RECORD_GAME);
        values_write(out, told->values, now, GAME_VALUE_COUNT);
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
