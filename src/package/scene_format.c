#include "package/scene_format.h"

#include "base/text.h"
#include "package/scene.h"

// The order of each list of words is that of an enum.
const char *const difficulty_names[] = {"facil", "normal", "dificil", NULL};
const char *const view_names[] = {"tercera",    "primera",         "lateral",         "plano", "cenital",
                                  "isometrica", "tercera-persona", "primera-persona", NULL};
static const char *const shapes[] = {"caja", "cuna", "rampa", "cilindro", "esfera", "cono", "lamina", NULL};
static const char *const finishes[] = {"mate", "brillante", "neon", "metal", "cristal", NULL};
static const char *const patterns[] = {"liso", "cuadros", "franjas", "rejilla", NULL};
static const char *const physics_kinds[] = {"fija", "dinamica", "ninguna", NULL};
static const char *const movement_kinds[] = {"giro", "vaiven", NULL};
static const char *const zone_shapes[] = {"caja", "esfera", NULL};
static const char *const plane_axes[] = {"z", "x", NULL};
static const char *const skies[] = {"dia", "atardecer", "noche", NULL};
static const char *const patrols[] = {"bordes", NULL};
static const char *const map_planes[] = {"xy", "xz", NULL};
static const char *const collisions[] = {"solida",  "suelo",          "plataforma",     "escalera", "peligro",
                                         "ninguna", "pendiente-sube", "pendiente-baja", NULL};

static bool is_tile_character(const char *text) {
    return utf8_length(text) == 1 && *text != '.' && *text != ' ';
}

static const Pattern tile_pattern = {"^[^. ]$", is_tile_character,
                                     "one character (one Unicode code point), other than a dot or a space"};

// clang-format off
static const Type difficulties_type = {TYPE_FLAGS, .words = difficulty_names};
static const Type coordinate_type = {TYPE_NUMBER, .min = -WORLD_LIMIT, .max = WORLD_LIMIT};
static const Type repeat_type = {TYPE_VECTOR, .item = &length_type, .max = 2};

#define TAGS_FIELD(Struct) {"etiquetas", &tags_type, offsetof(Struct, tags), "Tags, for naming many things at once as \"#tag\".", OPTIONAL}
#define DATA_FIELD(Struct) {"datos", &free_type, offsetof(Struct, data), "Any JSON, for scripts.", OPTIONAL}
#define MOULD_FIELD(Struct) {"molde", &id_type, offsetof(Struct, mould), "One of the manifest's moulds, to start from.", OPTIONAL}
#define ID_FIELD(Struct) {"id", &id_type, offsetof(Struct, id), "A name that no other piece, zone or actor has.", OPTIONAL}
#define DIFFICULTIES_FIELD(Struct) {"dificultades", &difficulties_type, offsetof(Struct, difficulties), \
    "It exists only in these.", .fallback = "[\"facil\", \"normal\", \"dificil\"]"}
#define PLACEMENT_FIELDS(Struct) \
    {"posicion", &position_type, offsetof(Struct, position), "Its centre.", REQUIRED}, \
    {"tamano", &size_type, offsetof(Struct, size), "Its full extent.", REQUIRED}, \
    {"rotacion", &angles_type, offsetof(Struct, rotation), "Degrees: about Z first, then X, then Y.", OPTIONAL}

// ---- Pieces

static const Field material_fields[] = {
    {"color", &colour_name_type, offsetof(Material, colour), "A base colour, or one of the scene's palette.", .fallback = "\"blanco\""},
    {"acabado", CHOICE_TYPE(finishes), offsetof(Material, finish), "neon glows and cristal is see-through.", .fallback = "\"mate\""},
    {"patron", CHOICE_TYPE(patterns), offsetof(Material, pattern), "Drawn with one cell a unit.", .fallback = "\"liso\""},
    {"textura", &id_type, offsetof(Material, texture), "A picture of texturas/, without its extension. `color` tints it.", OPTIONAL},
    {"repetir", &repeat_type, offsetof(Material, repeat), "How often the texture repeats across and up each face.", .fallback = "[1, 1]"},
    {0},
};
static const Type material_object_type = OBJECT_TYPE("a material", Material, material_fields);
static const Field material_forms[] = {
    {.type = &colour_name_type, .offset = offsetof(Material, colour)}, {.type = &material_object_type}, {0},
};
const Type material_type = {TYPE_EITHER, .forms = material_forms};

