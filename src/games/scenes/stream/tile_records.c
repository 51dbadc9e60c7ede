#include "games/scenes/stream/tile_records.h"

static void write_chunk(Buffer *out, uint16_t *told, const Level *level, int index, CellRange chunk) {
    const LayerGrid *layer = &level->layers.items[index];
    size_t start = 0;
    int last = 0;
    for (int i = 0; i < chunk.columns * chunk.rows; i++) {
        int at = (chunk.row + i / chunk.columns) * layer->map->columns + chunk.column + i % chunk.columns;
        if (told[at] == layer->cells[at]) {
            continue;
        }
        if (start == 0) {
            start = record_begin(out, RECORD_TILES);
            buffer_unsigned(out, (uint64_t)index);
        }
        told[at] = layer->cells[at];
        buffer_unsigned(out, (uint64_t)(at - last));
        buffer_unsigned(out, told[at]);
        last = at;
    }
    if (start > 0) {
        buffer_close_block(out, start);
    }
}

void tiles_write(Buffer *out, Watcher *told, const Level *level) {
    for (int i = 0; i < level->layers.count; i++) {
        const LayerGrid *layer = &level->layers.items[i];
        if (layer->revision <= told->revision) {
            continue;
        }
        if (!told->cells[i]) {
            size_t size = (size_t)layer->map->columns * (size_t)layer->map->rows * sizeof(uint16_t);
            told->cells[i] = memcpy(arena_alloc(told->scene_arena, size, 1), layer->layer->cells, size);
        }
        for (int chunk = 0; chunk < map_chunk_count(layer->map); chunk++) {
            if (layer->chunk_revisions[chunk] > told->revision) {
                write_chunk(out, told->cells[i], level, i, map_chunk(layer->map, chunk));
            }
        }
    }
}

void tiles_read(Cursor *record, Level *level) {
    uint64_t layer = cursor_unsigned(record, UINT64_MAX);
    record->failed |= layer >= (uint64_t)level->layers.count;
    for (int at = 0; cursor_has_more(record);) {
        const TileMap *map = level->layers.items[layer].map;
        at += (int)cursor_unsigned(record, (uint64_t)GRID_MAX_SIDE * GRID_MAX_SIDE);
        uint16_t cell = (uint16_t)cursor_unsigned(record, (uint64_t)map->tiles.count);
        record->failed |= at >= map->columns * map->rows;
        if (!record->failed) {
            level_put_tile(level, (int)layer, at % map->columns, at / map->columns, cell);
        }
    }
}
