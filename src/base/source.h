// A named string of bytes that came from a user, and a place in it.
#pragma once

#include <stddef.h>

typedef struct Source {
    const char *name; // within its package, such as "escenas/principal.json"
    const char *path; // as messages show it
    const char *data; // followed by a zero that `size` does not count
    size_t size;
} Source;

typedef struct Place {
    const Source *source;
    size_t offset;
} Place;
