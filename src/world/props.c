#include "world/props.h"

#include "base/hash.h"
#include "world/bodies.h"
#include "world/contacts.h"
#include "world/rays.h"

static Prop *prop_at(const World *world, int index) {
    return &world->level->props.items[index];
}

static const Fixture *fixture_at(const World *world, int index) {
    return &world->level->space.fixtures[index];
}

static void wake_bodies_near(World *world, int index) {
    if (world->bodies && fixture_at(world, index)->presence == PRESENCE_SOLID) {
        Solid solid = level_place(world->level, index, world->tick);
        world_wake_bodies(world, solid_bounds(&solid));
    }
}

static void move(World *world, int index, Solid at_rest, Motion motion) {
    wake_bodies_near(world, index);
    level_move_prop(world->level, index, at_rest, motion);
    world_sync_body(world, index);
    wake_bodies_near(world, index);
    uint64_t hash = hash_int(hash_int(world->props_hash, index), fixture_at(world, index)->presence);
    hash = hash_vec3(hash_vec3(hash_vec3(hash, at_rest.centre), at_rest.turn.x), at_rest.turn.y);
    world->props_hash = hash_number(hash_vec3(hash_vec3(hash, motion.target), motion.velocity), motion.duration);
}

// Gives it a motion that starts now, from `centre`.
static void set_off(World *world, int index, Vec3 centre, Motion motion) {
    const Fixture *fixture = fixture_at(world, index);
    Solid at_rest = fixture->is_body ? level_place(world->level, index, world->tick) : fixture->at_rest;
    at_rest.centre = centre;
    motion.spin = fixture->motion.spin;
    motion.start = world->tick;
    motion.kind = motion.kind == MOTION_NONE && !vec3_is_zero(motion.spin) ? MOTION_SPIN : motion.kind;
    move(world, index, at_rest, motion);
}

static Vec3 centre_now(const World *world, int index) {
    return world_position(world, collider_of_fixture(index));
}

static void count_kinds(World *world, const Prop *prop, int change) {
    world->dynamic_count += change * (prop->piece.physics == PHYSICS_DYNAMIC);
    world->sprite_count += change * (prop->piece.shape == SHAPE_SPRITE);
}

int prop_add(World *world, const Piece *piece, bool is_projectile) {
    Level *level = world->level;
    Prop prop = {*piece, .exists = true, .animation_start = world->tick, .serial = ++world->last_serial,
                 .is_projectile = is_projectile};
    prop.piece.physics = is_projectile ? PHYSICS_FIXED : piece->physics;
    prop.gravity = prop.piece.physics == PHYSICS_DYNAMIC;
    if ((world->free_props.count == 0 && level->props.count == MAX_PROPS) ||
        (prop.piece.physics == PHYSICS_DYNAMIC && world->dynamic_count == MAX_DYNAMIC_PIECES) ||
        (piece->shape == SHAPE_SPRITE && world->sprite_count == MAX_SPRITE_PIECES)) {
        return -1;
    }
    int index =
        world->free_props.count > 0 ? world->free_props.items[--world->free_props.count] : level_add_prop(level);
    prop.is_active = prop_at(world, index)->is_active;
    *prop_at(world, index) = prop;
    count_kinds(world, &prop, 1);

    // A shuttle leaves from where it is put, whenever that is.
    Motion motion = piece->movement.motion;
    if (motion.kind == MOTION_SHUTTLE) {
        double cycles = world->tick * TICK_SECONDS / (2 * (motion.duration + motion.wait));
        motion.phase = fmod(motion.phase + 1 - fmod(cycles, 1), 1);
    }
    move(world, index, piece_solid(piece), motion);
    prop_changed(world, index);
    return index;
}

void prop_remove(World *world, int index) {
    Prop *prop = prop_at(world, index);
    world_forget(world, collider_of_fixture(index));
    count_kinds(world, prop, -1);
    prop->exists = false;
    move(world, index, level_place(world->level, index, world->tick), (Motion){0});
    if (index >= world->level->scene->pieces.count) {
        LIST_PUSH(world->arena, world->emptied_props, index);
    }
}

void prop_changed(World *world, int index) {
    const Prop *prop = prop_at(world, index);
    const Fixture *fixture = fixture_at(world, index);
    if (fixture->presence == (prop->piece.solid ? PRESENCE_SENSOR : PRESENCE_SOLID)) {
        move(world, index, fixture->at_rest, fixture->motion);
    }
    level_stamp_prop(world->level, index);
    goals_note(world, world_label(world, collider_of_fixture(index)));
    contacts_note_piece(world, index);
    const Picture *picture = &prop->piece.picture;
    uint64_t hash = hash_int(hash_int(world->props_hash, index), prop->piece.material.colour.rgb);
    hash = hash_int(hash_int(hash, picture->sprite.index), picture->animation.index);
    world->props_hash = hash_int(hash, prop->is_hidden | picture->mirrored << 1 | prop->piece.tags.count << 2);
}

