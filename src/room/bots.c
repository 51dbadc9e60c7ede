#include "room/bots.h"

#include "base/hash.h"

static void unseat(Bots *bots, const Room *room, int seat) {
    const Rules *rules = room->cartridge.game->rules;
    if (bots->of_seat[seat] && rules->close_bot) {
        rules->close_bot(bots->of_seat[seat]);
    }
    bots->of_seat[seat] = NULL;
}

void bots_seat(Bots *bots, Arena *arena, const Room *room, int seat, Difficulty strength) {
    uint64_t seed = hash_int(room->options.seed, seat);
    unseat(bots, room, seat);
    bots->of_seat[seat] = room->cartridge.game->rules->new_bot(arena, room->state, seat, strength, seed);
}

void bots_play(Bots *bots, const Room *room, Input inputs[MAX_SEATS]) {
    for (int seat = 0; seat < room->options.seats; seat++) {
        if (bots->of_seat[seat]) {
            inputs[seat] = room->cartridge.game->rules->ask_bot(bots->of_seat[seat], room->state);
        }
    }
}

const char *bots_excuse(const Bots *bots, const Room *room, int seat) {
    const Rules *rules = room->cartridge.game->rules;
    return bots->of_seat[seat] && rules->bot_excuse ? rules->bot_excuse(bots->of_seat[seat]) : NULL;
}

void bots_close(Bots *bots, const Room *room) {
    for (int seat = 0; seat < room->options.seats; seat++) {
        unseat(bots, room, seat);
    }
}
