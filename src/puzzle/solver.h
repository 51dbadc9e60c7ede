// Finds and counts a puzzle's solutions, exactly.
//
// Each is a job that is given a number of steps at a time, so the caller owns the clock. A step takes about a
// tenth of a microsecond, and the same steps give the same result everywhere. A job copies what it needs and owns its
// memory.
#pragma once

#include "puzzle/path.h"

typedef enum JobStatus {
    JOB_WORKING,
    JOB_DONE,
    JOB_TOO_HARD, // it would need over a gigabyte, or met an area whose tiling is FIT_UNKNOWN
} JobStatus;

// ---- A few solutions

enum { MOST_FOUND = 8 };

typedef struct Found {
    int count; // if it is fewer than were wanted, there are no more
    Path paths[MOST_FOUND];
    int64_t steps; // taken so far
} Found;

typedef struct Search Search;

// Looks for up to `wanted` solutions that begin with `prefix`, which is NULL or a legal path.
Search *search_open(const Puzzle *puzzle, const Path *prefix, int wanted);
JobStatus search_run(Search *search, int steps);
const Found *search_found(const Search *search);
// To bound and to watch the work of tiling areas, which steps do not count.
struct TilingEffort *search_effort(Search *search);
void search_close(Search *search);

// ---- Every solution

typedef struct Listing Listing;

Listing *listing_open(const Puzzle *puzzle);
// Stops early at the next solution. `path->length` is 0 if it has none to give this time.
JobStatus listing_run(Listing *listing, int steps, Path *path);
void listing_close(Listing *listing);

// ---- How many there are

__extension__ typedef unsigned __int128 Tally;
enum { TALLY_TEXT_SIZE = 40 };
void tally_format(char text[TALLY_TEXT_SIZE], Tally tally);

typedef struct Census Census;

Census *census_open(const Puzzle *puzzle);
JobStatus census_run(Census *census, int steps);
// The share of the board that has been swept, from 0 to 1.
double census_progress(const Census *census);
Tally census_result(const Census *census);
void census_close(Census *census);
