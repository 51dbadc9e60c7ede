#include "world/panels.h"

#include "base/hash.h"
#include "world/world.h"

Solid panel_face(Solid solid) {
    // A sprite's depth is only that of its collision box.
    Vec3 centre = solid_to_world(&solid, (Vec3){0, 0, solid.shape == SHAPE_SPRITE ? 0 : solid.half.z});
    return (Solid){SHAPE_BOX, centre, {solid.half.x, solid.half.y, 0}, solid.turn};
}

bool panel_is_shown(const Level *level, int piece) {
    const Prop *prop = &level->props.items[piece];
    return prop->piece.puzzle.text && prop->exists && !prop->is_hidden;
}

double panel_distance(const Level *level, int piece, Vec3 feet, double time) {
    Solid solid = level_place(level, piece, time);
    Solid face = panel_face(solid);
    Vec3 body = vec3_raise(feet, clamp(face.centre.y - feet.y, 0, level->avatar.height));
    if (solid_to_local(&solid, body).z < -solid.half.z) {
        return INFINITY;
    }
    Vec3 local = solid_to_local(&face, body);
    return vec3_distance(local, box_nearest(box_around((Vec3){0}, face.half), local));
}

Vec3 panel_doorstep(const Level *level, int piece, double time) {
    Solid face = panel_face(level_place(level, piece, time));
    return solid_to_world(&face, (Vec3){0, -face.half.y, PANEL_REACH / 2});
}

const Panel *panel_of_piece(const World *world, int piece) {
    for (int i = 0; i < world->panels.list.count; i++) {
        if (world->panels.list.items[i].piece == piece) {
            return &world->panels.list.items[i];
        }
    }
    return NULL;
}

const Panel *panel_of_seat(const World *world, int seat) {
    for (int i = 0; i < world->panels.list.count; i++) {
        const Panel *panel = &world->panels.list.items[i];
        if (panel->is_taken && panel->seat == seat) {
            return panel;
        }
    }
    return NULL;
}

int panel_in_reach(const Level *level, Vec3 feet, double time, PanelFinder *find, const void *keeper) {
    int nearest = -1;
    double least = INFINITY;
    for (int piece = 0; piece < level->props.count; piece++) {
        double distance = panel_is_shown(level, piece) ? panel_distance(level, piece, feet, time) : INFINITY;
        if (distance <= PANEL_REACH && distance < least && panel_is_free(find(keeper, piece))) {
            nearest = piece;
            least = distance;
        }
    }
    return nearest;
}

static const Panel *find_in_world(const void *world, int piece) {
    return panel_of_piece(world, piece);
}

static Panel *find_or_add(World *world, int piece) {
    if (!panel_of_piece(world, piece)) {
        const Puzzle *puzzle = world->contents->puzzles.items[world->level->props.items[piece].piece.puzzle.index];
        LIST_PUSH(world->arena, world->panels.list, (Panel){piece, .attempt.puzzle = puzzle});
    }
    return (Panel *)panel_of_piece(world, piece);
}

bool panel_set_path(World *world, int piece, const char *text) {
    Panel *panel = find_or_add(world, piece);
    Path path = {0};
    if (*text && path_parse(panel->attempt.puzzle, text, &path, NULL) == PATH_MALFORMED) {
        return false;
    }
    panel->attempt = attempt_from_path(panel->attempt.puzzle, &path);
    panel->is_taken = false;
    world->panels.hash = hash_int(hash_int(world->panels.hash, piece), (int64_t)attempt_hash(&panel->attempt));
    return true;
}

static Panel *enter(World *world, int seat, int piece, const Input *input) {
    Panel *panel = find_or_add(world, piece);
    panel->seat = seat;
    panel->is_taken = true;
    panel->placements = world->players[seat].avatar.placements;
    // The keys that brought the player here are not moves.
    panel->attempt.stroke.held = (input->controls | input_directions(input)) & ~(unsigned)CONTROL_POINT;
    return panel;
}

static bool must_let_go(const World *world, const Panel *panel, const Input *input) {
    const Avatar *avatar = &world->players[panel->seat].avatar;
    return (input->controls & ~panel->attempt.stroke.held & CONTROL_ACTION2) || avatar->is_frozen ||
           avatar->placements != panel->placements || !panel_is_shown(world->level, panel->piece);
}

// Leaving ends a drag, which may be all that a solved path was waiting for.
static void play(World *world, Panel *panel, const Input *input) {
    bool leaves = must_let_go(world, panel, input);
    attempt_step(&panel->attempt, leaves ? &(Input){0} : input);
    panel->is_taken = !leaves && !panel->attempt.is_over;
    if (panel->attempt.is_over) {
        Vec3 feet = world->players[panel->seat].avatar.walker.feet;
        world_tell(world, thing_of_player(panel->seat),
                   (Happening){HAPPENED_SOLVE, collider_of_fixture(panel->piece), feet, 0});
    }
}

bool panels_take_input(World *world, int seat, const Input *input, unsigned pressed) {
    Panel *panel = (Panel *)panel_of_seat(world, seat);
    if (panel) {
        play(world, panel, input);
    } else {
        const Avatar *avatar = &world->players[seat].avatar;
        bool knocks = (pressed & CONTROL_ACTION) && !avatar->is_frozen;
        int piece = knocks ? panel_in_reach(world->level, avatar->walker.feet, world->tick, find_in_world, world) : -1;
        if (piece < 0) {
            return false;
        }
        panel = enter(world, seat, piece, input);
    }
    uint64_t hash = hash_int(hash_int(hash_int(world->panels.hash, panel->piece), seat), panel->is_taken);
    world->panels.hash = hash_int(hash, (int64_t)attempt_hash(&panel->attempt));
    return true;
}

void panels_forget(World *world, Thing thing) {
    Panels *panels = &world->panels;
    for (int i = panels->list.count - 1; i >= 0; i--) {
        Panel *panel = &panels->list.items[i];
        panel->is_taken &= thing != thing_of_player(panel->seat);
        if (thing == collider_of_fixture(panel->piece)) {
            *panel = panels->list.items[--panels->list.count];
        }
    }
}
