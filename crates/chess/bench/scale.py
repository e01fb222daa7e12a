#!/usr/bin/env python3
"""Show how the time and memory of `hakem chess review --evals file` grow with the file.

    crates/chess/bench/scale.py target/release/hakem [GAMES...]

Every review is printed as JSON and stored, which takes under 10 kB of disk for each game.
Peak memory comes from wait4, so on Windows only the times are shown.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def write_games(path: Path, count: int) -> None:
    """The games of games.pgn in turn, each with players and wandering evaluations of its own."""
    blocks = Path(__file__).with_name("games.pgn").read_text(encoding="utf-8").split("\n\n")
    games = [re.findall(r"[A-Za-z]\S+", moves) for moves in blocks[1::2]]
    chance = random.Random(1)
    with path.open("w", encoding="utf-8") as out:
        for number in range(count):
            out.write(f'[White "Player {number}"]\n[Black "Ali"]\n[Date "2024.01.01"]\n\n')
            score = 0.0
            for move in games[number % len(games)]:
                score += chance.gauss(0, 0.4)
                out.write(f"{move} {{ [%eval {score:.2f}] }} ")
            out.write("*\n\n")


def measure(hakem: str, data: str, *args: str) -> str:
    started = time.perf_counter()
    environment = {**os.environ, "HAKEM_DATA_DIR": data}
    process = subprocess.Popen([hakem, "chess", *args], env=environment, stdout=subprocess.DEVNULL)
    if hasattr(os, "wait4"):
        _, status, usage = os.wait4(process.pid, 0)
        memory = f", {usage.ru_maxrss / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB"
    else:
        status, memory = process.wait(), ""
    assert status == 0, f"hakem chess {args[0]} failed"
    return f"{time.perf_counter() - started:.2f} s{memory}"


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    hakem, *counts = sys.argv[1:]
    for count in map(int, counts or [1_000, 10_000, 100_000]):
        with tempfile.TemporaryDirectory() as data:
            games = Path(data, "games.pgn")
            write_games(games, count)
            review = measure(hakem, data, "review", str(games), "--evals=file", "--json")
            trend = measure(hakem, data, "trend", "Ali", "--json")
            store = Path(data, "hakem.sqlite").stat().st_size / 2**20
            print(f"{count:>7} games: review {review}; trend {trend}; store {store:.0f} MB")


if __name__ == "__main__":
    main()
