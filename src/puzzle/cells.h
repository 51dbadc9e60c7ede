// A set of a puzzle's cells, a bit each.
#pragma once

#include "base/hash.h"
#include "package/puzzle.h"

// A row has one bit more than it can have cells, so that shifting a set sideways never spills into the next row.
enum { CELL_STRIDE = MOST_CELLS_ACROSS + 1 };

__extension__ typedef unsigned __int128 Cells;

static inline Cells cells_at(int column, int row) {
    return (Cells)1 << (row * CELL_STRIDE + column);
}

static inline int cells_count(Cells cells) {
    return __builtin_popcountll((uint64_t)cells) + __builtin_popcountll((uint64_t)(cells >> 64));
}

// The bit of the first one in reading order. There must be one.
static inline int cells_first(Cells cells) {
    return (uint64_t)cells ? __builtin_ctzll((uint64_t)cells) : 64 + __builtin_ctzll((uint64_t)(cells >> 64));
}

static inline uint64_t cells_hash(uint64_t hash, Cells cells) {
    return hash_int(hash_int(hash, (int64_t)(uint64_t)cells), (int64_t)(uint64_t)(cells >> 64));
}

static inline const Element *cell_element(const Puzzle *puzzle, int bit) {
    return &puzzle->elements[bit / CELL_STRIDE][bit % CELL_STRIDE];
}
