#include "world/route/ledger.h"

#include "base/hash.h"

typedef struct LedgerEntry {
    uint64_t key;
    int value;
    int era; // 1 + the ledger's
} LedgerEntry;

static bool is_taken(const Ledger *ledger, const LedgerEntry *entry) {
    return entry->era == ledger->era + 1;
}

static LedgerEntry *find(const Ledger *ledger, uint64_t key) {
    uint64_t mask = (uint64_t)ledger->capacity - 1;
    uint64_t at = hash_mix(key) & mask;
    while (is_taken(ledger, &ledger->entries[at]) && ledger->entries[at].key != key) {
        at = (at + 1) & mask;
    }
    return &ledger->entries[at];
}

int ledger_get(const Ledger *ledger, uint64_t key) {
    const LedgerEntry *entry = ledger->capacity > 0 ? find(ledger, key) : NULL;
    return entry && is_taken(ledger, entry) ? entry->value : 0;
}

static void grow(Arena *arena, Ledger *ledger) {
    Ledger old = *ledger;
    ledger->capacity = max_int(2 * old.capacity, 256);
    ledger->entries = ARENA_ARRAY(arena, LedgerEntry, ledger->capacity);
    for (int i = 0; i < old.capacity; i++) {
        if (is_taken(&old, &old.entries[i])) {
            *find(ledger, old.entries[i].key) = old.entries[i];
        }
    }
}

int *ledger_at(Arena *arena, Ledger *ledger, uint64_t key) {
    if (2 * ledger->count >= ledger->capacity) {
        grow(arena, ledger);
    }
    LedgerEntry *entry = find(ledger, key);
    if (!is_taken(ledger, entry)) {
        *entry = (LedgerEntry){key, 0, ledger->era + 1};
        ledger->count++;
    }
    return &entry->value;
}

void ledger_clear(Ledger *ledger) {
    ledger->era++;
    ledger->count = 0;
}

void agenda_push(Arena *arena, Agenda *agenda, double priority, int index) {
    LIST_PUSH(arena, *agenda, (AgendaItem){0});
    int at = agenda->count - 1;
    for (; at > 0 && agenda->items[(at - 1) / 2].priority > priority; at = (at - 1) / 2) {
        agenda->items[at] = agenda->items[(at - 1) / 2];
    }
    agenda->items[at] = (AgendaItem){priority, index};
}

AgendaItem agenda_pop(Agenda *agenda) {
    AgendaItem *items = agenda->items;
    AgendaItem least = items[0];
    AgendaItem last = items[--agenda->count];
    int at = 0;
    for (int child; (child = 2 * at + 1) < agenda->count; at = child) {
        child += child + 1 < agenda->count && items[child + 1].priority < items[child].priority;
        if (items[child].priority >= last.priority) {
            break;
        }
        items[at] = items[child];
    }
    items[at] = last;
    return least;
}
