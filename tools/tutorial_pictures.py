#!/usr/bin/env python3
"""Draws the pictures of docs/tutorial.md, by following it as its test does."""

import sys
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[1]
sys.dont_write_bytecode = True
sys.path.insert(0, str(REPOSITORY / "tests/cli"))

from test_tutorial import GAME, Tutorial


def draw(name: str, steps: int, *options: str) -> None:
    reader = Tutorial()
    reader.setUp()
    reader.follow(steps)
    picture = REPOSITORY / f"docs/pictures/tutorial-{name}.png"
    reader.dedalo("run", GAME, *options, "--lang", "en", "--size", "832x468", "--shot", picture)
    reader.doCleanups()


draw("level", 2, "--ticks", "40")
draw("game", 7, "--inputs", "win.tape", "--ticks", "140")
