#include "physics/bodies/seams.h"

// An edge that stands out by less is flush. It is more than a body sinks under its own weight.
static const double FLUSH = 0.015;

static bool is_scenery(const Encounter *encounter) {
    return encounter->meeting.manifold.count > 0 && !encounter->pusher && encounter->party.presence != PRESENCE_SENSOR;
}

// Whether the encounter's nearest point is level with a face that the body is against, or under it.
static bool is_buried(const Meeting *meeting, const Meeting *face) {
    const Manifold *manifold = &meeting->manifold;
    int nearest = 0;
    for (int i = 1; i < manifold->count; i++) {
        nearest = manifold->points[i].distance < manifold->points[nearest].distance ? i : nearest;
    }
    Vec3 offset = vec3_sub(meeting_point_on_b(meeting, nearest), meeting_point_on_b(face, 0));
    return vec3_dot(manifold->normal, face->manifold.normal) < 0.99999 &&
           vec3_dot(offset, face->manifold.normal) < FLUSH;
}

// The body may carry on along the face that it is on, or go up one of the collider's own, as at the foot of a ramp.
// Either is safe if the collider is all behind it.
static bool find_way_over(const Party *body, const Party *collider, Vec3 face, Vec3 *normal) {
    Vec3 normals[MOST_FACES + 1] = {face};
    int count = 1 + convex_faces(&collider->shape, normals + 1);
    double best = -FLUSH;
    for (int i = 0; i < count; i++) {
        if (vec3_dot(normals[i], face) > 0.3) {
            double distance = separation_along(&body->shape, &collider->shape, normals[i]).distance;
            *normal = distance > best ? normals[i] : *normal;
            best = greater(best, distance);
        }
    }
    return best > -FLUSH;
}

void seams_smooth(Body *body, Encounter *encounters, int count) {
    for (Encounter *edge = encounters; edge < encounters + count; edge++) {
        for (const Encounter *face = encounters; face < encounters + count && is_scenery(edge); face++) {
            Vec3 normal = {0};
            if (face != edge && is_scenery(face) && face->meeting.manifold.facing == FACING_B &&
                is_buried(&edge->meeting, &face->meeting) &&
                find_way_over(&body->party, &edge->party, face->meeting.manifold.normal, &normal)) {
                meeting_along(&edge->meeting, &body->party, &edge->party, &body->contacts.items[edge->contact].memory,
                              normal);
                break;
            }
        }
    }
}
