#include "physics/slide.h"

enum { MOST_PUSHES = 12, MOST_LIFTS = 3 };
static const double FARTHEST_PUSH = 2 * LONGEST_SLIDE;

typedef struct Contact {
    ColliderId id;
    double depth;
    Gap gap;
} Contact;

// Resolving the deepest first is what keeps seams from snagging: the face that the capsule is really against
// is always deeper than the buried edge of its neighbour.
static Contact deepest_contact(const SlideRules *rules, const Capsule *capsule, bool spare_footings) {
    Contact deepest = {0};
    SpaceQuery query =
        space_query(rules->space, box_grow(capsule_bounds(capsule), -SLIDE_TOLERANCE), PRESENCE_SOLID, rules->time);
    for (Collider collider; space_next(&query, &collider);) {
        Gap gap = capsule_gap(capsule, &collider.solid);
        double depth = capsule->radius - gap.distance;
        if (depth > greater(deepest.depth, SLIDE_TOLERANCE) &&
            !squeezers_include(rules->reach.squeezers, rules->space, collider.id) &&
            !(spare_footings && footing_is_offered(&collider, capsule, &rules->reach))) {
            deepest = (Contact){collider.id, depth, gap};
        }
    }
    return deepest;
}

// The level push that frees the capsule from a contact; zero if there is none.
static Vec3 push_sideways(const SlideRules *rules, const Capsule *capsule, const Contact *contact, Slide *result) {
    Vec3 offset = vec3_scale(contact->gap.normal, contact->gap.distance);
    Vec3 level = vec3_without(vec3_flat(offset), rules->locked_axis);
    double apart = vec3_length(level);
    if (apart < 1e-4) {
        return (Vec3){0};
    }
    Vec3 normal = vec3_scale(level, 1 / apart);
    Vec3 rest = vec3_sub(offset, level);
    double needed = sqrt(capsule->radius * capsule->radius - vec3_dot(rest, rest)) - apart;

    Vec3 previous = result->walls[0];
    Vec3 along_previous = vec3_without(normal, previous);
    double gain = vec3_dot(along_previous, normal);
    bool is_same_wall = contact->id == result->wall || (gain <= 1e-6 && vec3_dot(previous, normal) > 0);
    result->walls[0] = normal;
    result->wall = contact->id;
    if (is_same_wall) {
        return vec3_scale(normal, needed);
    }
    // The two walls of a corner would toss the capsule back and forth, so it backs out along the first.
    result->walls[1] = previous;
    return gain > 1e-6 ? vec3_scale(along_previous, needed / gain) : (Vec3){0};
}

// Returns whether every wall and ceiling was left behind.
static bool push_out(const SlideRules *rules, Capsule *capsule, Slide *result) {
    Vec3 start = capsule->feet;
    for (int i = 0; i < MOST_PUSHES; i++) {
        Contact contact = deepest_contact(rules, capsule, true);
        if (contact.depth == 0) {
            return true;
        }
        Vec3 push;
        if (contact.gap.normal.y < -0.2 && !rules->reach.steps) {
            // In the air the head rolls off a corner instead of stopping at it.
            Vec3 away = vec3_without(contact.gap.normal, rules->locked_axis);
            push = vec3_scale(away, contact.depth / vec3_dot(away, away));
            result->hit_ceiling |= contact.gap.normal.y < -0.8;
        } else {
            push = push_sideways(rules, capsule, &contact, result);
        }
        Vec3 feet = vec3_add(capsule->feet, push);
        if (vec3_is_zero(push) || vec3_distance(feet, start) > FARTHEST_PUSH) {
            break;
        }
        capsule->feet = feet;
    }
    return false;
}

Slide slide(const SlideRules *rules, Capsule capsule, Vec3 offset) {
    Slide result = {0};
    capsule.feet = vec3_add(capsule.feet, offset);
    for (int i = 0; i < MOST_LIFTS; i++) {
        bool is_free = push_out(rules, &capsule, &result);
        result.footing = footing_find(rules->space, rules->time, &capsule, &rules->reach);
        double lift = result.footing.id ? result.footing.height - capsule.feet.y : 0;
        capsule.feet.y = result.footing.id ? result.footing.height : capsule.feet.y;
        if (!is_free || fabs(lift) < 1e-9) {
            break;
        }
    }
    result.feet = capsule.feet;
    result.overlap = deepest_contact(rules, &capsule, false).depth;
    return result;
}

// It may run along either wall, but only if that does not take it into the other.
Vec3 slide_velocity(const Slide *result, Vec3 velocity) {
    bool is_stopped = false;
    for (int i = 0; i < 2; i++) {
        if (vec3_dot(velocity, result->walls[i]) < 0) {
            Vec3 along = vec3_without(velocity, result->walls[i]);
            if (vec3_dot(along, result->walls[1 - i]) > -1e-9) {
                return along;
            }
            is_stopped = true;
        }
    }
    return is_stopped ? (Vec3){0} : velocity;
}
