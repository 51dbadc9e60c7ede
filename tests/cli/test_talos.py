"""Talos's rules. In a copy of the game, a few lines of script take the place of the waves."""

from support import ProgramTest

IMPORTS = """
import { spawn } from './automata.js';
import { wound } from './heroes.js';
import { arm } from './weapons.js';
"""
# A beetle that cannot move, five units to the right of a lone player.
TARGET = "spawn('escarabajo', [5, 0, 1]).rapidez = 0;"


def hearts(state: dict) -> list[int]:
    return [item["value"] for item in state["hud"] if item["id"] == "vida"]


def score(state: dict) -> int:
    return state["players"][0]["score"]


class Talos(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.dedalo("new", "game", "--template", "talos")
        self.script = (self.folder / "game/scripts/juego.js").read_text()

    def play(self, setup: str, tape: str, ticks: int, *words: object) -> dict:
        stage = f"juego.despues(0, () => {{ const [medea, atalanta] = juego.jugadores(); {setup} }})"
        self.write("game/scripts/juego.js", IMPORTS + self.script.replace("run(story())", stage))
        return self.state("game", "--ticks", ticks, *words, tape=tape)

    def test_standing_still_and_shooting_loses(self) -> None:
        state = self.state("talos", "--ticks", 10000, tape="0 1 action2")
        self.assertEqual((state["over"], state["won"]), (True, False))

    def test_an_aim_is_obeyed_and_keys_alone_are_helped(self) -> None:
        for held, points in (("action aim=5,1,1", 10), ("action aim=-5,1,1", 0), ("action2 aim=-5,1,1", 10), ("action", 10)):
            with self.subTest(held):
                self.assertEqual(score(self.play(TARGET, f"0 1 {held}", 60)), points)

    def test_every_weapon_kills_and_runs_out(self) -> None:
        for weapon in ("tridente", "rayo", "fuego"):
            with self.subTest(weapon):
                early, late = (self.play(f"{TARGET} arm(medea, '{weapon}');", "0 1 action", ticks) for ticks in (60, 900))
                self.assertEqual(score(early), 10)
                self.assertEqual(["carga" in [item["id"] for item in state["hud"]] for state in (early, late)], [True, False])

    def test_a_dash_passes_through_what_would_wound(self) -> None:
        self.assertEqual(hearts(self.play(TARGET, "0 1 right", 80)), [4])
        self.assertEqual(hearts(self.play(TARGET, "0 1 right\n30 1 right jump\n31 1 right", 80)), [5])

    def test_a_tripod_takes_its_neighbours_along_and_the_fifth_kill_counts_double(self) -> None:
        crowd = "for (const z of [0, 0.6, 1.2, 1.8]) { spawn('escarabajo', [6.5, 0, z]).rapidez = 0; }"
        state = self.play(f"{crowd} spawn('tripode', [5, 0, 1]).rapidez = 0;", "0 1 action\n30 1 none", 90)
        self.assertEqual(score(state), 20 + 3 * 10 + 2 * 10)

    def test_a_partner_who_stands_near_revives_a_fallen_player(self) -> None:
        fall = "medea.datos.hearts = 1; wound(medea, [-1, 0, 5]);"
        for tape, expected in (("0 2 none", [0, 5]), ("0 2 left up\n16 2 none", [2, 5])):
            state = self.play(fall, tape, 180, "--players", 2)
            self.assertEqual((hearts(state), state["over"]), (expected, False))
