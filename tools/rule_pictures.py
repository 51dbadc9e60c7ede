#!/usr/bin/python3
"""Draws the pictures of docs/mazer.md: each of the help page's boards, with a right path and a wrong one."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
# From the bottom left corner.
MOVES = {
    "diamond": ("URURDDRUU", "URURR"),
    "star": ("RURUR", "RRUUR"),
    "figure": ("RUURR", "URRUR"),
    "card": ("RUURR", "URRUR"),
    "shape": ("RURUR", "RUURR"),
    "rotatable": ("RURUR", "RRUUR"),
    "number": ("RURUR", "RUURR"),
}
CONTROLS = {"U": "up", "D": "down", "L": "left", "R": "right"}
WINDOW = "384x360"
BOARD = (52, 82, 332, 290)  # within that window


def photograph(rule: str, moves: str) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        tape, shot = Path(folder, "tape"), Path(folder, "shot.png")
        tape.write_text("".join(f"{2 * i} 1 {CONTROLS[move]}\n{2 * i + 1} 1 none\n" for i, move in enumerate(moves)))
        board = ROOT / "assets" / "lessons" / f"{rule}.json"
        command = [ROOT / "build" / "dedalo", "run", board, "--inputs", tape, "--size", WINDOW, "--shot", shot]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return Image.open(shot).convert("RGB").crop(BOARD)


def main() -> None:
    for rule, paths in MOVES.items():
        right, wrong = (photograph(rule, moves) for moves in paths)
        pair = Image.new("RGB", (2 * right.width, right.height))
        pair.paste(right)
        pair.paste(wrong, (right.width, 0))
        pair.save(ROOT / "docs" / "pictures" / f"mazer-{rule}.png", optimize=True)


if __name__ == "__main__":
    main()
