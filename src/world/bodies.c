#include "world/bodies.h"

#include "world/props.h"

_Static_assert((int)MAX_DYNAMIC_PIECES <= (int)MAX_BODIES, "every dynamic piece needs a body");

static void add_body(World *world, int index) {
    Level *level = world->level;
    Prop *prop = &level->props.items[index];
    if (!world->bodies) {
        Intent plane = view_confine(&level->view, (Intent){0});
        world->bodies = bodies_create(level->arena,
                                      &(BodiesDef){level->scene->environment.gravity, plane.locked_axis, plane.plane});
    }
    prop->body =
        bodies_add(world->bodies, &(BodyDef){collider_of_fixture(index), level_place(level, index, world->tick),
                                             prop->piece.mass, prop->piece.friction, prop->piece.bounce});
    bodies_set_gravity_factor(world->bodies, prop->body, prop->gravity);
    space_set_body(&level->space, index, true);
}

void world_sync_body(World *world, int piece) {
    Level *level = world->level;
    const Prop *prop = &level->props.items[piece];
    const Fixture *fixture = &level->space.fixtures[piece];
    if (!prop->exists || prop->piece.physics != PHYSICS_DYNAMIC || fixture->motion.kind == MOTION_GLIDE) {
        if (fixture->is_body) {
            bodies_remove(world->bodies, prop->body);
            space_set_body(&level->space, piece, false);
        }
        return;
    }
    if (fixture->is_body) {
        Solid solid = level_place(level, piece, world->tick);
        bodies_place(world->bodies, prop->body, solid.centre, solid.turn);
    } else {
        add_body(world, piece);
    }
    bodies_set_solid(world->bodies, prop->body, prop->piece.solid);
}

void world_wake_bodies(World *world, Box region) {
    if (world->bodies) {
        bodies_wake_in(world->bodies, region);
    }
}

// A body's fixture has no motion for this tick yet.
static Vec3 ground_velocity(const World *world, const Walker *walker) {
    const Level *level = world->level;
    if (space_is_body(&level->space, walker->ground)) {
        return bodies_velocity(world->bodies, level->props.items[collider_fixture(walker->ground)].body);
    }
    return vec3_scale(space_carry(&level->space, walker->ground, walker->feet, world->tick, world->tick + 1),
                      TICKS_PER_SECOND);
}

static void list_pushers(World *world) {
    world->pushers.count = 0;
    for (Thing thing = thing_of_player(0); thing < thing_of_actor(world->actors.count); thing++) {
        const Character *character = world_character(world, thing);
        if (character) {
            const Avatar *avatar = &character->avatar;
            const Walker *walker = &avatar->walker;
            Vec3 drift = vec3_raise(vec3_add(walker->drift, ground_velocity(world, walker)), walker->rise);
            LIST_PUSH(
                world->arena, world->pushers,
                (Pusher){thing, walker_capsule(walker, &avatar->def), avatar->wanted_walk, drift, walker->ground});
        }
    }
}

static void set_coasting(World *world, const BodyMove *move) {
    int piece = collider_fixture(move->id);
    Solid solid = world->level->space.fixtures[piece].at_rest;
    solid.centre = move->centre;
    solid.turn = move->turn;
    level_move_prop(world->level, piece, solid,
                    (Motion){MOTION_COAST, .start = world->tick, .velocity = move->velocity, .tumble = move->tumble});
    Prop *prop = &world->level->props.items[piece];
    prop->velocity = bodies_velocity(world->bodies, prop->body);
    prop_activate(world, piece);
}

// One that has fallen asleep becomes a still fixture, which costs walkers and the front nothing.
static void stop_sleepers(World *world) {
    for (int i = 0; i < world->active_props.count; i++) {
        int piece = world->active_props.items[i];
        const Fixture *fixture = &world->level->space.fixtures[piece];
        if (fixture->is_body && fixture->motion.kind == MOTION_COAST && fixture->motion.start != world->tick) {
            level_move_prop(world->level, piece, level_place(world->level, piece, world->tick), (Motion){0});
        }
    }
}

void world_step_bodies(World *world) {
    if (!world->bodies) {
        return;
    }
    Space *space = &world->level->space;
    list_pushers(world);
    world->body_report = bodies_step(world->bodies, space, world->tick, world->pushers.items, world->pushers.count);
    for (int i = 0; i < world->body_report.move_count; i++) {
        set_coasting(world, &world->body_report.moves[i]);
    }
    stop_sleepers(world);
    space_settle(space);
}

Contact world_body_touch(const World *world, int index, Thing thing) {
    const BodyTouch *touch = &world->body_report.touches[index];
    if (touch->body == thing) {
        return (Contact){thing, touch->other, touch->normal, touch->point};
    }
    return (Contact){thing, touch->other == thing ? touch->body : 0, vec3_sub((Vec3){0}, touch->normal), touch->point};
}
