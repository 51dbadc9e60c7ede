// The elementary functions that come from e^x and its inverse: logarithms, powers and the hyperbolic ones.
#include "script/elementary.h"

#include "base/maths.h"
#include "script/wide.h"

// Below the first, x³ is lost beside x; above the second, 1 is lost beside x².
#define TINY 0x1p-30
#define VAST 0x1p40
// e to this overflows, and its inverse underflows.
#define EXPONENT_LIMIT 800
// A fraction of 1/2 or more to this power is still within a Wide's range.
#define WHOLE_POWER_LIMIT 512

static const Wide LOG_OF_2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
static const Wide LOG_OF_10 = {0x1.26bb1bbb55516p+1, -0x1.f48ad494ea3e9p-53};

// Taylor's series of (e^x - 1)/x, and of atanh(x)/x in powers of x². Both give about 70 bits, because pow
// magnifies a logarithm's error by up to 2^10.
static const Series EXPONENTIAL = {17,
                                   6,
                                   {720, 360, 120, 30, 6, 1, 1. / 7, 1. / 56, 1. / 504, 1. / 5040, 1. / 55440,
                                    1. / 665280, 1. / 8648640, 1. / 121080960, 1. / 1816214400, 1. / 29059430400,
                                    1. / 494010316800}};
static const Series AREA_TANGENT = {14,
                                    4,
                                    {105, 35, 21, 15, 105. / 9, 105. / 11, 105. / 13, 105. / 15, 105. / 17, 105. / 19,
                                     105. / 21, 105. / 23, 105. / 25, 105. / 27}};

// fraction · 2^exponent, which may be beyond a double's range.
typedef struct Scaled {
    Wide fraction;
    int exponent;
} Scaled;

static double rounded(Scaled value) {
    return ldexp(value.fraction.high, value.exponent);
}

// For anything but NaN. e^x = 2^n · e^(x - n log 2).
static Scaled exponential(Wide x) {
    if (fabs(x.high) > EXPONENT_LIMIT) {
        x = wide(copysign(EXPONENT_LIMIT, x.high));
    }
    int doublings = round_to_int(x.high / LOG_OF_2.high);
    Wide rest = wide_sub(x, wide_mul(wide(doublings), LOG_OF_2));
    return (Scaled){wide_add(wide(1), wide_mul(rest, series_sum(&EXPONENTIAL, rest))), doublings};
}

// For a finite, positive x. log(2^n · m) = n log 2 + 2 atanh((m - 1)/(m + 1)), with m as near 1 as can be.
static Wide logarithm(Wide x) {
    int doublings;
    if (frexp(x.high, &doublings) < sqrt(0.5)) {
        doublings--;
    }
    Wide m = wide_ldexp(x, -doublings);
    Wide ratio = wide_div(wide_sub(m, wide(1)), wide_add(m, wide(1)));
    Wide half = wide_mul(ratio, series_sum(&AREA_TANGENT, wide_mul(ratio, ratio)));
    return wide_add(wide_mul(wide(doublings), LOG_OF_2), wide_add(half, half));
}

double elementary_exp(double x) {
    return isnan(x) ? NAN : rounded(exponential(wide(x)));
}

double elementary_expm1(double x) {
    if (isnan(x)) {
        return NAN;
    }
    if (fabs(x) < TINY) {
        return copysign(x + x * x / 2, x);
    }
    // Further down the result is -1 all the same, and the scaled 1 would overflow.
    Scaled power = exponential(wide(greater(x, -50)));
    power.fraction = wide_sub(power.fraction, wide(ldexp(1, -power.exponent)));
    return rounded(power);
}

static double logarithm_in_base(Wide x, Wide log_of_base) {
    if (x.high == 0) {
        return -INFINITY;
    }
    if (x.high == INFINITY) {
        return INFINITY;
    }
    return x.high > 0 ? wide_div(logarithm(x), log_of_base).high : NAN;
}

double elementary_log(double x) {
    return logarithm_in_base(wide(x), wide(1));
}

double elementary_log2(double x) {
    return logarithm_in_base(wide(x), LOG_OF_2);
}

