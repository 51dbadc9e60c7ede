// Each mistake that a package can hold gets its diagnostic, at its place.
#include "package/folder.h"
#include "support/sim.h"

#define BOX "'forma': 'caja', 'posicion': [0, 0, 9], 'tamano': [1, 1, 1]"
#define MAP(tiles, rows) "'mapas': [{'id': 'm', 'baldosas': {" tiles "}, 'capas': [{'filas': [" rows "]}]}]"
#define SPRITE "'formato': 1, 'ancho': 2, 'alto': 1"

// A "§" in the text marks where the diagnostic must point.
typedef struct Mistake {
    enum { PIECE, SCENE, MANIFEST, SPRITE_FILE } part;
    const char *text, *code, *says;
} Mistake;

static const Mistake mistakes[] = {
    {PIECE, "§{" BOX "}", "missing-key", "a piece needs the key \"material\""},
    {PIECE, "{" BOX ", §'materail': 'gris'}", "unknown-key", "did you mean \"material\"?"},
    {PIECE, "{'forma': §'cunna', 'posicion': [0, 0, 9], 'tamano': [1, 1, 1], 'material': 'gris'}", "unknown-value",
     "did you mean \"cuna\"?"},
    {PIECE, "{'forma': §'Cuña', 'posicion': [0, 0, 9], 'tamano': [1, 1, 1], 'material': 'gris'}", "spelling",
     "read as \"cuna\""},
    {PIECE, "{'forma': 'caja', 'posicion': [0, 0, 9], §'tamaño': [1, 1, 1], 'material': 'gris'}", "spelling",
     "read as \"tamano\""},
    {PIECE, "{" BOX ", 'material': §'Ámbar'}", "spelling", "read as \"ambar\""},
    {PIECE, "{'forma': 'caja', 'posicion': [0, 0, 9], 'tamano': [1, §0, 1], 'material': 'gris'}", "range",
     "more than 0"},
    {PIECE, "{'forma': 'caja', 'posicion': [0, §-4097, 9], 'tamano': [1, 1, 1], 'material': 'gris'}", "range",
     "from -4096 to 4096"},
    {PIECE, "{'forma': 'caja', 'posicion': §[0, 9], 'tamano': [1, 1, 1], 'material': 'gris'}", "type",
     "a list of 3 numbers"},
    {PIECE, "{" BOX ", 'material': §7}", "type", "text or an object, not a number"},
    {PIECE, "{" BOX ", 'material': §'vrede'}", "reference", "did you mean \"verde\"?"},
    {PIECE, "{" BOX ", 'material': §'#ff0000'}", "bad-name", "paleta"},
    {PIECE, "{" BOX ", 'material': {'textura': §'ladrillo'}}", "reference", "no picture in texturas/"},
    {PIECE, "{" BOX ", 'material': 'gris', 'solida': §'false'}", "type", "true or false"},
    {PIECE, "{" BOX ", 'material': 'gris', 'id': §'floor'}", "duplicate-id", "\"floor\""},
    {PIECE, "{" BOX ", 'material': 'gris', §'masa': 2}", "no-effect", "\"fisica\": \"fija\""},
    {PIECE, "{" BOX ", 'material': 'gris', 'dificultades': [§'dificl']}", "unknown-value", "\"dificil\""},
    {PIECE,
     "{" BOX ", 'material': 'gris', 'fisica': 'dinamica', §'movimiento': {'tipo': 'giro', 'velocidad': [0, 1, 0]}}",
     "conflict", "dinamica"},
    {PIECE, "{" BOX ", 'material': 'gris', 'movimiento': §{'tipo': 'vaiven', 'hasta': [0, 1, 0]}}", "missing-key",
     "\"duracion\""},
    {PIECE, "{" BOX ", 'material': 'gris', 'acertijo': §'a/b'}", "reference", "puzzle"},
    {PIECE, "{" BOX ", 'material': 'gris', 'acertijo': §'../../b'}", "outside-package", "leads out"},
    {PIECE, "{'molde': §'coin', 'posicion': [0, 0, 0]}", "reference", "mould"},
    {PIECE, "§{'forma': 'lamina', 'posicion': [0, 0, 9], 'tamano': [1, 1, 1], 'material': 'gris'}", "missing-key",
     "\"lamina\""},
    {PIECE, "{'forma': 'lamina', 'lamina': §'Dot', 'posicion': [0, 0, 9], 'tamano': [1, 1, 1], 'material': 'gris'}",
     "reference", "did you mean \"dot\"?"},
    {PIECE,
     "{'forma': 'lamina', 'lamina': 'dot', 'animacion': §'run', 'posicion': [0, 0, 9], 'tamano': [1, 1, 1], 'material': 'gris'}",
     "reference", "animation"},
    {SCENE, "'vista': 'plano', §'VISTA': 'plano'", "duplicate-key", "\"vista\""},
    {SCENE, "'vista': §'aerea'", "unknown-value", "vista"},
    {SCENE, "'vista': {'tipo': 'plano', 'limites': {'min': [0, 0, 0], 'max': §[1, -1, 1]}}", "conflict", "less than"},
    {SCENE, "'vista': {'tipo': 'plano', 'limites': {'min': [1, 1, 1], 'max': [2, §'2', 2]}}", "type", "a number"},
    {SCENE, "'paleta': {§'Verde agua': '#00ffcc'}", "bad-name", "small letter"},
    {SCENE, "'paleta': {'agua': §'#0fc'}", "bad-name", "six"},
    {SCENE, "'ambiente': {'niebla': {'desde': 9, 'hasta': §9}}", "conflict", "more than"},
    {SCENE, "'ambiente': {'sol': {'direccion': §[0, 0, 0]}}", "conflict", "zero"},
    {SCENE, "'ambiente': {'gravedad': §0}", "range", "more than 0"},
    {SCENE, "'zonas': [{" BOX ", 'id': §'floor'}]", "duplicate-id", "piece, zone or actor"},
    {SCENE, "'zonas': [{" BOX ", 'aparicion': §'strat'}]", "reference", "did you mean \"start\"?"},
    {SCENE, "'luces': §[{}, {}, {}, {}, {}, {}, {}, {}, {}]", "limit", "too many lights: 9, and the limit is 8"},
    {SCENE, "'actores': [{'posicion': [0, 0, 0], 'patrulla': §'borde'}]", "unknown-value", "\"bordes\""},
    {SCENE, MAP("'ñ': {'material': 'gris'}", "'ñ\\u00f1§x'"), "tile", "\"x\""},
    {SCENE, MAP("§'ab': {'material': 'gris'}", ""), "bad-name", "one character"},
    {SCENE, MAP("'a': §{}", ""), "missing-key", "material"},
    {SCENE, MAP("'a': {'lamina': 'dot', 'cuadro': §1}", ""), "frame", "0 to 0"},
    {MANIFEST, "'jugadores': §{'min': 3, 'max': 2}", "conflict", "cannot pass"},
    {MANIFEST, "'jugadores': {'max': §9}", "range", "from 1 to 8"},
    {MANIFEST, "'script': §'scripts/main.js'", "reference", "no file"},
    {MANIFEST, "'script': §'../main.js'", "outside-package", "leads out"},
    {MANIFEST, "'bot': §'/etc/passwd'", "outside-package", "leads out"},
    {MANIFEST, "'bot': [§'#moneda']", "no-match", "nothing"},
    {MANIFEST, "'nombre': {§'fr': 'Jeu'}", "unknown-key", "use es, en or pl"},
    {MANIFEST, "'moldes': {'m': {'forma': 'lamina', 'lamina': §'none'}}", "reference", "sprite"},
    {MANIFEST, "'moldes': {'m': {§'solida': true}}", "unknown-key", "actor"},
    {MANIFEST, "'reglas': §'mazer'", "no-puzzle", "acertijos/"},
    {SPRITE_FILE, "{'formato': §2, 'future': true}", "newer-format", "update"},
    {SPRITE_FILE, "{" SPRITE ", 'paleta': ['rojo'], 'cuadros': [[§'000']]}", "frame-size", "3 pixels"},
    {SPRITE_FILE, "{" SPRITE ", 'paleta': ['rojo'], 'cuadros': [§['00', '00']]}", "frame-size", "2 rows"},
    {SPRITE_FILE, "{" SPRITE ", 'paleta': ['rojo'], 'cuadros': [['0§1']]}", "pixel", "1 colours"},
    {SPRITE_FILE, "{" SPRITE ", 'paleta': ['rojo'], 'cuadros': [['00']], 'animaciones': {'a': {'cuadros': [0, §1]}}}",
     "frame", "no frame 1"},
    {SPRITE_FILE, "{" SPRITE ", 'paleta': ['rojo'], 'cuadros': §[]}", "too-few", "at least 1"},
    {SPRITE_FILE, "{" SPRITE ", 'imagen': §'sheet'}", "reference", "sheet"},
};

