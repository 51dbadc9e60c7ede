// The functions behind JavaScript's Math, with the same bits on every platform, which C libraries do not give.
//
// They have C's signatures and special cases, angles are radians, and every NaN returned is NAN. Each is computed
// with bits to spare from exactly rounded operations, so it is within one ulp, and exact if a double can be.
#pragma once

// Beyond 2^45 (3.5e13) these three stay in range and repeatable, but drift from the true phase.
double elementary_sin(double x);
double elementary_cos(double x);
double elementary_tan(double x);

double elementary_asin(double x);
double elementary_acos(double x);
double elementary_atan(double x);
double elementary_atan2(double y, double x);
double elementary_hypot(double x, double y);

double elementary_sinh(double x);
double elementary_cosh(double x);
double elementary_tanh(double x);
double elementary_asinh(double x);
double elementary_acosh(double x);
double elementary_atanh(double x);

double elementary_exp(double x);
double elementary_expm1(double x);
double elementary_log(double x);
double elementary_log1p(double x);
double elementary_log2(double x);
double elementary_log10(double x);
double elementary_pow(double x, double y);
double elementary_cbrt(double x);
