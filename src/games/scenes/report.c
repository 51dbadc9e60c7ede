#include "games/scenes/report.h"

#include "world/props.h"

static void print_body(const Avatar *avatar, JsonWriter *writer) {
    json_put_vec3(writer, "position", avatar->walker.feet);
    json_put_vec3(writer, "velocity", walker_velocity(&avatar->walker));
    json_put_bool(writer, "grounded", stance_is_grounded(avatar->walker.stance));
    json_put_bool(writer, "climbing", avatar->walker.stance == STANCE_LADDER);
    json_put_number(writer, "heading", avatar->heading);
}

static void print_player(const World *world, int seat, JsonWriter *writer) {
    const Character *player = &world->players[seat];
    const Avatar *avatar = &player->avatar;
    json_open(writer, NULL, '{');
    json_put_number(writer, "seat", seat + 1);
    if (player->name[0]) {
        json_put_text(writer, "name", player->name);
    }
    if (player->is_unranked) {
        json_put_text(writer, "score", NULL);
    } else {
        json_put_number(writer, "score", player->score);
    }
    print_body(avatar, writer);
    json_put_number(writer, "yaw", (double)avatar->yaw / ANGLE_STEPS);
    json_put_number(writer, "pitch", (double)avatar->pitch / ANGLE_STEPS);
    json_put_text(writer, "view", view_names[avatar_view(world->level, avatar)->kind]);
    json_put_text(writer, "spawn", world->level->scene->spawns.items[avatar->spawn].id.text);
    json_close(writer, '}');
}

static void print_panel(const World *world, int piece, JsonWriter *writer) {
    const Panel *panel = panel_of_piece(world, piece);
    json_put_text(writer, "puzzle", world->level->props.items[piece].piece.puzzle.text);
    path_print(panel ? &panel->attempt.stroke.path : &(Path){0}, writer);
    json_put_bool(writer, "solved", panel && panel->attempt.is_over);
    if (panel && panel->is_taken) {
        json_put_number(writer, "seat", panel->seat + 1);
    }
}

static void print_pieces(const World *world, JsonWriter *writer) {
    json_open(writer, "pieces", '{');
    for (int i = 0; i < world->level->props.count; i++) {
        const Prop *prop = &world->level->props.items[i];
        if (prop->exists && prop->piece.id.text) {
            json_open(writer, prop->piece.id.text, '{');
            json_put_vec3(writer, "position", world_position(world, collider_of_fixture(i)));
            json_put_vec3(writer, "rotation", prop_rotation(world, i));
            if (prop->piece.puzzle.text) {
                print_panel(world, i, writer);
            }
            json_close(writer, '}');
        }
    }
    json_close(writer, '}');
}

static void print_actors(const World *world, JsonWriter *writer) {
    json_open(writer, "actors", '{');
    for (int i = 0; i < world->actors.count; i++) {
        const Character *actor = &world->actors.items[i];
        if (actor->present && actor->label.id) {
            json_open(writer, actor->label.id, '{');
            print_body(&actor->avatar, writer);
            json_close(writer, '}');
        }
    }
    json_close(writer, '}');
}

static void print_goals(const World *world, JsonWriter *writer) {
    json_open(writer, "goals", '[');
    for (int i = 0; i < world->goals.count; i++) {
        const Goal *goal = &world->goals.items[i];
        if (goal->targets > 0) {
            json_open(writer, NULL, '{');
            json_put_text(writer, "selector", goal->selector);
            json_put_number(writer, "reached", goal->reached);
            json_put_number(writer, "of", goal->targets);
            json_close(writer, '}');
        }
    }
    json_close(writer, ']');
}

static void print_hud_item(const World *world, const HudItem *item, JsonWriter *writer) {
    json_open(writer, NULL, '{');
    json_put_text(writer, "id", item->id[0] ? item->id : NULL);
    json_put_text(writer, "type", hud_kind_names[item->kind]);
    if (item->seat != NO_SEAT) {
        json_put_number(writer, "seat", item->seat + 1);
    }
    if (item->kind == HUD_BAR || item->kind == HUD_ICON || item->kind == HUD_CLOCK) {
        json_put_number(writer, "value",
                        item->kind == HUD_CLOCK ? hud_clock_seconds(item, world->clock) : item->amount);
    } else {
        json_put_text(writer, "text", item->text.in[LANGUAGE_EN]);
    }
    json_close(writer, '}');
}

static void print_screen(const World *world, JsonWriter *writer) {
    json_open(writer, "hud", '[');
    for (int i = 0; i < world->hud.items.count; i++) {
        if (hud_is_shown(&world->hud.items.items[i], world->clock)) {
            print_hud_item(world, &world->hud.items.items[i], writer);
        }
    }
    json_close(writer, ']');
    const char *message = (world->ending.over ? &world->ending.message : &world->interlude.message)->in[LANGUAGE_EN];
    if (*message) {
        json_put_text(writer, "message", message);
    }
    if (world->ending.winner != NO_SEAT) {
        json_put_number(writer, "winner", world->ending.winner + 1);
    }
}

void report_state(const World *world, JsonWriter *writer) {
    json_put_text(writer, "scene", world->level->scene->id.text);
    json_open(writer, "players", '[');
    for (int seat = 0; seat < world->seats; seat++) {
        if (world->players[seat].present) {
            print_player(world, seat, writer);
        }
    }
    json_close(writer, ']');
    print_goals(world, writer);
    print_pieces(world, writer);
    print_actors(world, writer);
    print_screen(world, writer);
}

void report_events(const World *world, JsonWriter *writer) {
    static const struct {
        const char *type, *cause;
    } printed[] = {
        [HAPPENED_FALL] = {"respawn", "fall"},     [HAPPENED_CRUSH] = {"respawn", "crush"},
        [HAPPENED_HAZARD] = {"respawn", "hazard"}, [HAPPENED_RESPAWN] = {"respawn", "script"},
        [HAPPENED_ENTER] = {"enter", NULL},        [HAPPENED_EXIT] = {"exit", NULL},
        [HAPPENED_TOUCH] = {"touch", NULL},        [HAPPENED_SOLVE] = {"solved", NULL},
    };
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->seat == NO_SEAT || (int)event->what.kind >= COUNT_OF(printed) || !printed[event->what.kind].type) {
            continue;
        }
        json_open(writer, NULL, '{');
        json_put_number(writer, "tick", world->clock - 1);
        json_put_text(writer, "type", printed[event->what.kind].type);
        json_put_number(writer, "seat", event->seat + 1);
        json_put_text(writer, "id", event->label.id);
        if (printed[event->what.kind].cause) {
            json_put_text(writer, "cause", printed[event->what.kind].cause);
        } else {
            json_open(writer, "tags", '[');
            for (int t = 0; t < event->label.tags.count; t++) {
                json_put_text(writer, NULL, event->label.tags.items[t].text);
            }
            json_close(writer, ']');
        }
        json_close(writer, '}');
    }
}
