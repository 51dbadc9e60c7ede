#include "games/scenes/sight.h"

#include <limits.h>

Vec3 seen_vector(const SeenPlayer *player, PlayerValue first) {
    return values_vector(&player->values[first], SIGHT_STEPS);
}

double seen_angle(const SeenPlayer *player, PlayerValue value) {
    return (double)player->values[value] / ANGLE_STEPS;
}

static void read_scene(Cursor *record, const Contents *contents, Sight *sight) {
    sight->scenes_begun++;
    memset(sight->values, 0, sizeof sight->values);
    memset(sight->players, 0, sizeof sight->players);
    memset(sight->hidden, 0, sizeof sight->hidden);
    sight->setting.scene = (int)cursor_unsigned(record, (uint64_t)contents->scenes.count - 1);
    sight->setting.difficulty = (Difficulty)cursor_unsigned(record, DIFFICULTY_COUNT - 1);
    sight->setting.view = (int)cursor_signed(record, -1, VIEW_KIND_COUNT - 1);
    sight->setting.seats = (int)cursor_unsigned(record, MAX_SEATS);
    sight->tick = (int)cursor_unsigned(record, INT_MAX);
}

static void read_player(Cursor *record, const Scene *scene, Sight *sight) {
    int64_t *values = sight->players[cursor_unsigned(record, MAX_SEATS - 1)].values;
    values_read(record, values, PLAYER_VALUE_COUNT);
    int64_t zone = values[SEEN_VIEW_ZONE] - 1;
    bool has_view =
        zone == -1 || (value_is_within(zone, 0, scene->zones.count - 1) && scene->zones.items[zone].view.kind >= 0);
    record->failed |= !has_view || !value_is_within(values[SEEN_STANCE], 0, STANCE_COUNT - 1) ||
                      !value_is_within(values[SEEN_GROUND], 0, scene->pieces.count) ||
                      !value_is_within(values[SEEN_SPAWN], 0, scene->spawns.count - 1);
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
    values_read(record, where, 3);
    cue.what.where = values_vector(where, SIGHT_STEPS);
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
            values_read(&record, sight->values, GAME_VALUE_COUNT);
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
    sight->clock = (int)clamp((double)(sight->tick + sight->values[SEEN_CLOCK_LEAD]), 0, INT_MAX);
    return !message.failed && sight->scenes_begun > 0;
}
