"""schemas/dedalo.d.ts says what the real API has, and what a scene's format has."""

import json
import re

from support import REPOSITORY, ProgramTest, scene

TYPES = (REPOSITORY / "schemas/dedalo.d.ts").read_text()
SCENE = json.loads((REPOSITORY / "schemas/escena.schema.json").read_text())["properties"]

MAP = {"id": "map", "origen": [20, 0, 0], "baldosas": {"#": {"material": "gris"}}, "capas": [{"filas": ["#"]}]}
ZONE = {"id": "zone", "forma": "caja", "posicion": [0, 1, 0], "tamano": [4, 4, 4]}

# Logs how each member of one object of each interface can be used.
SURVEY = """
function accessOf(object, key, { value, set, writable }) {
    if (!set) {
        return typeof value === 'function' ? 'method' : writable ? 'writable' : 'readonly';
    }
    try {
        object[key] = object[key];
    } catch (error) {
        return error.message.includes('not assigned') ? 'readonly' : 'writable';
    }
    return 'writable';
}

function survey(object) {
    const members = {};
    for (let level = object; level; level = Object.getPrototypeOf(level)) {
        for (const key of Object.getOwnPropertyNames(level)) {
            if (!(key in members) && key !== 'toJSON') {
                members[key] = accessOf(object, key, Object.getOwnPropertyDescriptor(level, key));
            }
        }
    }
    return members;
}

const subscription = mundo.alEntrar('zone', (zone) => {
    const objects = {
        Juego: juego, Mundo: mundo, Camara: camara, Hud: hud, Sonido: sonido, Console: console,
        Cosa: zone, Pieza: mundo.pieza('floor'), Jugador: juego.jugadores()[0],
        Actor: mundo.crearActor({ posicion: [9, 0, 9] }), Mapa: mundo.mapa('map'), Suscripcion: subscription,
        Impacto: mundo.rayo([5, 1, 5], [0, -1, 0], 9),
    };
    const members = Object.fromEntries(Object.entries(objects).map(([name, object]) => [name, survey(object)]));
    console.log(JSON.stringify({ members, globals: Object.keys(globalThis) }));
});
"""


def body_of(interface):
    return re.search(rf"^interface {interface}(?: extends (.+))? \{{\n((?s:.*?))^\}}", TYPES, re.M).groups("")


def declared(interface):
    parents, body = body_of(interface)
    members = {key: access for parent in parents.replace(",", " ").split() for key, access in declared(parent).items()}
    for prefix, key, rest in re.findall(r"^    (readonly |get |set )?(\w+)\??([:(].*)", body, re.M):
        is_method = not prefix and rest.startswith("(") or rest.startswith(": (")
        members[key] = "method" if is_method else "readonly" if prefix in ("readonly ", "get ") else "writable"
    return members


class Types(ProgramTest):
    maxDiff = None

    def test_the_api_has_the_declared_members_and_no_others(self):
        self.write("game/scripts/main.js", SURVEY)
        state = self.state(self.package(scene(mapas=[MAP], zonas=[ZONE]), {"script": "scripts/main.js"}), "--ticks", 2)
        real = json.loads(state["log"][0])
        self.assertCountEqual(real["globals"], re.findall(r"^declare var (\w+)", TYPES, re.M))
        self.assertEqual(len(real["members"]), 13)
        for interface, members in real["members"].items():
            with self.subTest(interface):
                self.assertEqual(members, declared(interface))

    def test_definitions_have_the_keys_of_the_format(self):
        piece, actor = SCENE["piezas"]["items"], SCENE["actores"]["items"]
        formats = {"DefinicionDePieza": piece, "DefinicionDeActor": actor, "Vista": SCENE["vista"]["anyOf"][1],
                   "Material": piece["properties"]["material"]["anyOf"][1], "Movimiento": piece["properties"]["movimiento"],
                   "Apariencia": actor["properties"]["apariencia"]}
        for interface, schema in formats.items():
            with self.subTest(interface):
                self.assertEqual(set(declared(interface)), set(schema["properties"]) - {"$schema"})

    def test_the_reference_and_the_glossary_name_every_member(self):
        interfaces = ("Juego", "Mundo", "Camara", "Hud", "Sonido", "Pieza", "Jugador", "Actor", "Mapa", "Suscripcion", "Impacto")
        members = {key for interface in interfaces for key in declared(interface)}
        for page in ("scripts.md", "glossary.md"):
            code = " ".join(re.findall(r"`([^`\n]+)`", (REPOSITORY / "docs" / page).read_text()))
            with self.subTest(page):
                self.assertEqual(members - set(re.findall(r"\w+", code)), set())

    def test_a_new_game_gets_the_types_if_it_has_scripts(self):
        self.dedalo("new", "scripted")
        for name in ("dedalo.d.ts", "jsconfig.json"):
            self.assertEqual((self.folder / "scripted" / name).read_bytes(), (REPOSITORY / "schemas" / name).read_bytes())
        self.dedalo("new", "maze", "--template", "laberinto")
        self.assertFalse((self.folder / "maze/dedalo.d.ts").exists())
