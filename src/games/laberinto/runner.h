// Movement from centre to centre, the same for the player and the chasers. It is all in whole CELL_UNITS, so speeds
// are exact and what is left of a move at a centre carries on past it.
#pragma once

#include "games/laberinto/chase.h"

static inline Runner runner_at(MazeCell cell) {
    return (Runner){.cell = cell, .from = cell, .heading = GO_NOWHERE, .came = GO_NOWHERE};
}

// Returns whether it reached a centre. The caller then chooses its heading with runner_turn. `speed` is at most
// half a cell.
static inline bool runner_advance(Runner *runner, const Maze *maze, int speed) {
    if (runner->heading == GO_NOWHERE) {
        return false;
    }
    runner->progress += speed;
    if (runner->progress < CELL_UNITS) {
        return false;
    }
    runner->progress -= CELL_UNITS;
    runner->cell = runner->from = maze_neighbour(maze, runner->from, runner->heading);
    runner->came = runner->heading;
    return true;
}

// At a centre. GO_NOWHERE stops it there.
static inline void runner_turn(Runner *runner, Direction way) {
    runner->heading = way;
    runner->progress = way == GO_NOWHERE ? 0 : runner->progress;
}

// On the spot. Exactly at a centre, it goes back the way that it came.
void runner_turn_back(Runner *runner, const Maze *maze);

// Whether they are 0.7 cells apart or less, measured through a tunnel if that is shorter.
bool runners_touch(const Runner *a, const Runner *b, const Maze *maze);
