#include "full_scene.h"

#include "base/buffer.h"
#include "base/random.h"
#include "package/image.h"

enum { TEXTURES = 8, SPRITES = 64, YARD = 12, YARD_PIECES = 60 };

static const char tile_characters[SPRITES + 1] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-";

static void add_file(Arena *arena, Package *package, const char *name, Buffer bytes) {
    Source *file = ARENA_NEW(arena, Source);
    *file = (Source){name, name, bytes.data, bytes.size};
    package_add(arena, package, file);
}

static void add_art(Arena *arena, Package *package, Random *random) {
    for (int t = 0; t < TEXTURES; t++) {
        Image image = {128, 128, arena_alloc(arena, (size_t)128 * 128, 4)};
        for (int i = 0; i < 128 * 128 * 4; i++) {
            image.pixels[i] = (uint8_t)(255 - i / 4 % (8 + t) * 9);
        }
        Buffer png = {.arena = arena};
        image_encode_png(&image, &png);
        add_file(arena, package, arena_format(arena, "texturas/t%d.png", t), png);
    }
    for (int s = 0; s < SPRITES; s++) {
        Buffer text = {.arena = arena};
        buffer_text(
            &text,
            "{\"formato\": 1, \"ancho\": 16, \"alto\": 16, \"paleta\": [\"bosque\", \"verde\", \"arena\"], \"cuadros\": [[");
        for (int i = 0; i < 2 * 16 * 16; i++) {
            buffer_format(&text, "%s%s%d%s", i == 256 ? "], [" : "", i % 16 ? "" : "\"", random_below(random, 3),
                          i % 16 == 15 ? "\"," : "");
        }
        buffer_text(&text, "]], \"animaciones\": {\"a\": {\"cuadros\": [0, 1]}}}");
        add_file(arena, package, arena_format(arena, "laminas/s%d.json", s), text);
    }
}

// Every pairing of shape, finish and texture turns up, which is the worst case for draw calls.
static void add_piece(Buffer *text, int index, Random *random) {
    static const char *const shapes[] = {"caja", "cuna", "rampa", "cilindro", "esfera", "cono", "lamina"};
    static const char *const finishes[] = {"mate", "brillante", "neon", "metal", "cristal"};
    static const char *const patterns[] = {"liso", "cuadros", "franjas", "rejilla"};
    double distance =
        index < YARD_PIECES ? random_between(random, 3, YARD) : 1.6 * YARD + 1.5 * sqrt(index - YARD_PIECES);
    Vec3 at = vec3_scale(heading_forward(random_between(random, 0, 360)), distance);
    Vec3 size = random_in_box(random, (Box){{0.6, 0.3, 0.6}, {2, 2.5, 2}});
    buffer_format(
        text,
        "{\"forma\": \"%s\", \"posicion\": [%.2f, %.2f, %.2f], \"tamano\": [%.2f, %.2f, %.2f], \"rotacion\": [0, %d, 0], ",
        shapes[index % 7], at.x, size.y / 2, at.z, size.x, size.y, size.z, random_below(random, 360));
    if (index % 7 == 6) {
        buffer_format(text, "\"lamina\": \"s%d\", \"animacion\": \"a\", ", index % SPRITES);
    }
    buffer_format(text, "\"material\": {\"color\": \"cielo\", \"acabado\": \"%s\", \"patron\": \"%s\"",
                  finishes[index % 5], patterns[index % 4]);
    if (index % 9 < TEXTURES) {
        buffer_format(text, ", \"textura\": \"t%d\"", index % 9);
    }
    buffer_text(text, "}},\n");
}

// Neighbouring tiles differ, so none merge: the worst case for memory and drawing.
static void add_map(Buffer *text, int tiles) {
    int columns = (int)ceil(sqrt(tiles));
    int rows = (tiles + columns - 1) / columns;
    int middle_column = columns / 2;
    int middle_row = rows / 2;
    buffer_format(text, "\"mapas\": [{\"id\": \"m\", \"plano\": \"xz\", \"origen\": [%d, 0, %d], \"baldosas\": {\n",
                  -middle_column, -middle_row);
    for (int s = 0; s < SPRITES; s++) {
        buffer_format(text, "\"%c\": {\"lamina\": \"s%d\", \"colision\": \"suelo\"%s},\n", tile_characters[s], s,
                      s % 8 ? "" : ", \"animacion\": \"a\"");
    }
    buffer_text(text, "}, \"capas\": [{\"filas\": [\n\"");
    for (int i = 0; i < tiles; i++) {
        int x = i % columns - middle_column;
        int z = i / columns - middle_row;
        buffer_format(text, "%s%c", i > 0 && i % columns == 0 ? "\",\n\"" : "",
                      tile_characters[(x + 9 * z) & (SPRITES - 1)]);
    }
    buffer_text(text, "\"]}]}]");
}

Package *full_scene(Arena *arena, int pieces, int tiles) {
    Package *package = ARENA_NEW(arena, Package);
    Random random = {1};
    add_art(arena, package, &random);
    Buffer manifest = {.arena = arena};
    buffer_text(&manifest, "{\"formato\": 1, \"id\": \"bench\", \"escenaInicial\": \"s\", \"bot\": [\"meta\"]}");
    add_file(arena, package, MANIFEST_NAME, manifest);

    Buffer text = {.arena = arena};
    buffer_text(
        &text,
        "{\"formato\": 1, \"id\": \"s\", \"apariciones\": [{\"id\": \"a\", \"posicion\": [0, 0, 0]}],\n"
        "\"luces\": [{\"posicion\": [0, 3, 0], \"color\": \"ambar\"}],\n"
        "\"zonas\": [{\"id\": \"meta\", \"forma\": \"caja\", \"posicion\": [0, 99, 0], \"tamano\": [1, 1, 1]}],\n\"piezas\": [\n");
    // Glass walls keep the players in the yard.
    for (int side = 0; side < 4; side++) {
        Vec3 at = vec3_scale(heading_forward(90 * side), YARD + 1);
        buffer_format(
            &text,
            "{\"forma\": \"caja\", \"posicion\": [%g, 5, %g], \"tamano\": [%d, 10, 1], \"rotacion\": [0, %d, 0], \"material\": {\"acabado\": \"cristal\"}},\n",
            at.x, at.z, 2 * YARD + 2, 90 * side);
    }
    for (int i = 0; i < pieces - 4; i++) {
        add_piece(&text, i, &random);
    }
    buffer_text(&text, "],\n");
    add_map(&text, tiles);
    buffer_text(&text, "}\n");
    add_file(arena, package, "escenas/s.json", text);
    return package;
}
