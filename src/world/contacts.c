#include "world/contacts.h"

#include "world/bodies.h"
#include "world/props.h"

// Solids this near are resting on each other.
static const double RESTING_GAP = 0.02;
// Feet that were no further than this under a head came down on it.
static const double STOMP_GRACE = 0.2;

static Thing rank_of(Thing thing) {
    return thing - FIRST_CHARACTER;
}

void contacts_begin(World *world) {
    world->old_contacts.count = world->old_contact_at = 0;
    for (int i = 0; i < world->contacts.count; i++) {
        LIST_PUSH(world->arena, world->old_contacts, world->contacts.items[i]);
    }
    world->contacts.count = 0;
}

static bool was_touching(World *world, Thing a, Thing b) {
    const Contact *old = world->old_contacts.items;
    while (world->old_contact_at < world->old_contacts.count && rank_of(old[world->old_contact_at].a) < rank_of(a)) {
        world->old_contact_at++;
    }
    for (int i = world->old_contact_at; i < world->old_contacts.count && old[i].a == a; i++) {
        if (old[i].b == b) {
            return true;
        }
    }
    return false;
}

static Contact reversed(Contact contact) {
    return (Contact){contact.b, contact.a, vec3_sub((Vec3){0}, contact.normal), contact.point};
}

void contacts_add(World *world, Contact contact) {
    LIST_PUSH(world->arena, world->contacts, contact);
    if (!was_touching(world, contact.a, contact.b)) {
        contact = thing_seat(contact.b) != NO_SEAT ? reversed(contact) : contact;
        Thing touched = block_cell_near(world->level, contact.b, contact.point);
        world_tell(world, contact.a, (Happening){HAPPENED_TOUCH, touched, contact.point, 0});
        world->events.items[world->events.count - 1].normal = contact.normal;
    }
}

static bool was_just_added(const World *world, Contact contact) {
    for (int i = world->contacts.count - 1; i >= 0 && world->contacts.items[i].a == contact.a; i--) {
        if (world->contacts.items[i].b == contact.b) {
            return true;
        }
    }
    return false;
}

// Of two watched pieces, the first adds their contact.
static bool is_for_piece_to_add(const World *world, Thing piece, Thing other) {
    const Level *level = world->level;
    return other < FIRST_ZONE && !(other <= piece && level->props.items[collider_fixture(other)].is_watched) &&
           contacts_are_watched(world, level_label(level, piece), level_label(level, other));
}

// A body that has bounced off something, or been kicked, can be clear of it again by the end of the tick.
static void add_body_touches(World *world, Thing thing) {
    for (int i = 0; i < world->body_report.touch_count; i++) {
        Contact contact = world_body_touch(world, i, thing);
        if (contact.b && !was_just_added(world, contact) &&
            (thing >= FIRST_CHARACTER || is_for_piece_to_add(world, thing, contact.b))) {
            contacts_add(world, contact);
        }
    }
}

// Their whole steps are compared, so that two fast ones do not pass through each other unnoticed.
static bool characters_meet(const Character *a, const Character *b, Vec3 *normal) {
    Vec3 before = vec3_sub(a->came_from, b->came_from);
    Vec3 now = vec3_sub(a->avatar.walker.feet, b->avatar.walker.feet);
    double reach = a->avatar.def.radius + b->avatar.def.radius;
    if (lesser(before.x, now.x) > reach || greater(before.x, now.x) < -reach ||
        lesser(before.y, now.y) > b->avatar.def.height || greater(before.y, now.y) < -a->avatar.def.height) {
        return false;
    }
    Vec3 way = vec3_flat(vec3_sub(now, before));
    double nearest = vec3_is_zero(way) ? 0 : clamp(-vec3_dot(before, way) / vec3_dot(way, way), 0, 1);
    if (vec3_length(vec3_along(vec3_flat(before), way, nearest)) > reach) {
        return false;
    }
    double from_above =
        (before.y > b->avatar.def.height - STOMP_GRACE) - (before.y < STOMP_GRACE - a->avatar.def.height);
    *normal = from_above != 0 ? (Vec3){0, from_above, 0} : vec3_unit(vec3_flat(before));
    *normal = vec3_is_zero(*normal) ? heading_forward(b->avatar.heading) : *normal;
    return true;
}

static void meet_each(World *world, Thing thing, const Character *others, int count, Thing first) {
    const Character *character = world_character(world, thing);
    for (int i = 0; i < count && first + (Thing)i < thing; i++) {
        Vec3 normal;
        if (others[i].present && characters_meet(character, &others[i], &normal)) {
            contacts_add(world, (Contact){thing, first + (Thing)i, normal, others[i].avatar.walker.feet});
        }
    }
}

