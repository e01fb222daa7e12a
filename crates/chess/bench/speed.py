#!/usr/bin/env python3
"""Time `hakem chess review` against a sequential python-chess script, and against its own cache.

    pip install chess
    crates/chess/bench/speed.py target/release/hakem [--depth N] [--games FILE]

Both sides search every position of the same games to the same depth with the same Stockfish.
"""

import argparse
import io
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

import chess.engine
import chess.pgn


def read_games(text: str) -> list[chess.pgn.Game]:
    source = io.StringIO(text)
    games = list(iter(lambda: chess.pgn.read_game(source), None))
    assert not any(game.errors for game in games), "python-chess could not read a game"
    return games


def script(stockfish: str, games: Path, depth: int, clears_hash: bool) -> float:
    """The seconds that the usual loop takes. A new `game` makes python-chess clear the hash."""
    started = time.perf_counter()
    with chess.engine.SimpleEngine.popen_uci(stockfish) as engine:
        for game in read_games(games.read_text(encoding="utf-8")):
            for board in (node.board() for node in [game, *game.mainline()]):
                if not board.is_game_over():
                    limit = chess.engine.Limit(depth=depth)
                    engine.analyse(board, limit, game=object() if clears_hash else game)
    return time.perf_counter() - started


def run(hakem: str, data: str, *args: str) -> tuple[float, str]:
    started = time.perf_counter()
    environment = {**os.environ, "HAKEM_DATA_DIR": data}
    done = subprocess.run([hakem, "chess", *args], env=environment, capture_output=True, check=True)
    return time.perf_counter() - started, done.stdout.decode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hakem")
    parser.add_argument("--depth", type=int, default=18)
    parser.add_argument("--games", type=Path, default=Path(__file__).with_name("games.pgn"))
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as data:
        engine = json.loads(run(args.hakem, data, "engines", "--json")[1])["engines"][0]
        review = ["review", str(args.games), f"--depth={args.depth}", "--no-recheck", "--format=pgn"]
        first, annotated = run(args.hakem, data, *review)
        cached, repeated = run(args.hakem, data, *review)
    assert annotated == repeated, "the cache changed the result"
    plies = sum(len(list(game.mainline())) for game in read_games(annotated))

    name = f"{engine['id']['name']} {engine['id']['version']}"
    print(f"{name}, depth {args.depth}, {plies} plies, {os.cpu_count()} cores")
    print(f"hakem: {first:.2f} s; again from the cache: {cached:.2f} s, {first / cached:.0f} times as fast")
    for kind, clears_hash in [("clearing the hash as hakem does", True), ("keeping the hash", False)]:
        theirs = script(engine["path"], args.games, args.depth, clears_hash)
        print(f"python-chess, {kind}: {theirs:.2f} s; hakem is {theirs / first:.2f} times as fast")


if __name__ == "__main__":
    main()