static const Field movement_fields[] = {
    {"tipo", CHOICE_TYPE(movement_kinds), offsetof(Movement, kind), "giro turns; vaiven goes and returns.", REQUIRED},
    {"velocidad", &angles_type, offsetof(Movement, motion.spin), "Degrees a second about the world's axes.", REQUIRED, ONLY_WHEN("tipo", MOVEMENT_SPIN)},
    {"hasta", &position_type, offsetof(Movement, motion.target), "Where its centre goes.", REQUIRED, ONLY_WHEN("tipo", MOVEMENT_SHUTTLE)},
    {"duracion", POSITIVE_TYPE(86400), offsetof(Movement, motion.duration), "Seconds each way.", REQUIRED, ONLY_WHEN("tipo", MOVEMENT_SHUTTLE)},
    {"espera", &seconds_type, offsetof(Movement, motion.wait), "Seconds at each end.", .fallback = "0", ONLY_WHEN("tipo", MOVEMENT_SHUTTLE)},
    {"fase", &fraction_type, offsetof(Movement, motion.phase), "How far into its whole cycle it starts.", .fallback = "0", ONLY_WHEN("tipo", MOVEMENT_SHUTTLE)},
    {0},
};
static const Type movement_type = OBJECT_TYPE("a movement", Movement, movement_fields);

static const Field piece_fields[] = {
    ID_FIELD(Piece),
    {"forma", CHOICE_TYPE(shapes), offsetof(Piece, shape), "cuna and rampa rise toward +Z; lamina shows a sprite.", REQUIRED},
    PLACEMENT_FIELDS(Piece),
    {"material", &material_type, offsetof(Piece, material), "A colour's name, or a whole material.", REQUIRED},
    TAGS_FIELD(Piece),
    DATA_FIELD(Piece),
    {"solida", &bool_type, offsetof(Piece, solid), "One that is not solid still reports touches.", .fallback = "true"},
    {"fisica", CHOICE_TYPE(physics_kinds), offsetof(Piece, physics), "dinamica is a rigid body; ninguna is only drawn.", .fallback = "\"fija\""},
    {"masa", POSITIVE_TYPE(1e6), offsetof(Piece, mass), "A rigid body's mass.", .fallback = "1", WHEN("fisica", PHYSICS_DYNAMIC)},
    {"friccion", NUMBER_TYPE(0, 100), offsetof(Piece, friction), "A rigid body's friction.", .fallback = "0.5", WHEN("fisica", PHYSICS_DYNAMIC)},
    {"rebote", &fraction_type, offsetof(Piece, bounce), "How much a rigid body bounces.", .fallback = "0", WHEN("fisica", PHYSICS_DYNAMIC)},
    {"impulso", &velocity_type, offsetof(Piece, impulse), "A spring pad: the velocity given to whoever touches it.", OPTIONAL,
        .when = {"fisica", 1U << PHYSICS_FIXED | 1U << PHYSICS_DYNAMIC, .strict = false}},
    {"movimiento", &movement_type, offsetof(Piece, movement), "Movement that repeats for ever.", OPTIONAL,
        .when = {"fisica", 1U << PHYSICS_FIXED | 1U << PHYSICS_NONE, .strict = true}},
    DIFFICULTIES_FIELD(Piece),
    {"lamina", &id_type, offsetof(Piece, picture.sprite), "The sprite to show.", REQUIRED, WHEN("forma", SHAPE_SPRITE)},
    {"animacion", &text_type, offsetof(Piece, picture.animation), "One of the sprite's animations.", OPTIONAL, WHEN("forma", SHAPE_SPRITE)},
    {"espejo", &bool_type, offsetof(Piece, picture.mirrored), "Mirrors the sprite.", .fallback = "false", WHEN("forma", SHAPE_SPRITE)},
    {"mirarCamara", &bool_type, offsetof(Piece, faces_camera), "The sprite faces the camera instead of +Z.", .fallback = "false", WHEN("forma", SHAPE_SPRITE)},
    {"acertijo", &path_type, offsetof(Piece, puzzle), "A puzzle's path under acertijos/, without .json.", OPTIONAL},
    MOULD_FIELD(Piece),
    {0},
};
const Type piece_type = OBJECT_TYPE("a piece", Piece, piece_fields);
const Type piece_mould_type = {TYPE_OBJECT, "a piece's mould", .fields = piece_fields, .partial = true,
    .schema_rules = "{\"required\": [\"forma\"], \"properties\": {\"molde\": false}}"};