static Package *package_with(const Mistake *mistake, const char *text) {
    Package *package = package_for((Setup){.pieces = ITEMS(FLOOR, mistake->part == PIECE ? text : ""),
                                           .scene = mistake->part == SCENE ? text : NULL,
                                           .manifest = mistake->part == MANIFEST ? text : NULL});
    const char *sprite = mistake->part == SPRITE_FILE ? text : "{" SPRITE ", 'paleta': ['rojo'], 'cuadros': [['0.']]}";
    package_add(&scratch, package, source_of("laminas/dot.json", quoted("%s", sprite)));
    return package;
}

TEST(each_mistake_is_reported_where_it_is) {
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        const Mistake *mistake = &mistakes[i];
        const char *after = strstr(mistake->text, "§") + strlen("§");
        const char *text = quoted("%.*s%s", (int)(after - strlen("§") - mistake->text), mistake->text, after);
        Diagnostics diagnostics = {.arena = &scratch};
        cartridge_load(&scratch, package_with(mistake, text), &diagnostics);
        bool found = false;
        for (int d = 0; d < diagnostics.list.count; d++) {
            const Diagnostic *diagnostic = &diagnostics.list.items[d];
            found |= text_equal(diagnostic->code, mistake->code) && strstr(diagnostic->message, mistake->says) &&
                     text_starts_with(diagnostic->place.source->data + diagnostic->place.offset, quoted("%s", after));
        }
        bool has_company = text_equal(mistake->code, "limit") || text_equal(mistake->code, "no-puzzle") ||
                           text_equal(mistake->code, "duplicate-key");
        if (!found || (diagnostics.list.count != 1 && !has_company)) {
            fail_msg("%s gave:\n%s", mistake->text, report_of(package_with(mistake, text)));
        }
    }
}

