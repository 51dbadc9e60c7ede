// Whole games: the mazes of `arcade`, what must hold on every tick, the overlay's plans, the bot, and the hashes.
#include "games/laberinto/bot.h"
#include "games/laberinto/chasers.h"
#include "games/laberinto/generator.h"
#include "package/maze_reader.h"
#include "support/maze_game.h"

static bool is_open(const Maze *maze, int column, int row) {
    MazeRegion region = maze_region(maze, (MazeCell){column, row});
    return region == REGION_CORRIDOR || region == REGION_TUNNEL;
}

static void check_arcade_maze(const Maze *maze) {
    int power_ups = 0;
    int side_tunnels = 0;
    for (int i = 0; i < maze->width * maze->height; i++) {
        int x = i % maze->width;
        int y = i / maze->width;
        assert_int_equal(maze->tiles[y][x], maze->tiles[y][maze->width - 1 - x]);
        if (!is_open(maze, x, y)) {
            assert_false(tile_is_food(maze->tiles[y][x]));
            continue;
        }
        int exits = 0;
        for (Direction way = 0; way < GO_NOWHERE; way++) {
            exits += maze_can_go(maze, (MazeCell){x, y}, way, false);
        }
        assert_true(exits >= 2);
        assert_false(is_open(maze, x + 1, y) && is_open(maze, x, y + 1) && is_open(maze, x + 1, y + 1));
        power_ups += maze->tiles[y][x] == MAZE_POWER_UP;
        side_tunnels += x == 0;
    }
    assert_true(power_ups == 4 && side_tunnels > 0 && maze->has_house && maze->dots > 120);
    assert_between(maze->width, 21, 29);
    assert_between(maze->height, 19, 23);
    assert_true(is_open(maze, maze->fruit.column, maze->fruit.row) && !cell_exists(maze->chasers[CHASER_ORANGE]));
    assert_int_equal(maze_region(maze, maze->chasers[CHASER_RED]), REGION_CORRIDOR);
    assert_int_equal(maze_region(maze, maze->chasers[CHASER_PINK]), REGION_HOUSE);
    assert_int_equal(maze_region(maze, maze->chasers[CHASER_SHY]), REGION_HOUSE);
    assert_int_equal(maze_region(maze, maze->chasers[CHASER_FLANKER]), REGION_HOUSE);
}

TEST(the_bundled_game_has_five_arcade_mazes) {
    assert_string_equal(report_of(laberinto_package()), "");
    const Contents *contents = cartridge_of(laberinto_package()).contents;
    assert_int_equal(contents->mazes.count, 1 + 5);
    for (int i = 0; i < contents->mazes.count; i++) {
        if (!text_equal(contents->mazes.items[i]->id, "clasico")) {
            check_arcade_maze(contents->mazes.items[i]);
        }
    }
}

TEST(generated_mazes_are_sound_and_differ) {
    Names drawings = {.arena = &scratch};
    Maze *maze = ARENA_NEW(&scratch, Maze);
    for (int seed = 0; seed < 1000; seed++) {
        Buffer text = {.arena = &scratch};
        Diagnostics diagnostics = {.arena = &scratch};
        maze_generate(maze, (uint64_t)seed);
        check_arcade_maze(maze);
        maze_write(maze, &text);
        maze_read(maze, source_of("m", text.data), &diagnostics);
        assert_int_equal(diagnostics.list.count, 0);
        assert_int_equal(names_add(&drawings, text.data, seed), -1);
    }
}

static void check_runner(const Chase *chase, const Runner *runner, bool through_doors) {
    const Maze *maze = &chase->course.maze;
    assert_in_range(runner->progress, 0, CELL_UNITS - 1);
    assert_true(runner->heading == GO_NOWHERE || maze_can_go(maze, runner->from, runner->heading, through_doors));
    assert_between(runner_spot(runner, maze).column, -0.5, maze->width - 0.5);
}

