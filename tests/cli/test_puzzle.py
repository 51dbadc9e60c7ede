"""`dedalo puzzle`, and Mazer through `run`, `bot` and `check`."""

import json
import os
import pty
import subprocess

from support import DEDALO, REPOSITORY, ProgramTest, environment

CASES = REPOSITORY / "tests/puzzle/cases"
EXAMPLE = CASES / "rules/example.json"
UNSOLVABLE = CASES / "rules/closed-corridors.json"
SAMPLE = REPOSITORY / "tests/samples/puzzle-1.json"
RECIPE = ("puzzle", "generate", "--size", "4x4", "--elements", "star,diamond", "--seed", 3)


def cases():
    return [(CASES / f"rules/{name}.json", case) for name, case in json.loads((CASES / "rules.json").read_text()).items()]


def empty(side):
    line = "+-" * side + "+"
    rows = [line[:-1] + "E", *["|." * side + "|", line] * side]
    return {"formato": 1, "filas": [*rows[:-1], "S" + line[1:]]}


def offences(verdict):
    return sorted((item["rule"], item["at"]) for item in verdict["broken"])


class Commands(ProgramTest):
    def verify(self, file, path, solved=True):
        verdict = json.loads(self.dedalo("puzzle", "verify", file, path, status=int(not solved)).stdout)
        self.assertEqual(verdict["solved"], solved)
        return verdict

    def test_verify_gives_every_case_its_verdict(self):
        for file, case in cases():
            for path, expected in case["verify"].items():
                self.assertEqual(offences(self.verify(file, path, expected["solved"])), offences(expected), (file.name, path))

    def test_count_and_solve_give_every_case_its_solutions(self):
        for file, case in cases():
            status = int(case["count"] == 0)
            self.assertEqual(self.dedalo("puzzle", "count", file).stdout, f"{case['count']}\n", file.name)
            paths = self.dedalo("puzzle", "solve", file, "--all", status=status).stdout.splitlines()
            self.assertEqual((len(paths), len(set(paths))), (case["count"], case["count"]), file.name)
            one = self.dedalo("puzzle", "solve", file, status=status).stdout.splitlines()
            self.assertEqual([path in paths for path in one], [True] * (1 - status))
            for path in paths:
                self.verify(file, path)

    def test_the_sample_keeps_its_solutions(self):
        self.assertEqual(sorted(self.dedalo("puzzle", "solve", SAMPLE, "--all").stdout.split()), ["0,2:URDRUURDDDRRUU", "2,3:LLUURDRUURDDDRRUU"])

    def test_running_out_of_time_gives_no_answer(self):
        large = self.write("large.json", empty(10))
        done = self.dedalo("puzzle", "count", large, "--timeout", "0.001", status=1)
        self.assertEqual(done.stdout, "")
        self.assertRegex(done.stderr, r"\Adedalo: time ran out.*\n\Z")
        done = self.dedalo("puzzle", "solve", self.write("six.json", empty(6)), "--all", "--timeout", "0.2", status=1)
        self.assertIn("time ran out", done.stderr)
        for path in done.stdout.splitlines()[-1:]:
            self.verify("six.json", path)
        done = self.dedalo(*RECIPE, "--size", "10x10", "--unique", "--timeout", "0.0001", status=1)
        self.assertEqual(done.stdout, "")

    def test_progress_is_shown_only_on_a_terminal(self):
        words = [DEDALO, "puzzle", "solve", self.write("large.json", empty(8)), "--all", "--timeout", "0.6"]
        reader, terminal = pty.openpty()
        subprocess.run(words, stdout=subprocess.DEVNULL, stderr=terminal, env=environment(), check=False)
        self.assertRegex(os.read(reader, 4096), rb"solving: 0\.\d s")
        os.close(reader)
        os.close(terminal)
        piped = subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=environment(), check=False)
        self.assertNotIn(b"solving:", piped.stderr)

    def test_rate_prints_a_level_unless_there_is_no_solution(self):
        self.write("one.json", json.dumps(empty(1)))
        self.assertEqual(json.loads(self.dedalo("puzzle", "rate", "one.json").stdout), {"level": 4, "moves": 2})
        self.assertIn("no solution", self.dedalo("puzzle", "rate", UNSOLVABLE, status=1).stderr)

    def test_a_request_that_cannot_be_met_prints_only_the_cause(self):
        requests = {
            "--size 2x2 --elements star,figure,card": "need at least 6 cells",
            "--size 2x2 --elements star,card --unique": "found no such puzzle",
            "--size 10x10 --elements shape --unique --timeout 0.001": "time ran out",
        }
        for options, says in requests.items():
            done = self.dedalo("puzzle", "generate", "--seed", 1, *options.split(), status=1)
            self.assertIn(says, done.stderr)
            self.assertEqual(done.stdout, "")

    def test_a_generated_puzzle_is_valid_repeatable_and_unique_if_asked(self):
        text = self.dedalo(*RECIPE, "--unique").stdout
        self.assertEqual(self.dedalo(*RECIPE, "--unique", "--elements", "Diamond, star").stdout, text)
        self.assertEqual(self.dedalo("check", self.write("made.json", text)).stderr, "")
        self.assertEqual(self.dedalo("puzzle", "count", "made.json").stdout, "1\n")
        done = self.dedalo(*RECIPE, "--size", "1x1", "--elements", "star,card,number,shape", status=1)
        self.assertEqual((done.stdout, done.stderr[:8]), ("", "dedalo: "))

    def test_wrong_usage_is_named(self):
        for words, says in {
            ("puzzle",): "verify, solve, count, rate or generate", ("puzzle", "slove"): 'did you mean "solve"',
            ("puzzle", "count"): "needs FILE", ("puzzle", "verify", EXAMPLE): "needs FILE PATH",
            ("puzzle", "verify", EXAMPLE, "0,2:R", "R"): "one too many", ("puzzle", "verify", EXAMPLE, "RUURR"): "COLUMN,ROW:MOVES",
            ("puzzle", "count", EXAMPLE, "--all"): "unknown option", ("puzzle", "count", EXAMPLE, "--timeout", "soon"): "seconds",
            ("puzzle", "solve", EXAMPLE, "--timeout", "-1"): "seconds", ("puzzle", "solve", EXAMPLE, "--timeout", "nan"): "seconds",
            RECIPE[:-2]: "needs --seed", (*RECIPE, "--size", "4"): "WIDTHxHEIGHT", (*RECIPE, "--size", "11x3"): "1 to 10",
            (*RECIPE, "--elements", "stars"): 'did you mean "star"', (*RECIPE, "--difficulty", "hard"): "dificil",
        }.items():
            self.assertIn(says, self.dedalo(*words, status=2).stderr)

    def test_each_action_has_help_with_an_example(self):
        for action in ((), ("verify",), ("solve",), ("count",), ("rate",), ("generate",)):
            self.assertIn(" ".join(("Example:\n  dedalo puzzle", *action)), self.dedalo("puzzle", *action, "--help").stdout)

    def test_a_faulty_file_gets_the_same_report_everywhere(self):
        self.write("bad.json", {"formato": 1, "filas": ["S-+-", "|q|"]})
        report = self.dedalo("check", "bad.json", status=1).stderr
        self.assertIn("bad.json:5:5: error:", report)
        for words in (("puzzle", "count"), ("puzzle", "solve"), ("run",), ("bot",)):
            self.assertEqual(self.dedalo(*words, "bad.json", status=1).stderr, report)
        self.assertIn("No such file", self.dedalo("puzzle", "count", "none.json", status=1).stderr)


