// Four floats at a time. Each lane rounds as a lone float would, so SSE, NEON, wasm and plain code give the same bits.
#pragma once

#include "base/maths.h"

#include <stdint.h>

enum { LANES = 4 };

typedef float Wide __attribute__((vector_size(LANES * sizeof(float))));
typedef int32_t WideMask __attribute__((vector_size(LANES * sizeof(float))));

// Four vectors, one in each lane.
typedef struct Wide3 {
    Wide x, y, z;
} Wide3;

// One vector, across the first three lanes.
typedef Wide Packed;

static inline Packed pack(Vec3 v) {
    return (Packed){(float)v.x, (float)v.y, (float)v.z, 0};
}
static inline Vec3 unpack(Packed v) {
    return (Vec3){v[0], v[1], v[2]};
}
static inline float packed_squared(Packed v) {
    Packed squares = v * v;
    return squares[0] + squares[1] + squares[2];
}

static inline Wide wide_splat(float value) {
    return (Wide){value, value, value, value};
}
static inline Wide wide_select(WideMask mask, Wide yes, Wide no) {
    return (Wide)((mask & (WideMask)yes) | (~mask & (WideMask)no));
}
static inline bool wide_any(WideMask mask) {
    typedef int64_t Halves __attribute__((vector_size(sizeof(WideMask))));
    return (((Halves)mask)[0] | ((Halves)mask)[1]) != 0;
}

// Compilers make one instruction of each of these loops.
static inline Wide wide_min(Wide a, Wide b) {
    Wide result;
    for (int i = 0; i < LANES; i++) {
        result[i] = a[i] < b[i] ? a[i] : b[i];
    }
    return result;
}
static inline Wide wide_max(Wide a, Wide b) {
    Wide result;
    for (int i = 0; i < LANES; i++) {
        result[i] = a[i] > b[i] ? a[i] : b[i];
    }
    return result;
}
static inline Wide wide_sqrt(Wide a) {
    Wide result;
    for (int i = 0; i < LANES; i++) {
        result[i] = sqrtf(a[i]);
    }
    return result;
}

static inline Wide3 wide3_add(Wide3 a, Wide3 b) {
    return (Wide3){a.x + b.x, a.y + b.y, a.z + b.z};
}
static inline Wide3 wide3_sub(Wide3 a, Wide3 b) {
    return (Wide3){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline Wide3 wide3_scale(Wide3 v, Wide factor) {
    return (Wide3){v.x * factor, v.y * factor, v.z * factor};
}
static inline Wide3 wide3_along(Wide3 from, Wide3 direction, Wide amount) {
    return wide3_add(from, wide3_scale(direction, amount));
}
static inline Wide wide3_dot(Wide3 a, Wide3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline Wide3 wide3_cross(Wide3 a, Wide3 b) {
    return (Wide3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline Wide3 wide3_gather(Packed a, Packed b, Packed c, Packed d) {
    Wide xy_ab = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    Wide xy_cd = __builtin_shufflevector(c, d, 0, 4, 1, 5);
    Wide z_ab = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    Wide z_cd = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    return (Wide3){__builtin_shufflevector(xy_ab, xy_cd, 0, 1, 4, 5), __builtin_shufflevector(xy_ab, xy_cd, 2, 3, 6, 7),
                   __builtin_shufflevector(z_ab, z_cd, 0, 1, 4, 5)};
}

static inline void wide3_scatter(Wide3 v, Packed *a, Packed *b, Packed *c, Packed *d) {
    Wide xy_ab = __builtin_shufflevector(v.x, v.y, 0, 4, 1, 5);
    Wide xy_cd = __builtin_shufflevector(v.x, v.y, 2, 6, 3, 7);
    Wide z_ab = __builtin_shufflevector(v.z, (Wide){0}, 0, 4, 1, 5);
    Wide z_cd = __builtin_shufflevector(v.z, (Wide){0}, 2, 6, 3, 7);
    *a = __builtin_shufflevector(xy_ab, z_ab, 0, 1, 4, 5);
    *b = __builtin_shufflevector(xy_ab, z_ab, 2, 3, 6, 7);
    *c = __builtin_shufflevector(xy_cd, z_cd, 0, 1, 4, 5);
    *d = __builtin_shufflevector(xy_cd, z_cd, 2, 3, 6, 7);
}

// A member of each of four structs, given as an array of pointers to them.
#define WIDE_OF(lanes, member) ((Wide){(lanes)[0]->member, (lanes)[1]->member, (lanes)[2]->member, (lanes)[3]->member})
#define WIDE3_OF(lanes, member) \
    wide3_gather((lanes)[0]->member, (lanes)[1]->member, (lanes)[2]->member, (lanes)[3]->member)
#define WIDE3_TO(lanes, member, value) \
    wide3_scatter(value, &(lanes)[0]->member, &(lanes)[1]->member, &(lanes)[2]->member, &(lanes)[3]->member)