TEST(every_problem_is_found_in_one_pass) {
    const char *faulty = "{'formato': 1, 'id': 'b', 'piezas': [7,\n{" BOX ", 'material': 'x'}],\n'apariciones': []}";
    const char *report =
        report_of(PACKAGE("juego.json", "{'formato': 1, 'id': 'x', 'escenaInicial': 'nope'}", "escenas/a.json", faulty,
                          "escenas/c.json", "{", "laminas/Big.json", "[]", "texturas/t.png", "not a picture"));
    const char *expected[] = {"juego.json:1:44: error: there is no scene",
                              "a.json:1:22: error: a scene's \"id\"",
                              "a.json:1:38: error:",
                              "a.json:2:75: error:",
                              "a.json:3:16: error:",
                              "c.json:1:2: error:",
                              "[file-name]",
                              "must be an object, not a list",
                              "[image]"};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_contains(report, expected[i]);
    }
}

static const char *many(const char *item, int count) {
    Buffer list = {.arena = &scratch};
    for (int i = 0; i < count; i++) {
        buffer_format(&list, "%s%s", i ? ", " : "", item);
    }
    return list.data;
}

TEST(limits_give_the_count_and_pass_when_met_exactly) {
    const char *easy = many("{" BOX ", 'material': 'gris', 'fisica': 'dinamica', 'dificultades': ['facil']}", 150);
    const char *hard = many("{" BOX ", 'material': 'gris', 'fisica': 'dinamica', 'dificultades': ['dificil']}", 150);
    assert_string_equal(
        report_of(package_for((Setup){.pieces = ITEMS(easy, hard, many(block(V(-9, -1, -9), V(9, 0, 9)), 1700))})), "");
    assert_contains(report_of(package_for((Setup){.pieces = many(block(V(-9, -1, -9), V(9, 0, 9)), 2001)})),
                    "too many pieces: 2001, and the limit is 2000");
    assert_contains(report_of(package_for((Setup){.pieces = ITEMS(easy, easy)})),
                    "too many dynamic pieces: 300, and the limit is 150");

    char row[516] = "'";
    memset(row + 1, 'a', 513);
    const struct {
        int columns, rows;
        const char *says;
    } maps[] = {{513, 1, "columns: 513, and the limit is 512"},
                {1, 513, "rows: 513, and the limit is 512"},
                {500, 401, "tiles: 200500, and the limit is 200000"}};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        const char *rows = many(quoted("%.*s'", 1 + maps[i].columns, row), maps[i].rows);
        assert_contains(report_of(package_for((Setup){.scene = quoted(MAP("'a': {'material': 'gris'}", "%s"), rows)})),
                        maps[i].says);
    }
    assert_contains(report_of(package_for((Setup){.pieces = many("{}", 2000)})), "[too-many]");
}

