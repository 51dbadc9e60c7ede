#include "room/bots.h"

#include "base/hash.h"

void bots_seat(Bots *bots, Arena *arena, const Room *room, int seat, Difficulty strength) {
    uint64_t seed = hash_int(room->options.seed, seat);
    bots->of_seat[seat] = room->cartridge.game->rules->new_bot(arena, room->state, seat, strength, seed);
}

void bots_play(Bots *bots, const Room *room, Input inputs[MAX_SEATS]) {
    for (int seat = 0; seat < room->options.seats; seat++) {
        if (bots->of_seat[seat]) {
            inputs[seat] = room->cartridge.game->rules->ask_bot(bots->of_seat[seat], room->state);
        }
    }
}
