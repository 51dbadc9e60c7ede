"""What the templates' scripts do beyond the winning tapes. A few lines added to a copy of one set each case up."""

from support import REPOSITORY, TEMPLATES, ProgramTest


class Scripts(ProgramTest):
    def copy(self, template: str, setup: str) -> str:
        game = f"copy-{len(list(self.folder.iterdir()))}"
        self.dedalo("new", game, "--template", template)
        with (self.folder / game / "scripts/juego.js").open("a") as script:
            script.write(f"juego.despues(0.1, () => {{ const [player] = juego.jugadores(); {setup} }});\n")
        return game

    def respawns(self, state: dict) -> int:
        return sum(event["type"] == "respawn" for event in state["events"])

    def test_four_can_play_each_at_every_difficulty_and_no_enemy_falls(self) -> None:
        for name in TEMPLATES:
            game = self.copy(name, "juego.alCaer((who) => console.log(`${who} fell`));")
            for difficulty in ("facil", "normal", "dificil"):
                state = self.state(game, "--players", 4, "--difficulty", difficulty, "--ticks", 1800)
                self.assertEqual((state["over"], state["log"], self.respawns(state)), (False, [], 0), (name, difficulty))
            self.assertTrue(self.state(name, "--players", 4, "--inputs", REPOSITORY / f"demos/{name}.tape", "--ticks", 9000)["won"])

    def test_an_enemy_hurts_from_the_side_and_not_from_above(self) -> None:
        for name in ("basica", "plataformas-2d", "hibrido"):
            for height, respawns in ((0, 1), (1.6, 0)):
                setup = f"const [x, y, z] = mundo.actores()[0].posicion; player.posicion = [x, y + {height}, z];"
                self.assertEqual(self.respawns(self.state(self.copy(name, setup), "--ticks", 40)), respawns, (name, height))

    def test_the_goal_waits_for_the_coins(self) -> None:
        goals = {"basica": [0, 3, 52.3], "plataformas-2d": [20.5, 10, 0], "cenital": [6.5, 0, 5.5], "hibrido": [50.5, 1.8, -41]}
        for name, goal in goals.items():
            state = self.state(self.copy(name, f"player.posicion = {goal};"), "--ticks", 30)
            self.assertFalse(state["over"])
            self.assertIn("missing", str(state["hud"]))

    def test_hearts_and_time_run_out(self) -> None:
        spiked = self.copy("plataformas-2d", "juego.cada(1, () => (player.posicion = [47, 0, 0]));")
        for game, seconds in ((spiked, 5), ("cenital", 150)):
            state = self.state(game, "--ticks", 20000)
            self.assertEqual((state["over"], state["won"], round(state["tick"] / 60)), (True, False, seconds))

    def test_in_cenital_a_spark_ends_a_ghost_and_no_jump_tops_a_wall(self) -> None:
        setup = "player.posicion = [25, 0, 4.7]; player.rumbo = -90; juego.despues(1, () => console.log(mundo.actores().length));"
        game = self.copy("cenital", setup)
        self.assertEqual([str(self.state(game, "--ticks", 90, tape=tape)["log"]).count("'1'") for tape in (None, "10 1 action")], [0, 1])
        hops = "".join(f"{tick} 1 right down jump\n{tick + 45} 1 right down\n" for tick in range(0, 600, 50))
        self.assertAlmostEqual(max(state["players"][0]["position"][1] for state in self.states("cenital", "--every", 1, tape=hops)), 1.5, delta=0.01)
