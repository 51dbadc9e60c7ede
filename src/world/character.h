// A player or an actor: a body, and what a script has made of it.
#pragma once

#include "world/avatar.h"

typedef struct Look {
    // With neither a sprite nor a colour, a player looks as the scene says.
    int sprite;            // -1 for none
    int rgb;               // -1 for none; it makes a figure of blocks
    const char *animation; // NULL to choose from how it moves
    int animation_start;   // by the game's clock, and so is `blinks_until`
    int blinks_until;
    bool is_hidden;
} Look;

#define PLAIN_LOOK ((Look){.sprite = -1, .rgb = -1})

typedef enum OrderKind { ORDER_NONE, ORDER_WALK, ORDER_CHASE } OrderKind;

// Where a script has sent it. orders.h carries it out.
typedef struct Order {
    OrderKind kind;
    Thing target; // 0 for `place`
    Vec3 place;
    uint64_t serial; // the target's
    int settling;    // ticks since its route ended
    // A chaser's.
    double distance; // that it has left to go
    int stalled, lost, detour_until;
} Order;

typedef struct Character {
    bool present;
    uint64_t serial; // tells it from the others that have had its place
    Label label;
    Avatar avatar;
    Vec3 came_from; // its feet before the last step
    Vec3 size;      // as it is drawn
    Look look;
    double score;
    bool is_unranked; // its score is null
    Order order;

    // A player's.
    char name[SEAT_NAME_SIZE];
    Input input;            // of the last tick
    double view_transition; // seconds, for the last change of its avatar's own view
    Thing followed;         // by its camera; 0 for itself
    int bot_waits_until;    // by the game's clock

    // An actor's.
    const Json *json; // that it was made from
    struct Patrol patrol;
    int waypoint;
    int left_tick; // its place is not given to another until after this tick
} Character;

// The sprite that it is drawn with, or -1.
static inline int character_sprite(const Character *character, const Scene *scene) {
    bool is_plain = character->look.sprite < 0 && character->look.rgb < 0 && !character->avatar.is_actor;
    return is_plain ? scene->avatar.sprite.index : character->look.sprite;
}

// What other characters, rays and projectiles meet: an upright cylinder around its capsule.
static inline Solid character_solid(const Character *character) {
    const WalkerDef *def = &character->avatar.def;
    return (Solid){SHAPE_CYLINDER,
                   vec3_raise(character->avatar.walker.feet, def->height / 2),
                   {def->radius, def->height / 2, def->radius},
                   MAT3_IDENTITY};
}
