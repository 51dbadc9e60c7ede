#include "games/laberinto/bot.h"

#include "games/laberinto/chasers.h"
#include "games/laberinto/pursuit.h"

#include <stdlib.h>

enum {
    BEAM = 5,    // futures kept at each step of the search
    GUESSES = 2, // at the dice, for each first move
    HORIZON_TICKS = 3 * TICKS_PER_SECOND,
    ALARM_CELLS = 4,    // a chaser this near makes turning back worth trying
    PATIENT_MOVES = 20, // that bring no dot nearer, before the urge for one is worth a dot
};

// What things are worth, in dots eaten now.
#define DEATH_COST 200.0
#define CLEAR_WORTH 60.0
#define PREY_WORTH 8.0
#define FRUIT_WORTH 10.0
#define POWER_UP_WORTH 0.5
#define TURN_BACK_COST 0.6
#define DISTANCE_COST 0.08 // for each cell still between the player and a dot
#define CROWDING_COST 3.0  // of ending a move beside a chaser whose next turn is a guess
#define DISCOUNT 0.988     // for each tick that something lies ahead

typedef struct Future {
    Pursuit now;
    int ticks;
    double weight; // DISCOUNT to the power of `ticks`
    double gained;
    double worth; // with an estimate of what is still to come
    bool has_eaten, has_ended;
} Future;

struct ChaseBot {
    Random random;
    int depth;      // moves
    int dots;       // left at the last move
    int nearest;    // that it has been to a dot since the last one eaten, in cells
    int idle_moves; // since then, that have not brought it nearer
    MazeFlood to_food;
    Future kept[BEAM], tried[BEAM * DIRECTIONS];
};

ChaseBot *chase_bot_new(Arena *arena, Difficulty strength, uint64_t seed) {
    static const int depths[] = {5, 16, 20};
    ChaseBot *bot = ARENA_NEW(arena, ChaseBot);
    bot->random.state = seed;
    bot->depth = depths[strength];
    return bot;
}

static bool is_at_centre(const Pursuit *now) {
    return now->player.progress == 0;
}

// The centre that the player is at, or is coming to.
static MazeCell next_centre(const Pursuit *now, const Maze *maze) {
    return is_at_centre(now) ? now->player.cell : maze_neighbour(maze, now->player.from, now->player.heading);
}

static Direction way_back(const Pursuit *now) {
    return direction_opposite(is_at_centre(now) ? now->player.came : now->player.heading);
}

// A move is chosen at a centre, or on the last tick before passing one.
static bool is_time_to_choose(const Pursuit *now, const Course *course) {
    int speed = now->power > 1 ? course->pace.powered_player : course->pace.player;
    return is_at_centre(now) || now->player.progress + speed > CELL_UNITS;
}

static int cells_apart(MazeCell a, MazeCell b) {
    return abs(a.column - b.column) + abs(a.row - b.row);
}

static bool is_threat(const Pursuit *now, ChaserKind kind) {
    const Chaser *chaser = &now->chasers[kind];
    return chaser_is_solid(chaser) && (!chaser->frightened || now->power < TICKS_PER_SECOND / 2);
}

static bool is_alarmed(const Pursuit *now) {
    for (ChaserKind kind = 0; kind < CHASER_KINDS; kind++) {
        if (is_threat(now, kind) && cells_apart(now->chasers[kind].runner.cell, now->player.cell) <= ALARM_CELLS) {
            return true;
        }
    }
    return false;
}

// A bit for each direction worth pressing. Turning back happens short of the centre, so a dead end's dot is reached
// by pressing on into the wall.
static unsigned moves_from(const Pursuit *now, const Maze *maze, bool may_turn_back) {
    MazeCell centre = next_centre(now, maze);
    Direction back = way_back(now);
    unsigned moves = 0;
    for (Direction way = 0; way < GO_NOWHERE; way++) {
        moves |= (unsigned)(way != back && maze_can_go(maze, centre, way, false)) << way;
    }
    if (back == GO_NOWHERE) {
        return moves;
    }
    if (moves == 0 && pursuit_has_food(now, centre)) {
        moves = 1U << now->player.heading;
    }
    return moves | (unsigned)(may_turn_back || moves == 0) << back;
}

static double worth_of(IncidentKind kind) {
    static const double worths[] = {
        [INCIDENT_DOT] = 1,
        [INCIDENT_POWER_UP] = POWER_UP_WORTH,
        [INCIDENT_CHASER_EATEN] = PREY_WORTH,
        [INCIDENT_FRUIT_EATEN] = FRUIT_WORTH,
        [INCIDENT_DEATH] = -DEATH_COST,
        [INCIDENT_CLEAR] = CLEAR_WORTH,
        [INCIDENT_EXTRA_LIFE] = 0,
    };
    return worths[kind];
}

static double crowding(const Pursuit *now) {
    double cost = 0;
    for (ChaserKind kind = 0; kind < CHASER_KINDS; kind++) {
        bool is_guessed = kind == CHASER_ORANGE || now->chasers[kind].frightened;
        if (is_guessed && is_threat(now, kind)) {
            int apart = cells_apart(now->chasers[kind].runner.cell, now->player.cell);
            cost += CROWDING_COST * max_int(ALARM_CELLS - apart, 0) / ALARM_CELLS;
        }
    }
    return cost;
}

