#include "world/world.h"

#include "base/hash.h"

void world_start(World *world, const Level *level, const Goals *goals, int seats) {
    *world = (World){.level = level, .goals = goals, .seats = seats};
    for (int seat = 0; seat < seats; seat++) {
        world->players[seat] = (Player){.present = true, .avatar = avatar_create(level, 0, 0)};
    }
}

static void queue(const World *world, Events *events, int seat, HappeningKind kind, Thing thing) {
    LIST_PUSH(events->arena, events->list, (Event){seat, {kind, thing, world->players[seat].avatar.walker.feet, 0}});
}

static void take_or_leave_seat(World *world, int seat, const Input *input, Events *events) {
    Player *player = &world->players[seat];
    if ((input->controls & CONTROL_LEAVE) && player->present) {
        for (int i = 0; i < player->avatar.zone_count && player->avatar.has_stepped; i++) {
            queue(world, events, seat, HAPPENED_EXIT, thing_of_zone(player->avatar.zones[i]));
        }
        *player = (Player){0};
    }
    if (input->controls & CONTROL_JOIN) {
        if (!player->present) {
            *player = (Player){.present = true, .avatar = avatar_create(world->level, 0, world->tick)};
        }
        memcpy(player->name, input->name, sizeof player->name);
    }
}

static bool reach(World *world, int seat, Thing thing, Events *events) {
    int goal = world->progress.goal;
    if (!goals_reach(world->goals, world->level, &world->progress, thing)) {
        return false;
    }
    if (goals_pick_up(world->goals, world->level, goal, thing)) {
        int piece = collider_fixture(thing);
        world->picked_up[piece / 8] |= (uint8_t)(1 << piece % 8);
    }
    queue(world, events, seat, HAPPENED_GOAL, thing);
    return true;
}

// Being in a goal counts as much as arriving, for when the goal before is met by someone already standing there.
static void reach_goals(World *world, int seat, const AvatarReport *report, Events *events) {
    const Avatar *avatar = &world->players[seat].avatar;
    for (bool again = true; again;) {
        again = false;
        for (int i = 0; i < report->touches.count; i++) {
            again |= reach(world, seat, report->touches.ids[i], events);
        }
        for (int i = 0; i < report->count; i++) {
            again |=
                report->happenings[i].kind == HAPPENED_ENTER && reach(world, seat, report->happenings[i].thing, events);
        }
        for (int i = 0; i < avatar->zone_count; i++) {
            again |= reach(world, seat, thing_of_zone(avatar->zones[i]), events);
        }
    }
}

static void step_player(World *world, int seat, const Input *input, Events *events) {
    Player *player = &world->players[seat];
    AvatarReport report;
    avatar_step(world->level, world->tick, &player->avatar, input, &report);
    for (int i = 0; i < report.touches.count; i++) {
        if (!touches_include(&player->touching, report.touches.ids[i])) {
            queue(world, events, seat, HAPPENED_TOUCH, report.touches.ids[i]);
        }
    }
    player->touching.count = report.touches.count;
    memcpy(player->touching.ids, report.touches.ids, (size_t)report.touches.count * sizeof(ColliderId));
    for (int i = 0; i < report.count; i++) {
        LIST_PUSH(events->arena, events->list, (Event){seat, report.happenings[i]});
    }
    reach_goals(world, seat, &report, events);
}

void world_step(World *world, const Input inputs[], Events *events) {
    events->list.count = 0;
    for (int seat = 0; seat < world->seats; seat++) {
        take_or_leave_seat(world, seat, &inputs[seat], events);
        if (world->players[seat].present) {
            step_player(world, seat, &inputs[seat], events);
        }
    }
    world->tick++;
}

bool world_is_won(const World *world) {
    return world->goals->count > 0 && world->progress.goal == world->goals->count;
}

// Pieces add nothing: where each is follows from the tick.
uint64_t world_hash(const World *world) {
    uint64_t hash = hash_int(world->progress.hash, world->tick);
    for (int seat = 0; seat < world->seats; seat++) {
        const Player *player = &world->players[seat];
        hash = hash_int(hash_int(hash, player->present), player->score);
        hash = avatar_hash(hash_bytes(hash, player->name, strlen(player->name)), &player->avatar);
        for (int i = 0; i < player->touching.count; i++) {
            hash = hash_int(hash, player->touching.ids[i]);
        }
    }
    return hash;
}

static Solid piece_now(const World *world, int piece) {
    const Fixture *fixture = &world->level->space.fixtures[piece];
    return motion_place(&fixture->motion, &fixture->at_rest, world->tick);
}

Vec3 world_piece_position(const World *world, int piece) {
    return piece_now(world, piece).centre;
}

Vec3 world_piece_rotation(const World *world, int piece) {
    const Piece *declared = &world->level->scene->pieces.items[piece];
    const Motion *motion = &declared->movement.motion;
    if (motion->kind != MOTION_SPIN || world->tick == 0) {
        return declared->rotation;
    }
    // Y is the last turn of the three, so spinning about it leaves the author's other two angles as they were.
    if (vec3_is_zero(vec3_flat(motion->spin))) {
        return (Vec3){declared->rotation.x,
                      angle_wrap(declared->rotation.y + motion->spin.y * world->tick / TICKS_PER_SECOND),
                      declared->rotation.z};
    }
    return mat3_to_angles(piece_now(world, piece).turn);
}