// ---- Views

static const Field plane_fields[] = {
    {"eje", CHOICE_TYPE(plane_axes), offsetof(struct ViewPlane, axis), "The axis that the camera looks along.", .fallback = "\"z\""},
    {"valor", &coordinate_type, offsetof(struct ViewPlane, value), "Where on that axis. Default: 0, or a zone's centre.", OPTIONAL},
    {0},
};
static const Type plane_type = OBJECT_TYPE("a view's plane", struct ViewPlane, plane_fields);

static const Field limits_fields[] = {
    {"min", &position_type, offsetof(struct ViewLimits, box.min), "The lowest corner.", REQUIRED},
    {"max", &position_type, offsetof(struct ViewLimits, box.max), "The highest corner.", REQUIRED},
    {0},
};
static const Type limits_type = OBJECT_TYPE("a view's limits", struct ViewLimits, limits_fields);

static const Type view_kind_type = {TYPE_CHOICE, .words = view_names};
static const Field view_fields[] = {
    {"tipo", &view_kind_type, offsetof(View, kind), "The camera, and how the controls move the player.", REQUIRED},
    {"distancia", &length_type, offsetof(View, distance), "tercera: how far behind the camera is. Default: 7.5.", OPTIONAL},
    {"fov", NUMBER_TYPE(1, 179), offsetof(View, fov), "Degrees seen from bottom to top. Default: 70 in primera, 55 in tercera, 35 in cenital.", OPTIONAL},
    {"zoom", &length_type, offsetof(View, zoom), "The visible height in units. Default: 13 in lateral, 16 from above.", OPTIONAL},
    {"plano", &plane_type, offsetof(View, plane), "lateral: the plane that players are held in.", OPTIONAL},
    {"limites", &limits_type, offsetof(View, limits), "Keeps what is seen inside this box.", OPTIONAL},
    {0},
};
static const Type view_object_type = OBJECT_TYPE("a view", View, view_fields);
static const Field view_forms[] = {{.type = &view_kind_type, .offset = offsetof(View, kind)}, {.type = &view_object_type}, {0}};
const Type view_type = {TYPE_EITHER, .forms = view_forms};

// ---- Spawns, zones and lights

static const Field spawn_fields[] = {
    {"id", &id_type, offsetof(Spawn, id), "A name that no other spawn has.", REQUIRED},
    {"posicion", &position_type, offsetof(Spawn, position), "Where the feet go.", REQUIRED},
    {"rotacionY", NUMBER_TYPE(-1e6, 1e6), offsetof(Spawn, heading), "The heading: 0 faces +Z and 90 faces +X.", .fallback = "0"},
    {0},
};
static const Type spawn_type = OBJECT_TYPE("a spawn", Spawn, spawn_fields);

