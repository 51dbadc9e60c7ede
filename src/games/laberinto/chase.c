#include "games/laberinto/chase.h"

#include "games/laberinto/course.h"
#include "games/laberinto/pursuit.h"

const char *const chase_mode_names[] = {"clasico", "arcade", NULL};

void chase_start(Chase *chase, const Contents *contents, const ChaseSettings *settings, int maze, uint64_t seed) {
    chase->contents = contents;
    chase->settings = *settings;
    chase->seed = seed;
    chase->first_maze = maze < 0 ? course_first_maze(contents, (ChaseMode)settings->mode) : maze;
    chase->now = (Pursuit){.lives = settings->lives, .wanted = GO_NOWHERE, .random = {hash_mix(seed)}};
    course_build(chase, 1);
    pursuit_begin_level(&chase->now, &chase->course);
}

static void read_presses(Pursuit *now, const Input *input) {
    unsigned held = input_directions(input);
    for (Direction way = 0; way < GO_NOWHERE; way++) {
        now->wanted = (held & ~now->held) >> way & 1 ? way : now->wanted;
    }
    now->held = held;
}

static void end_pause(Chase *chase) {
    Pursuit *now = &chase->now;
    if (now->pause == PAUSE_DEATH) {
        pursuit_line_up(now, &chase->course);
    } else if (now->pause == PAUSE_CLEAR) {
        course_build(chase, chase->course.level + 1);
        pursuit_begin_level(now, &chase->course);
        pursuit_note(now, (Incident){.kind = INCIDENT_LEVEL, .spot = runner_spot(&now->player, &chase->course.maze)});
    } else {
        now->pause = PAUSE_NONE;
    }
}

void chase_step(Chase *chase, const Input *input) {
    Pursuit *now = &chase->now;
    now->incident_count = 0;
    if (now->over) {
        return;
    }
    now->tick++;
    read_presses(now, input);
    if (now->pause == PAUSE_NONE) {
        pursuit_step(now, &chase->course);
    } else if (--now->pause_left == 0) {
        end_pause(chase);
    }
}

static uint64_t hash_ints(uint64_t hash, const int *values, int count) {
    for (int i = 0; i < count; i++) {
        hash = hash_int(hash, values[i]);
    }
    return hash;
}

static uint64_t hash_runner(uint64_t hash, const Runner *runner) {
    const int values[] = {runner->cell.column,  runner->cell.row,  runner->from.column, runner->from.row,
                          (int)runner->heading, (int)runner->came, runner->progress};
    return hash_ints(hash, values, COUNT_OF(values));
}

uint64_t chase_hash(const Chase *chase) {
    const Pursuit *now = &chase->now;
    const int values[] = {now->tick,        now->score,        now->lives,      now->over,  now->won,   (int)now->pause,
                          now->pause_left,  (int)now->wanted,  (int)now->held,  now->power, now->chain, now->phase,
                          now->phase_ticks, now->hungry_ticks, now->door_ticks, now->fruit};
    uint64_t hash = hash_ints(chase->course.digest, values, COUNT_OF(values));
    hash = hash_runner(hash_int(hash, (int64_t)now->random.state), &now->player);
    for (int kind = 0; kind < CHASER_KINDS; kind++) {
        const Chaser *chaser = &now->chasers[kind];
        const int state[] = {(int)chaser->status, chaser->frightened, chaser->rest};
        hash = hash_runner(hash_ints(hash, state, COUNT_OF(state)), &chaser->runner);
    }
    for (int row = 0; row < chase->course.maze.height; row++) {
        hash = hash_int(hash, (int64_t)now->food[row]);
    }
    return hash;
}
