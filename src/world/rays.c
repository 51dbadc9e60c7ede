#include "world/rays.h"

#include "world/contacts.h"

// A long slanted ray's box would hold a whole tile map, so it is followed a stretch at a time.
static const double STRETCH = 8;
// A ray starts this far back, so that one from a player's feet meets the floor.
static const double RUN_UP = 1e-4;
static const double THINNEST = 1e-6;

typedef struct Cast {
    const World *world;
    Ray ray;
    RayHit nearest;
} Cast;

static bool is_ignored(const Cast *cast, Thing thing) {
    const Ignored *ignored = cast->ray.ignored;
    for (int i = 0; i < ignored->serials.count; i++) {
        if (ignored->serials.items[i] == world_serial(cast->world, thing)) {
            return true;
        }
    }
    for (int i = 0; i < ignored->selectors.count; i++) {
        if (label_matches(world_label(cast->world, thing), ignored->selectors.items[i].text)) {
            return true;
        }
    }
    return false;
}

static bool stops_projectile(const Cast *cast, Thing thing, Presence presence, const Hit *hit) {
    const World *world = cast->world;
    return presence == PRESENCE_SOLID || (presence == PRESENCE_PLATFORM && hit->normal.y > 0.7 && hit->travelled > 0) ||
           contacts_are_watched(world, world_label(world, cast->ray.projectile), world_label(world, thing));
}

static void try_solid(Cast *cast, Thing thing, Presence presence, const Solid *solid) {
    const Ray *ray = &cast->ray;
    Hit hit;
    Gap gap = gap_to_line(solid, ray->from, 0);
    if (ray->projectile && gap.distance < ray->radius) {
        hit = gap.distance > 0 ? (Hit){0, gap.point, gap.normal} : (Hit){0, ray->from, vec3_scale(ray->direction, -1)};
    } else if (!cast_sphere(solid, ray->from, ray->radius, ray->direction, cast->nearest.at.travelled, &hit)) {
        return;
    }
    bool is_nearer = !cast->nearest.thing || hit.travelled < cast->nearest.at.travelled;
    if (is_nearer && !is_ignored(cast, block_cell_near(cast->world->level, thing, hit.point)) &&
        (!ray->projectile || stops_projectile(cast, thing, presence, &hit))) {
        cast->nearest = (RayHit){thing, hit};
    }
}

static Box stretch_bounds(const Ray *ray, double from, double to) {
    Vec3 start = vec3_along(ray->from, ray->direction, from);
    Vec3 end = vec3_along(ray->from, ray->direction, to);
    return box_grow((Box){vec3_min(start, end), vec3_max(start, end)}, ray->radius);
}

static void try_characters(Cast *cast) {
    Box region = stretch_bounds(&cast->ray, 0, cast->nearest.at.travelled);
    for (Thing thing = thing_of_player(0); thing < thing_of_actor(cast->world->actors.count); thing++) {
        const Character *character = world_character(cast->world, thing);
        if (!character) {
            continue;
        }
        Solid solid = character_solid(character);
        Box bounds = box_around(solid.centre, solid.half);
        if (box_overlaps(&bounds, &region) &&
            (cast->ray.projectile || gap_to_line(&solid, cast->ray.from, 0).distance > 2 * RUN_UP)) {
            try_solid(cast, thing, PRESENCE_SOLID, &solid);
        }
    }
}

RayHit world_cast(const World *world, const Ray *ray) {
    double run_up = ray->projectile ? 0 : RUN_UP;
    Cast cast = {world, *ray, {.at.travelled = ray->reach + run_up}};
    cast.ray.from = vec3_along(ray->from, ray->direction, -run_up);
    cast.ray.radius = greater(ray->radius, THINNEST);
    // A projectile flies within the tick, and meets things where that leaves them.
    double time = world->tick + (ray->projectile != 0);
    for (int i = 0; i * STRETCH <= cast.nearest.at.travelled; i++) {
        Box region = stretch_bounds(&cast.ray, i * STRETCH, lesser((i + 1) * STRETCH, cast.nearest.at.travelled));
        SpaceQuery query = space_query(&world->level->space, region, PRESENCE_ANY, time);
        for (Collider collider; space_next(&query, &collider);) {
            try_solid(&cast, collider.id, collider.presence, &collider.solid);
        }
    }
    try_characters(&cast);
    cast.nearest.at.travelled =
        ray->projectile ? cast.nearest.at.travelled : vec3_distance(ray->from, cast.nearest.at.point);
    return cast.nearest;
}

Thing world_character_around(const World *world, Vec3 point) {
    Thing nearest = 0;
    double least = INFINITY;
    for (Thing thing = thing_of_player(0); thing < thing_of_actor(world->actors.count); thing++) {
        const Character *character = world_character(world, thing);
        Solid solid = character ? character_solid(character) : (Solid){0};
        if (character && vec3_distance(solid.centre, point) < least && gap_to_line(&solid, point, 0).distance == 0) {
            least = vec3_distance(solid.centre, point);
            nearest = thing;
        }
    }
    return nearest;
}
