// Numbers of about 106 bits, each the unrounded sum of two doubles, so that a long formula rounds only at its end.
//
// Products split their factors instead of fusing, so they need factors below 2^995 and results above 2^-960.
#pragma once

#include <math.h>

// `high` is the double nearest to the number, and `low` is the rest.
typedef struct Wide {
    double high, low;
} Wide;

static inline Wide wide(double value) {
    return (Wide){value, 0};
}
static inline Wide wide_negate(Wide a) {
    return (Wide){-a.high, -a.low};
}
static inline Wide wide_ldexp(Wide a, int exponent) {
    return (Wide){ldexp(a.high, exponent), ldexp(a.low, exponent)};
}

// Exact, if `large` is zero or no smaller than `small`.
static inline Wide wide_ordered_sum(double large, double small) {
    double sum = large + small;
    return (Wide){sum, small - (sum - large)};
}

// Exact.
static inline Wide wide_sum(double a, double b) {
    double sum = a + b;
    double from_b = sum - a;
    return (Wide){sum, (a - (sum - from_b)) + (b - from_b)};
}

// Halves of 26 bits, whose products a double holds exactly.
static inline Wide wide_halves(double value) {
    double shifted = value * (0x1p27 + 1);
    double high = shifted - (shifted - value);
    return (Wide){high, value - high};
}

// Exact.
static inline Wide wide_product(double a, double b) {
    Wide x = wide_halves(a);
    Wide y = wide_halves(b);
    double product = a * b;
    return (Wide){product, x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
}

static inline Wide wide_add(Wide a, Wide b) {
    Wide sum = wide_sum(a.high, b.high);
    return wide_ordered_sum(sum.high, sum.low + (a.low + b.low));
}
static inline Wide wide_sub(Wide a, Wide b) {
    return wide_add(a, wide_negate(b));
}

static inline Wide wide_mul(Wide a, Wide b) {
    Wide product = wide_product(a.high, b.high);
    return wide_ordered_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

static inline Wide wide_div(Wide a, Wide b) {
    double guess = a.high / b.high;
    Wide back = wide_product(guess, b.high);
    return wide_ordered_sum(guess, (a.high - back.high - back.low + (a.low - guess * b.low)) / b.high);
}

static inline Wide wide_sqrt(Wide a) {
    if (a.high == 0) {
        return a;
    }
    double guess = sqrt(a.high);
    Wide back = wide_product(guess, guess);
    return wide_ordered_sum(guess, (a.high - back.high - back.low + a.low) / (2 * guess));
}

// A power series that starts at 1. Its coefficients are all multiplied by one whole number, which makes the
// first `wide_terms` of them exact; the other terms are so small that doubles will do.
typedef struct Series {
    int terms, wide_terms;
    double coefficients[17];
} Series;

// The terms after the wide ones, divided by the last wide one's power of x.
static inline double series_tail(const Series *series, double x) {
    double tail = 0;
    for (int i = series->terms - 1; i >= series->wide_terms; i--) {
        tail = (tail + series->coefficients[i]) * x;
    }
    return tail;
}

static inline Wide series_sum(const Series *series, Wide x) {
    Wide sum = wide_sum(series->coefficients[series->wide_terms - 1], series_tail(series, x.high));
    for (int i = series->wide_terms - 2; i >= 0; i--) {
        sum = wide_add(wide_mul(sum, x), wide(series->coefficients[i]));
    }
    return wide_div(sum, wide(series->coefficients[0]));
}
