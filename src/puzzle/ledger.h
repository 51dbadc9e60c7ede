// A hash table from short runs of words to a few more, which is where a sweep spends its memory.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

// Start one with its `value_size`. Its entries lie one after another in `words`: the key's size, the key, the value.
typedef struct Ledger {
    int value_size;
    int count;
    uint32_t *words;
    size_t used, capacity;
    struct LedgerSlot {
        uint32_t hash, entry; // 1 + where the entry begins; 0 for a free slot
    } * slots;
    size_t slot_count;
    Arena words_arena, slots_arena;
} Ledger;

// NULL if the key is not there.
uint32_t *ledger_find(const Ledger *ledger, const uint32_t *key, int size);
// The key's value, which is zero if it is new. It lasts until the next call.
uint32_t *ledger_enter(Ledger *ledger, const uint32_t *key, int size);

size_t ledger_bytes(const Ledger *ledger);
// Keeps its room.
void ledger_empty(Ledger *ledger);
void ledger_free(Ledger *ledger);