void contacts_after_step(World *world, Thing thing, const AvatarReport *report, int placements) {
    for (int i = 0; i < report->contact_count; i++) {
        Contact contact = report->contacts[i];
        contact.a = thing;
        contacts_add(world, contact);
    }
    add_body_touches(world, thing);
    world_report(world, thing, report);
    Character *character = world_character(world, thing);
    if (character->avatar.placements != placements) {
        character->came_from = character->avatar.walker.feet;
    }
    // Only a script can care that two players, or two actors, pass through each other.
    if (world->watched_pairs.count > 0 || thing_actor(thing) >= 0) {
        meet_each(world, thing, world->players, world->seats, thing_of_player(0));
    }
    if (world->watched_pairs.count > 0) {
        meet_each(world, thing, world->actors.items, world->actors.count, thing_of_actor(0));
    }
}

// For solids that overlap: along the axis on which their boxes overlap least, toward `a`.
static Vec3 parting_normal(Box a, Box b) {
    Vec3 apart = vec3_sub(box_centre(a), box_centre(b));
    Vec3 overlap = vec3_sub(vec3_add(box_half(a), box_half(b)), vec3_abs(apart));
    Axis axis = overlap.x < overlap.z ? AXIS_X : AXIS_Z;
    axis = overlap.y <= vec3_get(overlap, axis) ? AXIS_Y : axis;
    return vec3_scale(vec3_axis(axis), vec3_get(apart, axis) < 0 ? -1 : 1);
}

void contacts_meet_solids(World *world, int piece, double time) {
    const Level *level = world->level;
    Thing thing = collider_of_fixture(piece);
    Solid solid = level_place(level, piece, time);
    Box bounds = solid_bounds(&solid);
    SpaceQuery query = space_query(&level->space, box_grow(bounds, RESTING_GAP), PRESENCE_ANY, time);
    for (Collider other; space_next(&query, &other);) {
        if (!is_for_piece_to_add(world, thing, other.id)) {
            continue;
        }
        Gap gap = gap_between(&other.solid, &solid);
        if (gap.distance == 0) {
            gap = (Gap){0, box_nearest(other.bounds, solid.centre), parting_normal(bounds, other.bounds)};
        }
        if (gap.distance <= RESTING_GAP) {
            contacts_add(world, (Contact){thing, other.id, gap.normal, gap.point});
        }
    }
    add_body_touches(world, thing);
}

void contacts_note_piece(World *world, int piece) {
    Prop *prop = &world->level->props.items[piece];
    prop->is_watched = false;
    for (int i = 0; i < world->watched_pairs.count && prop->exists; i++) {
        // A block never looks for contacts, so whichever side is a piece must.
        prop->is_watched |=
            selector_matches(world->watched_pairs.items[i].text, prop->piece.id.text, &prop->piece.tags) &&
            !text_equal(world->watched_pairs.items[i ^ 1].text, "#jugador");
    }
    if (prop->is_watched) {
        prop_activate(world, piece);
    }
}

void contacts_watch(World *world, NameList pairs) {
    world->watched_pairs = pairs;
    for (int piece = 0; piece < world->level->props.count; piece++) {
        contacts_note_piece(world, piece);
    }
}

bool contacts_are_watched(const World *world, Label a, Label b) {
    for (int i = 0; i < world->watched_pairs.count; i++) {
        if (label_matches(a, world->watched_pairs.items[i].text) &&
            label_matches(b, world->watched_pairs.items[i ^ 1].text)) {
            return true;
        }
    }
    return false;
}

Contact contacts_between(const World *world, Thing a, Thing b) {
    if (thing_is_block(b)) {
        BlockAddress cell = collider_block(b);
        b = collider_of_block(cell.grid, grid_block_at(&world->level->space.grids[cell.grid], cell.column, cell.row));
    }
    for (int i = 0; i < world->contacts.count; i++) {
        Contact contact = world->contacts.items[i];
        if ((contact.a == a && contact.b == b) || (contact.a == b && contact.b == a)) {
            return contact.a == a ? contact : reversed(contact);
        }
    }
    return (Contact){0};
}

void contacts_forget(World *world, Thing thing) {
    int kept = 0;
    for (int i = 0; i < world->contacts.count; i++) {
        world->contacts.items[kept] = world->contacts.items[i];
        kept += world->contacts.items[i].a != thing && world->contacts.items[i].b != thing;
    }
    world->contacts.count = kept;
}
