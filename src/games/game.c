#include "games/game.h"

#include "games/scenes/scenes.h"

static const Game games[] = {
    {RULES_SCENES, &scene_rules, &scene_front},
};

Cartridge cartridge_load(Arena *arena, const Package *package, Diagnostics *diagnostics) {
    Cartridge cartridge = {.contents = contents_read(arena, package, diagnostics)};
    const Manifest *manifest = &cartridge.contents->manifest;
    for (int i = 0; i < COUNT_OF(games); i++) {
        cartridge.game = (int)games[i].rule_set == manifest->rules ? &games[i] : cartridge.game;
    }
    if (!cartridge.game && manifest->rules >= 0) {
        diagnose(diagnostics, json_member_place(manifest->json, "reglas"), PROBLEM_RULES,
                 rule_set_names[manifest->rules]);
    }
    if (cartridge.game && diagnostics->errors == 0) {
        cartridge.game->rules->check(cartridge.contents, diagnostics);
    }
    cartridge.game = diagnostics->errors == 0 ? cartridge.game : NULL;
    return cartridge;
}

static const char *refuse_setting(Arena *arena, const Manifest *manifest, const char *setting) {
    const char *equals = strchr(setting, '=');
    if (!equals) {
        return arena_format(arena, "--set takes KEY=VALUE, not \"%s\"", setting);
    }
    const char *key = arena_copy(arena, setting, (size_t)(equals - setting));
    const Json *declared = json_member(json_member(manifest->json, "ajustes"), key);
    if (!declared) {
        Nearest nearest = {.word = key};
        for (int i = 0; i < manifest->settings.count; i++) {
            nearest_offer(&nearest, manifest->settings.items[i]->key);
        }
        return arena_format(arena, "--set: the manifest's \"ajustes\" has no \"%s\"%s", key,
                            nearest.best ? arena_format(arena, "; did you mean \"%s\"?", nearest.best) : "");
    }
    Diagnostics faults = {.arena = arena};
    const Json *value = json_parse(arena, &(Source){"", "", equals + 1, strlen(equals + 1)}, &faults);
    if (declared->kind != JSON_STRING && declared->kind != JSON_NULL &&
        (!value || faults.errors > 0 || value->kind != declared->kind)) {
        return arena_format(arena, "--set: \"%s\" is %s, not \"%s\"", key, json_kind_name(declared->kind), equals + 1);
    }
    return NULL;
}

const char *cartridge_refuse(Arena *arena, Cartridge cartridge, const Options *options) {
    const Manifest *manifest = &cartridge.contents->manifest;
    if (options->seats < manifest->seats.min || options->seats > manifest->seats.max) {
        return arena_format(arena, "--players: this game takes from %d to %d, not %d", manifest->seats.min,
                            manifest->seats.max, options->seats);
    }
    if (options->bots > options->seats) {
        return arena_format(arena, "--bots: there are %d seats, too few for %d bots", options->seats, options->bots);
    }
    for (int i = 0; i < options->settings.count; i++) {
        const char *reason = refuse_setting(arena, manifest, options->settings.items[i]);
        if (reason) {
            return reason;
        }
    }
    return cartridge.game->rules->refuse(arena, cartridge.contents, options);
}
