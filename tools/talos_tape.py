#!/usr/bin/env python3
"""Writes Talos's winning tape again, after a change to the game or to the simulation. Needs build/dedalo."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
GAME = ROOT / "games/talos"
TAPE = GAME / "victoria.tape"
HEADER = "# Wins Talos alone, with seed 1 on normal. Written by tools/talos_tape.py.\n"
MOST_TICKS = 8 * 60 * 60
# How much the autopilot dislikes changing course. The more, the shorter its tape and the worse it plays.
STUBBORNNESS = range(7, 0, -1)


def play(game: Path, *options: str) -> dict[str, Any]:
    command = [str(ROOT / "build/dedalo"), "run", str(game), "--ticks", str(MOST_TICKS), *options]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def copy_with_autopilot(folder: Path) -> Path:
    game = Path(shutil.copytree(GAME, folder / "talos"))
    shutil.copy(ROOT / "tools/talos_autopilot.js", game / "scripts/autopilot.js")
    heroes = game / "scripts/heroes.js"
    source = heroes.read_text("utf-8").replace("player.controles", "autopilot(player)")
    heroes.write_text("import { autopilot } from './autopilot.js';\n" + source, "utf-8")
    manifest = json.loads((game / "juego.json").read_text("utf-8"))
    manifest["ajustes"]["terquedad"] = 0
    (game / "juego.json").write_text(json.dumps(manifest), "utf-8")
    return game


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        piloted = copy_with_autopilot(Path(folder))
        tape = Path(folder) / "tape"
        for stubbornness in STUBBORNNESS:
            state = play(piloted, "--set", f"terquedad={stubbornness}")
            tape.write_text(HEADER + "".join(f"{line}\n" for line in state["log"]), "utf-8")
            if state["won"] and play(GAME, "--inputs", str(tape))["won"]:
                shutil.copy(tape, TAPE)
                print(f"{TAPE.relative_to(ROOT)} wins at tick {state['tick']}, in {len(state['log'])} lines.")
                return
            print(f"Stubbornness {stubbornness} gave no winning tape: its game ended at tick {state['tick']}.")
    sys.exit("None of the autopilot's games gave a winning tape.")


if __name__ == "__main__":
    main()
