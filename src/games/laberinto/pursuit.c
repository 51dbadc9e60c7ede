#include "games/laberinto/pursuit.h"

#include "games/laberinto/chasers.h"
#include "games/laberinto/runner.h"

enum {
    DOT_POINTS = 10,
    POWER_UP_POINTS = 50,
    CHASER_POINTS = 200,
    MOST_DOUBLINGS = 3,
    EXTRA_LIFE_SCORE = 10000,
};

static const int fruit_percents[] = {29, 70}; // of the dots eaten

void pursuit_note(Pursuit *now, Incident incident) {
    if (now->incident_count < MAX_INCIDENTS) {
        now->incidents[now->incident_count++] = incident;
    }
}

static void note_at_player(Pursuit *now, const Course *course, IncidentKind kind, ChaserKind chaser) {
    pursuit_note(now, (Incident){.kind = kind, .spot = runner_spot(&now->player, &course->maze), .chaser = chaser});
}

static void award(Pursuit *now, const Course *course, Incident incident) {
    pursuit_note(now, incident);
    bool earns_life = now->score < EXTRA_LIFE_SCORE && now->score + incident.points >= EXTRA_LIFE_SCORE;
    now->score = min_int(now->score + incident.points, MAX_SCORE);
    if (earns_life && course->mode == MODE_ARCADE) {
        now->lives++;
        note_at_player(now, course, INCIDENT_EXTRA_LIFE, 0);
    }
}

static void start_pause(Pursuit *now, PauseKind kind, int ticks) {
    now->pause = kind;
    now->pause_left = ticks;
}

void pursuit_line_up(Pursuit *now, const Course *course) {
    now->player = runner_at(course->maze.player);
    now->power = now->chain = now->fruit = 0;
    chasers_reset(now, course);
    start_pause(now, PAUSE_READY, READY_TICKS);
}

void pursuit_begin_level(Pursuit *now, const Course *course) {
    const Maze *maze = &course->maze;
    memset(now->food, 0, sizeof now->food);
    for (int row = 0; row < maze->height; row++) {
        for (int column = 0; column < maze->width; column++) {
            now->food[row] |= (uint64_t)tile_is_food(maze_tile(maze, (MazeCell){column, row})) << column;
        }
    }
    now->dots = maze->dots;
    pursuit_line_up(now, course);
}

static void run_timers(Pursuit *now) {
    now->fruit = max_int(now->fruit - 1, 0);
    if (now->power > 0 && --now->power == 0) {
        for (int kind = 0; kind < CHASER_KINDS; kind++) {
            now->chasers[kind].frightened = false;
        }
    }
}

static bool is_fruit_due(const Pursuit *now, const Course *course) {
    int eaten = course->maze.dots - now->dots;
    bool is_due = false;
    for (int i = 0; i < COUNT_OF(fruit_percents); i++) {
        is_due |= eaten == (course->maze.dots * fruit_percents[i] + 99) / 100;
    }
    return is_due && course->mode == MODE_ARCADE && now->dots > 0;
}

static void eat(Pursuit *now, const Course *course, MazeCell cell) {
    if (!pursuit_has_food(now, cell)) {
        return;
    }
    now->food[cell.row] ^= (uint64_t)1 << cell.column;
    now->dots--;
    now->hungry_ticks = 0;
    if (maze_tile(&course->maze, cell) == MAZE_DOT) {
        award(now, course, (Incident){.kind = INCIDENT_DOT, .spot = cell_spot(cell), .points = DOT_POINTS});
    } else {
        award(now, course, (Incident){.kind = INCIDENT_POWER_UP, .spot = cell_spot(cell), .points = POWER_UP_POINTS});
        now->power = course->pace.power_ticks;
        now->chain = 0;
        chasers_frighten(now, course);
    }
    if (is_fruit_due(now, course)) {
        now->fruit = FRUIT_TICKS;
        pursuit_note(now, (Incident){.kind = INCIDENT_FRUIT_SHOWN, .spot = cell_spot(course->fruit)});
    }
}

static bool player_can_go(const Pursuit *now, const Maze *maze, Direction way) {
    return way != GO_NOWHERE && maze_can_go(maze, now->player.cell, way, false);
}

static void steer_at_centre(Pursuit *now, const Maze *maze) {
    Direction way = player_can_go(now, maze, now->wanted) ? now->wanted : now->player.heading;
    runner_turn(&now->player, player_can_go(now, maze, way) ? way : GO_NOWHERE);
}

static void move_player(Pursuit *now, const Course *course) {
    const Maze *maze = &course->maze;
    Runner *player = &now->player;
    if (player->progress == 0) {
        steer_at_centre(now, maze);
    } else if (now->wanted == direction_opposite(player->heading)) {
        runner_turn_back(player, maze);
    }
    if (runner_advance(player, maze, now->power > 0 ? course->pace.powered_player : course->pace.player)) {
        eat(now, course, player->cell);
        steer_at_centre(now, maze);
    }
}

static void pick_fruit(Pursuit *now, const Course *course) {
    Runner fruit = runner_at(course->fruit);
    if (now->fruit > 0 && runners_touch(&now->player, &fruit, &course->maze)) {
        now->fruit = 0;
        award(now, course,
              (Incident){
                  .kind = INCIDENT_FRUIT_EATEN, .spot = cell_spot(course->fruit), .points = course->pace.fruit_points});
    }
}

static void lose_life(Pursuit *now, const Course *course, ChaserKind catcher) {
    note_at_player(now, course, INCIDENT_DEATH, catcher);
    now->wanted = GO_NOWHERE;
    now->power = now->fruit = 0;
    for (int kind = 0; kind < CHASER_KINDS; kind++) {
        now->chasers[kind].frightened = false;
    }
    if (--now->lives == 0) {
        now->over = true;
    } else if (course->mode == MODE_ARCADE) {
        start_pause(now, PAUSE_DEATH, DEATH_TICKS);
    } else {
        pursuit_line_up(now, course);
    }
}

static void settle_contacts(Pursuit *now, const Course *course) {
    for (ChaserKind kind = 0; kind < CHASER_KINDS; kind++) {
        const Chaser *chaser = &now->chasers[kind];
        if (!chaser_is_solid(chaser) || !runners_touch(&now->player, &chaser->runner, &course->maze)) {
            continue;
        }
        if (!chaser->frightened) {
            lose_life(now, course, kind);
            return;
        }
        int points = CHASER_POINTS << min_int(now->chain++, MOST_DOUBLINGS);
        award(now, course,
              (Incident){INCIDENT_CHASER_EATEN, runner_spot(&chaser->runner, &course->maze), points, kind});
        chaser_send_home(now, course, kind);
    }
}

static void clear_maze(Pursuit *now, const Course *course) {
    note_at_player(now, course, INCIDENT_CLEAR, 0);
    now->won = true;
    now->wanted = GO_NOWHERE;
    if (course->mode == MODE_ARCADE) {
        start_pause(now, PAUSE_CLEAR, CLEAR_TICKS);
    } else {
        now->over = true;
    }
}

void pursuit_step(Pursuit *now, const Course *course) {
    run_timers(now);
    move_player(now, course);
    pick_fruit(now, course);
    chasers_step(now, course);
    if (now->dots == 0) {
        clear_maze(now, course);
    } else {
        settle_contacts(now, course);
    }
}
