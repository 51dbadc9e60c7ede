// What every kind of game provides: one table of functions, in two halves.
//
// The rules run in the room and are hashed. The front runs for whoever watches and is never hashed. It learns
// of the game only through the stream of changes that the rules write, so play, replays and spectators all
// draw the same thing.
#pragma once

#include "base/input.h"
#include "base/json_writer.h"
#include "package/contents.h"
#include "ui/ui.h"

typedef struct Options {
    const char *scene; // NULL for the manifest's first
    int seats;
    int bots; // the last seats
    Difficulty difficulty;
    uint64_t seed;
    int view;                    // a ViewKind, or -1 for the scene's own
    LIST(const char *) settings; // each "KEY=VALUE"
} Options;

typedef struct Outcome {
    bool over, won;
} Outcome;

typedef struct Rules {
    // Adds the problems that only show once the game is set up. `contents` has no errors.
    void (*check)(const Contents *contents, Diagnostics *diagnostics);
    // Why these options cannot be played, or NULL.
    const char *(*refuse)(Arena *arena, const Contents *contents, const Options *options);
    void *(*start)(Arena *arena, const Contents *contents, const Options *options);
    void (*step)(void *state, const Input inputs[]);
    uint64_t (*hash)(const void *state);
    Outcome (*outcome)(const void *state);
    // Members of the state's object, from "players" on.
    void (*print_state)(const void *state, JsonWriter *writer);
    // Items of its "events", for the last tick.
    void (*print_events)(const void *state, JsonWriter *writer);
    // What one watcher has been told: at first, nothing.
    void *(*new_watcher)(Arena *arena);
    // Tells the watcher what has changed since it was last told.
    void (*write_changes)(const void *state, void *watcher, Buffer *out);
} Rules;

typedef enum Device {
    DEVICE_NONE,
    DEVICE_KEYBOARD,
    DEVICE_WASD,
    DEVICE_ARROWS,
    DEVICE_IJKL,
    DEVICE_KEYPAD,
    DEVICE_GAMEPAD
} Device;

// What a front is told about one picture.
typedef struct Moment {
    double between;                // from 0 at the tick before to 1 at the last
    Device devices[MAX_VIEWPORTS]; // for hints on how to play; DEVICE_NONE gives none
} Moment;

typedef struct Front {
    void *(*open)(Arena *arena, const Contents *contents);
    // Moves on by a tick. With no changes only the effects move, as after the end. False if the bytes are faulty.
    bool (*advance)(void *front, Cursor changes);
    // Turns what a live player is doing into their input for the next tick.
    void (*steer)(void *front, int seat, Input *input);
    // Whether moving the mouse turns this seat's camera.
    bool (*wants_mouse)(const void *front, int seat);
    void (*draw)(void *front, const Moment *moment, Ui *ui);
} Front;

typedef struct Game {
    RuleSet rule_set;
    const Rules *rules;
    const Front *front;
} Game;

// A package that is ready to play.
typedef struct Cartridge {
    const Game *game;
    const Contents *contents;
} Cartridge;

// Reads and checks a package. `game` is NULL if `diagnostics` holds any error.
Cartridge cartridge_load(Arena *arena, const Package *package, Diagnostics *diagnostics);

// Why a game cannot start with these options, or NULL.
const char *cartridge_refuse(Arena *arena, Cartridge cartridge, const Options *options);
