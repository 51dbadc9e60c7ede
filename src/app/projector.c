#include "app/projector.h"

// A simulated game is shown to its front only for this long before the tick that is wanted, which is enough for
// its effects to be under way.
enum { RUN_UP_TICKS = 3 * TICKS_PER_SECOND };

static void show_tick(Projector *projector) {
    News news = projector->room ? room_news(projector->room) : (News){.changes = cursor_block(&projector->changes)};
    projector->is_damaged |= news.changes.failed || !projector->cartridge.game->front->advance(projector->front, news);
}

static void simulate_tick(Projector *projector) {
    if (projector->room) {
        playback_step(&projector->playback, projector->room);
        projector->is_damaged |= !projector->playback.agrees;
    }
    projector->tick++;
}

static void rewind_for(Projector *projector, int tick) {
    Cartridge cartridge = projector->cartridge;
    const Replay *replay = projector->replay;
    projector_close(projector);
    projector->tick = 0;
    projector->changes = replay->changes;
    if (!cartridge.game->rules->write_changes) {
        projector->room = room_open(&projector->arena, cartridge, &replay->options);
        projector->playback = playback_begin(replay, projector->room);
        while (projector->tick < tick - RUN_UP_TICKS && !projector->is_damaged) {
            simulate_tick(projector);
        }
    }
    projector->front = cartridge.game->front->open(&projector->arena, cartridge.contents, &replay->options);
    show_tick(projector);
}

void projector_seek(Projector *projector, int tick) {
    tick = clamp_int(tick, 0, projector->replay->ticks);
    if (!projector->front || tick < projector->tick) {
        rewind_for(projector, tick);
    }
    while (projector->tick < tick && !projector->is_damaged) {
        simulate_tick(projector);
        show_tick(projector);
    }
}

void projector_close(Projector *projector) {
    if (projector->front) {
        front_close(projector->cartridge.game->front, projector->front);
    }
    projector->front = NULL;
    arena_free(&projector->arena);
}
