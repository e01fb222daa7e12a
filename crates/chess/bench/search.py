#!/usr/bin/env python3
"""Hold a search against one of 4 million nodes a position: its cost, its labels and its accuracy.

    crates/chess/bench/search.py target/release/hakem tune|test [FLAG...]
    crates/chess/bench/search.py target/release/hakem remake

The flags choose another search than the default, such as --depth=18. Tune on the games marked
`tune` in reference.jsonl, and report those marked `test`. The reference is Stockfish 15.1's;
`remake` repeats it with the engine at hand, in over two hours. It needs a Unix.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean
from typing import Any

Game = dict[str, Any]

REFERENCE = Path(__file__).with_name("reference.jsonl")
DEEP = ["--nodes=4000000", "--no-recheck"]
ERRORS = {"inaccuracy", "mistake", "blunder"}


def hakem(program: str, data: Path, *args: str, text: str = "") -> Any:
    environment = {**os.environ, "HAKEM_DATA_DIR": str(data)}
    command = [program, "chess", *args, "--json"]
    run = subprocess.run(command, env=environment, input=text.encode(), stdout=subprocess.PIPE, check=True)
    return json.loads(run.stdout)


def review(program: str, games: list[Game], flags: list[str]) -> tuple[list[Game], int]:
    """The games with hakem's verdicts, and the nodes that the engine spent, from an empty cache."""
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder)
        engine = hakem(program, data, "engines")["engines"][0]["path"]
        logging = data / "engine"
        logging.write_text(f"#!/bin/sh\n{shlex.quote(engine)} | tee {shlex.quote(folder)}/$$.log\n")
        logging.chmod(0o755)
        text = "".join(f"1. {game['moves']} *\n\n" for game in games)
        flags = [*flags, f"--engine={logging}", "--engine-timeout=3600"]
        reviews = hakem(program, data, "review", "-", *flags, text=text)["games"]
        nodes = sum(count_nodes(log.read_text()) for log in data.glob("*.log"))
    return [{**game, **verdicts(review)} for game, review in zip(games, reviews, strict=True)], nodes


def verdicts(review: Game) -> Game:
    """By Lichess's model, which names the three kinds of error and nothing else."""
    labels = {str(move["ply"]): move["judgement"]["verdicts"]["lichess"]["label"] for move in review["moves"]}
    return {
        "errors": {ply: label for ply, label in labels.items() if label in ERRORS},
        "accuracy": [round(review["models"]["lichess"][side]["accuracy"], 2) for side in ("white", "black")],
    }


def count_nodes(log: str) -> int:
    total = last = 0
    for words in map(str.split, log.splitlines()):
        if "nodes" in words and "score" in words:
            last = int(words[words.index("nodes") + 1])
        elif words[:1] == ["bestmove"]:
            total, last = total + last, 0
    return total


def compare(games: list[Game], nodes: int, reference: list[Game]) -> str:
    moves = sum(len(game["moves"].split()) for game in games)
    pairs = list(zip(games, reference))
    other = sum(len({ply for ply, _ in own["errors"].items() ^ deep["errors"].items()}) for own, deep in pairs)
    gaps = [abs(ours - theirs) for own, deep in pairs for ours, theirs in zip(own["accuracy"], deep["accuracy"])]
    return (
        f"{nodes / (moves + len(games)) / 1e6:.2f} million nodes a position; "
        f"{other} of {moves} moves ({other / moves:.1%}) labelled otherwise; "
        f"accuracy {mean(gaps):.2f} points away on average, {max(gaps):.2f} at most"
    )


def main() -> None:
    reference = [json.loads(line) for line in REFERENCE.read_text().splitlines()]
    match sys.argv[1:]:
        case [program, "remake"]:
            games, _ = review(program, reference, DEEP)
            REFERENCE.write_text("".join(json.dumps(game) + "\n" for game in games))
        case [program, "tune" | "test" as half, *flags]:
            reference = [game for game in reference if game["half"] == half]
            print(compare(*review(program, reference, flags), reference))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
