#include "puzzle/attempt.h"

#include "base/hash.h"

static bool has_unvisited_goal(const Puzzle *puzzle, const Path *path) {
    for (int row = 0; row <= puzzle->rows; row++) {
        for (int column = 0; column <= puzzle->columns; column++) {
            Junction junction = {column, row};
            if (site_flags(puzzle, junction_site(junction)) & PLACE_GOAL && path_find(path, junction) < 0) {
                return true;
            }
        }
    }
    return false;
}

Attempt attempt_from_path(const Puzzle *puzzle, const Path *path) {
    Attempt attempt = {puzzle, .stroke.path = *path};
    if (path_is_at_goal(puzzle, path)) {
        judge_path(puzzle, path, &attempt.verdict);
    }
    attempt.is_over = attempt.verdict.is_solved;
    return attempt;
}

void attempt_step(Attempt *attempt, const Input *input) {
    const Path *path = &attempt->stroke.path;
    attempt->tick++;
    attempt->has_changed = !attempt->is_over && stroke_step(&attempt->stroke, attempt->puzzle, input);
    if (attempt->has_changed && path_is_at_goal(attempt->puzzle, path)) {
        judge_path(attempt->puzzle, path, &attempt->verdict);
    } else if (attempt->has_changed) {
        attempt->verdict = (Verdict){0};
    }
    attempt->is_over |= attempt->verdict.is_solved &&
                        !(attempt->stroke.held & CONTROL_POINT && has_unvisited_goal(attempt->puzzle, path));
}

uint64_t attempt_hash(const Attempt *attempt) {
    uint64_t hash = stroke_hash((uint64_t)attempt->tick, &attempt->stroke);
    hash = hash_int(hash, attempt->verdict.count);
    return hash_int(hash, attempt->verdict.is_solved + attempt->is_over);
}
