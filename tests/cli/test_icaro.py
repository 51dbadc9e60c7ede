"""Ícaro's rules. Players are put in place by a few lines added to a copy of its script, and then play by a tape."""

from support import ProgramTest

# For each golden feather: its level, a place on the main route, and the keys that lead from there to it.
GOLDEN = (
    ("terrazas", (52, 11), "2 right;32 right jump;68 jump;80 right jump;116 jump;120 right jump"),
    ("terrazas", (72, 3), "2 right;70 right jump"),
    ("terrazas", (146, 10), "2 right jump;32 jump;42 right jump;87 jump;100 right jump;143 jump;156 right jump"),
    ("cuevas", (47, 4), "2 left;52 left jump"),
    ("cuevas", (85.5, 11), "2 left;3 left jump;43 jump;45 left jump;80 jump;100 left jump"),
    ("cuevas", (104.5, 5), "2 right;8 jump;28 right jump;50 jump;66 right jump;86 jump"),
    ("torres", (34, 9), "2 right;7 right jump;29 right;31 right jump;81 jump;91 right jump"),
    ("torres", (58.9, 9), "2 right jump;16 right"),
    ("torres", (96.5, 23), "62 jump;79 none;81 jump;165 right jump"),
)


class Icaro(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.dedalo("new", "game", "--template", "icaro")
        self.script = (self.folder / "game/scripts/juego.js").read_text()

    def play(self, level: str, place: tuple[float, float], keys: str, ticks: int, *words: object, more: str = "") -> list[dict]:
        """Gives the state after each tick."""
        start = f"juego.despues(0.02, () => (juego.jugadores()[0].posicion = {[*place, 0]}));"
        self.write("game/scripts/juego.js", self.script + start + more)
        tape = "\n".join(line.replace(" ", " 1 ", 1) for line in keys.split(";"))
        return self.states("game", "--scene", level, "--ticks", ticks, "--every", 1, *words, tape=tape)

    def test_each_golden_feather_can_be_reached(self) -> None:
        for level, place, keys in GOLDEN:
            with self.subTest(level=level, place=place):
                self.assertEqual(len(events(self.play(level, place, keys, 300), "touch", "dorada")), 1)

    def test_holding_jump_or_pressing_it_just_after_a_stomp_bounces_higher(self) -> None:
        def rise(keys: str) -> float:
            states = self.play("terrazas", (56.5, 13), keys, 60)
            stomp = events(states, "touch", "volador")[0]["tick"]
            self.assertGreaterEqual(states[-1]["players"][0]["score"], 50)
            return max(heights(states[stomp:])) - heights(states)[stomp]

        self.assertAlmostEqual(rise("0 none"), 2.1, delta=0.2)
        self.assertAlmostEqual(rise("5 jump"), 4.5, delta=0.2)
        self.assertGreater(rise("22 jump"), 4.5)

    def test_the_last_heart_sends_a_player_back_and_easy_has_more(self) -> None:
        harass = "import { hurt } from './heroe.js'; juego.cada(0.1, () => hurt(juego.jugadores()[0], [0, 0, 0]));"
        for difficulty, faints in (("facil", 0), ("normal", 1)):
            states = self.play("terrazas", (1, 3), "0 left", 300, "--difficulty", difficulty, more=harass)
            self.assertEqual(len(events(states, "respawn")), faints)

    def test_a_block_gives_its_feathers_once(self) -> None:
        states = self.play("terrazas", (16.5, 3), "5 jump;30 none;45 jump", 75)
        self.assertEqual(len(events(states, "touch", "bloque")), 2)
        self.assertEqual(states[-1]["players"][0]["score"], 30)

    def test_a_slab_crumbles_and_comes_back(self) -> None:
        again = "juego.despues(4, () => (juego.jugadores()[0].posicion = [118.5, 5, 0]));"
        states = self.play("terrazas", (118.5, 5), "0 none", 265, more=again)
        self.assertEqual([event["cause"] for event in events(states, "respawn")], ["fall"])
        self.assertEqual([heights(states)[tick] for tick in (30, 260)], [5, 5])

    def test_wings_flap_once_and_glide_only_in_the_towers(self) -> None:
        keys = "5 jump;26 none;28 jump;48 none;50 jump"
        self.assertAlmostEqual(max(heights(self.play("terrazas", (4, 3), keys, 45))), 3 + 2.65, delta=0.05)
        states = self.play("torres", (4, 6), keys, 100)
        self.assertAlmostEqual(max(heights(states)), 6 + 4.7, delta=0.2)
        self.assertEqual(states[-1]["players"][0]["velocity"][1], -2)

    def test_the_minotaur_waits_again_after_a_fall_and_ends_in_the_lava(self) -> None:
        fell = self.play("cuevas", (115.5, 6), "2 right;160 none", 240)
        self.assertEqual(len(events(fell, "respawn")), 1)
        self.assertGreater(max(state["pieces"]["minotauro"]["position"][0] for state in fell), 120)
        self.assertEqual(fell[-1]["pieces"]["minotauro"], fell[0]["pieces"]["minotauro"])
        escape = "juego.despues(1, () => (juego.jugadores()[0].posicion = [178, 6, 0]));"
        self.assertNotIn("minotauro", self.play("cuevas", (123, 6), "0 none", 500, more=escape)[-1]["pieces"])

    def test_either_player_bounces_on_the_other(self) -> None:
        for seat in (0, 1):
            drop = f"juego.despues(0.1, () => (juego.jugadores()[{seat}].posicion = [4.5, 6, 0]));"
            players = self.play("terrazas", (4.5, 3), "0 none", 45, "--players", 2, more=drop)[-1]["players"]
            self.assertGreater(players[seat]["position"][1], 6.5)
            self.assertEqual(players[1 - seat]["position"][1], 3)

    def test_two_who_finish_together_get_the_time_bonus_once(self) -> None:
        both = "juego.despues(1, () => juego.jugadores().forEach((player) => (player.posicion = [171, 4, 0])));"
        last = self.play("terrazas", (2, 3), "0 none", 240, "--players", 2, more=both)[-1]
        self.assertEqual((last["scene"], [player["score"] for player in last["players"]]), ("cuevas", [1190, 1190]))

    def test_suns_bring_the_eagle_down_and_the_wind_then_wins_the_game_for_two(self) -> None:
        grab = "juego.cada(1, () => mundo.piezas('#sol').forEach((sun) => (juego.jugadores()[0].posicion = sun.posicion)));"
        last = self.play("torres", (130, 33), "0 none", 1200, "--players", 2, more=grab)[-1]
        self.assertTrue(last["won"])
        self.assertNotIn("aguila", last["pieces"])


def events(states: list[dict], kind: str, tag: str = "") -> list[dict]:
    return [event for state in states for event in state["events"] if event["type"] == kind and tag in event.get("tags", []) + [""]]


def heights(states: list[dict]) -> list[float]:
    return [state["players"][0]["position"][1] for state in states]
