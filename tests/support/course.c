#include "support/course.h"

#include "games/scenes/scenes.h"
#include "room/bots.h"

#include <stdlib.h>

typedef enum Obstacle { GAP, LEDGE, LADDER, PAD, FERRY, LIFT, SPIKES, SAW, OBSTACLE_COUNT } Obstacle;

// A course is a row of platforms along +X, each of which may be off to one side of the last.
typedef struct Builder {
    Random random;
    bool is_flat; // for a side view
    Vec3 end;     // the middle of the last platform's far edge
    const char *pieces, *maps;
} Builder;

static void put(Builder *builder, const char *json) {
    builder->pieces = builder->pieces ? ITEMS(builder->pieces, json) : json;
}

static void put_platform(Builder *builder, double gap, double rise, double length) {
    double shift = builder->is_flat || gap == 0 ? 0 : random_between(&builder->random, -1.5, 1.5);
    double half_width = random_between(&builder->random, 1.5, 3);
    Vec3 near = vec3_add(builder->end, V(gap, rise, shift));
    put(builder,
        block(vec3_add(near, V(0, -greater(rise, 0) - 1, -half_width)), vec3_add(near, V(length, 0, half_width))));
    builder->end = vec3_add(near, V(length, 0, 0));
}

static const char *shuttle_to(Builder *builder, Vec3 target) {
    double seconds = random_between(&builder->random, 1.5, 4);
    double phase = random_between(&builder->random, 0, 1);
    return quoted("'movimiento': {'tipo': 'vaiven', 'hasta': [%f, %f, %f], 'duracion': %f, 'espera': 0.4, 'fase': %f}",
                  target.x, target.y, target.z, seconds, phase);
}

static void put_mover(Builder *builder, Vec3 travel, double length) {
    Vec3 start = vec3_add(builder->end, V(2, -0.25, 0));
    put(builder, piece("caja", start, V(2.5, 0.5, 2.5), shuttle_to(builder, vec3_add(start, travel))));
    put_platform(builder, travel.x + 4, travel.y, length);
}

static void put_ladder(Builder *builder, double length) {
    int rungs = 4 + random_below(&builder->random, 4);
    const char *rows = "'H'";
    for (int i = 1; i < rungs; i++) {
        rows = ITEMS(rows, "'H'");
    }
    builder->maps = quoted("{'id': 'ladder', 'origen': [%f, %f, %f], 'grosor': 1, 'capas': [{'filas': [%s]}],"
                           "'baldosas': {'H': {'material': 'madera', 'colision': 'escalera'}}}",
                           builder->end.x - 1, builder->end.y + rungs, builder->end.z, rows);
    put_platform(builder, 0, rungs, length);
}

static void put_obstacle(Builder *builder, Obstacle obstacle) {
    double length = random_between(&builder->random, 4, 7);
    double size = random_between(&builder->random, 0, 1);
    Vec3 end = builder->end;
    const char *harmful = "'solida': false, 'etiquetas': ['peligro']";
    if (obstacle == GAP) {
        put_platform(builder, lerp(3.5, 4, size), 0, length);
    } else if (obstacle == LEDGE) {
        put_platform(builder, 0, lerp(2, 2.6, size), length);
    } else if (obstacle == LADDER) {
        put_ladder(builder, length);
    } else if (obstacle == PAD) {
        put(builder, piece("caja", vec3_add(end, V(-1, 0.1, 0)), V(1.2, 0.2, 1.2), "'impulso': [0, 20, 0]"));
        put_platform(builder, 1.5, lerp(4, 6, size), length);
    } else if (obstacle == FERRY || obstacle == LIFT) {
        put_mover(builder, obstacle == FERRY ? V(lerp(9, 14, size), 0, 0) : V(0, lerp(6, 9, size), 0), length);
    } else if (obstacle == SPIKES) {
        put_platform(builder, 0, 0, length + 5);
        put(builder, piece("caja", vec3_add(end, V(2.5, 0.25, 0)), V(lerp(1.5, 3, size), 0.5, 8), harmful));
    } else {
        put_platform(builder, 0, 0, length + 5);
        const char *motion = shuttle_to(builder, vec3_add(end, V(2.5, 7, 0)));
        put(builder, piece("caja", vec3_add(end, V(2.5, 2, 0)), V(lerp(1, 2, size), 4, 8), ITEMS(harmful, motion)));
    }
}

Package *random_course(uint64_t seed) {
    int view = (int)(seed % VIEW_KIND_COUNT);
    Builder builder = {{seed}, view == VIEW_SIDE, .end = V(-2, 0, 0)};
    Obstacle order[] = {GAP, GAP, LEDGE, LEDGE, LADDER, PAD, FERRY, LIFT, SPIKES, SAW};
    put_platform(&builder, 0, 0, 6);
    for (int left = COUNT_OF(order); left > 0; left--) {
        int chosen = random_below(&builder.random, left);
        put_obstacle(&builder, order[chosen]);
        order[chosen] = order[left - 1];
    }
    Vec3 goal = vec3_add(builder.end, V(-1, 1, 0));
    return package_for((Setup){
        builder.pieces, .manifest = "'bot': ['meta'], 'peligros': ['#peligro']",
        .scene = quoted("'vista': '%s', 'mapas': [%s], 'zonas': [{'id': 'meta', 'forma': 'caja', 'posicion': [%f, %f, "
                        "%f], 'tamano': [1, 2, 1]}]",
                        view_names[view], builder.maps, goal.x, goal.y, goal.z)});
}

BotRun bot_run(const Package *package, Options options, int ticks) {
    options.seats = max_int(options.seats, 1);
    options.view = -1;
    BotRun run = {.room = room_open(&scratch, cartridge_of(package), &options)};
    const World *world = scene_world(run.room->state);
    Bots bots = {0};
    for (int seat = 0; seat < options.seats; seat++) {
        bots_seat(&bots, &scratch, run.room, seat, options.difficulty);
    }
    while (run.room->tick < ticks && !room_outcome(run.room).over && !bots_excuse(&bots, run.room, 0)) {
        Input inputs[MAX_SEATS] = {0};
        bots_play(&bots, run.room, inputs);
        room_step(run.room, inputs);
        run.sharpest_turn = max_int(run.sharpest_turn, abs(inputs[0].yaw));
        for (int i = 0; i < world->events.count; i++) {
            run.respawns += world->events.items[i].seat == 0 && happening_is_respawn(world->events.items[i].what.kind);
        }
    }
    run.won = room_outcome(run.room).won;
    run.excuse = bots_excuse(&bots, run.room, 0) ? quoted("%s", bots_excuse(&bots, run.room, 0)) : "";
    bots_close(&bots, run.room);
    return run;
}
