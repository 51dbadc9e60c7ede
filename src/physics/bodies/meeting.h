// Where two moving shapes touch, or may touch before the tick ends.
#pragma once

#include "physics/bodies/manifold.h"
#include "physics/space.h"

// Things this near each other are in contact, even if neither moves.
#define CONTACT_MARGIN 0.02

// One side of a contact: a body, a collider or a walker.
typedef struct Party {
    ColliderId id;
    Presence presence;
    Convex shape;
    Vec3 centre; // the point that has `velocity`: a body's centre of mass
    Vec3 velocity;
    Vec3 spin;    // radians a second
    double swing; // how far turning, or gravity, may move its surface in this tick
    Vec3 lead;    // an axis times radians, by which `shape` is turned ahead of time
} Party;

// How two parties meet in this tick. The manifold has no points if they do not.
typedef struct Meeting {
    Manifold manifold;
    Vec3 slip; // how far `a` travels across the normal before they meet
} Meeting;

// What one search leaves for the next. It starts zeroed.
typedef struct MeetingMemory {
    Vec3 normal;
    Facing facing;
    double margin; // that the manifold was built with; 0 if there is none
    // All in `b`'s frame:
    Vec3 centre;
    Mat3 turn; // of `a`
    Manifold manifold;
} MeetingMemory;

// A fast pair is measured where it will meet, so one that just misses is not stopped.
void meeting_find(Meeting *meeting, const Party *a, const Party *b, MeetingMemory *memory, Vec3 locked_axis);
// The same along a given normal, where the two are now.
void meeting_along(Meeting *meeting, const Party *a, const Party *b, MeetingMemory *memory, Vec3 normal);
// Turns the normal square to an axis, or drops the points if it lies along it.
void meeting_flatten(Meeting *meeting, Vec3 axis);
// Whether the two overlap at some moment of the tick.
bool meeting_overlaps(const Meeting *meeting, const Party *a, const Party *b);
Vec3 meeting_point_on_b(const Meeting *meeting, int point);

// An axis times radians, for a turn of well under a right angle.
static inline Vec3 turn_between(const Mat3 *from, const Mat3 *to) {
    Vec3 sum = vec3_add(vec3_add(vec3_cross(from->x, to->x), vec3_cross(from->y, to->y)), vec3_cross(from->z, to->z));
    return vec3_scale(sum, 0.5);
}
