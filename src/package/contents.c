#include "package/contents.h"

#include "package/files.h"
#include "package/image.h"
#include "package/maze_reader.h"
#include "package/puzzle_reader.h"
#include "package/scene_reader.h"

#include <stdlib.h>

enum { MAX_TEXTURES = 256 };

typedef struct Shelved {
    const Source *file;
    const char *id;
} Shelved;

typedef LIST(Shelved) Shelf;

// The files of one folder. Their ids go into `names`, and those past the limit are left out.
static Shelf list_shelf(const Reader *reader, const Package *package, const char *folder, const char *plural, int limit,
                        Names *names) {
    Shelf shelf = {0};
    names->arena = reader->arena;
    for (int i = 0; i < package->files.count; i++) {
        const Source *file = package->files.items[i];
        const char *id = package_file_id(reader->arena, file, folder);
        if (id && names_find(names, id) >= 0) {
            diagnose(reader->diagnostics, file_place(reader->arena, file->path), PROBLEM_DUPLICATE_ID, id, "file");
        } else if (id) {
            names_add(names, id, min_int(shelf.count, limit - 1));
            LIST_PUSH(reader->arena, shelf, (Shelved){file, id});
        }
    }
    if (shelf.count > limit) {
        within_limit(reader, file_place(reader->arena, shelf.items[limit].file->path), plural, shelf.count, limit);
        shelf.count = limit;
    }
    return shelf;
}

static void read_textures(const Reader *reader, Contents *contents) {
    Shelf shelf =
        list_shelf(reader, contents->package, "texturas", "pictures", MAX_TEXTURES, &contents->textures.names);
    for (int i = 0; i < shelf.count; i++) {
        Image image = image_decode(shelf.items[i].file, reader->diagnostics);
        LIST_PUSH(reader->arena, contents->textures.files, image.pixels ? shelf.items[i].file : NULL);
        image_free(&image);
    }
}

static void read_sprites(const Reader *reader, Contents *contents) {
    Shelf shelf = list_shelf(reader, contents->package, "laminas", "sprites", MAX_SPRITES, &contents->sprite_names);
    long long pixels_used = 0;
    for (int i = 0; i < shelf.count; i++) {
        const char *id = shelf.items[i].id;
        if (id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-")] != '\0') {
            diagnose(reader->diagnostics, (Place){shelf.items[i].file, 0}, PROBLEM_FILE_NAME, id);
        }
        LIST_PUSH(reader->arena, contents->sprites,
                  sprite_read(reader, shelf.items[i].file, &contents->textures, &pixels_used));
    }
}

static void read_scenes(const Reader *reader, Contents *contents) {
    Shelf shelf = list_shelf(reader, contents->package, "escenas", "scenes", MAX_SCENES, &contents->scene_names);
    for (int i = 0; i < shelf.count; i++) {
        Scene scene = scene_read(reader, contents, shelf.items[i].file);
        if (scene.id.text && !text_equal(scene.id.text, shelf.items[i].id)) {
            diagnose(reader->diagnostics, json_place(scene.id.json), PROBLEM_SCENE_ID, shelf.items[i].id,
                     scene.id.text);
        }
        LIST_PUSH(reader->arena, contents->scenes, scene);
    }
    if (contents->manifest.rules == RULES_SCENES) {
        resolve_name(reader, &contents->manifest.first_scene, &contents->scene_names, "scene");
    }
}

static int compare_ids(const void *a, const void *b) {
    return strcmp(((const Shelved *)a)->id, ((const Shelved *)b)->id);
}

static void read_mazes(const Reader *reader, Contents *contents) {
    Manifest *manifest = &contents->manifest;
    Shelf shelf = list_shelf(reader, contents->package, MAZE_FOLDER, "mazes", MAX_MAZES, &(Names){0});
    if (shelf.count == 0) {
        diagnose(reader->diagnostics, json_member_place(manifest->json, "reglas"), PROBLEM_NO_MAZE);
        return;
    }
    // Files come in the order of their whole names, where "a-2.txt" is before "a.txt".
    qsort(shelf.items, (size_t)shelf.count, sizeof *shelf.items, compare_ids);
    contents->maze_names.arena = reader->arena;
    for (int i = 0; i < shelf.count; i++) {
        Maze *maze = ARENA_NEW(reader->arena, Maze);
        maze_read(maze, shelf.items[i].file, reader->diagnostics);
        maze->id = shelf.items[i].id;
        LIST_PUSH(reader->arena, contents->mazes, maze);
        names_add(&contents->maze_names, maze->id, i);
    }
    resolve_name(reader, &manifest->first_scene, &contents->maze_names, "maze");
    if (!manifest->json) {
        manifest->id.text = shelf.items[0].id;
    }
}

