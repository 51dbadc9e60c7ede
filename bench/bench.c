// Measures the engine against its targets. docs/performance.md gives the method and the current figures.
//
//     bench DEDALO FOLDER
#include "allocations.h"
#include "full_scene.h"
#include "measure.h"

#include "app/library.h"
#include "app/match.h"
#include "app/shell.h"
#include "base/random.h"
#include "package/files.h"
#include "platform/system.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

enum { PIECES = 2000, TILES = 200000, TICKS = 6000, ROUNDS = 7, FRAMES = 12 };

extern char **environ;

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static Cartridge load(Arena *arena, const Package *package) {
    Diagnostics diagnostics = {.arena = arena};
    Cartridge cartridge = cartridge_load(arena, package, &diagnostics);
    if (!cartridge.game) {
        fprintf(stderr, "the benchmark's scene is faulty: %s\n", diagnostics.list.items[0].message);
        exit(1);
    }
    return cartridge;
}

static Match *start(Cartridge cartridge, int seats, int view, bool shown) {
    return match_start(cartridge, &(Options){.seats = seats, .view = view, .difficulty = DIFFICULTY_NORMAL}, shown,
                       false);
}

// Each player picks new controls twice a second.
static void play(Match *match, int ticks) {
    Random random = {2};
    Input inputs[MAX_SEATS] = {0};
    for (int tick = 0; tick < ticks; tick++) {
        for (int seat = 0; seat < MAX_SEATS && tick % 30 == 0; seat++) {
            inputs[seat].controls = (uint32_t)random_below(&random, 2 * CONTROL_JUMP);
        }
        match_step(match, inputs);
    }
}

typedef struct Timing {
    double load, tick; // seconds, each the best of some rounds
} Timing;

static Timing time_scene(int pieces, int tiles) {
    Arena files = {0};
    const Package *package = full_scene(&files, pieces, tiles);
    Timing best = {INFINITY, INFINITY};
    for (int round = 0; round < ROUNDS; round++) {
        Arena arena = {0};
        double began = cpu_seconds();
        Match *match = start(load(&arena, package), MAX_SEATS, -1, false);
        double loaded = cpu_seconds();
        play(match, TICKS);
        best = (Timing){lesser(best.load, loaded - began), lesser(best.tick, (cpu_seconds() - loaded) / TICKS)};
        match_end(match);
        arena_free(&arena);
    }
    arena_free(&files);
    return best;
}

static void measure_simulation(void) {
    Timing full = time_scene(PIECES, TILES);
    Timing tenth = time_scene(PIECES / 10, TILES / 10);
    report("A tick with 8 players", full.tick * 1e6, "us", NO_TARGET, 0);
    report("  over that with 200 pieces", full.tick / time_scene(PIECES / 10, TILES).tick, "x", AT_MOST, 2);
    report("  over that with 20,000 tiles", full.tick / time_scene(PIECES, TILES / 10).tick, "x", AT_MOST, 2);
    report("Checking, loading and starting", full.load * 1e3, "ms", NO_TARGET, 0);
    report("  over that with a tenth of the pieces and tiles", full.load / tenth.load, "x", AT_MOST, 12);
}

typedef struct Drawing {
    int draw_calls;
    long filling_allocations, drawing_allocations;
    double filling, whole; // seconds a frame
} Drawing;

static Drawing draw_frames(Shell *shell, Match *match) {
    Drawing drawing = {0};
    // The camera goes round once to warm up, and again to be measured.
    for (int frame = -FRAMES; frame < FRAMES; frame++) {
        drawing = frame == 0 ? (Drawing){0} : drawing;
        double began = seconds_on(CLOCK_MONOTONIC);
        allocations_take();
        match_step(match, (Input[MAX_SEATS]){{.yaw = 360 * ANGLE_STEPS / FRAMES}});
        Ui ui = shell_begin_picture(shell, 1280, 720);
        match_draw(match, &(Moment){.between = 1}, &ui);
        drawing.filling_allocations += allocations_take().all;
        drawing.filling += (seconds_on(CLOCK_MONOTONIC) - began) / FRAMES;
        drawing.draw_calls = max_int(drawing.draw_calls, renderer_draw(shell->renderer, &shell->frame));
        gl.Finish();
        drawing.drawing_allocations += allocations_take().own;
        drawing.whole += (seconds_on(CLOCK_MONOTONIC) - began) / FRAMES;
    }
    return drawing;
}