static const Field zone_fields[] = {
    ID_FIELD(Zone),
    {"forma", CHOICE_TYPE(zone_shapes), offsetof(Zone, shape), "Its shape.", REQUIRED},
    PLACEMENT_FIELDS(Zone),
    TAGS_FIELD(Zone),
    DATA_FIELD(Zone),
    DIFFICULTIES_FIELD(Zone),
    {"vista", &view_type, offsetof(Zone, view), "The view of a player who is inside.", OPTIONAL},
    {"transicion", &seconds_type, offsetof(Zone, transition), "Seconds that the change of view takes, in and out.", .fallback = "0.6"},
    {"aparicion", &id_type, offsetof(Zone, spawn), "A checkpoint: entering makes this the player's spawn.", OPTIONAL},
    {0},
};
static const Type zone_type = OBJECT_TYPE("a zone", Zone, zone_fields);

static const Field light_fields[] = {
    {"posicion", &position_type, offsetof(Light, position), "Where it is.", REQUIRED},
    {"color", &colour_type, offsetof(Light, colour), "A colour's name, or #rrggbb.", .fallback = "\"blanco\""},
    {"intensidad", NUMBER_TYPE(0, 1000), offsetof(Light, intensity), "Its brightness.", .fallback = "1"},
    {"alcance", &length_type, offsetof(Light, range), "How far it reaches.", .fallback = "10"},
    {0},
};
static const Type light_type = OBJECT_TYPE("a light", Light, light_fields);

// ---- The environment

static const Field sky_fields[] = {
    {"arriba", &colour_type, offsetof(struct Sky, top), "The colour overhead.", REQUIRED},
    {"abajo", &colour_type, offsetof(struct Sky, bottom), "The colour below the horizon.", REQUIRED},
    {0},
};
static const Type sky_object_type = OBJECT_TYPE("a sky", struct Sky, sky_fields);
static const Field sky_forms[] = {{.type = CHOICE_TYPE(skies), .offset = offsetof(struct Sky, preset)}, {.type = &sky_object_type}, {0}};
static const Type sky_type = {TYPE_EITHER, .forms = sky_forms};

static const Field sun_fields[] = {
    {"direccion", &position_type, offsetof(struct Sun, direction), "The way its light travels.", .fallback = "[-0.55, -1, 0.35]"},
    {"intensidad", NUMBER_TYPE(0, 1000), offsetof(struct Sun, intensity), "Its brightness.", .fallback = "1"},
    {0},
};
static const Type sun_type = OBJECT_TYPE("the sun", struct Sun, sun_fields);

static const Field fog_fields[] = {
    {"desde", NUMBER_TYPE(0, WORLD_LIMIT), offsetof(struct Fog, from), "The distance where it begins.", .fallback = "0"},
    {"hasta", &length_type, offsetof(struct Fog, to), "The distance where it hides everything.", .fallback = "200"},
    {0},
};
static const Type fog_type = OBJECT_TYPE("the fog", struct Fog, fog_fields);

static const Field environment_fields[] = {
    {"cielo", &sky_type, offsetof(Environment, sky), "A ready-made sky, which also tints the light, or two colours.", .fallback = "\"dia\""},
    {"luzAmbiente", NUMBER_TYPE(0, 1000), offsetof(Environment, ambient), "The light that reaches the shade.", .fallback = "0.8"},
    {"sol", &sun_type, offsetof(Environment, sun), "The light that casts shadows.", OPTIONAL},
    {"niebla", &fog_type, offsetof(Environment, fog), "Fades what is far into the sky.", OPTIONAL},
    {"alturaCaida", &coordinate_type, offsetof(Environment, fall_height), "Whoever falls below this returns to their spawn.", .fallback = "-30"},
    {"gravedad", &length_type, offsetof(Environment, gravity), "In units a second squared. A jump is as high under any.", .fallback = "28"},
    {0},
};
static const Type environment_type = OBJECT_TYPE("the environment", Environment, environment_fields);

// ---- Characters

