#include "package/tape.h"

#include "base/maths.h"
#include "base/text.h"

#include <limits.h>
#include <stdlib.h>

typedef enum Word { WORD_NONE = 12, WORD_STICK, WORD_POINT, WORD_AIM, WORD_YAW, WORD_PITCH } Word;

// The first twelve are the bits of a Control, in order.
static const char *const words[] = {"left",  "right", "up",      "down",  "jump",  "action", "action2",
                                    "undo",  "redo",  "restart", "join",  "leave", "none",   "stick",
                                    "point", "aim",   "yaw",     "pitch", NULL};

// For the words from WORD_STICK on.
static const struct Numbers {
    const char *form;
    int count;
    double low, high;
    int steps;
    Control sets;
    size_t offset;
} numbers_of[] = {
    {"stick=X,Y with each from -1 to 1", 2, -1, 1, STICK_STEPS, 0, offsetof(Input, stick)},
    {"point=COLUMN,ROW with whole numbers from 0 to 4096", 2, 0, 4096, 1, CONTROL_POINT, offsetof(Input, point)},
    {"aim=X,Y,Z with each from -4096 to 4096", 3, -4096, 4096, AIM_STEPS, CONTROL_AIM, offsetof(Input, aim)},
    {"yaw=DEGREES", 1, -1e6, 1e6, ANGLE_STEPS, CONTROL_SET_YAW, offsetof(Input, yaw)},
    {"pitch=DEGREES from -90 to 90", 1, -90, 90, ANGLE_STEPS, CONTROL_SET_PITCH, offsetof(Input, pitch)},
};

static const char word_ends[] = " \t\r\n#";

typedef struct TapeReader {
    Arena *arena;
    const Source *source;
    Diagnostics *diagnostics;
    const char *at;
} TapeReader;

static bool fail(const TapeReader *reader, const char *at, const char *format, ...) PRINTF_LIKE(3, 4);
static bool fail(const TapeReader *reader, const char *at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnose(reader->diagnostics, (Place){reader->source, (size_t)(at - reader->source->data)}, PROBLEM_TAPE,
             arena_vformat(reader->arena, format, arguments));
    va_end(arguments);
    return false;
}

// Skips spaces, and returns whether the line has more before its end or its comment.
static bool has_more(TapeReader *reader) {
    reader->at += strspn(reader->at, " \t");
    return !strchr("\r\n#", *reader->at);
}

static bool accept(TapeReader *reader, char mark) {
    bool found = has_more(reader) && *reader->at == mark;
    reader->at += found;
    return found;
}

static bool read_whole(TapeReader *reader, const char *what, int *value) {
    if (!has_more(reader)) {
        return fail(reader, reader->at, "the %s is missing; a line is TICK SEAT CONTROL...", what);
    }
    const char *start = reader->at;
    size_t length = strcspn(start, word_ends);
    long long number = strtoll(start, NULL, 10);
    reader->at += length;
    if (strspn(start, "0123456789") != length || number > INT_MAX) {
        return fail(
            reader, start,
            "\"%.*s\" is not a %s: that is a whole number up to %d, and a line is TICK SEAT CONTROL... with spaces between",
            min_int((int)length, 40), start, what, INT_MAX);
    }
    *value = (int)number;
    return true;
}

static bool read_numbers(TapeReader *reader, Word word, Input *input) {
    const struct Numbers *numbers = &numbers_of[word - WORD_STICK];
    int *values = (int *)((char *)input + numbers->offset);
    for (int i = 0; i < numbers->count; i++) {
        bool is_there = accept(reader, i == 0 ? '=' : ',') && has_more(reader);
        char *end = NULL;
        double value = strtod(reader->at, &end);
        bool in_range = is_there && value >= numbers->low && value <= numbers->high &&
                        (numbers->steps > 1 || value == floor(value));
        if (!in_range || end == reader->at || (i + 1 == numbers->count && !strchr(word_ends, *end))) {
            return fail(reader, reader->at, "write %s, and decimals with a point", numbers->form);
        }
        values[i] = round_to_int((word == WORD_YAW ? angle_wrap(value) : value) * numbers->steps);
        reader->at = end;
    }
    input->controls |= numbers->sets;
    return true;
}

