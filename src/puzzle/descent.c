#include "puzzle/descent.h"

static void enter_level(Descent *descent) {
    struct Level *level = &descent->levels[descent->depth];
    level->choice_count = plugs_choices(level->key[1], &descent->sweep.steps[descent->depth], level->choices);
    level->tried = 0;
    level->leads_somewhere = false;
}

void descent_begin(Descent *descent, const Constraints *constraints, Referee *referee, int orientation) {
    sweep_lay_out(&descent->sweep, &referee->puzzle, constraints, orientation);
    descent->levels[0].size = frontier_first(&descent->sweep, descent->levels[0].key + 1);
    enter_level(descent);
}

void descent_end(Descent *descent) {
    ledger_free(&descent->dead_ends);
}

// A sweep picks corridors in no order along the path, so it is followed from its start afterwards.
static void trace(const Descent *descent, Path *path) {
    const Sweep *sweep = &descent->sweep;
    int neighbours[MOST_JUNCTIONS][2] = {0};
    int degrees[MOST_JUNCTIONS] = {0};
    int at = 0;
    for (int i = 0; i < sweep->step_count; i++) {
        Exits exits = descent->levels[i].choices[descent->levels[i].tried - 1].exits;
        const int others[] = {exits & EXIT_RIGHT ? i + 1 : 0, exits & EXIT_DOWN ? i + sweep->columns + 1 : 0};
        for (const int *other = others; other < others + COUNT_OF(others); other++) {
            if (*other) {
                neighbours[i][degrees[i]++] = *other;
                neighbours[*other][degrees[*other]++] = i;
            }
        }
        at = degrees[i] == 1 && sweep->steps[i].is_start ? i : at;
    }
    path->length = 0;
    for (int from = -1; at >= 0;) {
        path->junctions[path->length++] = sweep->steps[at].junction;
        int next = -1;
        for (int i = 0; i < degrees[at]; i++) {
            next = neighbours[at][i] == from ? next : neighbours[at][i];
        }
        from = at;
        at = next;
    }
}

static void back_up(Descent *descent) {
    const struct Level *level = &descent->levels[descent->depth--];
    if (level->leads_somewhere && descent->depth >= 0) {
        descent->levels[descent->depth].leads_somewhere = true;
    } else if (level->choice_count > 1) {
        if (ledger_bytes(&descent->dead_ends) > descent->most_bytes) {
            ledger_free(&descent->dead_ends);
        }
        ledger_enter(&descent->dead_ends, level->key, 1 + level->size);
    }
}

bool descent_run(Descent *descent, Referee *referee, int *steps, Path *path) {
    while (*steps > 0 && descent->depth >= 0) {
        struct Level *level = &descent->levels[descent->depth];
        if (level->tried == level->choice_count) {
            back_up(descent);
            continue;
        }
        --*steps;
        struct Level *next = level + 1;
        Frontier frontier;
        frontier_unpack(&frontier, &descent->sweep, level->key + 1, level->size);
        next->key[0] = (uint32_t)descent->depth + 1;
        next->size = frontier_advance(&frontier, &descent->sweep, &descent->sweep.steps[descent->depth],
                                      level->choices[level->tried++], referee, next->key + 1);
        if (next->size == 0) {
            continue;
        }
        if (descent->depth + 1 == descent->sweep.step_count) {
            level->leads_somewhere = true;
            trace(descent, path);
            return true;
        }
        descent->depth++;
        enter_level(descent);
        // Only where there is a choice is it worth the memory to remember.
        if (next->choice_count > 1 && ledger_find(&descent->dead_ends, next->key, 1 + next->size)) {
            descent->depth--;
        }
    }
    return false;
}
