// Questions about any Thing of a world, and the queue of what happens to them.
#include "world/contacts.h"

Character *world_character(const World *world, Thing thing) {
    const Character *character = NULL;
    if (thing_seat(thing) != NO_SEAT) {
        character = &world->players[thing_seat(thing)];
    } else if (thing_actor(thing) >= 0 && thing_actor(thing) < world->actors.count) {
        character = &world->actors.items[thing_actor(thing)];
    }
    return character && character->present ? (Character *)character : NULL;
}

bool world_has(const World *world, Thing thing) {
    const Level *level = world->level;
    int piece = collider_fixture(thing);
    int zone = thing_zone(thing);
    if (piece >= 0) {
        return piece < level->props.count && level->props.items[piece].exists;
    }
    if (zone >= 0) {
        return zone < level->scene->zones.count &&
               exists_in(level->scene->zones.items[zone].difficulties, level->difficulty);
    }
    if (thing_is_block(thing)) {
        return collider_block(thing).grid < level->space.grid_count && block_tile(level, collider_block(thing));
    }
    return world_character(world, thing) != NULL;
}

Label world_label(const World *world, Thing thing) {
    const Character *character = world_character(world, thing);
    return character ? character->label : level_label(world->level, thing);
}

uint64_t world_serial(const World *world, Thing thing) {
    const Character *character = world_character(world, thing);
    if (character) {
        return character->serial;
    }
    return collider_fixture(thing) >= 0 ? world->level->props.items[collider_fixture(thing)].serial : thing;
}

Vec3 world_position(const World *world, Thing thing) {
    const Level *level = world->level;
    if (collider_fixture(thing) >= 0) {
        return level_place(level, collider_fixture(thing), world->tick).centre;
    }
    if (thing_zone(thing) >= 0) {
        return level->zones[thing_zone(thing)].centre;
    }
    if (thing_is_block(thing)) {
        BlockAddress cell = collider_block(thing);
        return box_centre(grid_block_bounds(&level->space.grids[cell.grid], (CellRange){cell.column, cell.row, 1, 1}));
    }
    return world_character(world, thing)->avatar.walker.feet;
}

static Thing find_among(const World *world, Thing first, int count, const char *id) {
    for (Thing thing = first; thing < first + (Thing)count; thing++) {
        const char *own = world_label(world, thing).id;
        if (own && text_equal(own, id) && world_has(world, thing)) {
            return thing;
        }
    }
    return 0;
}

Thing world_find(const World *world, const char *id) {
    Thing thing = find_among(world, collider_of_fixture(0), world->level->props.count, id);
    thing = thing ? thing : find_among(world, thing_of_zone(0), world->level->scene->zones.count, id);
    return thing ? thing : find_among(world, thing_of_player(0), MAX_SEATS + world->actors.count, id);
}

void world_tell(World *world, Thing who, Happening what) {
    Event event = {thing_seat(who), what, who, .label = world_label(world, what.thing)};
    if (happening_is_respawn(what.kind)) {
        event.label = (Label){.id = what.amount < 0 ? NULL : world->level->scene->spawns.items[what.amount].id.text};
    }
    LIST_PUSH(world->arena, world->events, event);
}

void world_report(World *world, Thing who, const AvatarReport *report) {
    for (int i = 0; i < report->count; i++) {
        world_tell(world, who, report->happenings[i]);
    }
}

void world_forget(World *world, Thing thing) {
    goals_note(world, world_label(world, thing));
    goals_forget(world, thing);
    contacts_forget(world, thing);
    panels_forget(world, thing);
    for (int seat = 0; seat < world->seats; seat++) {
        world->players[seat].followed = world->players[seat].followed == thing ? 0 : world->players[seat].followed;
    }
}
