// What the messages of a scene's stream of changes are made of: records, and lists of values sent as differences.
// docs/replays.md gives the format.
#pragma once

#include "base/buffer.h"
#include "base/maths.h"

// Positions and velocities travel in thousandths, and angles in ANGLE_STEPS.
enum { SIGHT_STEPS = 1000 };

// A reader skips the records that it does not know, and what follows the part of one that it does.
typedef enum Record {
    RECORD_SCENE = 1,
    RECORD_GAME,
    RECORD_PLAYER,
    RECORD_NAME,
    RECORD_PIECE,
    RECORD_CUE,
    FIRST_SCREEN_RECORD = 32, // from here on, what is written over the scene
} Record;

// Returns what buffer_close_block needs to end it.
static inline size_t record_begin(Buffer *out, unsigned kind) {
    buffer_unsigned(out, kind);
    return out->size;
}

// Writes what takes `told` to `now`, and updates `told`. There are at most 64.
void values_write(Buffer *out, int64_t told[], const int64_t now[], int count);
void values_read(Cursor *record, int64_t values[], int count);

// To the nearest of `steps` in a unit. Any double gives a value that a reader accepts.
int64_t value_of(double number, double steps);
void values_of_vector(int64_t values[3], Vec3 v, double steps);
Vec3 values_vector(const int64_t values[3], double steps);

static inline bool value_is_within(int64_t value, int64_t low, int64_t high) {
    return value >= low && value <= high;
}