TEST(spawns_are_warned_of_in_the_air_or_in_a_solid) {
    assert_contains(report_of(package_for((Setup){0})), "warning: spawn \"start\" has no solid under it, so");
    assert_contains(report_of(package_for((Setup){.pieces = FLOOR, .spawn = V(0, -0.5, 0)})), "[spawn-inside]");
    assert_contains(report_of(package_for((Setup){.pieces = FLOOR, .spawn = V(0, -40, 0)})), "[spawn-too-low]");
    Setup off_plane = {.pieces = block(V(-2, -1, 7), V(2, 0, 9)), .spawn = V(0, 0, 8), .scene = "'vista': 'lateral'"};
    assert_contains(report_of(package_for(off_plane)), "draws them to z = 0");
    assert_contains(report_of(package_for((Setup){.pieces = FLOOR, .spawn = V(0, -9, 0)})), "[spawn-floats]");
    assert_contains(
        report_of(package_for((Setup){.pieces = piece("caja", V(0, -1, 0), V(2, 2, 2), "'dificultades': ['facil']")})),
        "in normal or dificil");
    assert_string_equal(report_of(package_for((Setup){.pieces = FLOOR, .spawn = V(0, 30, 0)})), "");
    assert_string_equal(report_of(package_for((Setup){.pieces = piece("cuna", V(0, 0, 0), V(4, 4, 4), "")})), "");
}

TEST(the_sample_of_format_1_is_read_whole) {
    Diagnostics diagnostics = {.arena = &scratch};
    Folder folder = folder_read(&scratch, REPOSITORY "/tests/samples/package-1", &diagnostics);
    assert_string_equal(report_of(&folder.package), "");
    const Contents *contents = cartridge_of(&folder.package).contents;
    assert_string_equal(phrase_in(&contents->manifest.name, LANGUAGE_PL), "Próbka");
    const Scene *scene = &contents->scenes.items[contents->manifest.first_scene.index];
    assert_int_equal(scene->pieces.count, 10);
    assert_int_equal(scene->pieces.items[0].material.colour.rgb, 0x4f7d4a);
    assert_int_equal(scene->zones.items[1].view.kind, VIEW_FIRST);
    assert_true(scene->actors.items[0].speed == 2 && scene->actors.items[0].patrol.points.count == 2);

    const Sprite *sheet = &contents->sprites.items[names_find(&contents->sprite_names, "hoja")];
    assert_int_equal(sheet->frame_count, 4);
    assert_memory_equal(sheet->pixels + 32, "\0\0\xff\xff", 4); // the third frame is the second row's first
    const Sprite *gem = &contents->sprites.items[names_find(&contents->sprite_names, "gema")];
    assert_int_equal(animation_frame(&gem->animations.items[0], 0.75), 1);
    assert_int_equal(animation_frame(&gem->animations.items[0], 1), 0);
    assert_int_equal(animation_frame(&gem->animations.items[1], 99), 0);
}

TEST(paths_are_kept_inside_the_package) {
    assert_string_equal(package_inner_name(&scratch, "./a//b/../c.js"), "a/c.js");
    assert_string_equal(package_inner_name(&scratch, "scripts\\main.js"), "scripts/main.js");
    assert_null(package_inner_name(&scratch, "a/../../b"));
    assert_null(package_inner_name(&scratch, "C:\\b"));
}

RUN_TESTS(CASE(each_mistake_is_reported_where_it_is), CASE(every_problem_is_found_in_one_pass),
          CASE(limits_give_the_count_and_pass_when_met_exactly), CASE(spawns_are_warned_of_in_the_air_or_in_a_solid),
          CASE(the_sample_of_format_1_is_read_whole), CASE(paths_are_kept_inside_the_package))
