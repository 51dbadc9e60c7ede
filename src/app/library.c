#include "app/library.h"

#include "platform/window.h"

static const char *const shelves[] = {"data/templates", "data/games"};

static FileNames bundled_folders(Arena *arena) {
    FileNames folders = {0};
    for (int shelf = 0; shelf < COUNT_OF(shelves); shelf++) {
        const char *shelf_path = path_join(arena, system_program_folder(), shelves[shelf]);
        FileNames names;
        folder_list(arena, shelf_path, &names);
        for (int i = 0; i < names.count; i++) {
            const char *path = path_join(arena, shelf_path, names.items[i]);
            if (path_exists(path_join(arena, path, MANIFEST_NAME))) {
                LIST_PUSH(arena, folders, path);
            }
        }
    }
    return folders;
}

const char *const *library_names(Arena *arena) {
    FileNames folders = bundled_folders(arena);
    const char **names = ARENA_ARRAY(arena, const char *, folders.count + 1);
    for (int i = 0; i < folders.count; i++) {
        names[i] = path_name(folders.items[i]);
    }
    return names;
}

const char *library_find(Arena *arena, const char *name) {
    FileNames folders = bundled_folders(arena);
    for (int i = 0; i < folders.count; i++) {
        if (text_same_word(path_name(folders.items[i]), name)) {
            return folders.items[i];
        }
    }
    return NULL;
}

Loaded *library_load(const char *game) {
    Loaded *loaded = ARENA_NEW_OWNER(Loaded);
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
        bool has_mazes = loaded->cartridge.contents->mazes.count > 0;
        options->scene = package_file_id(&loaded->arena, &(Source){.name = named}, has_mazes ? MAZE_FOLDER : "escenas");
    }
    options->seats = options->seats ? options->seats : loaded->cartridge.contents->manifest.seats.min;
    return cartridge_refuse(&loaded->arena, loaded->cartridge, options);
}
