"""Qix from the command line: the cases in qix_cases, events, settings, bots and recordings."""

import json

from support import REPOSITORY, ProgramTest

# NAME.tape says what it shows. NAME.json has the arguments, and the part of the last state that is expected.
CASES = REPOSITORY / "tests/games/qix_cases"


def part_of(state, expected):
    if isinstance(expected, dict):
        return {key: part_of(state[key], value) for key, value in expected.items()}
    if isinstance(expected, list) and len(state) == len(expected):
        return [part_of(*pair) for pair in zip(state, expected)]
    return state


class Qix(ProgramTest):
    def case(self, name):
        case = json.loads((CASES / f"{name}.json").read_text())
        return self.state("qix", *case["args"], "--inputs", CASES / f"{name}.tape"), case["expect"]

    def test_every_case_ends_in_its_state(self):
        names = sorted(tape.stem for tape in CASES.glob("*.tape"))
        self.assertEqual(len(names), 20)
        for name in names:
            with self.subTest(name):
                state, expected = self.case(name)
                self.assertEqual(part_of(state, expected), expected)

    def test_events_say_who_went_out_how_and_by_whom(self):
        cases = {"self": [(1, "self", [1])], "cut": [(1, "cut", [3])], "filled": [(2, "filled", [1])],
                 "mutual-cut": [(1, "cut", [2]), (2, "cut", [1])]}
        for name, expected in cases.items():
            with self.subTest(name):
                events = self.case(name)[0]["events"]
                self.assertEqual([(e["seat"], e["how"], e["by"]) for e in events if e["type"] == "out"], expected)

    def test_events_count_each_fill(self):
        self.assertEqual(self.case("tie")[0]["events"],
                         [{"tick": 7, "type": "fill", "seat": 1, "position": [8, 4], "cells": 32, "neutral": 0}])
        self.assertEqual([(e["cells"], e["neutral"]) for e in self.case("neutral-cells")[0]["events"][-2:]], [(0, 25)] * 2)

    def test_the_state_says_why_the_round_ended(self):
        for name, ending in {"tie": None, "filled": "survivor", "mutual-cut": "nobody-left", "out-player-wins": "time-up"}.items():
            self.assertEqual(self.case(name)[0]["ending"], ending)

    def test_wrong_options_name_what_is_allowed(self):
        even = "an even number from 8 to 512"
        cases = {"--set lado=9": even, "--set lado=6": even, "--set lado=514": even, "--set lado=1e99": even, "--set lado=8.5": even,
                 "--set ticksPorPaso=0": "from 1 to 30", "--set duracion=3601": "from 1 to 3600", "--set lados=8": '"lado"',
                 "--players 1": "from 2 to 4", "--players 5": "from 2 to 4", "--players 8": "from 2 to 4",
                 "--scene a": "no scenes", "--view cenital": "one view"}
        for words, cause in cases.items():
            with self.subTest(words):
                self.assertIn(cause, self.dedalo("run", "qix", *words.split(), status=2).stderr)

    def test_a_wrong_side_in_the_manifest_has_its_place(self):
        for side in (97, 600):
            self.write("mine/juego.json", '{"formato": 1, "id": "mine", "reglas": "qix",\n"ajustes": {"lado": %d}}' % side)
            self.assertRegex(self.dedalo("check", "mine", status=1).stderr, r"juego.json:2:21: error: .* even number from 8 to 512")

    def test_the_strongest_bot_wins_and_its_recording_verifies(self):
        for players in (2, 3, 4):
            played = self.dedalo("bot", "qix", "--players", players, "--record", "a.replay").stdout
            self.assertEqual(json.loads(played)["winners"], [1])
            self.assertEqual(self.dedalo("replay", "a.replay", "--verify").stdout, played)

    def test_each_seed_gives_its_own_game(self):
        fields = [self.state("qix", "--bots", 2, "--seed", seed, "--ticks", 900)["field"] for seed in (1, 2, 3, 4, 1)]
        self.assertEqual(len(set(map(tuple, fields))), 4)
        self.assertEqual(fields[0], fields[-1])
