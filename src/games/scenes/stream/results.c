#include "games/scenes/stream/results.h"

#include <stdio.h>

static double score_of(const World *world, int seat) {
    bool is_timed = !world_has_script(world) && world->level->manifest->scores.unit == SCORE_SECONDS;
    return is_timed ? world->clock * TICK_SECONDS : world->players[seat].score;
}

static bool is_ahead(const World *world, int seat, int other) {
    if (world->players[seat].is_unranked || world->players[other].is_unranked) {
        return !world->players[seat].is_unranked;
    }
    double lead = score_of(world, seat) - score_of(world, other);
    return world->level->manifest->scores.order == SCORE_LOWEST ? lead < 0 : lead > 0;
}

static int place_of(const World *world, int seat) {
    int place = 1;
    for (int other = 0; other < world->seats; other++) {
        place += world->players[other].present && is_ahead(world, other, seat);
    }
    return place;
}

// It goes into replays, so it names its file within the package, and not on the author's disk.
static void copy_fault(char copy[FAULT_SIZE], const char *fault, const Package *package) {
    snprintf(copy, FAULT_SIZE, "%s", fault);
    for (int i = 0; i < package->files.count; i++) {
        const Source *file = package->files.items[i];
        if (text_starts_with(fault, file->path) && fault[strlen(file->path)] == ':') {
            snprintf(copy, FAULT_SIZE, "%s%s", file->name, fault + strlen(file->path));
        }
    }
}

Results results_of(const World *world) {
    Results results = {world->ending.won, world->ending.winner, world->clock, .count = 0};
    copy_fault(results.fault, world->ending.fault ? world->ending.fault : "", world->contents->package);
    for (int place = 1; place <= world->seats; place++) {
        for (int seat = 0; seat < world->seats; seat++) {
            const Character *player = &world->players[seat];
            if (player->present && place_of(world, seat) == place) {
                results.placings[results.count++] =
                    (Placing){seat, player->is_unranked ? 0 : place, score_of(world, seat)};
            }
        }
    }
    return results;
}
