#include "puzzle/ledger.h"

#include <string.h>

enum { FIRST_SLOTS = 256, FIRST_WORDS = 2048 };

static uint32_t hash_key(const uint32_t *key, int size) {
    uint64_t hash = 0;
    for (int i = 0; i < size; i++) {
        hash = ((hash >> 29 | hash << 35) ^ key[i]) * 0x9e3779b97f4a7c15U;
    }
    return (uint32_t)(hash >> 32);
}

static bool has_key(const uint32_t *entry, const uint32_t *key, int size) {
    uint32_t difference = entry[0] ^ (uint32_t)size;
    for (int i = 0; i < size && !difference; i++) {
        difference = entry[i + 1] ^ key[i];
    }
    return !difference;
}

// The one that has the key, or else the free one where it belongs.
static struct LedgerSlot *slot_for(const Ledger *ledger, uint32_t hash, const uint32_t *key, int size) {
    for (size_t at = hash;; at++) {
        struct LedgerSlot *slot = &ledger->slots[at & (ledger->slot_count - 1)];
        if (!slot->entry || (slot->hash == hash && has_key(ledger->words + slot->entry - 1, key, size))) {
            return slot;
        }
    }
}

uint32_t *ledger_find(const Ledger *ledger, const uint32_t *key, int size) {
    uint32_t entry = ledger->count > 0 ? slot_for(ledger, hash_key(key, size), key, size)->entry : 0;
    return entry ? ledger->words + entry + size : NULL;
}

static void grow_slots(Ledger *ledger) {
    Arena arena = {0};
    size_t count = ledger->slot_count ? 2 * ledger->slot_count : FIRST_SLOTS;
    struct LedgerSlot *slots = ARENA_ARRAY(&arena, struct LedgerSlot, count);
    for (const struct LedgerSlot *old = ledger->slots; old && old < ledger->slots + ledger->slot_count; old++) {
        size_t at = old->hash & (count - 1);
        while (old->entry && slots[at].entry) {
            at = (at + 1) & (count - 1);
        }
        slots[at] = old->entry ? *old : slots[at];
    }
    arena_free(&ledger->slots_arena);
    ledger->slots_arena = arena;
    ledger->slots = slots;
    ledger->slot_count = count;
}

static void grow_words(Ledger *ledger) {
    Arena arena = {0};
    ledger->capacity = ledger->capacity ? 2 * ledger->capacity : FIRST_WORDS;
    uint32_t *words = ARENA_ARRAY(&arena, uint32_t, ledger->capacity);
    if (ledger->words) {
        memcpy(words, ledger->words, ledger->used * sizeof *words);
    }
    arena_free(&ledger->words_arena);
    ledger->words_arena = arena;
    ledger->words = words;
}

uint32_t *ledger_enter(Ledger *ledger, const uint32_t *key, int size) {
    if (2 * (size_t)ledger->count >= ledger->slot_count) {
        grow_slots(ledger);
    }
    uint32_t hash = hash_key(key, size);
    struct LedgerSlot *slot = slot_for(ledger, hash, key, size);
    if (!slot->entry) {
        size_t end = ledger->used + 1 + (size_t)size + (size_t)ledger->value_size;
        if (end > ledger->capacity) {
            grow_words(ledger);
        }
        uint32_t *entry = ledger->words + ledger->used;
        *slot = (struct LedgerSlot){hash, (uint32_t)ledger->used + 1};
        entry[0] = (uint32_t)size;
        for (int i = 0; i < size + ledger->value_size; i++) {
            entry[i + 1] = i < size ? key[i] : 0;
        }
        ledger->used = end;
        ledger->count++;
    }
    return ledger->words + slot->entry + size;
}

size_t ledger_bytes(const Ledger *ledger) {
    return ledger->capacity * sizeof *ledger->words + ledger->slot_count * sizeof *ledger->slots;
}

void ledger_empty(Ledger *ledger) {
    if (ledger->count > 0) {
        memset(ledger->slots, 0, ledger->slot_count * sizeof *ledger->slots);
    }
    ledger->used = 0;
    ledger->count = 0;
}

void ledger_free(Ledger *ledger) {
    arena_free(&ledger->words_arena);
    arena_free(&ledger->slots_arena);
    *ledger = (Ledger){.value_size = ledger->value_size};
}
