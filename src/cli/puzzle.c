#include "cli/puzzle.h"

#include "app/console.h"
#include "package/files.h"
#include "package/puzzle_reader.h"
#include "puzzle/difficulty.h"
#include "puzzle/judge.h"

#define TOO_HARD "this puzzle is too hard for the solver: it needs over 1 GB, or an area has too many shapes to tile"
#define NO_SOLUTION "this puzzle has no solution"

// Reads that one file, even if it is part of a package.
static Status load_puzzle(Arguments *arguments, Puzzle *puzzle) {
    if (arguments->is_wrong) {
        return STATUS_USAGE;
    }
    const char *path = arguments->operands.items[0];
    Diagnostics diagnostics = {.arena = arguments->arena};
    Source *file =
        file_read(arguments->arena, text_equal(path, "-") ? "/dev/stdin" : path, MAX_FILE_MEGABYTES, &diagnostics);
    if (file) {
        file->name = path_name(path);
        puzzle_read(arguments->arena, puzzle, file, &diagnostics);
    }
    console_report(&diagnostics);
    return file && diagnostics.errors == 0 ? STATUS_DONE : STATUS_FAILED;
}

static Status verify(Arguments *arguments) {
    Puzzle puzzle;
    Status status = load_puzzle(arguments, &puzzle);
    if (status != STATUS_DONE) {
        return status;
    }
    Verdict verdict;
    if (!judge_text(&puzzle, arguments->operands.items[1], &verdict)) {
        return arguments_complain(arguments,
                                  "a path is COLUMN,ROW:MOVES with the moves U D L R, as in 0,2:RUURR, not \"%s\"",
                                  arguments->operands.items[1]);
    }
    if (verdict.is_undecided) {
        console_say("an area has too many shapes to find out whether they fit");
    }
    if (verdict.is_undecided && verdict.count == 0) {
        return STATUS_FAILED;
    }
    Buffer out = {.arena = arguments->arena};
    JsonWriter writer = {.out = &out};
    json_open(&writer, NULL, '{');
    json_put_bool(&writer, "solved", verdict.is_solved);
    verdict_print(&verdict, &writer);
    json_close(&writer, '}');
    buffer_text(&out, "\n");
    return console_print(&out) && verdict.is_solved ? STATUS_DONE : STATUS_FAILED;
}

static void add_path(Buffer *out, const Path *path) {
    char text[PATH_TEXT_SIZE];
    path_format(text, path);
    buffer_text(out, text);
    buffer_byte(out, '\n');
}

static bool print_one(const Puzzle *puzzle, Vigil *vigil, Buffer *out) {
    Search *search = search_open(puzzle, NULL, 1);
    JobStatus status;
    do {
        status = search_run(search, STEPS_A_TURN);
    } while (vigil_goes_on(vigil, status, -1));
    bool is_done = vigil_end(vigil, status, TOO_HARD);
    bool has_found = is_done && search_found(search)->count > 0;
    if (has_found) {
        add_path(out, &search_found(search)->paths[0]);
    } else if (is_done) {
        console_say(NO_SOLUTION);
    }
    search_close(search);
    return has_found && console_print(out);
}

static bool print_all(const Puzzle *puzzle, Vigil *vigil, Buffer *out) {
    enum { BATCH_SIZE = 1 << 16 };
    Listing *listing = listing_open(puzzle);
    long long count = 0;
    bool can_print = true;
    JobStatus status;
    do {
        Path path;
        status = listing_run(listing, STEPS_A_TURN, &path);
        if (path.length > 0) {
            add_path(out, &path);
            count++;
        }
        // Paths that come thick and fast are printed in batches, and rare ones at once.
        if (out->size > (path.length > 0 ? BATCH_SIZE : 0)) {
            vigil_hide(vigil);
            can_print = console_print(out);
        }
    } while (can_print && vigil_goes_on(vigil, status, -1));
    listing_close(listing);
    vigil_hide(vigil);
    if (!can_print || !console_print(out)) {
        return false;
    }
    bool is_done = vigil_end(vigil, status, TOO_HARD);
    if (!is_done && count > 0) {
        console_say("the %lld paths printed are solutions, but there may be more", count);
    } else if (is_done && count == 0) {
        console_say(NO_SOLUTION);
    }
    return is_done && count > 0;
}

