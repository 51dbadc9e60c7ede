// What a script has put on the screen, as data. How it looks is the front's business.
#pragma once

#include "base/text.h"

enum { SAYING_SIZE = 1024, HUD_ID_SIZE = 48, MAX_HUD_ITEMS = 64 };

// A script's text in each language.
typedef struct Saying {
    char in[LANGUAGE_COUNT][SAYING_SIZE];
} Saying;

// Replays store the values of both: add to the end only.
typedef enum HudKind { HUD_TEXT, HUD_BAR, HUD_ICON, HUD_CLOCK, HUD_TABLE, HUD_NOTICE, HUD_KIND_COUNT } HudKind;
enum { ANCHOR_COUNT = 9 }; // in reading order, from the top left

extern const char *const hud_kind_names[], *const anchor_names[];

typedef struct HudItem {
    char id[HUD_ID_SIZE]; // a notice has none, so a new one replaces the last
    int seat;             // who sees it, or NO_SEAT for everyone
    HudKind kind;
    int anchor; // -1 for its kind's own
    int rgb;    // likewise
    int sprite; // of an icon
    int start;  // when a clock or a notice was set, by the game's clock
    // A bar's fraction; an icon's count; where a clock starts; how many seconds a notice lasts.
    double amount;
    double until; // where a clock stops
    Saying text;  // a table's rows end in "\n" and its cells are parted by "\t"
    uint64_t revision;
} HudItem;

typedef struct Hud {
    LIST(HudItem) items; // in the order that they first appeared
    uint64_t revision;   // the latest that any item has had; removing one raises it too
    uint64_t hash;       // of every change so far
} Hud;

// Cuts the texts short, between characters, if they do not fit. What is not UTF-8 becomes U+FFFD.
void saying_set(Saying *saying, const char *const texts[LANGUAGE_COUNT]);

// Replaces the item with the same id and seat. False if it is new and there is no room.
bool hud_put(Arena *arena, Hud *hud, const HudItem *item);
// With NO_SEAT, whoever sees it. A NULL `id` is any.
void hud_remove(Hud *hud, const char *id, int seat);

// The seconds that a clock shows when the game's clock is at `now`.
double hud_clock_seconds(const HudItem *clock, double now);
bool hud_is_shown(const HudItem *item, double now);
