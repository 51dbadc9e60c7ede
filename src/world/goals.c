#include "world/goals.h"

#include "base/hash.h"

static void count_target(Goal *goal, Thing thing) {
    goal->example = goal->targets == 0 ? thing : goal->example;
    goal->targets = min_int(goal->targets + 1, MAX_TARGETS);
}

static void count_blocks(const Level *level, int grid_index, Goal *goal) {
    const Grid *grid = &level->space.grids[grid_index];
    const TileMap *map = level->layers[grid_index].map;
    bool any_kind = false;
    for (int i = 0; i < map->tiles.count && !any_kind; i++) {
        any_kind = selector_matches(goal->selector, NULL, &map->tiles.items[i].tags);
    }
    BlockSearch search = {.cells = {0, 0, grid->columns, grid->rows}};
    for (CellRange block; any_kind && goal->targets < MAX_TARGETS && grid_next_block(grid, &search, &block);) {
        Thing thing = collider_of_block(grid_index, block);
        if (grid->tiles[grid_tile_at(grid, block.column, block.row)].presence != PRESENCE_NONE &&
            thing_matches(level, thing, goal->selector)) {
            count_target(goal, thing);
        }
    }
}

Goal goal_find(const Level *level, const char *selector) {
    Goal goal = {.selector = selector};
    for (int i = 0; i < level->space.fixture_count; i++) {
        if (level->space.fixtures[i].presence != PRESENCE_NONE &&
            thing_matches(level, collider_of_fixture(i), selector)) {
            count_target(&goal, collider_of_fixture(i));
        }
    }
    for (int i = 0; i < level->scene->zones.count; i++) {
        if (exists_in(level->scene->zones.items[i].difficulties, level->difficulty) &&
            thing_matches(level, thing_of_zone(i), selector)) {
            count_target(&goal, thing_of_zone(i));
        }
    }
    for (int i = 0; i < level->space.grid_count; i++) {
        count_blocks(level, i, &goal);
    }
    return goal;
}

Goals goals_find(Arena *arena, const Level *level) {
    Goals goals = {0};
    const NameList *selectors = &level->manifest->bot.goals;
    for (int i = 0; i < selectors->count; i++) {
        Goal goal = goal_find(level, selectors->items[i].text);
        if (goal.targets > 0) {
            LIST_PUSH(arena, goals, goal);
        }
    }
    return goals;
}

bool goals_reach(const Goals *goals, const Level *level, Progress *progress, Thing thing) {
    if (progress->goal == goals->count || !thing_matches(level, thing, goals->items[progress->goal].selector)) {
        return false;
    }
    for (int i = 0; i < progress->reached_count; i++) {
        if (progress->reached[i] == thing) {
            return false;
        }
    }
    progress->reached[progress->reached_count++] = thing;
    progress->hash = hash_int(progress->hash, thing);
    if (progress->reached_count == goals->items[progress->goal].targets) {
        progress->goal++;
        progress->reached_count = 0;
    }
    return true;
}

bool goals_pick_up(const Goals *goals, const Level *level, int goal, Thing thing) {
    const Piece *piece = thing_piece(level, thing);
    bool is_finish_line = goal == goals->count - 1 && goals->items[goal].selector[0] != '#';
    bool stays = !piece || piece->solid || is_finish_line;
    for (int later = goal + 1; later < goals->count; later++) {
        stays |= thing_matches(level, thing, goals->items[later].selector);
    }
    return !stays;
}