void prop_set_position(World *world, int index, Vec3 centre) {
    set_off(world, index, centre, (Motion){0});
}

void prop_glide(World *world, int index, Vec3 target, double seconds) {
    prop_at(world, index)->velocity = (Vec3){0};
    set_off(world, index, centre_now(world, index),
            (Motion){MOTION_GLIDE, .target = target, .duration = greater(seconds, TICK_SECONDS)});
    prop_activate(world, index);
}

void prop_set_flight(World *world, int index, Vec3 velocity, double gravity) {
    prop_at(world, index)->velocity = velocity;
    prop_at(world, index)->gravity = gravity;
    if (!fixture_at(world, index)->is_body) {
        set_off(world, index, centre_now(world, index), (Motion){0});
    }
    // A dynamic piece that was gliding has just become a body again.
    if (fixture_at(world, index)->is_body) {
        bodies_set_velocity(world->bodies, prop_at(world, index)->body, velocity);
        bodies_set_gravity_factor(world->bodies, prop_at(world, index)->body, gravity);
    }
    prop_activate(world, index);
}

void prop_set_rotation(World *world, int index, Vec3 angles) {
    Fixture fixture = *fixture_at(world, index);
    prop_at(world, index)->piece.rotation = angles;
    fixture.at_rest.turn = mat3_from_angles(angles);
    fixture.motion.spin = fixture.motion.tumble = (Vec3){0};
    fixture.motion.kind = fixture.motion.kind == MOTION_SPIN ? MOTION_NONE : fixture.motion.kind;
    move(world, index, fixture.at_rest, fixture.motion);
    if (fixture.is_body) {
        bodies_set_spin(world->bodies, prop_at(world, index)->body, (Vec3){0});
    }
}

Vec3 prop_velocity(const World *world, int index) {
    MotionKind kind = fixture_at(world, index)->motion.kind;
    if (kind != MOTION_SHUTTLE && kind != MOTION_GLIDE) {
        return prop_at(world, index)->velocity;
    }
    Vec3 next = level_place(world->level, index, world->tick + 1).centre;
    return vec3_scale(vec3_sub(next, centre_now(world, index)), TICKS_PER_SECOND);
}

Vec3 prop_rotation(const World *world, int index) {
    Vec3 angles = prop_at(world, index)->piece.rotation;
    Vec3 spin = fixture_at(world, index)->motion.spin;
    if (prop_at(world, index)->piece.physics == PHYSICS_DYNAMIC) {
        Mat3 given = mat3_from_angles(angles);
        Mat3 now = level_place(world->level, index, world->tick).turn;
        return vec3_distance(given.x, now.x) + vec3_distance(given.y, now.y) == 0 ? angles : mat3_to_angles(now);
    }
    if (vec3_is_zero(spin) || world->tick == 0) {
        return angles;
    }
    // Y is the last turn of the three, so spinning about it leaves the author's other two angles as they were.
    if (vec3_is_zero(vec3_flat(spin))) {
        return (Vec3){angles.x, angle_wrap(angles.y + spin.y * world->tick / TICKS_PER_SECOND), angles.z};
    }
    return mat3_to_angles(level_place(world->level, index, world->tick).turn);
}

static void wake_bodies_near_cell(World *world, const LayerGrid *layer, int column, int row) {
    const Grid *grid = layer->grid < 0 ? NULL : &world->level->space.grids[layer->grid];
    if (grid && grid_tile_at(grid, column, row) >= 0) {
        world_wake_bodies(world, grid_block_bounds(grid, grid_block_at(grid, column, row)));
    }
}

void props_put_tile(World *world, int layer_index, int column, int row, uint16_t cell) {
    const LayerGrid *layer = &world->level->layers.items[layer_index];
    uint16_t before = layer->cells[row * layer->map->columns + column];
    if (before != 0 && before != cell && layer->grid >= 0) {
        world_forget(
            world, collider_of_block(layer->grid, grid_block_at(&world->level->space.grids[layer->grid], column, row)));
    }
    if (before != cell) {
        goals_note(world, cell == 0 ? (Label){0} : (Label){NULL, layer->map->tiles.items[cell - 1].tags});
        wake_bodies_near_cell(world, layer, column, row);
        level_put_tile(world->level, layer_index, column, row, cell);
        wake_bodies_near_cell(world, layer, column, row);
        world->props_hash = hash_int(hash_int(hash_int(hash_int(world->props_hash, layer_index), column), row), cell);
    }
}

