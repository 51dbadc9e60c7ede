#include "games/scenes/checks.h"

#include "script/script.h"
#include "world/avatar.h"
#include "world/goals.h"

// Feet on a slope's surface leave the round end up to this far inside it, which the first tick puts right.
static const double HARMLESS_OVERLAP = 0.17;
static const unsigned EVERY_DIFFICULTY = (1U << DIFFICULTY_COUNT) - 1;

typedef struct SpawnFaults {
    unsigned floats, inside; // a bit for each difficulty
    bool is_off_plane;
    struct ViewPlane plane; // that a side view draws players to
} SpawnFaults;

static bool is_inside_solid(const Level *level, Vec3 feet) {
    Capsule capsule = {feet, level->avatar.radius, level->avatar.height};
    SpaceQuery query = space_query(&level->space, capsule_bounds(&capsule), PRESENCE_SOLID, 0);
    for (Collider collider; space_next(&query, &collider);) {
        if (capsule_gap(&capsule, &collider.solid).distance < capsule.radius - HARMLESS_OVERLAP) {
            return true;
        }
    }
    return false;
}

static bool has_ground(const Level *level, Vec3 feet) {
    double radius = level->avatar.radius - 0.01;
    double lowest = level->scene->environment.fall_height;
    Capsule shaft = {{feet.x, lowest, feet.z}, radius, feet.y - lowest + 2 * radius};
    Box region = capsule_bounds(&shaft);
    region.max.y = feet.y + HARMLESS_OVERLAP;
    SpaceQuery query = space_query(&level->space, region, PRESENCE_SOLID | PRESENCE_PLATFORM | PRESENCE_LADDER, 0);
    for (Collider collider; space_next(&query, &collider);) {
        if (gap_to_line(&collider.solid, shaft.feet, shaft.height - radius).distance < radius) {
            return true;
        }
    }
    return false;
}

// Where a player who starts at a spawn comes down: a side view draws them to its plane first.
static Vec3 landing_place(const Level *level, int spawn, SpawnFaults *faults) {
    Avatar avatar = avatar_create(level, spawn, 0);
    const View *view = view_of(level, avatar_view_zone(level, &avatar));
    Intent rest = view_intent(view, 0, &(Input){0}, 0);
    Vec3 feet = vec3_along(vec3_without(avatar.walker.feet, rest.locked_axis), rest.locked_axis, rest.plane);
    if (vec3_distance(feet, avatar.walker.feet) > 0) {
        faults->is_off_plane = true;
        faults->plane = view->plane;
    }
    return feet;
}

static const char *name_difficulties(Arena *arena, unsigned difficulties) {
    const char *names[DIFFICULTY_COUNT + 1] = {0};
    int count = 0;
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        if (exists_in(difficulties, (Difficulty)i)) {
            names[count++] = difficulty_names[i];
        }
    }
    return count == DIFFICULTY_COUNT ? "" : arena_format(arena, " in %s", text_list_words(arena, names));
}

static void report_spawn(const Scene *scene, const Spawn *spawn, SpawnFaults faults, Diagnostics *diagnostics) {
    Place place = json_member_place(spawn->json, "posicion");
    if (spawn->position.y < scene->environment.fall_height) {
        diagnose(diagnostics, place, PROBLEM_SPAWN_TOO_LOW, spawn->id.text, scene->environment.fall_height);
    } else if (faults.floats) {
        diagnose(diagnostics, place, PROBLEM_SPAWN_FLOATS, spawn->id.text,
                 name_difficulties(diagnostics->arena, faults.floats));
        if (faults.is_off_plane) {
            diagnostics_add_hint(diagnostics, "the lateral view draws them to %c = %g, its \"plano\"",
                                 faults.plane.axis == PLANE_X ? 'x' : 'z', faults.plane.value);
        }
    }
    if (faults.inside) {
        diagnose(diagnostics, place, PROBLEM_SPAWN_INSIDE, spawn->id.text,
                 name_difficulties(diagnostics->arena, faults.inside));
    }
}

// A selector's `index` notes that it has matched.
static void match_selectors(const Level *level, NameList *selectors) {
    for (int i = 0; i < selectors->count; i++) {
        Name *selector = &selectors->items[i];
        selector->index = selector->index >= 0 || goal_find(level, selector->text).targets > 0 ? 0 : -1;
    }
}

bool scene_varies_with_difficulty(const Scene *scene) {
    unsigned common = EVERY_DIFFICULTY;
    for (int i = 0; i < scene->pieces.count; i++) {
        common &= scene->pieces.items[i].difficulties;
    }
    for (int i = 0; i < scene->zones.count; i++) {
        common &= scene->zones.items[i].difficulties;
    }
    for (int i = 0; i < scene->actors.count; i++) {
        common &= scene->actors.items[i].difficulties;
    }
    return common != EVERY_DIFFICULTY;
}

static void check_scene(const Contents *contents, const Scene *scene, NameList *selectors, Diagnostics *diagnostics) {
    SpawnFaults faults[MAX_SPAWNS] = {0};
    bool varies = scene_varies_with_difficulty(scene);
    for (int difficulty = 0; difficulty < (varies ? DIFFICULTY_COUNT : 1); difficulty++) {
        unsigned covered = varies ? 1U << difficulty : EVERY_DIFFICULTY;
        Arena arena = {0};
        Level level = level_build(&arena, &contents->manifest, scene, (Difficulty)difficulty, -1);
        for (int i = 0; i < scene->spawns.count; i++) {
            Vec3 feet = scene->spawns.items[i].position;
            bool inside = is_inside_solid(&level, feet);
            faults[i].inside |= inside ? covered : 0;
            faults[i].floats |= !inside && !has_ground(&level, landing_place(&level, i, &faults[i])) ? covered : 0;
        }
        match_selectors(&level, selectors);
        arena_free(&arena);
    }
    for (int i = 0; i < scene->spawns.count; i++) {
        report_spawn(scene, &scene->spawns.items[i], faults[i], diagnostics);
    }
}

void scenes_check(const Contents *contents, Diagnostics *diagnostics) {
    const Manifest *manifest = &contents->manifest;
    if (manifest->script.text) {
        script_check(contents, diagnostics);
    }
    NameList selectors = {0};
    // A script may create what a selector names.
    for (int i = 0; !manifest->script.text && i < manifest->bot.goals.count + manifest->hazards.count; i++) {
        int hazard = i - manifest->bot.goals.count;
        LIST_PUSH(diagnostics->arena, selectors,
                  hazard < 0 ? manifest->bot.goals.items[i] : manifest->hazards.items[hazard]);
    }
    for (int i = 0; i < contents->scenes.count; i++) {
        check_scene(contents, &contents->scenes.items[i], &selectors, diagnostics);
    }
    for (int i = 0; i < selectors.count; i++) {
        if (selectors.items[i].index < 0) {
            diagnose(diagnostics, json_place(selectors.items[i].json), PROBLEM_NO_MATCH, selectors.items[i].text);
        }
    }
}