double elementary_log10(double x) {
    return logarithm_in_base(wide(x), LOG_OF_10);
}

double elementary_log1p(double x) {
    return fabs(x) < TINY ? x - x * x / 2 : logarithm_in_base(wide_sum(1, x), wide(1));
}

// By repeated squaring, which is quicker than logarithms and rounds a tie such as 10^23 correctly.
static double whole_power(double x, int power) {
    int exponent;
    Wide square = wide(frexp(x, &exponent));
    Wide product = wide(1);
    for (int bits = max_int(power, -power); bits > 0; bits /= 2) {
        if (bits % 2) {
            product = wide_mul(product, square);
        }
        square = wide_mul(square, square);
    }
    return rounded((Scaled){power < 0 ? wide_div(wide(1), product) : product, exponent * power});
}

// For an x that is not negative, a y that is not zero, and no NaN.
static double unsigned_power(double x, double y) {
    if (x == 1) {
        return 1;
    }
    // 2^64 takes even the neighbours of 1 out of range.
    if (x == 0 || isinf(x) || fabs(y) > 0x1p64) {
        return (x > 1) == (y > 0) ? INFINITY : 0;
    }
    if (y == 0.5) {
        return sqrt(x);
    }
    if (y == floor(y) && fabs(y) <= WHOLE_POWER_LIMIT) {
        return whole_power(x, (int)y);
    }
    return rounded(exponential(wide_mul(logarithm(wide(x)), wide(y))));
}

double elementary_pow(double x, double y) {
    if (y == 0 || x == 1) {
        return 1;
    }
    if (isnan(x) || isnan(y)) {
        return NAN;
    }
    if (y == 2) {
        return x * x;
    }
    bool whole = y == floor(y);
    if (x < 0 && isfinite(x) && !whole) {
        return NAN;
    }
    bool odd = whole && y / 2 != floor(y / 2);
    return copysign(unsigned_power(fabs(x), y), odd ? x : 1);
}

double elementary_cbrt(double x) {
    if (x == 0 || !isfinite(x)) {
        return isnan(x) ? NAN : x;
    }
    return copysign(rounded(exponential(wide_div(logarithm(wide(fabs(x))), wide(3)))), x);
}

// (e^|x| + sign · e^-|x|) / 2.
static Scaled hyperbolic(double x, double sign) {
    Scaled power = exponential(wide(fabs(x)));
    Wide inverse = wide_ldexp(wide_div(wide(sign), power.fraction), -2 * power.exponent);
    return (Scaled){wide_add(power.fraction, inverse), power.exponent - 1};
}

double elementary_sinh(double x) {
    if (isnan(x)) {
        return NAN;
    }
    return fabs(x) < TINY ? x : copysign(rounded(hyperbolic(x, -1)), x);
}

double elementary_cosh(double x) {
    return isnan(x) ? NAN : rounded(hyperbolic(x, 1));
}

double elementary_tanh(double x) {
    if (isnan(x)) {
        return NAN;
    }
    return fabs(x) < TINY ? x : copysign(wide_div(hyperbolic(x, -1).fraction, hyperbolic(x, 1).fraction).high, x);
}

// log(x + sqrt(x² + sign)), for a positive x.
static double inverse_hyperbolic(double x, double sign) {
    if (x > VAST) {
        return isinf(x) ? x : wide_add(logarithm(wide(x)), LOG_OF_2).high;
    }
    return logarithm(wide_add(wide(x), wide_sqrt(wide_add(wide_product(x, x), wide(sign))))).high;
}

double elementary_asinh(double x) {
    if (isnan(x)) {
        return NAN;
    }
    return fabs(x) < TINY ? x : copysign(inverse_hyperbolic(fabs(x), 1), x);
}

double elementary_acosh(double x) {
    return x >= 1 ? inverse_hyperbolic(x, -1) : NAN;
}

double elementary_atanh(double x) {
    if (fabs(x) < TINY) {
        return x;
    }
    if (fabs(x) == 1) {
        return copysign(INFINITY, x);
    }
    return fabs(x) < 1 ? logarithm(wide_div(wide_sum(1, x), wide_sum(1, -x))).high / 2 : NAN;
}
