#include "app/library.h"

#include "platform/window.h"

static const char *const shelves[] = {"data/templates", "data/games"};

static const char *shelf_path(Arena *arena, int shelf) {
    return path_join(arena, system_program_folder(), shelves[shelf]);
}

const char *const *library_names(Arena *arena) {
    FileNames all = {0};
    for (int shelf = 0; shelf < COUNT_OF(shelves); shelf++) {
        FileNames names;
        folder_list(arena, shelf_path(arena, shelf), &names);
        for (int i = 0; i < names.count; i++) {
            if (library_find(arena, names.items[i])) {
                LIST_PUSH(arena, all, names.items[i]);
            }
        }
    }
    LIST_PUSH(arena, all, NULL);
    return all.items;
}

const char *library_find(Arena *arena, const char *name) {
    for (int shelf = 0; shelf < COUNT_OF(shelves); shelf++) {
        FileNames names;
        folder_list(arena, shelf_path(arena, shelf), &names);
        for (int i = 0; i < names.count; i++) {
            const char *path = path_join(arena, shelf_path(arena, shelf), names.items[i]);
            if (text_same_word(names.items[i], name) && path_exists(path_join(arena, path, MANIFEST_NAME))) {
                return path;
            }
        }
    }
    return NULL;
}

Loaded *library_load(const char *game) {
    Arena first = {0};
    Loaded *loaded = ARENA_NEW(&first, Loaded);
    loaded->arena = first;
    Arena *arena = &loaded->arena;
    loaded->diagnostics.arena = arena;
    const char *bundled = path_exists(game) ? NULL : library_find(arena, game);
    loaded->path = arena_format(arena, "%s", bundled ? bundled : game);
    loaded->folder = folder_read(arena, loaded->path, &loaded->diagnostics);
    if (!path_exists(loaded->path) && !strchr(game, '/') && !strchr(game, '.')) {
        diagnostics_add_hint(&loaded->diagnostics, "nor is it a bundled game");
        diagnostics_suggest_among(&loaded->diagnostics, library_names(arena), game);
    }
    loaded->cartridge = cartridge_load(arena, &loaded->folder.package, &loaded->diagnostics);
    return loaded;
}

void library_unload(Loaded *loaded) {
    if (loaded) {
        arena_free(&loaded->arena);
    }
}

const char *library_settle_options(Loaded *loaded, Options *options) {
    const char *named = loaded->folder.named_file;
    if (!options->scene && named) {
        options->scene = package_file_id(&loaded->arena, &(Source){.name = named}, "escenas");
    }
    options->seats = options->seats ? options->seats : loaded->cartridge.contents->manifest.seats.min;
    return cartridge_refuse(&loaded->arena, loaded->cartridge, options);
}