static void check_tick(const Chase *chase, const Pursuit *before) {
    const Pursuit *now = &chase->now;
    int points = 0;
    int food = 0;
    for (int i = 0; i < now->incident_count; i++) {
        points += now->incidents[i].points;
    }
    for (int row = 0; row < MAZE_SIDE; row++) {
        food += __builtin_popcountll(now->food[row]);
    }
    assert_true(now->score == before->score + points && now->dots == food);
    check_runner(chase, &now->player, false);
    for (int kind = 0; kind < CHASER_KINDS; kind++) {
        const Chaser *chaser = &now->chasers[kind];
        if (chaser->status != STATUS_ABSENT) {
            check_runner(chase, &chaser->runner, true);
            bool is_indoors = maze_region(&chase->course.maze, chaser->runner.cell) == REGION_HOUSE;
            assert_false(chase->course.mode == MODE_ARCADE && chaser->status == STATUS_ROAMING && is_indoors);
            assert_false(chaser->frightened && now->power == 0);
        }
    }
}

TEST(nothing_impossible_happens_in_random_games) {
    Random random = {8};
    for (int round = 0; round < 48; round++) {
        double speeds[3];
        for (int i = 0; i < COUNT_OF(speeds); i++) {
            speeds[i] = round % 3 ? random_between(&random, 0.1, 30) : 6;
        }
        const char *settings =
            quoted("modo=%s vidas=99 velocidadJugador=%f velocidadPerseguidor=%f velocidadAsustado=%f",
                   round % 4 ? "arcade" : "clasico", speeds[0], speeds[1], speeds[2]);
        const Package *package = laberinto_package();
        const char *maze = cartridge_of(package).contents->mazes.items[random_below(&random, 6)]->id;
        Chase *chase = chase_of(package, maze_options(maze, settings, (uint64_t)round));
        for (int tick = 0; tick < 6000; tick++) {
            Pursuit before = chase->now;
            hold(chase, random_below(&random, 9) ? 0 : (unsigned)random_below(&random, 16), 1);
            check_tick(chase, &before);
        }
        arena_free(&scratch);
    }
}

TEST(a_chaser_follows_its_plan_while_its_target_stays_put) {
    const ChaserKind kinds[] = {CHASER_RED, CHASER_PINK};
    for (int i = 0; i < 4; i++) {
        Chase *chase = chase_of(laberinto_package(), maze_options(NULL, i < 2 ? "" : "modo=arcade", 1));
        hold(chase, 0, READY_TICKS + 1);
        const Runner *runner = &chase->now.chasers[kinds[i % 2]].runner;
        ChaserPlan plan = chaser_plan(chase, kinds[i % 2]);
        assert_true(plan.has_target && plan.length >= 8);
        for (int step = 0; step < plan.length - 1 && chase->now.lives == 3; step++) {
            for (MazeCell cell = runner->cell; cell_equal(cell, runner->cell);) {
                hold(chase, 0, 1);
            }
            assert_true(chase->now.lives < 3 || cell_equal(runner->cell, plan.route[step]));
        }
    }
}

TEST(a_plan_ends_where_the_dice_take_over) {
    ChaserPlan plan = chaser_plan(chase_in("########|#P.## ##|#####  #|##N   ##|##### ##|########", ""), CHASER_ORANGE);
    assert_int_equal(plan.length, 3);
    assert_cell(plan.route[2], 5, 3);
}

// Until the game is over, or has come to `level`.
static Chase *bot_plays(Chase *chase, int level, int most_ticks) {
    ChaseBot *bot = chase_bot_new(&scratch, DIFFICULTY_NORMAL, ~chase->seed);
    while (!chase->now.over && chase->course.level < level) {
        Input input = chase_bot_play(bot, chase);
        chase_step(chase, &input);
        assert_true(chase->now.tick < most_ticks);
    }
    return chase;
}

TEST(the_bot_clears_clasico) {
    int wins = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        wins += bot_plays(chase_of(laberinto_package(), maze_options(NULL, "", seed)), 2, 9000)->now.won;
    }
    assert_in_range(wins, 8, 10);
}

TEST(the_bot_gets_past_level_3_of_arcade) {
    Chase *chase = bot_plays(chase_of(laberinto_package(), maze_options(NULL, "modo=arcade", 1)), 4, 30000);
    assert_int_equal(chase->course.level, 4);
}

