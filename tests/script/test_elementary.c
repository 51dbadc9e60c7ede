#include "base/random.h"
#include "script/elementary.h"
#include "support/test.h"

#include <float.h>
#include <stdlib.h>

// The reference is the C library's long double function: some of its double ones are several ulps out.
typedef struct Function {
    const char *name;
    double (*unary)(double);
    long double (*unary_reference)(long double);
    double (*binary)(double, double);
    long double (*binary_reference)(long double, long double);
    double accurate_to;
} Function;

#define UNARY(name, limit) \
    { #name, elementary_##name, name##l, NULL, NULL, limit }
#define BINARY(name) \
    { #name, NULL, NULL, elementary_##name, name##l, DBL_MAX }
#define LENGTH(array) (sizeof(array) / sizeof *(array))

static const Function FUNCTIONS[] = {
    UNARY(sin, 0x1p45),    UNARY(cos, 0x1p45),    UNARY(tan, 0x1p45),    UNARY(asin, DBL_MAX),  UNARY(acos, DBL_MAX),
    UNARY(atan, DBL_MAX),  UNARY(sinh, DBL_MAX),  UNARY(cosh, DBL_MAX),  UNARY(tanh, DBL_MAX),  UNARY(asinh, DBL_MAX),
    UNARY(acosh, DBL_MAX), UNARY(atanh, DBL_MAX), UNARY(exp, DBL_MAX),   UNARY(expm1, DBL_MAX), UNARY(log, DBL_MAX),
    UNARY(log1p, DBL_MAX), UNARY(log2, DBL_MAX),  UNARY(log10, DBL_MAX), UNARY(cbrt, DBL_MAX),  BINARY(atan2),
    BINARY(pow),           BINARY(hypot),
};

static int64_t bits_of(double value) {
    int64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static double evaluate(const Function *function, double x, double y) {
    return function->unary ? function->unary(x) : function->binary(x, y);
}

static bool agrees(double value, long double truth) {
    double nearest = (double)truth;
    if (nearest == 0 || !isfinite(nearest)) {
        return bits_of(value) == bits_of(isnan(nearest) ? NAN : nearest);
    }
    // A subnormal result is rounded twice.
    long double allowed = fabs(nearest) <= DBL_MIN ? 0.8L * DBL_TRUE_MIN : ldexpl(0.6L * DBL_EPSILON, ilogb(nearest));
    return fabsl(value - truth) <= allowed;
}

static void compare(const Function *function, double x, double y) {
    if (isfinite(x) && fabs(x) > function->accurate_to) {
        return;
    }
    double value = evaluate(function, x, y);
    long double truth = function->unary ? function->unary_reference(x) : function->binary_reference(x, y);
    if (!agrees(value, truth)) {
        fail_msg("%s(%a, %a) is %a, not %.21Lg", function->name, x, y, value, truth);
    }
}

// Everyday, whole, near 1, or of any size at all.
static double random_argument(Random *random) {
    double unit = random_between(random, -1, 1);
    switch (random_below(random, 7)) {
    case 0:
        return unit;
    case 1:
        return unit * 10;
    case 2:
        return unit * 760;
    case 3:
        return floor(unit * 40);
    case 4:
        return 1 + ldexp(unit, -random_below(random, 53));
    case 5:
        return ldexp(unit, random_below(random, 120) - 60);
    default:
        return ldexp(unit, random_below(random, 2098) - 1074);
    }
}

TEST(special_cases_are_those_of_c) {
    const double edges[] = {0,      DBL_TRUE_MIN, DBL_MIN, 1e-200,   0.5,  1 - 0x1p-53, 1,          1 + 0x1p-52,
                            2,      2.5,          3,       512,      513,  709.78,      709.79,     710.47,
                            710.48, 745.1,        745.2,   1023,     1024, 1074,        0x1p53 - 1, 0x1p53,
                            0x1p62, 1e200,        DBL_MAX, INFINITY, NAN};
    for (size_t f = 0; f < LENGTH(FUNCTIONS); f++) {
        for (size_t i = 0; i < 2 * LENGTH(edges); i++) {
            for (size_t j = 0; j < 2 * LENGTH(edges); j++) {
                compare(&FUNCTIONS[f], i % 2 ? -edges[i / 2] : edges[i / 2], j % 2 ? -edges[j / 2] : edges[j / 2]);
            }
        }
    }
}

TEST(familiar_values_are_exact) {
    const double e = 2.718281828459045;
    assert_true(elementary_pow(2, 10) == 1024 && elementary_pow(3, 20) == 3486784401);
    assert_true(elementary_pow(9, 0.5) == 3 && elementary_pow(-2, 3) == -8);
    assert_true(elementary_log(e) == 1 && elementary_exp(1) == e);
    assert_true(elementary_sin(PI / 2) == 1 && elementary_sin(PI) == 1.2246467991473532e-16);
    assert_true(elementary_cos(PI) == -1 && elementary_cos(PI / 3) == 0.5000000000000001);
    assert_true(elementary_sin(PI / 6) == 0.49999999999999994 && elementary_tan(PI / 4) == 0.9999999999999999);
    assert_true(elementary_atan2(1, 1) == PI / 4 && elementary_acos(-1) == PI && elementary_asin(1) == PI / 2);
}

TEST(whole_powers_and_roots_are_exact) {
    for (int n = -307; n <= 308; n++) {
        double power = strtod(quoted("1e%d", n), NULL);
        assert_true(elementary_pow(10, n) == power && elementary_log10(power) == n);
    }
    for (int n = -1074; n <= 1023; n++) {
        assert_true(elementary_pow(2, n) == ldexp(1, n) && elementary_log2(ldexp(1, n)) == n);
    }
    for (int i = 1; i < 5000; i++) {
        double n = i;
        assert_true(elementary_cbrt(-n * n * n) == -n && elementary_pow(n * n, 1.5) == n * n * n);
        assert_true(elementary_hypot(n * n - 1, 2 * n) == n * n + 1);
    }
}

TEST(results_are_little_more_than_half_an_ulp_out) {
    Random random = {1};
    for (size_t f = 0; f < LENGTH(FUNCTIONS); f++) {
        for (int i = 0; i < 30000; i++) {
            double x = random_argument(&random);
            compare(&FUNCTIONS[f], x, random_argument(&random));
        }
    }
}

TEST(angles_stay_accurate_near_quarter_turns_and_in_range_when_huge) {
    Random random = {2};
    for (int i = 0; i < 20000; i++) {
        double quarters = floor(ldexp(random_between(&random, -1, 1), i % 45));
        for (int f = 0; f < 3; f++) {
            compare(&FUNCTIONS[f], quarters * (PI / 2), 0);
        }
        double huge = ldexp(random_between(&random, -1, 1), 45 + i % 980);
        assert_near(elementary_hypot(elementary_sin(huge), elementary_cos(huge)), 1, 1e-15);
        assert_true(isfinite(elementary_tan(huge)));
    }
}

// A change here changes every scripted game's replays.
TEST(results_have_the_same_bits_everywhere) {
    Random random = {3};
    uint64_t hash = 0;
    for (size_t f = 0; f < LENGTH(FUNCTIONS); f++) {
        for (int i = 0; i < 10000; i++) {
            double x = random_argument(&random);
            hash = hash_int(hash, bits_of(evaluate(&FUNCTIONS[f], x, random_argument(&random))));
        }
    }
    assert_int_equal(hash, 0x3c0d1c10d0121a60U);
}

RUN_TESTS(CASE(special_cases_are_those_of_c), CASE(familiar_values_are_exact), CASE(whole_powers_and_roots_are_exact),
          CASE(results_are_little_more_than_half_an_ulp_out),
          CASE(angles_stay_accurate_near_quarter_turns_and_in_range_when_huge),
          CASE(results_have_the_same_bits_everywhere))