static void play_move(const ChaseBot *bot, Future *future, const Course *course, Direction way) {
    Pursuit *now = &future->now;
    bool turns_back = way == way_back(now) && now->player.heading != GO_NOWHERE;
    future->gained -= turns_back ? TURN_BACK_COST * future->weight : 0;
    now->wanted = way;
    do {
        int dots = now->dots;
        now->incident_count = 0;
        pursuit_step(now, course);
        for (int i = 0; i < now->incident_count; i++) {
            future->gained += worth_of(now->incidents[i].kind) * future->weight;
        }
        future->weight *= DISCOUNT;
        future->has_eaten |= now->dots < dots;
        future->has_ended = ++future->ticks == HORIZON_TICKS || now->over || now->pause != PAUSE_NONE;
    } while (!future->has_ended && !is_time_to_choose(now, course));
    future->gained -= crowding(now) * future->weight;
    int to_food = future->has_eaten ? 0 : 1 + flood_steps(&bot->to_food, next_centre(now, &course->maze));
    future->worth = future->gained - DISTANCE_COST * to_food;
}

static bool is_same_place(const Future *a, const Future *b) {
    return cell_equal(a->now.player.from, b->now.player.from) && a->now.player.heading == b->now.player.heading;
}

// Keeps the best of those tried, one for each place, and returns how many.
static int keep_best(ChaseBot *bot, int tried) {
    bool is_dropped[COUNT_OF(bot->tried)] = {0};
    for (int kept = 0; kept < BEAM; kept++) {
        int best = -1;
        for (int i = 0; i < tried; i++) {
            best = !is_dropped[i] && (best < 0 || bot->tried[i].worth > bot->tried[best].worth) ? i : best;
        }
        if (best < 0) {
            return kept;
        }
        bot->kept[kept] = bot->tried[best];
        for (int i = 0; i < tried; i++) {
            is_dropped[i] |= is_same_place(&bot->tried[i], &bot->kept[kept]);
        }
    }
    return BEAM;
}

// The worth of the best future that starts with `first`, if the dice fall as `guess` has them.
static double search(ChaseBot *bot, const Chase *chase, Direction first, Random guess) {
    bot->kept[0] = (Future){.now = chase->now, .weight = 1};
    bot->kept[0].now.random = guess;
    play_move(bot, &bot->kept[0], &chase->course, first);
    int kept = 1;
    for (int depth = 1; depth < bot->depth; depth++) {
        int tried = 0;
        for (int i = 0; i < kept; i++) {
            const Future *future = &bot->kept[i];
            if (future->has_ended) {
                bot->tried[tried++] = *future;
                continue;
            }
            unsigned moves = moves_from(&future->now, &chase->course.maze, is_alarmed(&future->now));
            for (Direction way = 0; way < GO_NOWHERE; way++) {
                if (moves >> way & 1) {
                    bot->tried[tried] = *future;
                    play_move(bot, &bot->tried[tried++], &chase->course, way);
                }
            }
        }
        kept = keep_best(bot, tried);
    }
    return bot->kept[0].worth;
}

static void find_food(ChaseBot *bot, const Chase *chase) {
    const Maze *maze = &chase->course.maze;
    flood_clear(&bot->to_food);
    for (int row = 0; row < maze->height; row++) {
        for (int column = 0; column < maze->width; column++) {
            if (pursuit_has_food(&chase->now, (MazeCell){column, row})) {
                flood_start(&bot->to_food, (MazeCell){column, row});
            }
        }
    }
    flood_spread(&bot->to_food, maze, false);
}

// What the shortest way to a dot is worth on top of its future. It grows without limit while the bot gets nowhere,
// so in the end the bot eats or is caught: it never circles for ever.
static double raise_urge(ChaseBot *bot, const Chase *chase) {
    int to_food = flood_steps(&bot->to_food, next_centre(&chase->now, &chase->course.maze));
    if (bot->dots != chase->now.dots) {
        bot->dots = chase->now.dots;
        bot->nearest = MAZE_CELLS;
        bot->idle_moves = 0;
    }
    bot->idle_moves += to_food >= bot->nearest;
    bot->nearest = min_int(bot->nearest, to_food);
    double idle = (double)bot->idle_moves / PATIENT_MOVES;
    return idle * idle * idle;
}

static bool leads_to_food(const ChaseBot *bot, const Chase *chase, Direction way) {
    MazeCell centre = next_centre(&chase->now, &chase->course.maze);
    int to_food = flood_steps(&bot->to_food, centre);
    return to_food == 0 ? way != way_back(&chase->now)
                        : flood_steps(&bot->to_food, maze_neighbour(&chase->course.maze, centre, way)) == to_food - 1;
}

static Direction choose_move(ChaseBot *bot, const Chase *chase) {
    find_food(bot, chase);
    double urge = raise_urge(bot, chase);
    Random guesses[GUESSES];
    for (int i = 0; i < GUESSES; i++) {
        guesses[i].state = random_bits(&bot->random);
    }
    bool has_dice = chase->now.power > 0 || chase->now.chasers[CHASER_ORANGE].status != STATUS_ABSENT;
    int guess_count = has_dice ? GUESSES : 1;
    unsigned moves = moves_from(&chase->now, &chase->course.maze, true);
    Direction best = GO_NOWHERE;
    double best_worth = 0;
    for (Direction way = 0; way < GO_NOWHERE; way++) {
        if (!(moves >> way & 1)) {
            continue;
        }
        double worth = leads_to_food(bot, chase, way) ? urge : 0;
        for (int i = 0; i < guess_count; i++) {
            worth += search(bot, chase, way, guesses[i]) / guess_count;
        }
        if (best == GO_NOWHERE || worth > best_worth) {
            best = way;
            best_worth = worth;
        }
    }
    return best;
}

Input chase_bot_play(ChaseBot *bot, const Chase *chase) {
    const Pursuit *now = &chase->now;
    if (now->over || now->pause != PAUSE_NONE || !is_time_to_choose(now, &chase->course)) {
        return (Input){0};
    }
    Direction way = choose_move(bot, chase);
    return (Input){.controls = way == now->wanted ? 0 : 1U << way};
}
