// One number names anything in a scene: a piece or a block by its ColliderId, a zone, a player or an actor.
#pragma once

#include "base/input.h"
#include "package/manifest.h"
#include "package/scene.h"
#include "physics/space.h"

typedef uint32_t Thing; // 0 is nothing

#define FIRST_ZONE (1U << 31)
#define FIRST_CHARACTER (3U << 30)
#define NO_SEAT (-1)

static inline Thing thing_of_zone(int index) {
    return FIRST_ZONE + (Thing)index;
}
static inline Thing thing_of_player(int seat) {
    return FIRST_CHARACTER + (Thing)seat;
}
static inline Thing thing_of_actor(int index) {
    return FIRST_CHARACTER + MAX_SEATS + (Thing)index;
}

// Each of these three is -1 for another kind of thing. A piece's index is its collider_fixture.
static inline int thing_zone(Thing thing) {
    return thing >= FIRST_ZONE && thing < FIRST_CHARACTER ? (int)(thing - FIRST_ZONE) : -1;
}
static inline int thing_seat(Thing thing) {
    return thing >= FIRST_CHARACTER && thing < thing_of_actor(0) ? (int)(thing - FIRST_CHARACTER) : NO_SEAT;
}
static inline int thing_actor(Thing thing) {
    return thing >= thing_of_actor(0) ? (int)(thing - thing_of_actor(0)) : -1;
}

static inline bool thing_is_block(Thing thing) {
    return thing != 0 && thing < FIRST_ZONE && collider_fixture(thing) < 0;
}

// What selectors match.
typedef struct Label {
    const char *id; // NULL if it has none
    NameList tags;
} Label;

static inline bool label_matches(Label label, const char *selector) {
    return selector_matches(selector, label.id, &label.tags);
}

// Two things that touch.
typedef struct Contact {
    Thing a, b;
    Vec3 normal; // toward `a`
    Vec3 point;  // on `b`
} Contact;