// In order of key. They may be in folders, which are part of the key.
static Shelf list_puzzles(const Reader *reader, Contents *contents) {
    Shelf shelf = {0};
    for (int i = 0; i < contents->package->files.count; i++) {
        const Source *file = contents->package->files.items[i];
        const char *key = package_puzzle_key(reader->arena, file->name);
        if (key) {
            LIST_PUSH(reader->arena, shelf, (Shelved){file, key});
        }
    }
    if (shelf.count > 1) {
        qsort(shelf.items, (size_t)shelf.count, sizeof *shelf.items, compare_ids);
    }
    contents->puzzle_names.arena = reader->arena;
    for (int i = 0; i < shelf.count; i++) {
        names_add(&contents->puzzle_names, shelf.items[i].id, i);
    }
    return shelf;
}

static void read_puzzles(const Reader *reader, Contents *contents, Shelf shelf) {
    for (int i = 0; i < shelf.count; i++) {
        Puzzle *puzzle = ARENA_NEW(reader->arena, Puzzle);
        puzzle_read(reader->arena, puzzle, shelf.items[i].file, reader->diagnostics);
        puzzle->key = shelf.items[i].id;
        LIST_PUSH(reader->arena, contents->puzzles, puzzle);
        if (names_find(&contents->puzzle_names, puzzle->key) != i) {
            diagnose(reader->diagnostics, (Place){shelf.items[i].file, 0}, PROBLEM_DUPLICATE_ID, puzzle->key, "file");
        }
    }
}

static void find_first_puzzle(const Reader *reader, Contents *contents) {
    Manifest *manifest = &contents->manifest;
    if (contents->puzzles.count == 0) {
        diagnose(reader->diagnostics, json_member_place(manifest->json, "reglas"), PROBLEM_NO_PUZZLE);
        return;
    }
    resolve_name(reader, &manifest->first_scene, &contents->puzzle_names, "puzzle");
    if (!manifest->json) {
        manifest->id.text = contents->puzzles.items[0]->key;
    }
}

// Nothing but its keys says what a lone file is.
static void read_lone_file(const Reader *reader, Contents *contents, const Source *file) {
    Arena glance = {0};
    const Json *json = json_parse(&glance, file, &(Diagnostics){.arena = &glance});
    bool is_sprite = json_member(json, "ancho") || json_member(json, "cuadros");
    arena_free(&glance);
    if (is_sprite) {
        long long pixels_used = 0;
        LIST_PUSH(reader->arena, contents->sprites, sprite_read(reader, file, &contents->textures, &pixels_used));
        return;
    }
    Scene scene = scene_read(reader, contents, file);
    LIST_PUSH(reader->arena, contents->scenes, scene);
    contents->manifest.id = contents->manifest.first_scene = scene.id;
    contents->manifest.first_scene.index = 0;
    if (scene.id.text) {
        names_add(&contents->scene_names, scene.id.text, 0);
    }
}

Contents *contents_read(Arena *arena, const Package *package, Diagnostics *diagnostics) {
    Contents *contents = ARENA_NEW(arena, Contents);
    Reader reader = {arena, diagnostics, manifest_find_mould, &contents->manifest};
    contents->package = package;
    contents->manifest = manifest_read(&reader, package);
    read_textures(&reader, contents);
    read_sprites(&reader, contents);
    Shelf puzzles = list_puzzles(&reader, contents);
    read_scenes(&reader, contents);
    if (contents->manifest.rules == RULES_LABERINTO) {
        read_mazes(&reader, contents);
    } else if (contents->manifest.rules == RULES_MAZER) {
        read_puzzles(&reader, contents, puzzles);
        find_first_puzzle(&reader, contents);
    } else if (contents->manifest.rules == RULES_SCENES) {
        read_puzzles(&reader, contents, puzzles);
    }
    check_mould_references(&reader, contents);
    if (!package_find(package, MANIFEST_NAME) && package_find(package, LONE_FILE_NAME)) {
        read_lone_file(&reader, contents, package_find(package, LONE_FILE_NAME));
    }
    return contents;
}

int picture_frame(const Contents *contents, const Picture *picture, double seconds) {
    const Sprite *sprite = &contents->sprites.items[picture->sprite.index];
    return picture->animation.index < 0 ? picture->frame
                                        : animation_frame(&sprite->animations.items[picture->animation.index], seconds);
}
