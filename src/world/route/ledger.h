// A search's books: a number for each 64-bit key, and a queue that gives the least first. Both start zeroed, and keep
// their room when they are emptied.
#pragma once

#include "base/arena.h"

#include <stdint.h>

typedef struct Ledger {
    struct LedgerEntry *entries;
    int count, capacity;
    int era; // entries of another are free
} Ledger;

// 0 for a key that has none.
int ledger_get(const Ledger *ledger, uint64_t key);
// The pointer lasts until the next call.
int *ledger_at(Arena *arena, Ledger *ledger, uint64_t key);
void ledger_clear(Ledger *ledger);

typedef struct AgendaItem {
    double priority;
    int index;
} AgendaItem;

typedef LIST(AgendaItem) Agenda;

void agenda_push(Arena *arena, Agenda *agenda, double priority, int index);
AgendaItem agenda_pop(Agenda *agenda);
