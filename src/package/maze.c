#include "package/maze.h"

#include <string.h>

enum { LONGEST_TUNNEL = 5 }; // cells from the edge

void flood_clear(MazeFlood *flood) {
    memset(flood->steps, -1, sizeof flood->steps);
    flood->count = flood->spread = 0;
}

static void flood_reach(MazeFlood *flood, MazeCell cell, int steps) {
    if (flood_steps(flood, cell) < 0) {
        flood->steps[cell.row][cell.column] = (int16_t)steps;
        flood->cells[flood->count++] = cell;
    }
}

void flood_start(MazeFlood *flood, MazeCell cell) {
    flood_reach(flood, cell, 0);
}

void flood_spread(MazeFlood *flood, const Maze *maze, bool through_doors) {
    while (flood->spread < flood->count) {
        MazeCell cell = flood->cells[flood->spread++];
        for (Direction way = 0; way < GO_NOWHERE; way++) {
            if (maze_can_go(maze, cell, way, through_doors)) {
                flood_reach(flood, maze_neighbour(maze, cell, way), flood_steps(flood, cell) + 1);
            }
        }
    }
}

void maze_clear(Maze *maze, int width, int height) {
    *maze = (Maze){.width = width, .height = height, .player = NO_CELL, .fruit = NO_CELL};
    for (int kind = 0; kind < CHASER_KINDS; kind++) {
        maze->chasers[kind] = NO_CELL;
    }
}

void maze_draw(Maze *maze, MazeCell cell, char character) {
    static const char tiles[] = MAZE_TILE_CHARACTERS;
    static const char chasers[] = CHASER_LETTERS;
    const char *tile = strchr(tiles, character);
    const char *chaser = strchr(chasers, character);
    maze->tiles[cell.row][cell.column] = (uint8_t)(tile ? tile - tiles : MAZE_FLOOR);
    if (chaser) {
        maze->chasers[chaser - chasers] = cell;
    } else if (character == 'P') {
        maze->player = cell;
    } else if (character == 'F') {
        maze->fruit = cell;
    }
}

static char character_at(const Maze *maze, MazeCell cell) {
    for (int kind = 0; kind < CHASER_KINDS; kind++) {
        if (cell_equal(cell, maze->chasers[kind])) {
            return CHASER_LETTERS[kind];
        }
    }
    if (cell_equal(cell, maze->player)) {
        return 'P';
    }
    return (char)(cell_equal(cell, maze->fruit) ? 'F' : MAZE_TILE_CHARACTERS[maze_tile(maze, cell)]);
}

void maze_write(const Maze *maze, Buffer *out) {
    for (int row = 0; row < maze->height; row++) {
        for (int column = 0; column < maze->width; column++) {
            buffer_byte(out, (unsigned)character_at(maze, (MazeCell){column, row}));
        }
        buffer_text(out, "\n");
    }
}

static void set_region(Maze *maze, MazeCell cell, MazeRegion region) {
    maze->regions[cell.row][cell.column] = (uint8_t)region;
}

static bool has_side_exit(const Maze *maze, MazeCell cell, Direction along) {
    Direction side = along < GO_UP ? GO_UP : GO_LEFT;
    return maze_can_go(maze, cell, side, true) || maze_can_go(maze, cell, direction_opposite(side), true);
}

// A tunnel is its mouth, and the bare, straight passage that leads to it.
static void mark_tunnel(Maze *maze, MazeCell mouth, Direction inward) {
    set_region(maze, mouth, REGION_TUNNEL);
    MazeCell cell = mouth;
    for (int i = 1; i < LONGEST_TUNNEL && !has_side_exit(maze, cell, inward); i++) {
        cell = maze_neighbour(maze, cell, inward);
        if (maze_tile(maze, cell) != MAZE_FLOOR || has_side_exit(maze, cell, inward)) {
            return;
        }
        set_region(maze, cell, REGION_TUNNEL);
    }
}

static void mark_corridors(Maze *maze, const MazeFlood *reach) {
    for (int i = 0; i < reach->count; i++) {
        set_region(maze, reach->cells[i], REGION_CORRIDOR);
    }
    for (int i = 0; i < reach->count; i++) {
        MazeCell cell = reach->cells[i];
        for (Direction way = 0; way < GO_NOWHERE; way++) {
            if (!maze_contains(maze, cell_ahead(cell, way, 1)) && maze_can_go(maze, cell, way, false)) {
                mark_tunnel(maze, cell, direction_opposite(way));
            }
        }
    }
}

// Marks what is joined to `door` and closed to the player. Doors with no floor behind them are only a chasers'
// short cut.
static void mark_behind_door(Maze *maze, MazeFlood *reach, MazeCell door) {
    int first = reach->count;
    flood_start(reach, door);
    reach->spread = first;
    flood_spread(reach, maze, true);
    bool has_floor = false;
    for (int i = first; i < reach->count; i++) {
        has_floor |= maze_tile(maze, reach->cells[i]) != MAZE_DOOR;
    }
    for (int i = first; i < reach->count; i++) {
        set_region(maze, reach->cells[i], has_floor ? REGION_HOUSE : REGION_CORRIDOR);
    }
    maze->has_house |= has_floor;
}

void maze_survey(Maze *maze) {
    MazeFlood reach;
    flood_clear(&reach);
    if (cell_exists(maze->player)) {
        flood_start(&reach, maze->player);
    }
    flood_spread(&reach, maze, false);
    mark_corridors(maze, &reach);
    int corridors = reach.count;
    for (int i = 0; i < corridors; i++) {
        maze->dots += tile_is_food(maze_tile(maze, reach.cells[i]));
        for (Direction way = 0; way < GO_NOWHERE; way++) {
            MazeCell next = maze_neighbour(maze, reach.cells[i], way);
            if (maze_tile(maze, next) == MAZE_DOOR) {
                mark_behind_door(maze, &reach, next);
            }
        }
    }
}
