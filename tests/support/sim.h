// A scene written in a line or two, and played a tick at a time.
#pragma once

#include "base/random.h"
#include "support/test.h"
#include "world/world.h"

enum { LEFT = CONTROL_LEFT, RIGHT = CONTROL_RIGHT, UP = CONTROL_UP, DOWN = CONTROL_DOWN, JUMP = CONTROL_JUMP };

// Its top is at y = 0, and it reaches 100 each way.
#define FLOOR "{'id': 'floor', 'forma': 'caja', 'posicion': [0, -0.5, 0], 'tamano': [200, 1, 200], 'material': 'gris'}"

typedef struct Setup {
    const char *pieces;   // the items of "piezas"
    Vec3 spawn;           // it faces +Z, so `up` walks that way and `left` toward +X
    const char *scene;    // more members for the scene
    const char *manifest; // and for the manifest
    const char *more_spawns;
    int seats;
    Difficulty difficulty;
    const char *puzzle; // the `filas` of acertijos/p.json
} Setup;

typedef struct Sim {
    Level level;
    World world;
    Avatar *avatar; // of the first seat
    Walker *body;
    LIST(Event) history;
    double highest, lowest; // that the feet have been
} Sim;

// The package that a Setup describes.
Package *package_for(Setup setup);
Sim *sim_start(Setup setup);
#define SIM(...) sim_start((Setup){__VA_ARGS__})

void sim_step(Sim *sim, Input input);
void sim_hold(Sim *sim, unsigned controls, int ticks);
int sim_count(const Sim *sim, HappeningKind kind);
// The ids of the things in each event of one kind, with a space after each.
const char *sim_ids(const Sim *sim, HappeningKind kind);
// How far the first seat's capsule is inside any solid.
double sim_overlap(const Sim *sim);

// A piece's JSON. `more` is further members, or "".
const char *piece(const char *shape, Vec3 centre, Vec3 size, const char *more);
const char *block(Vec3 min, Vec3 max);
// A walled yard of 16 by 16, strewn with every shape at every angle.
const char *random_clutter(Random *random, bool moves);
// Joins JSON items, up to a NULL, with commas.
const char *items_of(const char *const *items);
#define ITEMS(...) items_of((const char *const[]){__VA_ARGS__, NULL})
#define V(x, y, z) ((Vec3){x, y, z})
