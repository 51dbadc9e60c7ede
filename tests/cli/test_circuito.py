"""The race's rules. Players are put in place by a few lines added to a copy of its script."""

import json

from support import ProgramTest

START = 240  # the tick on which the countdown ends
CORRIDOR, FINISH = [0, 4, 77], [0, 10.4, 131]


class Circuito(ProgramTest):
    def race(self, *moves: tuple[float, int, list[float]], before: str = "") -> str:
        """Each move is the seconds since the start, a seat, and where it is put."""
        game = f"race-{len(list(self.folder.iterdir()))}"
        self.dedalo("new", game, "--template", "circuito")
        with (self.folder / game / "scripts/juego.js").open("a") as script:
            script.write(before)
            for seconds, seat, place in moves:
                player = f"juego.jugadores().find((player) => player.asiento === {seat})"
                script.write(f"juego.despues({START / 60 + seconds}, () => ({player}.posicion = {place}));\n")
        return game

    def test_nobody_moves_before_the_start_and_eight_have_a_lane_each(self) -> None:
        tape = "".join(f"0 {seat} up\n" for seat in range(1, 9))
        waiting, running = (self.state("circuito", "--players", 8, "--ticks", ticks, tape=tape)["players"] for ticks in (START, START + 30))
        self.assertEqual({player["position"][2] for player in waiting}, {-3})
        self.assertEqual(len({player["position"][0] for player in waiting}), 8)
        (reached,) = {player["position"][2] for player in running}
        self.assertGreater(reached, -1)

    def test_only_moving_on_red_sends_a_runner_back(self) -> None:
        game = self.race((0.1, 1, [0, 4, 71]), (0.2, 1, CORRIDOR))
        for walks_at, is_caught in ((0.5, False), (1.3, False), (2.2, True)):
            tick = START + round(60 * walks_at)
            state = self.state(game, "--ticks", START + 200, tape=f"{tick} 1 up\n{tick + 10} 1 none")
            self.assertEqual([event["id"] for event in state["events"] if event["type"] == "respawn"], ["control-3"] * is_caught)

    def test_a_jump_may_end_on_red_but_not_begin(self) -> None:
        game = self.race((0.2, 1, CORRIDOR))
        for jumps_at, respawns in ((1.6, 0), (2, 1)):
            tick = START + round(60 * jumps_at)
            state = self.state(game, "--ticks", START + 200, tape=f"{tick} 1 jump\n{tick + 20} 1 up jump\n{tick + 40} 1 none")
            self.assertEqual(sum(event["type"] == "respawn" for event in state["events"]), respawns)

    def test_an_earlier_checkpoint_does_not_undo_a_later_one(self) -> None:
        game = self.race((1, 1, [0, 4, 51]), (2, 1, [0, 0, 27.5]))
        self.assertEqual(self.state(game)["players"][0]["spawn"], "control-2")

    def test_the_others_have_thirty_seconds_and_whoever_is_late_is_unranked(self) -> None:
        state = self.state(self.race((2, 2, FINISH), (20, 1, FINISH)), "--players", 3, "--ticks", 9000)
        self.assertTrue(state["won"])
        self.assertAlmostEqual(state["tick"], START + 32 * 60, delta=3)
        self.assertEqual([player["score"] and round(player["score"]) for player in state["players"]], [20, 2, None])

    def test_it_ends_when_the_last_runner_finishes_or_leaves(self) -> None:
        for moves, tape in (([(4, 2, FINISH)], None), ([], f"{START + 240} 2 leave")):
            state = self.state(self.race((2, 1, FINISH), *moves), "--players", 2, "--ticks", 9000, tape=tape)
            self.assertTrue(state["won"])
            self.assertLess(state["tick"], START + 6 * 60)

    def test_a_split_is_compared_with_the_record(self) -> None:
        game = self.race((3, 1, [0, 0, 27.5]), before="juego.guardado = { records: { normal: [10, 20, 30, 40, 50] } };\n")
        self.assertRegex(str(self.state(game, "--ticks", START + 200)["hud"]), r"0:03\.0\d +-(6\.9\d|7\.00)")

    def test_a_tile_gives_way_and_comes_back(self) -> None:
        game = self.race((0.1, 1, [0, 4, 108]), (0.2, 1, [-7, 4, 108]), (4, 1, [-7, 4, 108]))
        state = self.state(game, "--ticks", START + 270)
        self.assertEqual([event["cause"] for event in state["events"] if event["type"] == "respawn"], ["fall"])
        self.assertEqual(state["players"][0]["position"], [-7, 4, 108])

    def test_a_bot_goes_on_to_the_finish_after_a_rival_has_reached_it(self) -> None:
        places = ([0, 0, 27.5], [0, 4, 51], [0, 4, 71], [0, 4, 108], FINISH)
        moves = [(0.1 * (i + 1), seat, place) for i, place in enumerate(places) for seat in (1, 2)]
        game = self.race(*moves[:-1], (1, 2, [0, 10.4, 121]))
        state = self.state(game, "--players", 2, "--bots", 1, "--ticks", START + 900)
        self.assertTrue(state["won"])
        self.assertIsNotNone(state["players"][1]["score"])

    def test_the_bot_wins_at_each_difficulty_and_is_never_caught_on_red(self) -> None:
        for difficulty in ("facil", "normal", "dificil"):
            state = json.loads(self.dedalo("bot", "circuito", "--difficulty", difficulty, "--record", "won.replay").stdout)
            self.dedalo("replay", "won.replay", "--verify")
            self.assertLess(state["players"][0]["score"], 120)
            self.assertNotIn("script", [event.get("cause") for event in state["events"]])
