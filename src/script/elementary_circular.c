// The elementary functions of angles and right triangles.
#include "script/elementary.h"

#include "base/maths.h"
#include "script/wide.h"

// Below this, x² is lost beside 1.
#define TINY 0x1p-27

static const Wide QUARTER_TURN = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
static const double QUARTER_TURN_REST = -0x1.f1976b7ed8fbcp-110;
static const Wide SIXTH = {1. / 6, 0x1p-54 / 6};

// Taylor's series of 6 (x - sin x)/x³, 2 (1 - cos x)/x² and atan(x)/x, in powers of -x².
static const Series SINE = {
    8,
    1,
    {1, 6. / 120, 6. / 5040, 6. / 362880, 6. / 39916800, 6. / 6227020800, 6. / 1307674368000, 6. / 355687428096000}};
static const Series COSINE = {9,
                              1,
                              {1, 2. / 24, 2. / 720, 2. / 40320, 2. / 3628800, 2. / 479001600, 2. / 87178291200,
                               2. / 20922789888000, 2. / 6402373705728000}};
static const Series ARCTANGENT = {8, 1, {1, 1. / 3, 1. / 5, 1. / 7, 1. / 9, 1. / 11, 1. / 13, 1. / 15}};

// atan(i/8).
static const Wide ANGLE_OF_EIGHTHS[] = {
    {0, 0},
    {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
    {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
    {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
    {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
    {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
    {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
    {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
    {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55},
};

// These two are for |x| up to about π/4. `x.low` only nudges the result along the curve's slope.
static Wide small_sine(Wide x) {
    Wide z = wide_product(-x.high, x.high);
    Wide cubic = wide_mul(z, wide_mul(wide(x.high), SIXTH));
    double others = cubic.high * series_tail(&SINE, z.high) + x.low * (1 + z.high / 2);
    return wide_add(wide(x.high), (Wide){cubic.high, cubic.low + others});
}

static Wide small_cosine(Wide x) {
    Wide z = wide_product(-x.high, x.high);
    double others = z.high / 2 * series_tail(&COSINE, z.high) - x.low * x.high * (1 + z.high * SIXTH.high);
    return wide_add(wide(1), (Wide){z.high / 2, z.low / 2 + others});
}

// The sine of a finite `x` plus some quarter turns.
static Wide sine(double x, int quarters_ahead) {
    if (fabs(x) > 0x1p45) {
        x = fmod(x, 2 * PI);
    }
    // Near a multiple of π/2 nearly everything cancels, so π/2 is taken away in three parts.
    double quarters = floor(x * (2 / PI) + 0.5);
    Wide whole = wide_product(quarters, QUARTER_TURN.high);
    Wide rest = wide_sub(wide_sum(x - whole.high, -whole.low), wide_product(quarters, QUARTER_TURN.low));
    rest = wide_ordered_sum(rest.high, rest.low - quarters * QUARTER_TURN_REST);

    long long quadrant = (long long)quarters + quarters_ahead;
    Wide value = quadrant & 1 ? small_cosine(rest) : small_sine(rest);
    return quadrant & 2 ? wide_negate(value) : value;
}

double elementary_sin(double x) {
    if (!isfinite(x)) {
        return NAN;
    }
    return fabs(x) < TINY ? x : sine(x, 0).high;
}

double elementary_cos(double x) {
    return isfinite(x) ? sine(x, 1).high : NAN;
}

double elementary_tan(double x) {
    if (!isfinite(x)) {
        return NAN;
    }
    return fabs(x) < TINY ? x : wide_div(sine(x, 0), sine(x, 1)).high;
}

// For 0 <= y <= x: turns the point back by the nearest angle in the table, and adds the small angle that is left.
static inline Wide angle_in_octant(Wide y, Wide x) {
    double slope = y.high / x.high;
    int eighths = round_to_int(slope * 8);
    double step = eighths / 8.0;
    Wide rest = wide_div(wide_sub(y, wide_mul(x, wide(step))), wide_add(x, wide_mul(y, wide(step))));
    // The series need not wait for the wide division.
    double rough = (slope - step) / (1 + slope * step);
    double bend = rough * series_tail(&ARCTANGENT, -rough * rough);
    return wide_add(ANGLE_OF_EIGHTHS[eighths], (Wide){rest.high, rest.low + bend});
}

// From 0 to π, for a point other than the origin whose `y` is not negative.
static inline double angle_of_point(Wide y, Wide x) {
    bool behind = x.high < 0;
    x = behind ? wide_negate(x) : x;
    Wide angle = y.high > x.high ? wide_sub(QUARTER_TURN, angle_in_octant(x, y)) : angle_in_octant(y, x);
    return (behind ? wide_sub(wide_add(QUARTER_TURN, QUARTER_TURN), angle) : angle).high;
}

// A power of two that brings the longer side to where its square neither overflows nor underflows.
static double safe_scale(double x, double y) {
    double longer = greater(fabs(x), fabs(y));
    if (longer > 0x1p300) {
        return 0x1p-700;
    }
    return longer < 0x1p-300 ? 0x1p700 : 1;
}

double elementary_atan2(double y, double x) {
    if (isnan(x) || isnan(y)) {
        return NAN;
    }
    if (isinf(x) || isinf(y)) {
        x = copysign(isinf(x) ? 1 : 0, x);
        y = copysign(isinf(y) ? 1 : 0, y);
    }
    if (y == 0) {
        return signbit(x) ? copysign(PI, y) : y;
    }
    if (x > 0 && fabs(y / x) < TINY * TINY) {
        return y / x;
    }
    double scale = safe_scale(x, y);
    return copysign(angle_of_point(wide(fabs(y) * scale), wide(x * scale)), y);
}

double elementary_atan(double x) {
    return elementary_atan2(x, 1);
}

// The other side of a right triangle whose hypotenuse is 1.
static Wide other_side(double side) {
    return wide_sqrt(wide_sub(wide(1), wide_product(side, side)));
}

double elementary_asin(double x) {
    if (fabs(x) < TINY) {
        return x;
    }
    return fabs(x) <= 1 ? copysign(angle_of_point(wide(fabs(x)), other_side(x)), x) : NAN;
}

double elementary_acos(double x) {
    return fabs(x) <= 1 ? angle_of_point(other_side(x), wide(x)) : NAN;
}

double elementary_hypot(double x, double y) {
    if (!isfinite(x) || !isfinite(y)) {
        return isinf(x) || isinf(y) ? INFINITY : NAN;
    }
    double scale = safe_scale(x, y);
    x *= scale;
    y *= scale;
    return wide_sqrt(wide_add(wide_product(x, x), wide_product(y, y))).high / scale;
}