static void measure_templates(Arena *arena, Shell *shell, const char *program) {
    const char *folder = path_join(arena, path_folder(arena, program), "data/templates");
    FileNames names;
    folder_list(arena, folder, &names);
    printf("The templates\n");
    for (int i = 0; i < names.count; i++) {
        Loaded *loaded = library_load(path_join(arena, folder, names.items[i]));
        Match *match = start(load(arena, &loaded->folder.package), 1, -1, true);
        report(arena_format(arena, "  a frame at the start of %s", names.items[i]),
               draw_frames(shell, match).whole * 1e3, "ms", NO_TARGET, 0);
        match_end(match);
        library_unload(loaded);
    }
}

static void measure_drawing(Shell *shell, Cartridge cartridge) {
    printf("Drawing at 1280 x 720 with %s\n", (const char *)gl.GetString(GL_RENDERER));
    Drawing worst = {0};
    for (int view = 0; view < VIEW_KIND_COUNT; view++) {
        Match *match = start(cartridge, 1, view, true);
        // Long enough for the clock to have shown every digit.
        for (int tick = 0; tick < 60; tick++) {
            match_step(match, (Input[MAX_SEATS]){{0}});
            Ui ui = shell_begin_picture(shell, 1280, 720);
            match_draw(match, &(Moment){.between = 1}, &ui);
        }
        Drawing drawing = draw_frames(shell, match);
        report(arena_format(&match->arena, "  a frame in %s", view_names[view]), drawing.whole * 1e3, "ms", NO_TARGET,
               0);
        worst = (Drawing){
            max_int(worst.draw_calls, drawing.draw_calls), worst.filling_allocations + drawing.filling_allocations,
            worst.drawing_allocations + drawing.drawing_allocations, greater(worst.filling, drawing.filling), 0};
        match_end(match);
    }
    report("  of which filling the frame, at worst", worst.filling * 1e3, "ms", NO_TARGET, 0);
    report("Draw calls in a frame, at worst", worst.draw_calls, "", AT_MOST, 99);
    report("Allocations in steady frames", (double)(worst.filling_allocations + worst.drawing_allocations), "", AT_MOST,
           0);
}

static void measure_tick_allocations(Cartridge cartridge) {
    Match *match = start(cartridge, MAX_SEATS, -1, true);
    play(match, TICKS);
    if (allocations_take().own == 0) {
        fprintf(stderr, "starting a game allocates, so the counter is not working\n");
        exit(1);
    }
    play(match, TICKS);
    report("Allocations in steady ticks", (double)allocations_take().all, "", AT_MOST, 0);
    match_end(match);
}

// In megabytes, of the largest child so far.
static double peak_memory_after(char **words) {
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, 1, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, words[0], &quiet, NULL, words, environ) != 0 || waitpid(child, &status, 0) < 0 ||
        status != 0) {
        fprintf(stderr, "%s did not run\n", words[0]);
        exit(1);
    }
    posix_spawn_file_actions_destroy(&quiet);
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)usage.ru_maxrss / 1024;
}

// A child starts with its parent's peak, so this comes before anything large.
static void measure_memory(Arena *arena, const Package *package, char *program, const char *folder) {
    char *game = arena_format(arena, "%s/full-scene", folder);
    for (int i = 0; i < package->files.count; i++) {
        const Source *file = package->files.items[i];
        const char *path = path_join(arena, game, file->name);
        remove(path);
        file_create(path, file->data, file->size);
    }
    report("Peak memory of `dedalo run`",
           peak_memory_after((char *[]){program, "run", game, "--players", "8", "--ticks", "36000", NULL}), "MB",
           AT_MOST, 150);
    report("  with --shot, the graphics driver included",
           peak_memory_after((char *[]){program, "run", game, "--shot", arena_format(arena, "%s.png", game), NULL}),
           "MB", NO_TARGET, 0);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: bench DEDALO FOLDER\n");
        return 2;
    }
    Arena arena = {0};
    const Package *package = full_scene(&arena, PIECES, TILES);
    printf("A scene of 2,000 pieces and 200,000 tiles\n");
    measure_memory(&arena, package, argv[1], argv[2]);
    measure_simulation();
    Cartridge cartridge = load(&arena, package);
    measure_tick_allocations(cartridge);
    Shell *shell = shell_open_unseen((Display){LANGUAGE_EN, -1});
    if (!shell) {
        return 1;
    }
    measure_drawing(shell, cartridge);
    measure_templates(&arena, shell, argv[1]);
    shell_close(shell);
    arena_free(&arena);
    return any_missed();
}
