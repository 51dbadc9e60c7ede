#include "world/avatar.h"

#include "base/hash.h"
#include "physics/footing.h"
#include "physics/stride.h"

// A body at rest against a solid is a rounding error away from it, to one side or the other.
static const double SOLID_CONTACT = 0.01;
static const double ROUNDING = 1e-7;

typedef struct Step {
    const Level *level;
    Avatar *avatar;
    AvatarReport *report; // NULL to tell nobody
    Thing hazard;
} Step;

static void tell(const Step *step, HappeningKind kind, Thing thing, int amount) {
    if (step->report && step->report->count < COUNT_OF(step->report->happenings)) {
        step->report->happenings[step->report->count++] = (Happening){kind, thing, step->avatar->walker.feet, amount};
    }
}

static void note_hazard(Step *step, Thing thing) {
    const NameList *hazards = &step->level->manifest->hazards;
    for (int i = 0; i < hazards->count; i++) {
        step->hazard = thing_matches(step->level, thing, hazards->items[i].text) ? thing : step->hazard;
    }
}

int avatar_view_zone(const Level *level, const Avatar *avatar) {
    for (int i = avatar->zone_count - 1; i >= 0; i--) {
        if (level->scene->zones.items[avatar->zones[i]].view.kind >= 0) {
            return avatar->zones[i];
        }
    }
    return -1;
}

static ViewKind view_kind(const Step *step) {
    return (ViewKind)view_of(step->level, avatar_view_zone(step->level, step->avatar))->kind;
}

static int to_angle_steps(double degrees) {
    return round_to_int(angle_wrap(degrees) * ANGLE_STEPS) % (360 * ANGLE_STEPS);
}

static void look_ahead(const Step *step) {
    step->avatar->yaw = to_angle_steps(step->avatar->heading);
    step->avatar->pitch = view_kind(step) == VIEW_FIRST ? 0 : THIRD_PERSON_PITCH * ANGLE_STEPS;
}

static bool is_inside(const Step *step, int zone) {
    Capsule capsule = walker_capsule(&step->avatar->walker, &step->level->avatar);
    return capsule_gap(&capsule, &step->level->zones[zone]).distance < capsule.radius - ROUNDING;
}

static void announce_entry(Step *step, int zone) {
    int spawn = step->level->scene->zones.items[zone].spawn.index;
    tell(step, HAPPENED_ENTER, thing_of_zone(zone), 0);
    note_hazard(step, thing_of_zone(zone));
    if (spawn >= 0 && spawn != step->avatar->spawn) {
        step->avatar->spawn = spawn;
        tell(step, HAPPENED_CHECKPOINT, thing_of_zone(zone), spawn);
    }
}

static void update_zones(Step *step) {
    Avatar *avatar = step->avatar;
    int kept = 0;
    for (int i = 0; i < avatar->zone_count; i++) {
        if (is_inside(step, avatar->zones[i])) {
            avatar->zones[kept++] = avatar->zones[i];
        } else {
            tell(step, HAPPENED_EXIT, thing_of_zone(avatar->zones[i]), 0);
        }
    }
    avatar->zone_count = kept;

    Capsule capsule = walker_capsule(&avatar->walker, &step->level->avatar);
    Box bounds = capsule_bounds(&capsule);
    for (int node = 0, zone; (zone = tree_next(&step->level->zone_tree, &bounds, &node)) >= 0;) {
        if (!memchr(avatar->zones, zone, (size_t)kept) && is_inside(step, zone)) {
            // Of zones entered together, the later in the file counts as entered last.
            int at = avatar->zone_count++;
            for (; at > kept && avatar->zones[at - 1] > zone; at--) {
                avatar->zones[at] = avatar->zones[at - 1];
            }
            avatar->zones[at] = (uint8_t)zone;
        }
    }
    for (int i = kept; i < avatar->zone_count && avatar->has_stepped; i++) {
        announce_entry(step, avatar->zones[i]);
    }
}

static void go_to_spawn(Step *step, int tick) {
    const Spawn *spawn = &step->level->scene->spawns.items[step->avatar->spawn];
    step->avatar->walker = walker_place(&step->level->avatar, &step->level->space, tick, spawn->position);
    step->avatar->heading = angle_wrap(spawn->heading);
    step->avatar->pad = 0;
    update_zones(step);
    look_ahead(step);
}

Avatar avatar_create(const Level *level, int spawn, int tick) {
    Avatar avatar = {.spawn = spawn};
    go_to_spawn(&(Step){.level = level, .avatar = &avatar}, tick);
    return avatar;
}

static void turn_camera(Avatar *avatar, const Input *input) {
    int yaw = input->yaw + ((input->controls & CONTROL_SET_YAW) ? 0 : avatar->yaw);
    int pitch = input->pitch + ((input->controls & CONTROL_SET_PITCH) ? 0 : avatar->pitch);
    avatar->yaw = (yaw + 360 * ANGLE_STEPS) % (360 * ANGLE_STEPS);
    avatar->pitch = clamp_int(pitch, -STEEPEST_PITCH * ANGLE_STEPS, STEEPEST_PITCH * ANGLE_STEPS);
}

