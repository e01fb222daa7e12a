#!/usr/bin/env python3
"""Rewrite src/opening/lines.tsv from the tables of lichess-org/chess-openings.

    crates/chess/scripts/openings.py a.tsv b.tsv ...
"""
import csv
import os
import sys
from pathlib import Path

TARGET = Path(__file__).resolve().parents[1] / "src/opening/lines.tsv"
HEADING = """\
# Opening names and moves from lichess-org/chess-openings (CC0), arranged by scripts/openings.py.
# Columns: how many plies of the line above are kept, the moves that follow them, ECO code, name.
"""


def read(path: str) -> list[tuple[list[str], str, str]]:
    with open(path, encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [([word for word in row["pgn"].split() if not word.endswith(".")], row["eco"], row["name"]) for row in rows]


def main(paths: list[str]) -> None:
    text, above = HEADING, []
    for moves, eco, name in sorted(line for path in paths for line in read(path)):
        kept = len(os.path.commonprefix([above, moves]))
        text += f"{kept}\t{' '.join(moves[kept:])}\t{eco}\t{name}\n"
        above = moves
    TARGET.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
