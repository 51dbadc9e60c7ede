"""Laberinto from the command line: the bot, settings, lone mazes and recordings."""

import json

from support import REPOSITORY, ProgramTest

CLASICO = (REPOSITORY / "games/laberinto/laberintos/clasico.txt").read_text()


class Laberinto(ProgramTest):
    def test_the_bots_game_is_won_verifies_and_leaves_no_save(self):
        for mode in ("clasico", "arcade"):
            played = self.dedalo("bot", "laberinto", "--set", f"modo={mode}", "--record", "a.replay", XDG_DATA_HOME=str(self.folder / "data")).stdout
            state = json.loads(played)
            self.assertEqual((state["won"], state["dots"], state["level"]), (True, 0, 1))
            self.assertEqual(self.dedalo("replay", "a.replay", "--verify").stdout, played)
        self.assertFalse((self.folder / "data").exists())

    def test_a_bot_that_does_not_win_exits_1_with_its_last_state(self):
        done = self.dedalo("bot", "laberinto", "--ticks", 100, status=1)
        self.assertEqual(json.loads(done.stdout)["tick"], 100)
        self.assertIn("had not won", done.stderr)
        self.assertIn("lost", self.dedalo("bot", self.write("trap.txt", "######\n#PR..#\n######"), status=1).stderr)

    def test_a_wrong_setting_names_what_is_allowed(self):
        cases = {"velocidadJugador=31": "from 0.1 to 30", "velocidadJugador=7,5": "from 0.1 to 30", "modo=3": "clasico or arcade",
                 "modo=arcada": '"arcade"', "vida=2": 'did you mean "vidas"', "vidas=1.5": "whole number", "color=red": "duracionPoder"}
        for setting, cause in cases.items():
            with self.subTest(setting):
                self.assertIn(cause, self.dedalo("run", "laberinto", "--set", setting, status=2).stderr)
        self.dedalo("new", "mine", "--template", "laberinto")
        self.write("mine/juego.json", '{"formato": 1, "id": "mine", "reglas": "laberinto",\n"ajustes": {"velocidadJugador": 0}}')
        self.assertRegex(self.dedalo("check", "mine", status=1).stderr, r"juego.json:2:33: error: .* from 0.1 to 30")

    def test_a_lone_maze_plays_like_the_bundled_one_however_it_was_saved(self):
        untidy = "\ufeff\r\n" + CLASICO.replace("\n", "  \r\n") + "\r\n\r\n"
        options = ("--bots", 1, "--set", "Vidas=5", "--ticks", 900)
        expected = self.state("laberinto", *options)
        state = self.state(self.write("my maze.txt", untidy), *options, "--record", "a.replay")
        self.assertEqual((state["hash"], state["chasers"]), (expected["hash"], expected["chasers"]))
        self.assertEqual(json.loads(self.dedalo("replay", "a.replay", "--verify").stdout)["hash"], state["hash"])

    def test_the_view_changes_nothing_in_the_game(self):
        hashes = {self.state("laberinto", "--view", view, tape="0 1 left\n90 1 up")["hash"] for view in ("plano", "cenital", "isometrica", "primera")}
        self.assertEqual(len(hashes), 1)
