#include "games/qix/front/roster.h"

#include "games/qix/qix.h"
#include "games/settings.h"

// The last three are those of `ajustes` too.
static const char *const keys[DIAL_COUNT] = {"jugadores", "dificultad", "lado", "ticksPorPaso", "duracion"};

static const Notches usual[DIAL_COUNT] = {
    [DIAL_STRENGTH] = {{DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD}, .count = 3},
    [DIAL_SIDE] = {{32, 48, 64, 96, 128, 192, 256}, .count = 7},
    [DIAL_PACE] = {{10, 6, 5, 4, 3, 2, 1}, .count = 7},
    [DIAL_SECONDS] = {{30, 60, 90, 120, 180, 300, 600}, .count = 7},
};

static int notch_of(const Notches *notches, double value) {
    int index = notches->count - 1;
    while (index >= 0 && notches->values[index] != value) {
        index--;
    }
    return index;
}

// A value that is not a notch becomes one, in its place in the order.
static void set(Notches *notches, int value) {
    if (notch_of(notches, value) < 0) {
        bool rises = notches->values[0] < notches->values[1];
        int at = notches->count++;
        for (; at > 0 && (notches->values[at - 1] > value) == rises; at--) {
            notches->values[at] = notches->values[at - 1];
        }
        notches->values[at] = value;
    }
    notches->index = notch_of(notches, value);
}

// What the package starts with. Choices that were made against other defaults are dropped, or its author would edit
// them to no effect.
static const char *defaults_of(Arena *arena, const Visit *visit) {
    const RoundSettings *settings = settings_read(arena, visit->contents, qix_rules.settings, &(Options){0});
    return arena_format(arena, "%d/%d/%d", settings->side, settings->ticks_per_step, settings->seconds);
}

Roster roster_read(Arena *arena, const Visit *visit) {
    const Options *options = &visit->options;
    const struct Seats *seats = &visit->contents->manifest.seats;
    const RoundSettings *settings = settings_read(arena, visit->contents, qix_rules.settings, options);
    const int given[DIAL_COUNT] = {options->seats, (int)options->difficulty, settings->side, settings->ticks_per_step,
                                   settings->seconds};
    bool has_save = text_equal(save_text(visit->save, "inicio"), defaults_of(arena, visit));
    Roster roster = {arena, .watches = options->bots == options->seats};
    memcpy(roster.dials, usual, sizeof usual);
    for (int count = max_int(seats->min, 2); count <= min_int(seats->max, MOST_FENCERS); count++) {
        roster.dials[DIAL_SEATS].values[roster.dials[DIAL_SEATS].count++] = count;
    }
    for (Dial dial = 0; dial < DIAL_COUNT; dial++) {
        Notches *notches = &roster.dials[dial];
        set(notches, given[dial]);
        bool is_named = dial == DIAL_SEATS ? options->names_seats : settings_has(arena, options, keys[dial]);
        is_named |= dial == DIAL_STRENGTH && options->names_difficulty;
        const Json *saved = has_save && !is_named ? json_member(visit->save->data, keys[dial]) : NULL;
        if (saved && saved->kind == JSON_NUMBER && notch_of(notches, saved->number) >= 0) {
            notches->index = notch_of(notches, saved->number);
        }
    }
    for (int seat = 0; options->bots > 0 && seat < options->seats - options->bots; seat++) {
        roster_join(&roster, DEVICE_FIRST_KEYS + seat);
    }
    return roster;
}

int roster_value(const Roster *roster, Dial dial) {
    return roster->dials[dial].values[roster->dials[dial].index];
}

int roster_most_seats(const Roster *roster) {
    return roster->dials[DIAL_SEATS].values[roster->dials[DIAL_SEATS].count - 1];
}

void roster_turn(Roster *roster, Dial dial, int step) {
    Notches *notches = &roster->dials[dial];
    do {
        notches->index = (notches->index + step + notches->count) % notches->count;
    } while (roster_value(roster, DIAL_SEATS) < roster->people);
}

int roster_seat_of(const Roster *roster, Device device) {
    int seat = roster->people - 1;
    while (seat >= 0 && roster->devices[seat] != device) {
        seat--;
    }
    return seat;
}

bool roster_join(Roster *roster, Device device) {
    if (roster->people == roster_most_seats(roster) ||
        (device != DEVICE_POINTER && roster_seat_of(roster, device) != NOBODY)) {
        return false;
    }
    roster->devices[roster->people++] = device;
    roster->dials[DIAL_SEATS].index += roster_value(roster, DIAL_SEATS) < roster->people;
    return true;
}

void roster_leave(Roster *roster, int seat) {
    roster->people--;
    memmove(roster->devices + seat, roster->devices + seat + 1, (size_t)(roster->people - seat) * sizeof(Device));
}

void roster_apply(const Roster *roster, Visit *visit) {
    Options *options = &visit->options;
    options->seats = roster_value(roster, DIAL_SEATS);
    options->bots = options->seats - roster->people;
    options->difficulty = (Difficulty)roster_value(roster, DIAL_STRENGTH);
    for (Dial dial = DIAL_SIDE; dial < DIAL_COUNT; dial++) {
        settings_put(roster->arena, options, keys[dial], arena_format(roster->arena, "%d", roster_value(roster, dial)));
    }
    // Somebody alone who pressed Enter has the first keys, but may well reach for the arrows or the mouse.
    visit->has_devices = roster->people != 1 || roster->devices[0] != DEVICE_FIRST_KEYS;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        visit->devices[seat] = seat < roster->people ? roster->devices[seat] : DEVICE_NONE;
    }
}

void roster_remember(const Roster *roster, Visit *visit) {
    Buffer text = {.arena = roster->arena};
    JsonWriter writer = {.out = &text};
    json_open(&writer, NULL, '{');
    json_put_text(&writer, "inicio", defaults_of(roster->arena, visit));
    for (Dial dial = 0; dial < DIAL_COUNT; dial++) {
        json_put_number(&writer, keys[dial], roster_value(roster, dial));
    }
    json_close(&writer, '}');
    save_set_data(visit->save, buffer_string(&text));
}