TEST(the_bot_clears_odd_mazes_at_any_speed) {
    const char *mazes[] = {
        "#######|#.#.#.#|#..P..#|#.#.#.#|#######",
        "#######|#.....#|#.....#|#..P..#|#######",
        "..P.",
        "#################################|#.              P              .#|#################################",
    };
    const char *speeds[] = {"velocidadJugador=0.1", "velocidadJugador=0.9", "", "velocidadJugador=30"};
    for (int i = 0; i < COUNT_OF(mazes) * COUNT_OF(speeds); i++) {
        assert_true(bot_plays(chase_in(mazes[i / COUNT_OF(speeds)], speeds[i % COUNT_OF(speeds)]), 2, 40000)->now.won);
    }
}

TEST(the_bot_does_not_circle_for_ever_round_a_guarded_dot) {
    // The dot is at the end of a blind alley, with a slow chaser that fills it.
    const char *rows = "#########|#   P   #|# ##### #|#       #|#### ####|#### ####|####R####|####.####|#########";
    Chase *chase = chase_in(rows, "vidas=1 velocidadPerseguidor=0.1");
    assert_true(bot_plays(chase, 2, 20000)->now.over);
}

// Walls strewn at random, so with open squares and dead ends, and a few dots wherever the player can go.
static const char *untidy_maze(Random *random) {
    enum { WIDTH = 13, HEIGHT = 9 };
    Maze *maze = ARENA_NEW(&scratch, Maze);
    maze_clear(maze, WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        MazeCell cell = {i % WIDTH, i / WIDTH};
        bool is_edge = cell.column % (WIDTH - 1) == 0 || cell.row % (HEIGHT - 1) == 0;
        maze_draw(maze, cell, is_edge || random_below(random, 4) == 0 ? '#' : ' ');
    }
    maze_draw(maze, (MazeCell){1, 1}, 'P');
    maze_draw(maze, (MazeCell){2, 1}, '.');
    maze_survey(maze);
    for (int i = 3 * WIDTH; i < WIDTH * HEIGHT; i++) {
        if (is_open(maze, i % WIDTH, i / WIDTH) && random_below(random, 3) == 0) {
            maze_draw(maze, (MazeCell){i % WIDTH, i / WIDTH}, random_below(random, 12) ? '.' : 'o');
        }
    }
    maze_draw(maze, (MazeCell){WIDTH - 2, HEIGHT - 2}, CHASER_LETTERS[random_below(random, CHASER_KINDS)]);
    Buffer text = {.arena = &scratch};
    maze_write(maze, &text);
    return text.data;
}

TEST(the_bot_wins_or_loses_in_any_maze) {
    const int speeds[] = {1, 6, 7, 30};
    Random random = {4};
    for (int round = 0; round < 60; round++) {
        const char *settings = quoted("velocidadJugador=%d", speeds[round % COUNT_OF(speeds)]);
        assert_true(bot_plays(chase_in(untidy_maze(&random), settings), 2, 100000)->now.over);
        arena_free(&scratch);
    }
}

TEST(the_bot_cannot_see_the_dice) {
    Chase *chase = chase_of(laberinto_package(), maze_options(NULL, "", 1));
    Chase *other = ARENA_NEW(&scratch, Chase);
    ChaseBot *bots[] = {chase_bot_new(&scratch, DIFFICULTY_NORMAL, 7), chase_bot_new(&scratch, DIFFICULTY_NORMAL, 7)};
    for (int tick = 0; tick < 1200; tick++) {
        *other = *chase;
        other->now.random.state = other->seed = (uint64_t)tick;
        Input input = chase_bot_play(bots[0], chase);
        assert_int_equal(input.controls, chase_bot_play(bots[1], other).controls);
        chase_step(chase, &input);
    }
}

RUN_TESTS(CASE(the_bundled_game_has_five_arcade_mazes), CASE(generated_mazes_are_sound_and_differ),
          CASE(nothing_impossible_happens_in_random_games), CASE(a_chaser_follows_its_plan_while_its_target_stays_put),
          CASE(a_plan_ends_where_the_dice_take_over), CASE(the_bot_clears_clasico),
          CASE(the_bot_gets_past_level_3_of_arcade), CASE(the_bot_clears_odd_mazes_at_any_speed),
          CASE(the_bot_does_not_circle_for_ever_round_a_guarded_dot), CASE(the_bot_wins_or_loses_in_any_maze),
          CASE(the_bot_cannot_see_the_dice))
