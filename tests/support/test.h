// What every unit test includes: cmocka, memory that lasts for one test, and packages written in place.
#pragma once

#include "games/game.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Freed after each test.
extern Arena scratch;
int free_scratch(void **state);

#define TEST(name) static void name(void **state __attribute__((unused)))
#define CASE(name) cmocka_unit_test_teardown(name, free_scratch)
#define RUN_TESTS(...)                                    \
    int main(void) {                                      \
        const struct CMUnitTest tests[] = {__VA_ARGS__};  \
        return cmocka_run_group_tests(tests, NULL, NULL); \
    }

void check_between(double value, double low, double high, const char *what, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance) \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))
#define assert_vec3(value, x, y, z, tolerance) assert_between(vec3_distance(value, (Vec3){x, y, z}), 0, tolerance)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

// Formats text and turns its ' into ", so that JSON in a test needs no backslashes.
char *quoted(const char *format, ...) PRINTF_LIKE(1, 2);
Source *source_of(const char *name, const char *text);

// Pairs of a name and its text, as for `quoted`, ending in NULL.
Package *package_of(const char *const *files);
#define PACKAGE(...) package_of((const char *const[]){__VA_ARGS__, NULL})

// Fails the test if the package has any error.
Cartridge cartridge_of(const Package *package);
// What `dedalo check` would print.
const char *report_of(const Package *package);