void prop_activate(World *world, int index) {
    if (prop_at(world, index)->is_active) {
        return;
    }
    prop_at(world, index)->is_active = true;
    LIST_PUSH(world->arena, world->active_props, index);
    // Contacts are added in the order of their pieces.
    int *active = world->active_props.items;
    for (int at = world->active_props.count - 1; at > 0 && active[at - 1] > index; at--) {
        active[at] = active[at - 1];
        active[at - 1] = index;
    }
}

static bool flies(const World *world, int index) {
    const Prop *prop = prop_at(world, index);
    return prop->piece.physics != PHYSICS_DYNAMIC && fixture_at(world, index)->motion.kind != MOTION_GLIDE &&
           (prop->is_projectile || prop->gravity != 0 || !vec3_is_zero(prop->velocity));
}

void props_begin_tick(World *world) {
    while (world->emptied_props.count > 0) {
        LIST_PUSH(world->arena, world->free_props, world->emptied_props.items[world->emptied_props.count - 1]);
        world->emptied_props.count--;
    }
    int kept = 0;
    for (int i = 0; i < world->active_props.count; i++) {
        int index = world->active_props.items[i];
        Prop *prop = prop_at(world, index);
        if (prop->exists && flies(world, index)) {
            double gain = -prop->gravity * world->level->scene->environment.gravity * TICK_SECONDS;
            Vec3 mean = vec3_raise(prop->velocity, gain / 2);
            prop->velocity.y = clamp(prop->velocity.y + gain, -WORLD_LIMIT, WORLD_LIMIT);
            set_off(world, index, centre_now(world, index), (Motion){MOTION_COAST, .velocity = mean});
        }
        prop->is_active = prop->exists && (prop->is_watched || fixture_at(world, index)->motion.kind >= MOTION_GLIDE);
        world->active_props.items[kept] = index;
        kept += prop->is_active;
    }
    world->active_props.count = kept;
    space_settle(&world->level->space);
}

static void spend(World *world, int index) {
    prop_at(world, index)->is_spent = true;
    world_tell(world, collider_of_fixture(index), (Happening){.kind = HAPPENED_END});
}

// Returns whether it hit something, and then it stops there.
static bool sweep_projectile(World *world, int index) {
    const Fixture *fixture = fixture_at(world, index);
    Vec3 half = fixture->at_rest.half;
    Ray ray = {fixture->at_rest.centre,
               vec3_unit(fixture->motion.velocity),
               vec3_length(fixture->motion.velocity) * TICK_SECONDS,
               .radius = lesser(lesser(half.x, half.y), half.z),
               .projectile = collider_of_fixture(index),
               .ignored = &prop_at(world, index)->ignored};
    RayHit hit = world_cast(world, &ray);
    if (hit.thing) {
        set_off(world, index, vec3_along(ray.from, ray.direction, hit.at.travelled), (Motion){0});
        contacts_add(world, (Contact){ray.projectile, hit.thing, hit.at.normal, hit.at.point});
    }
    return hit.thing != 0;
}

static bool has_left_the_world(const World *world, int index) {
    const Fixture *coasting = fixture_at(world, index);
    Vec3 centre = vec3_along(coasting->at_rest.centre, coasting->motion.velocity, TICK_SECONDS);
    Vec3 far = vec3_abs(centre);
    return centre.y < world->level->scene->environment.fall_height ||
           greater(greater(far.x, far.y), far.z) > WORLD_LIMIT;
}

void props_end_tick(World *world) {
    for (int i = 0; i < world->active_props.count; i++) {
        int index = world->active_props.items[i];
        const Prop *prop = prop_at(world, index);
        Motion motion = fixture_at(world, index)->motion;
        if (prop->is_watched && fixture_at(world, index)->presence != PRESENCE_NONE) {
            contacts_meet_solids(world, index, world->tick + 1);
        }
        if ((prop->is_projectile && (sweep_projectile(world, index) || world->tick >= prop->expires)) ||
            (motion.kind == MOTION_COAST && has_left_the_world(world, index))) {
            spend(world, index);
        } else if (motion.kind == MOTION_GLIDE &&
                   world->tick + 1 - motion.start >= motion.duration * TICKS_PER_SECOND - 1e-6) {
            set_off(world, index, motion.target, (Motion){0});
            world_tell(world, collider_of_fixture(index), (Happening){.kind = HAPPENED_ARRIVAL});
        }
    }
}

void props_remove_spent(World *world) {
    for (int i = 0; i < world->active_props.count; i++) {
        const Prop *prop = prop_at(world, world->active_props.items[i]);
        if (prop->exists && prop->is_spent) {
            prop_remove(world, world->active_props.items[i]);
        }
    }
}
