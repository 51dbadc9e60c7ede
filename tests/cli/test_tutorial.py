"""Follows docs/tutorial.md in an empty folder, with the page's own commands and code."""

import json
import re
import shlex

from support import REPOSITORY, ProgramTest

PAGE = (REPOSITORY / "docs/tutorial.md").read_text()
STEPS = re.findall(r"^## \d+\. (?s:.*?)(?=^## )", PAGE, re.M)
# A block of code, and the paragraph before it.
BLOCK = re.compile(r"((?:.+\n)*)\n```(\w+)\n((?s:.*?))^```\n", re.M)
GAME = "lava-run"
SCRIPT = f"{GAME}/scripts/juego.js"
WALK_RIGHT = "0 1 right"


def hud_of(state):
    return {item["id"]: item.get("text", item.get("value")) for item in state["hud"]}


class Tutorial(ProgramTest):
    def follow(self, steps):
        """Returns what the commands printed."""
        printed = []
        for step in STEPS[:steps]:
            blocks = BLOCK.findall(step)
            self.assertEqual(2 * len(blocks), step.count("```"))
            for paragraph, language, code in blocks:
                if language == "sh":
                    printed += [self.command(line) for line in code.splitlines()]
                    continue
                verb, name = re.search(r"(Replace|Add to|Save as) `([^`]+)`", " ".join(paragraph.split())).groups()
                self.assertEqual((self.folder / name).exists(), verb != "Save as", name)
                self.write(name, ((self.folder / name).read_text() if verb == "Add to" else "") + code)
        self.assertEqual(self.dedalo("check", "--json", GAME).stdout, "[]\n")
        return printed

    def command(self, line):
        program, *words = shlex.split(line)
        self.assertEqual(program, "dedalo")
        # There is no window here.
        if words[0] == "play":
            words[0] = "run"
        elif words[0] == "replay" and "--verify" not in words:
            words.append("--verify")
        return self.dedalo(*words).stdout

    def test_1_the_template_plays(self):
        self.assertEqual(json.loads(self.follow(1)[-1])["tick"], 600)

    def test_2_the_level_greets_and_does_nothing_else(self):
        self.follow(2)
        self.assertEqual(hud_of(self.state(GAME, "--ticks", 1)), {None: "Collect the coins to open the door"})
        player = self.state(GAME, tape=WALK_RIGHT)["players"][0]
        self.assertEqual((round(player["position"][0]), player["score"]), (27, 0))

    def test_3_coins_are_counted_and_the_typo_is_explained(self):
        self.follow(3)
        state = self.state(GAME, tape=WALK_RIGHT)
        self.assertEqual((hud_of(state)["coins"], state["players"][0]["score"]), ("Coins left: 3", 20))
        self.write(SCRIPT, (self.folder / SCRIPT).read_text().replace("eliminar", "elimnar"))
        fault = self.dedalo("run", GAME, "--inputs", "inputs.tape", status=1).stderr
        self.assertRegex(fault, r'juego\.js:\d+.*did you mean "eliminar"\?')

    def test_4_the_lava_takes_three_lives(self):
        self.follow(4)
        state = self.state(GAME, tape=WALK_RIGHT)
        self.assertEqual((state["won"], state["message"], hud_of(state)["lives"]), (False, "No lives left", 0))
        self.assertEqual([event["type"] for event in state["events"]].count("respawn"), 2)

    def test_5_the_guard_patrols_and_hurts(self):
        self.follow(5)
        places = [state["actors"]["guard"]["position"][0] for state in self.states(GAME, "--every", 5)]
        self.assertEqual((round(min(places)), round(max(places))), (21, 26))
        state = self.state(GAME, "--ticks", 240, tape="0 1 right\n55 1 right jump\n85 1 right")
        self.assertEqual([event["id"] for event in state["events"] if event["id"]], ["guard", "start"])
        self.assertAlmostEqual(hud_of(state)["lives"], 2 / 3, places=3)

    def test_6_the_clock_runs_out(self):
        self.follow(6)
        state = self.state(GAME, "--ticks", 9000)
        self.assertEqual((state["tick"], state["message"], hud_of(state)["clock"]), (1800, "Out of time", 0))

    def test_7_the_tape_wins_with_a_stomp_and_its_replay_verifies(self):
        self.assertEqual(len(STEPS), 7)
        run, verified = map(json.loads, self.follow(7)[-3:-1])
        self.assertEqual((run["won"], run["message"], run["actors"], hud_of(run)["lives"]), (True, "Safe from the lava", {}, 1))
        self.assertEqual(verified["hash"], run["hash"])
