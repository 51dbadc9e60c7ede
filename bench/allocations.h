// Counts the main thread's calls to malloc, calloc and realloc.
#pragma once

typedef struct Allocations {
    long all;
    long own; // made by the engine's code itself, not by a library such as the graphics driver
} Allocations;

// Those since the last call.
Allocations allocations_take(void);
