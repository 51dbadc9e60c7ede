"""`dedalo bot` on games of scenes."""

import json

from support import FLOOR, REPOSITORY, ProgramTest, scene

GOAL = {"id": "meta", "forma": "caja", "posicion": [0, 1, 6], "tamano": [1, 1, 1]}


def games_of_scenes():
    manifests = sorted([*REPOSITORY.glob("games/*/juego.json"), *REPOSITORY.glob("templates/*/juego.json")])
    return [manifest.parent for manifest in manifests if (manifest.parent / "escenas").is_dir()]


class Bot(ProgramTest):
    def win_and_verify(self, *words):
        with self.subTest(words):
            state = json.loads(self.dedalo("bot", *words, "--record", "win.replay").stdout)
            self.assertTrue(state["won"])
            self.dedalo("replay", "win.replay", "--verify")

    def test_it_wins_every_template_and_bundled_game(self):
        self.assertGreaterEqual(len(games_of_scenes()), 8)
        for game in games_of_scenes():
            self.win_and_verify(game)

    def test_bots_play_beside_a_person(self):
        game = self.package(scene(zonas=[GOAL]), {"bot": ["meta"], "jugadores": {"min": 1, "max": 2}})
        self.assertTrue(self.state(game, "--players", 2, "--bots", 1, "--ticks", 300)["won"])

    def test_a_manifest_may_name_a_tape(self):
        self.write("game/main.js", "juego.alPulsar('accion', (player) => player.asiento === 2 && juego.ganar());")
        game = self.package(scene(), {"bot": "win.tape", "script": "main.js", "jugadores": {"min": 1, "max": 2}})
        self.write("game/win.tape", "30 2 action\n")
        self.win_and_verify(game)
        self.write("game/win.tape", "30 1 action\n")
        self.assertIn("had not won", self.dedalo("bot", game, status=1).stderr)

    def test_a_level_that_cannot_be_won_exits_1(self):
        world = scene(piezas=[{**FLOOR, "tamano": [10, 1, 10]}], zonas=[{**GOAL, "posicion": [0, 9, 3]}])
        complaint = self.dedalo("bot", self.package(world, {"bot": ["meta"]}), status=1).stderr
        self.assertRegex(complaint, r'"meta" at \[0.0, 9.0, 3.0\].*the nearest point that it reached was \[')
