#include "world/actors.h"

#include "physics/footing.h"
#include "world/contacts.h"
#include "world/orders.h"

static const double ARRIVED = 0.05;
// Slowing down over this many ticks' walk stops it on a point instead of past it.
static const double BRAKING_TICKS = 3;

void look_dress(Look *look, const Appearance *appearance) {
    look->sprite = appearance->sprite.text ? appearance->sprite.index : -1;
    look->rgb = appearance->colour.name.text ? (int)appearance->colour.rgb : -1;
}

int actor_add(World *world, const Actor *actor) {
    int index = -1;
    int alive = 0;
    for (int i = world->actors.count - 1; i >= 0; i--) {
        const Character *place = &world->actors.items[i];
        alive += place->present;
        index = !place->present && place->left_tick < world->tick ? i : index;
    }
    if (alive == MAX_ACTORS || (index < 0 && world->actors.count == MAX_ACTOR_PLACES)) {
        return -1;
    }
    if (index < 0) {
        index = world->actors.count;
        LIST_PUSH(world->arena, world->actors, (Character){0});
    }
    Character *character = &world->actors.items[index];
    *character = (Character){true,
                             ++world->last_serial,
                             {actor->id.text, actor->tags},
                             avatar_create_actor(world->level, actor, world->tick),
                             actor->position,
                             actor->size,
                             PLAIN_LOOK,
                             .json = actor->json,
                             .patrol = actor->patrol};
    look_dress(&character->look, &actor->appearance);
    goals_note(world, character->label);
    return index;
}

void actor_remove(World *world, int index) {
    world_forget(world, thing_of_actor(index));
    world->actors.items[index] = (Character){.left_tick = world->tick};
}

void actor_set_patrol(Character *actor, struct Patrol patrol) {
    actor->patrol = patrol;
    actor->waypoint = 0;
}

static Vec3 toward_waypoint(const Level *level, Character *actor) {
    const Avatar *avatar = &actor->avatar;
    double braking = greater(avatar->def.speed * TICK_SECONDS * BRAKING_TICKS, ARRIVED);
    Vec3 way = vec3_flat(vec3_sub(actor->patrol.points.items[actor->waypoint], avatar->walker.feet));
    way = view_confine(&level->view, (Intent){.move = way}).move;
    if (vec3_length(way) < greater(braking / BRAKING_TICKS, ARRIVED)) {
        actor->waypoint = (actor->waypoint + 1) % actor->patrol.points.count;
        return (Vec3){0};
    }
    return vec3_approach((Vec3){0}, vec3_scale(way, 1 / braking), 1);
}

bool actor_has_ground_ahead(const Level *level, int tick, const Avatar *avatar, Vec3 forward) {
    double ahead = avatar->def.radius + avatar->def.speed * TICK_SECONDS;
    Vec3 toes = vec3_along(avatar->walker.feet, forward, ahead);
    // As deep as the steepest slope that it can walk falls in that distance.
    Box below = {vec3_raise(toes, -(STEP_HEIGHT + 1.2 * ahead)), vec3_raise(toes, STEP_HEIGHT)};
    SpaceQuery query = space_query(&level->space, below, PRESENCE_SOLID | PRESENCE_PLATFORM | PRESENCE_LADDER, tick);
    for (Collider collider; space_next(&query, &collider);) {
        if (gap_to_line(&collider.solid, below.min, below.max.y - below.min.y).distance < 1e-3) {
            return true;
        }
    }
    return false;
}

// It stands still where there is no room to walk either way.
static Vec3 along_edges(const Level *level, int tick, const Avatar *avatar) {
    Vec3 forward = heading_forward(avatar->heading);
    if (avatar->walker.stance != STANCE_GROUND) {
        return (Vec3){0};
    }
    if (actor_has_ground_ahead(level, tick, avatar, forward)) {
        return forward;
    }
    Vec3 back = vec3_scale(forward, -1);
    return actor_has_ground_ahead(level, tick, avatar, back) ? back : (Vec3){0};
}

static bool met_wall(const AvatarReport *report, const Level *level, Vec3 forward) {
    for (int i = 0; i < report->contact_count; i++) {
        const Contact *contact = &report->contacts[i];
        const Piece *piece = thing_piece(level, contact->b);
        const Tile *tile = piece ? NULL : block_tile(level, collider_block(contact->b));
        bool is_solid = piece ? piece->solid
                              : tile->collision != COLLISION_HAZARD && tile->collision != COLLISION_LADDER &&
                                    tile->collision != COLLISION_PLATFORM;
        if (is_solid && contact->normal.y < WALKABLE_NORMAL_Y && vec3_dot(contact->normal, forward) < -0.3) {
            return true;
        }
    }
    return false;
}

void actor_patrol(const Level *level, int tick, Character *actor, AvatarReport *report) {
    Intent intent = {0};
    if (actor->patrol.points.count > 0) {
        intent.move = toward_waypoint(level, actor);
    } else if (actor->patrol.edges == 0) {
        intent.move = along_edges(level, tick, &actor->avatar);
    }
    avatar_walk(level, tick, &actor->avatar, intent, report);
    // A step or a slope is touched like a wall, but does not stop it.
    bool is_stopped = vec3_dot(actor->avatar.walker.walk, intent.move) < 0.2 * actor->avatar.def.speed;
    if (actor->patrol.edges == 0 && is_stopped && met_wall(report, level, intent.move)) {
        actor->avatar.heading = angle_wrap(actor->avatar.heading + 180);
    }
}

bool actor_is_predictable(const Character *actor) {
    return actor->order.kind == ORDER_NONE;
}

static void step_actor(World *world, int index) {
    Character *actor = &world->actors.items[index];
    AvatarReport report;
    int placements = actor->avatar.placements;
    Vec3 feet = actor->avatar.walker.feet;
    if (actor->order.kind == ORDER_NONE) {
        actor_patrol(world->level, world->tick, actor, &report);
    } else {
        avatar_walk(world->level, world->tick, &actor->avatar, order_steer(world, thing_of_actor(index)), &report);
    }
    actor->came_from = feet;
    contacts_after_step(world, thing_of_actor(index), &report, placements);
}

void actors_step(World *world) {
    for (int i = 0; i < world->actors.count; i++) {
        if (world->actors.items[i].present) {
            step_actor(world, i);
        }
    }
}