static bool read_name(TapeReader *reader, Input *input) {
    size_t length = has_more(reader) ? strcspn(reader->at, word_ends) : 0;
    if (length == 0 || length >= SEAT_NAME_SIZE) {
        return fail(reader, reader->at, "write join=NAME with one word of up to %d bytes", SEAT_NAME_SIZE - 1);
    }
    memcpy(input->name, reader->at, length);
    input->name[length] = '\0';
    reader->at += length;
    return true;
}

static bool read_control(TapeReader *reader, Input *input) {
    const char *start = reader->at;
    reader->at += max_int((int)strcspn(start, " \t\r\n#="), 1);
    const char *typed = arena_copy(reader->arena, start, (size_t)(reader->at - start));
    int word = text_find_word(words, typed);
    if (word < 0) {
        fail(reader, start, "unknown control \"%.40s\"", typed);
        diagnostics_suggest_among(reader->diagnostics, words, typed);
        return false;
    }
    if (word > WORD_NONE) {
        return read_numbers(reader, (Word)word, input);
    }
    input->controls |= word < WORD_NONE ? 1U << word : 0;
    if (accept(reader, '=')) {
        return 1 << word == CONTROL_JOIN ? read_name(reader, input)
                                         : fail(reader, reader->at - 1, "\"%s\" takes no value", words[word]);
    }
    return true;
}

static bool read_line(TapeReader *reader, int seats, int last_tick, TapeLine *line) {
    const char *tick_start = reader->at;
    if (!read_whole(reader, "tick", &line->tick)) {
        return false;
    }
    bool valid = line->tick >= last_tick ||
                 fail(reader, tick_start, "tick %d comes after tick %d; ticks never decrease", line->tick, last_tick);
    has_more(reader);
    const char *seat_start = reader->at;
    if (!read_whole(reader, "seat", &line->seat)) {
        return false;
    }
    if (line->seat < 1 || line->seat > seats) {
        valid = fail(reader, seat_start, "there is no seat %d: seats go from 1 to %d here (--players sets how many)",
                     line->seat, seats);
    }
    line->seat--;
    if (!has_more(reader)) {
        return fail(reader, reader->at, "this line has no control; \"none\" lets go of everything");
    }
    while (has_more(reader)) {
        if (!read_control(reader, &line->input)) {
            valid = false;
            reader->at += strcspn(reader->at, word_ends);
        }
    }
    return valid;
}

Tape tape_parse(Arena *arena, const Source *source, int seats, Diagnostics *diagnostics) {
    TapeReader reader = {arena, source, diagnostics, diagnostics_require_text(diagnostics, source)};
    Tape tape = {0};
    int last_tick = 0;
    while (reader.at && *reader.at) {
        TapeLine line = {.tick = last_tick};
        if (has_more(&reader) && read_line(&reader, seats, last_tick, &line)) {
            LIST_PUSH(arena, tape.lines, line);
        }
        last_tick = line.tick;
        reader.at += strcspn(reader.at, "\r\n");
        reader.at += strspn(reader.at, "\r\n");
    }
    return tape;
}

// A later line for the same tick and seat replaces what is held, but what acts once still acts.
static Input combine(Input earlier, Input later) {
    if ((earlier.controls & ~later.controls) & CONTROL_SET_YAW) {
        later.yaw = earlier.yaw;
    }
    if ((earlier.controls & ~later.controls) & CONTROL_SET_PITCH) {
        later.pitch = earlier.pitch;
    }
    if (!(later.controls & (CONTROL_JOIN | CONTROL_LEAVE))) {
        later.controls |= earlier.controls & (CONTROL_JOIN | CONTROL_LEAVE);
        memcpy(later.name, earlier.name, sizeof later.name);
    }
    later.controls |= earlier.controls & (CONTROL_SET_YAW | CONTROL_SET_PITCH);
    return later;
}

void tape_play(Tape *tape, int tick, Input inputs[MAX_SEATS]) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        inputs[seat] = input_held(inputs[seat]);
    }
    for (; tape->next < tape->lines.count && tape->lines.items[tape->next].tick <= tick; tape->next++) {
        const TapeLine *line = &tape->lines.items[tape->next];
        inputs[line->seat] = combine(inputs[line->seat], line->input);
    }
}