static Status solve(Arguments *arguments) {
    Puzzle puzzle;
    Vigil vigil = vigil_start(arguments, "solving");
    Status status = load_puzzle(arguments, &puzzle);
    if (status != STATUS_DONE) {
        return status;
    }
    Buffer out = {.arena = arguments->arena};
    bool is_done = (arguments_text(arguments, "--all") ? print_all : print_one)(&puzzle, &vigil, &out);
    return is_done ? STATUS_DONE : STATUS_FAILED;
}

static Status count(Arguments *arguments) {
    Puzzle puzzle;
    Vigil vigil = vigil_start(arguments, "counting");
    Status loading = load_puzzle(arguments, &puzzle);
    if (loading != STATUS_DONE) {
        return loading;
    }
    Census *census = census_open(&puzzle);
    JobStatus status;
    do {
        status = census_run(census, STEPS_A_TURN);
    } while (vigil_goes_on(&vigil, status, census_progress(census)));
    Buffer out = {.arena = arguments->arena};
    if (vigil_end(&vigil, status, TOO_HARD)) {
        char text[TALLY_TEXT_SIZE];
        tally_format(text, census_result(census));
        buffer_format(&out, "%s\n", text);
    }
    census_close(census);
    return status == JOB_DONE && console_print(&out) ? STATUS_DONE : STATUS_FAILED;
}

static Status rate(Arguments *arguments) {
    Puzzle puzzle;
    Vigil vigil = vigil_start(arguments, "rating");
    Status loading = load_puzzle(arguments, &puzzle);
    if (loading != STATUS_DONE) {
        return loading;
    }
    Rater *rater = rater_open(&puzzle, 0);
    JobStatus status;
    do {
        status = rater_run(rater, STEPS_A_TURN);
    } while (vigil_goes_on(&vigil, status, -1));
    Rating rating = rater_result(rater);
    rater_close(rater);
    if (!vigil_end(&vigil, status, TOO_HARD)) {
        return STATUS_FAILED;
    }
    if (rating.is_unsolvable) {
        console_say(NO_SOLUTION);
        return STATUS_FAILED;
    }
    Buffer out = {.arena = arguments->arena};
    JsonWriter writer = {.out = &out};
    json_open(&writer, NULL, '{');
    json_put_number(&writer, "level", rating.level);
    json_put_number(&writer, "moves", ceil(rating.moves));
    json_close(&writer, '}');
    buffer_text(&out, "\n");
    return console_print(&out) ? STATUS_DONE : STATUS_FAILED;
}

static const Subcommand verify_command = {
    "puzzle verify",
    "FILE PATH",
    "Judges a path, written COLUMN,ROW:MOVES, and prints what it breaks. Exits 0 only if it solves the puzzle.",
    "dedalo puzzle verify puzzle.json 0,2:RUURR",
    {NULL},
    .run = verify,
};

static const Option solve_options[] = {
    {"--all", NULL, "Prints every solution, one a line."},
    {0},
};

static const Subcommand solve_command = {
    "puzzle solve",
    "FILE",
    "Prints a path that solves the puzzle. Exits 1 if there is none.",
    "dedalo puzzle solve puzzle.json --all",
    {solve_options, timeout_options},
    .run = solve,
};

static const Subcommand count_command = {
    "puzzle count",
    "FILE",
    "Prints the exact number of solutions.",
    "dedalo puzzle count puzzle.json --timeout 30",
    {timeout_options},
    .run = count,
};

static const Subcommand rate_command = {
    "puzzle rate",
    "FILE",
    "Prints how hard the puzzle is: the moves that a model of a player draws to solve it, and a level from them.",
    "dedalo puzzle rate puzzle.json",
    {timeout_options},
    .run = rate,
};

const Subcommand puzzle_command = {
    "puzzle",
    "ACTION",
    "Verifies, solves, counts, rates or generates Mazer's puzzles.",
    "dedalo puzzle solve puzzle.json",
    .actions = (const Subcommand *const[]){&verify_command, &solve_command, &count_command, &rate_command,
                                           &puzzle_generate_command, NULL},
};