class Playing(ProgramTest):
    def mazer(self, **manifest):
        self.write("game/juego.json", {"formato": 1, "id": "game", "reglas": "mazer", **manifest})
        self.write("game/acertijos/a/01.json", EXAMPLE.read_text())
        self.write("game/acertijos/b/deep/02.json", empty(1))
        return "game"

    def test_a_tape_draws_each_legal_case(self):
        steps = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
        for file, case in cases():
            for path, expected in case["verify"].items():
                if any(rule == "path" for rule, _ in offences(expected)):
                    continue
                start, moves = path.split(":")
                points = [tuple(map(int, start.split(",")))]
                for move in moves:
                    points.append((points[-1][0] + steps[move][0], points[-1][1] + steps[move][1]))
                tape = "".join(f"{tick} 1 point={column},{row}\n" for tick, (column, row) in enumerate(points))
                state = self.state(file, tape=tape + "99 1 none")
                self.assertEqual((state["puzzle"], state["path"], offences(state)), (file.stem, path, offences(expected)))
                self.assertEqual((state["won"], state["over"]), (expected["solved"],) * 2)

    def test_the_puzzle_is_chosen_by_the_manifest_an_option_or_its_file(self):
        first = self.state(self.mazer(), "--ticks", 0)
        self.assertEqual((first["puzzle"], first["path"], first["broken"]), ("a/01", None, []))
        self.assertEqual(self.state("game", "--scene", "b/deep/02")["puzzle"], "b/deep/02")
        self.assertIn('did you mean "a/01"', self.dedalo("run", "game", "--scene", "a/1", status=2).stderr)
        self.assertEqual(self.state("game/acertijos/b/deep/02.json")["puzzle"], "b/deep/02")
        inside = self.dedalo("run", "02.json", cwd=self.folder / "game/acertijos/b/deep")
        self.assertEqual(json.loads(inside.stdout)["puzzle"], "b/deep/02")
        self.assertEqual(self.state(self.mazer(escenaInicial="b/deep/02"))["puzzle"], "b/deep/02")

    def test_the_solver_reads_only_its_own_file(self):
        self.write(self.mazer() + "/acertijos/faulty.json", "{")
        self.assertEqual(self.dedalo("puzzle", "count", "game/acertijos/a/01.json").stdout, "13\n")

    def test_a_puzzle_given_as_a_setting_is_checked_played_and_recorded(self):
        played = self.dedalo("bot", self.mazer(), "--set", "acertijo=" + SAMPLE.read_text(), "--record", "a.replay").stdout
        self.assertIsNone(json.loads(played)["puzzle"])
        self.dedalo("puzzle", "verify", SAMPLE, json.loads(played)["path"])
        self.assertEqual(self.dedalo("replay", "a.replay", "--verify").stdout, played)
        for text, says in {'{"formato": 1, "filas": ["S-+"]}': "no goal", "{": "line 1, column 2", "null": "an object"}.items():
            self.assertIn(says, self.dedalo("run", "game", "--set", "acertijo=" + text, status=2).stderr)
        self.assertIn("only for --set", self.dedalo("check", self.mazer(ajustes={"acertijo": empty(1)}), status=1).stderr)

    def test_the_bot_gives_up_at_once_if_there_is_no_solution(self):
        done = self.dedalo("bot", UNSOLVABLE, status=1)
        self.assertIn("no solution", done.stderr)
        self.assertLess(json.loads(done.stdout)["tick"], 10)
