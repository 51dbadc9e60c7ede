"""Ariadne's Garden: its hints tell the truth, and a saved game is restored."""

import json

from support import REPOSITORY, ProgramTest

GARDEN = REPOSITORY / "games/jardin"
STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
COURTS = ("setos", "huerto", "alberca", "columnas")

Site = tuple[int, int]


def sites_of(path: str) -> set[Site]:
    """Every junction and corridor of a path, as a column and a row of `filas`."""
    start, moves = path.split(":")
    column, row = (2 * int(part) for part in start.split(","))
    sites = {(column, row)}
    for move in moves:
        for _ in range(2):
            column, row = column + STEPS[move][0], row + STEPS[move][1]
            sites.add((column, row))
    return sites


class Jardin(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.dedalo("new", "game", "--template", "jardin")
        self.script = (self.folder / "game/scripts/juego.js").read_text()
        lines = (GARDEN / "escenas/jardin.json").read_text().splitlines()
        self.scene = json.loads("".join(line for line in lines if not line.strip().startswith("//")))

    def only_answer(self, key: str) -> str:
        (answer,) = self.answers(key)
        return answer

    def answers(self, key: str) -> list[str]:
        return self.dedalo("puzzle", "solve", GARDEN / f"acertijos/{key}.json", "--all").stdout.split()

    def court_solved(self, court: str) -> dict[str, str]:
        return {f"{court}-{number}": self.answers(f"{court}/{number}")[0] for number in range(1, 5)}

    def resume(self, paths: dict[str, str], *words: object) -> dict:
        """Gives the pieces, with the log's account of the tower's panel."""
        self.write("game/scripts/save.js", f"juego.guardado = {json.dumps({'caminos': paths})};")
        report = "juego.despues(0.02, () => console.log(mundo.pieza('torre-1').visible));"
        self.write("game/scripts/juego.js", "import './save.js';" + self.script + report)
        state = self.state("game", "--ticks", 5, *words)
        return {**state["pieces"], "tower is lit": "true" in json.dumps(state["log"])}

    def test_the_stepping_stones_are_the_only_answer_to_the_pools_panel(self) -> None:
        rows = self.scene["mapas"][1]["capas"][0]["filas"]
        stones = {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile in "oSE"}
        self.assertEqual(stones, sites_of(self.only_answer("alberca/4")))

    def test_the_way_through_the_hedges_is_the_only_answer_to_their_panel(self) -> None:
        rows = self.scene["mapas"][0]["capas"][0]["filas"]
        grid = [(x, y) for x in range(11) for y in range(11)]
        walkable = {(x, y) for x, y in grid if rows[35 + (3 * y + 1) // 2][2 + (3 * x + 1) // 2] == ":"}
        answer = sites_of(self.only_answer("setos/4"))
        # Filling in the dead ends leaves the way from the entrance to the exit.
        for _ in grid:
            walkable = {(x, y) for x, y in walkable
                        if (x, y) in ((10, 0), (2, 10)) or sum((x + a, y + b) in walkable for a, b in STEPS.values()) > 1}
        self.assertEqual(walkable, answer)

    def test_a_saved_panel_is_solved_and_its_gate_is_open(self) -> None:
        saved = {"entrada-1": "0,1:URR", "entrada-2": "0,3:UU", "gone": "0,0:R"}
        pieces = self.resume(saved)
        self.assertEqual([pieces[name]["solved"] for name in ("entrada-1", "entrada-2")], [True, False])
        self.assertEqual([pieces[name]["position"][0] for name in ("reja-1", "reja-2")], [3, 0])
        self.assertFalse(self.resume(saved, "--set", "continuar=false")["entrada-1"]["solved"])

    def test_the_tower_needs_every_court(self) -> None:
        courts = {court: self.court_solved(court) for court in COURTS}
        for missing in (*COURTS, None):
            paths = {panel: path for court in COURTS if court != missing for panel, path in courts[court].items()}
            self.assertEqual(self.resume(paths)["tower is lit"], missing is None, missing)

    def test_the_bot_solves_every_panel(self) -> None:
        state = json.loads(self.dedalo("bot", "jardin").stdout)
        self.assertEqual([piece["solved"] for piece in state["pieces"].values() if "puzzle" in piece], [True] * 20)