static const Field avatar_fields[] = {
    {"lamina", &id_type, offsetof(Appearance, sprite), "The sprite that players are drawn as, facing right.", OPTIONAL},
    {0},
};
static const Type avatar_type = OBJECT_TYPE("the avatar", Appearance, avatar_fields);

static const Field appearance_fields[] = {
    {"lamina", &id_type, offsetof(Appearance, sprite), "A sprite, facing right.", OPTIONAL},
    {"color", &colour_name_type, offsetof(Appearance, colour), "The colour of a figure of blocks.", OPTIONAL},
    {0},
};
const Type appearance_type = OBJECT_TYPE("an appearance", Appearance, appearance_fields);

static const Field patrol_forms[] = {
    {.type = CHOICE_TYPE(patrols), .offset = offsetof(struct Patrol, edges)},
    {.type = LIST_TYPE("points", &position_type, 1, 256), .offset = offsetof(struct Patrol, points)},
    {0},
};
const Type patrol_type = {TYPE_EITHER, .forms = patrol_forms};

static const Field actor_fields[] = {
    ID_FIELD(Actor),
    {"posicion", &position_type, offsetof(Actor, position), "Where its feet start.", REQUIRED},
    {"tamano", &size_type, offsetof(Actor, size), "Its full extent.", .fallback = "[0.9, 1.8, 0.9]"},
    {"apariencia", &appearance_type, offsetof(Actor, appearance), "How it is drawn.", OPTIONAL},
    TAGS_FIELD(Actor),
    DATA_FIELD(Actor),
    {"rapidez", NUMBER_TYPE(0, WORLD_LIMIT), offsetof(Actor, speed), "Units a second.", .fallback = "3"},
    {"patrulla", &patrol_type, offsetof(Actor, patrol), "Points to walk between, or bordes to turn at walls and ledges.", OPTIONAL},
    DIFFICULTIES_FIELD(Actor),
    MOULD_FIELD(Actor),
    {0},
};
const Type actor_type = OBJECT_TYPE("an actor", Actor, actor_fields);
const Type actor_mould_type = {TYPE_OBJECT, "an actor's mould (one without \"forma\")", .fields = actor_fields, .partial = true,
    .schema_rules = "{\"properties\": {\"molde\": false}}"};

// ---- Tile maps

static const Field tile_fields[] = {
    {"material", &material_type, offsetof(Tile, material), "Draws the tile in one colour.", OPTIONAL},
    {"lamina", &id_type, offsetof(Tile, picture.sprite), "Draws the tile with a sprite.", OPTIONAL},
    {"cuadro", INTEGER_TYPE(0, 65535), offsetof(Tile, picture.frame), "The sprite's frame.", .fallback = "0"},
    {"animacion", &text_type, offsetof(Tile, picture.animation), "One of the sprite's animations.", OPTIONAL},
    {"espejo", &bool_type, offsetof(Tile, picture.mirrored), "Mirrors the sprite.", .fallback = "false"},
    {"colision", CHOICE_TYPE(collisions), offsetof(Tile, collision), "How it meets players.", .fallback = "\"solida\""},
    {"alto", &length_type, offsetof(Tile, height), "In an xz map, how far it rises from the origin.", .fallback = "1"},
    TAGS_FIELD(Tile),
    {"molde", &id_type, offsetof(Tile, mould), "Instead of a tile, each such cell gets a piece or an actor from this mould.", OPTIONAL},
    {0},
};
static const Type tile_type = {TYPE_OBJECT, "a tile", sizeof(Tile), .fields = tile_fields, .partial = true, .schema_rules =
    "{\"if\": {\"required\": [\"molde\"]}, \"then\": {\"maxProperties\": 1}, "
    "\"else\": {\"oneOf\": [{\"required\": [\"material\"]}, {\"required\": [\"lamina\"]}]}}"};
static const Type tiles_type = {TYPE_MAP, "kinds of tile", .item = &tile_type, .pattern = &tile_pattern, .max = 4096};