bool touches_include(const Touches *touches, ColliderId id) {
    for (int i = 0; i < touches->count; i++) {
        if (touches->ids[i] == id) {
            return true;
        }
    }
    return false;
}

// Returns a spring pad that is in contact, if there is one.
static ColliderId gather_touches(Step *step, double time) {
    const Walker *walker = &step->avatar->walker;
    Capsule capsule = walker_capsule(walker, &step->level->avatar);
    Touches *touches = &step->report->touches;
    ColliderId pad = 0;
    SpaceQuery query =
        space_query(&step->level->space, box_grow(capsule_bounds(&capsule), LEDGE_GRACE), PRESENCE_ANY, time);
    for (Collider collider; space_next(&query, &collider);) {
        double margin = collider.presence == PRESENCE_SOLID ? SOLID_CONTACT : ROUNDING;
        if (collider.id != walker->ground &&
            capsule_gap(&capsule, &collider.solid).distance > capsule.radius + margin) {
            continue;
        }
        if (touches->count < MAX_TOUCHES && !touches_include(touches, collider.id)) {
            touches->ids[touches->count++] = collider.id;
        }
        note_hazard(step, collider.id);
        const Piece *piece = thing_piece(step->level, collider.id);
        pad = piece && !vec3_is_zero(piece->impulse) ? collider.id : pad;
    }
    return pad;
}

static void spring(const Step *step, ColliderId pad) {
    Avatar *avatar = step->avatar;
    const Piece *piece = thing_piece(step->level, pad);
    if (piece && (pad != avatar->pad || (avatar->walker.stance == STANCE_GROUND && piece->impulse.y > 0))) {
        walker_launch(&avatar->walker, piece->impulse);
        tell(step, HAPPENED_LAUNCH, pad, 0);
    }
    avatar->pad = pad;
}

// Returns whether the avatar was crushed.
static bool move(Step *step, int tick, const Intent *intent) {
    Walker *walker = &step->avatar->walker;
    Stride stride = stride_begin(walker, &step->level->avatar, &step->level->space, tick, intent);
    if (stride.jumped) {
        tell(step, HAPPENED_JUMP, 0, 0);
    }
    ColliderId pad = 0;
    while (!step->hazard && stride_advance(&stride)) {
        ColliderId touched = gather_touches(step, stride.time);
        pad = pad ? pad : touched;
        update_zones(step);
    }
    if (stride.landing_speed >= 1) {
        tell(step, HAPPENED_LANDING, walker->ground, (int)stride.landing_speed);
    }
    spring(step, pad);
    return stride.crushed;
}

void avatar_step(const Level *level, int tick, Avatar *avatar, const Input *input, AvatarReport *report) {
    Step step = {level, avatar, report, 0};
    report->count = report->touches.count = 0;
    for (int i = 0; i < avatar->zone_count && !avatar->has_stepped; i++) {
        announce_entry(&step, avatar->zones[i]);
    }
    avatar->has_stepped = true;

    turn_camera(avatar, input);
    const View *view = view_of(level, avatar_view_zone(level, avatar));
    double yaw = (double)avatar->yaw / ANGLE_STEPS;
    Intent intent = view_intent(view, yaw, input, avatar->held);
    avatar->held = input->controls;
    if (view->kind == VIEW_FIRST) {
        avatar->heading = yaw;
    } else if (!vec3_is_zero(intent.move)) {
        avatar->heading = heading_of(intent.move);
    }

    bool crushed = move(&step, tick, &intent);
    ViewKind kind = view_kind(&step);
    if (crushed || step.hazard || avatar->walker.feet.y < level->scene->environment.fall_height) {
        HappeningKind mishap = crushed ? HAPPENED_CRUSH : HAPPENED_FALL;
        tell(&step, step.hazard ? HAPPENED_HAZARD : mishap, step.hazard, avatar->spawn);
        go_to_spawn(&step, tick + 1);
    } else if ((int)kind != view->kind && (kind == VIEW_THIRD || kind == VIEW_FIRST)) {
        // From behind the player into their eyes, the camera keeps looking where it was.
        avatar->heading = view->kind == VIEW_THIRD ? yaw : avatar->heading;
        look_ahead(&step);
    }
}

uint64_t avatar_hash(uint64_t hash, const Avatar *avatar) {
    hash = hash_number(walker_hash(hash, &avatar->walker), avatar->heading);
    hash = hash_int(hash_int(hash_int(hash, avatar->yaw), avatar->pitch), avatar->held);
    hash = hash_int(hash_int(hash_int(hash, avatar->spawn), avatar->pad), avatar->has_stepped);
    return hash_bytes(hash, avatar->zones, (size_t)avatar->zone_count);
}
