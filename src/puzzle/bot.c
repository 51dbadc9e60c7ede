#include "puzzle/bot.h"

#include "puzzle/solver.h"

enum {
    STEPS_A_TICK = 30000, // about a fifth of a frame
    TICKS_TO_LOOK = 30,   // before the first press, so that a watcher can take the board in
    TICKS_A_MOVE = 9,
};

struct PuzzleBot {
    Search *search; // NULL once it has ended
    Path solution;
    const char *excuse;
    int rest; // ticks until the next press
};

PuzzleBot *puzzle_bot_new(Arena *arena, const Puzzle *puzzle) {
    PuzzleBot *bot = ARENA_NEW(arena, PuzzleBot);
    bot->search = search_open(puzzle, NULL, 1);
    bot->rest = TICKS_TO_LOOK;
    return bot;
}

void puzzle_bot_close(PuzzleBot *bot) {
    if (bot->search) {
        search_close(bot->search);
    }
    bot->search = NULL;
}

const char *puzzle_bot_excuse(const PuzzleBot *bot) {
    return bot->excuse;
}

static void think(PuzzleBot *bot) {
    JobStatus status = search_run(bot->search, STEPS_A_TICK);
    if (status == JOB_WORKING) {
        return;
    }
    if (search_found(bot->search)->count > 0) {
        bot->solution = search_found(bot->search)->paths[0];
    } else {
        bot->excuse = status == JOB_DONE ? "this puzzle has no solution" : "this puzzle is too hard for the solver";
    }
    puzzle_bot_close(bot);
}

static unsigned next_press(const Path *solution, const Path *path) {
    Path wanted = *solution;
    wanted.length = min_int(path->length, solution->length - 1);
    if (path->length == 0 || !path_equal(path, &wanted)) {
        return path->length <= 1 ? CONTROL_ACTION : CONTROL_RESTART;
    }
    Junction tip = path_tip(path);
    Junction next = solution->junctions[path->length];
    if (next.row == tip.row) {
        return next.column < tip.column ? CONTROL_LEFT : CONTROL_RIGHT;
    }
    return next.row < tip.row ? CONTROL_UP : CONTROL_DOWN;
}

Input puzzle_bot_play(PuzzleBot *bot, const Attempt *attempt) {
    if (bot->search) {
        think(bot);
    }
    bot->rest = max_int(bot->rest - 1, 0);
    if (bot->rest > 0 || bot->solution.length == 0 || attempt->is_over) {
        return (Input){0};
    }
    bot->rest = TICKS_A_MOVE;
    return (Input){.controls = next_press(&bot->solution, &attempt->stroke.path)};
}