static const Field layer_fields[] = {
    {"id", &id_type, offsetof(Layer, id), "A name that no other layer of the map has.", OPTIONAL},
    {"filas", LIST_TYPE("rows", &text_type, 0, 512), offsetof(Layer, rows), "One character a cell; a dot or a space is empty.", REQUIRED},
    {"fondo", &bool_type, offsetof(Layer, backdrop), "A backdrop is only drawn.", .fallback = "false"},
    {"profundidad", &coordinate_type, offsetof(Layer, depth), "How far behind the plane a backdrop is; negative is in front.", .fallback = "1"},
    {"paralaje", NUMBER_TYPE(-100, 100), offsetof(Layer, parallax), "An xy backdrop: 1 moves with the world, 0 stays still on screen.", .fallback = "1"},
    {0},
};
static const Type layer_type = OBJECT_TYPE("a layer", Layer, layer_fields);

static const Field map_fields[] = {
    {"id", &id_type, offsetof(TileMap, id), "A name that no other map has.", REQUIRED},
    {"plano", CHOICE_TYPE(map_planes), offsetof(TileMap, plane), "xy stands upright, rows running down; xz lies flat, rows along +Z.", .fallback = "\"xy\""},
    {"origen", &position_type, offsetof(TileMap, origin), "The outer corner of column 0, row 0.", .fallback = "[0, 0, 0]"},
    {"celda", NUMBER_TYPE(0.05, 256), offsetof(TileMap, cell), "A cell's size.", .fallback = "1"},
    {"grosor", &length_type, offsetof(TileMap, thickness), "In an xy map, how deep the solids are.", .fallback = "2"},
    {"baldosas", &tiles_type, offsetof(TileMap, tiles), "What each character stands for.", REQUIRED},
    {"capas", LIST_TYPE("layers", &layer_type, 0, MAX_LAYERS), offsetof(TileMap, layers), "The drawings. Later ones cover earlier ones.", REQUIRED},
    {0},
};
static const Type map_type = OBJECT_TYPE("a map", TileMap, map_fields);

// ---- The scene

static const Field scene_fields[] = {
    {"formato", &version_type, offsetof(Scene, format), "The version of the format.", REQUIRED},
    {"id", &id_type, offsetof(Scene, id), "The file's name, without .json.", REQUIRED},
    {"ambiente", &environment_type, offsetof(Scene, environment), "Sky, light, fog and gravity.", OPTIONAL},
    {"paleta", &palette_type, offsetof(Scene, palette), "Colours of the scene's own, by name.", OPTIONAL},
    {"vista", &view_type, offsetof(Scene, view), "The view outside zones that have their own.", .fallback = "\"tercera\""},
    {"avatar", &avatar_type, offsetof(Scene, avatar), "Without it, players are figures of blocks.", OPTIONAL},
    {"piezas", LIST_TYPE("pieces", &piece_type, 0, MAX_PIECES), offsetof(Scene, pieces), "What is seen and touched.", REQUIRED},
    {"apariciones", LIST_TYPE("spawns", &spawn_type, 1, MAX_SPAWNS), offsetof(Scene, spawns), "Players start at the first.", REQUIRED},
    {"zonas", LIST_TYPE("zones", &zone_type, 0, MAX_ZONES), offsetof(Scene, zones), "Invisible volumes that notice who enters.", OPTIONAL},
    {"luces", LIST_TYPE("lights", &light_type, 0, MAX_LIGHTS), offsetof(Scene, lights), "Point lights.", OPTIONAL},
    {"mapas", LIST_TYPE("maps", &map_type, 0, MAX_MAPS), offsetof(Scene, maps), "Tile maps.", OPTIONAL},
    {"actores", LIST_TYPE("actors", &actor_type, 0, MAX_ACTORS), offsetof(Scene, actors), "Characters that no player controls.", OPTIONAL},
    {0},
};
const Type scene_type = OBJECT_TYPE("a scene", Scene, scene_fields);
// clang-format on
