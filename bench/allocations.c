#include "allocations.h"

#include <stddef.h>

// NOLINTBEGIN(bugprone-reserved-identifier): glibc's and the linker's own names
extern void *__libc_malloc(size_t size);
extern void *__libc_calloc(size_t count, size_t size);
extern void *__libc_realloc(void *pointer, size_t size);
extern const char __executable_start[], __etext[];
// NOLINTEND(bugprone-reserved-identifier)

static _Thread_local Allocations counted;

static void count_call(const char *caller) {
    counted.all++;
    counted.own += caller >= __executable_start && caller < __etext;
}

void *malloc(size_t size) {
    count_call(__builtin_return_address(0));
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    count_call(__builtin_return_address(0));
    return __libc_calloc(count, size);
}

void *realloc(void *pointer, size_t size) {
    count_call(__builtin_return_address(0));
    return __libc_realloc(pointer, size);
}

Allocations allocations_take(void) {
    Allocations taken = counted;
    counted = (Allocations){0};
    return taken;
}
