#include "support/sim.h"

static const char *after_comma(const char *members) {
    return members && *members ? quoted(", %s", members) : "";
}

static const char *vector(Vec3 v) {
    return quoted("[%.17g, %.17g, %.17g]", v.x, v.y, v.z);
}

Package *package_for(Setup setup) {
    return PACKAGE(
        "juego.json", quoted("{'formato': 1, 'id': 'test', 'escenaInicial': 's'%s}", after_comma(setup.manifest)),
        "escenas/s.json",
        quoted("{'formato': 1, 'id': 's', 'piezas': [%s], 'apariciones': [{'id': 'start', 'posicion': %s}%s]%s}",
               setup.pieces ? setup.pieces : "", vector(setup.spawn), after_comma(setup.more_spawns),
               after_comma(setup.scene)),
        setup.puzzle ? "acertijos/p.json" : NULL,
        quoted("{'formato': 1, 'filas': %s}", setup.puzzle ? setup.puzzle : "[]"));
}

Sim *sim_start(Setup setup) {
    const Contents *contents = cartridge_of(package_for(setup)).contents;
    Sim *sim = ARENA_NEW(&scratch, Sim);
    sim->level = level_build(&scratch, &contents->manifest, &contents->scenes.items[0], setup.difficulty, -1);
    world_start(&sim->world, &scratch, contents, &sim->level, max_int(setup.seats, 1));
    sim->avatar = &sim->world.players[0].avatar;
    sim->body = &sim->avatar->walker;
    sim->highest = sim->lowest = setup.spawn.y;
    return sim;
}

void sim_step(Sim *sim, Input input) {
    Input inputs[MAX_SEATS] = {input};
    world_step(&sim->world, inputs);
    world_settle(&sim->world);
    for (int i = 0; i < sim->world.events.count; i++) {
        LIST_PUSH(&scratch, sim->history, sim->world.events.items[i]);
    }
    sim->highest = greater(sim->highest, sim->body->feet.y);
    sim->lowest = lesser(sim->lowest, sim->body->feet.y);
}

void sim_hold(Sim *sim, unsigned controls, int ticks) {
    for (int i = 0; i < ticks; i++) {
        sim_step(sim, (Input){.controls = controls});
    }
}

int sim_count(const Sim *sim, HappeningKind kind) {
    int count = 0;
    for (int i = 0; i < sim->history.count; i++) {
        count += sim->history.items[i].what.kind == kind;
    }
    return count;
}

const char *sim_ids(const Sim *sim, HappeningKind kind) {
    Buffer ids = {.arena = &scratch};
    for (int i = 0; i < sim->history.count; i++) {
        const Event *event = &sim->history.items[i];
        if (event->what.kind == kind && event->label.id) {
            buffer_format(&ids, "%s ", event->label.id);
        }
    }
    return buffer_string(&ids);
}

double sim_overlap(const Sim *sim) {
    Capsule capsule = walker_capsule(sim->body, &sim->level.avatar);
    SpaceQuery query = space_query(&sim->level.space, capsule_bounds(&capsule), PRESENCE_SOLID, sim->world.tick);
    double overlap = 0;
    for (Collider collider; space_next(&query, &collider);) {
        overlap = greater(overlap, capsule.radius - capsule_gap(&capsule, &collider.solid).distance);
    }
    return overlap;
}

const char *piece(const char *shape, Vec3 centre, Vec3 size, const char *more) {
    return quoted("{'forma': '%s', 'posicion': %s, 'tamano': %s, 'material': 'gris'%s}", shape, vector(centre),
                  vector(size), after_comma(more));
}

const char *block(Vec3 min, Vec3 max) {
    return piece("caja", box_centre((Box){min, max}), vec3_sub(max, min), "");
}

const char *items_of(const char *const *items) {
    Buffer list = {.arena = &scratch};
    for (; *items; items++) {
        buffer_format(&list, "%s%s", list.size && **items ? ", " : "", *items);
    }
    return buffer_string(&list);
}

const char *random_clutter(Random *random, bool moves) {
    static const char *const shapes[] = {"caja", "cuna", "rampa", "cilindro", "esfera", "cono"};
    const char *pieces = ITEMS(FLOOR, block(V(-9, 0, -9), V(-8, 40, 9)), block(V(8, 0, -9), V(9, 40, 9)),
                               block(V(-9, 0, -9), V(9, 40, -8)), block(V(-9, 0, 8), V(9, 40, 9)));
    for (int i = 0; i < 30; i++) {
        const char *shape = shapes[random_below(random, COUNT_OF(shapes))];
        Vec3 centre = random_in_box(random, (Box){{-8, -0.5, -8}, {8, 3.5, 8}});
        Vec3 size = random_in_box(random, (Box){{0.05, 0.05, 0.05}, {4, 3, 4}});
        Vec3 angles = vec3_mul(random_in_box(random, (Box){{0, 0, 0}, {360, 360, 360}}), i % 2 ? VEC3_UP : V(1, 1, 1));
        const char *movement = i % 2
                                   ? quoted("'tipo': 'giro', 'velocidad': [%g, %g, 0]", size.x * 20, size.y * 40)
                                   : quoted("'tipo': 'vaiven', 'hasta': [%g, %g, 0], 'duracion': 3", centre.z, size.x);
        pieces = ITEMS(pieces, piece(shape, centre, size,
                                     quoted("'rotacion': [%g, %g, %g]%s", angles.x, angles.y, angles.z,
                                            moves && i % 5 == 0 ? quoted(", 'movimiento': {%s}", movement) : "")));
    }
    return pieces;
}
