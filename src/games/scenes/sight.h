// A scene as a spectator knows it, from reading the stream of changes that a Watcher writes.
//
// The same bytes go to the front in live play, into a replay, and to a client of an online room. Movers are
// not in them, because they follow from the tick. docs/replays.md gives the format.
#pragma once

#include "games/scenes/records.h"
#include "world/world.h"

enum { MAX_CUES = 64 };
enum { PIECE_HIDDEN = 1 };

// The order is the format's. What changes most often is first, to keep the mask of changes short.
typedef enum PlayerValue {
    SEEN_X,
    SEEN_Y,
    SEEN_Z,
    SEEN_VELOCITY_X,
    SEEN_VELOCITY_Y,
    SEEN_VELOCITY_Z,
    SEEN_YAW,
    SEEN_PITCH,
    SEEN_HEADING,
    SEEN_STANCE,
    SEEN_GROUND,    // 1 + the piece that it stands on, or 0
    SEEN_VIEW_ZONE, // 1 + the zone whose view it has, or 0
    SEEN_SPAWN,
    SEEN_SCORE,
    SEEN_PRESENT,
    PLAYER_VALUE_COUNT,
} PlayerValue;

typedef enum GameValue {
    SEEN_GOAL,
    SEEN_REACHED,
    SEEN_OVER,
    SEEN_WON,
    SEEN_CLOCK_LEAD, // of the game's clock over the scene's tick
    GAME_VALUE_COUNT,
} GameValue;

typedef struct SeenPlayer {
    int64_t values[PLAYER_VALUE_COUNT];
    char name[SEAT_NAME_SIZE];
} SeenPlayer;

typedef struct Setting {
    int scene; // an index of the package's, which are in the order of their names
    Difficulty difficulty;
    int view; // as in Options
    int seats;
} Setting;

typedef struct Sight {
    int scenes_begun; // 0 until the first message
    int clock;        // the game's

    // Forgotten when a scene begins.
    Setting setting;
    int tick;
    int64_t values[GAME_VALUE_COUNT];
    SeenPlayer players[MAX_SEATS];
    uint8_t hidden[MAX_PIECES / 8]; // a bit a piece
} Sight;

// Things to show or sound once. They are not state: whoever missed one is not told later.
typedef struct Cues {
    int count;
    Event items[MAX_CUES];
} Cues;

// Applies one message. After true, every index in `sight` and `cues` is valid for `contents`.
bool sight_read(Cursor message, const Contents *contents, Sight *sight, Cues *cues);

Vec3 seen_vector(const SeenPlayer *player, PlayerValue first);
double seen_angle(const SeenPlayer *player, PlayerValue value);

static inline bool sight_hides(const Sight *sight, int piece) {
    return sight->hidden[piece / 8] >> piece % 8 & 1;
}
