// What the benchmarks share: a clock, and a line of the table.
#pragma once

#include <stdbool.h>

typedef enum Bound { NO_TARGET, AT_LEAST, AT_MOST, UNDER } Bound;

void report(const char *what, double value, const char *unit, Bound bound, double target);
// Whether any figure so far has missed its target.
bool any_missed(void);

// Of this thread.
double cpu_seconds(void);
