#!/usr/bin/env python3
"""Compare the default search and depth 18 with a search of 4 million nodes a position.

    crates/chess/bench/search.py target/release/hakem [--games FILE] [--reference FILE]

The reference takes several seconds a position, so it is kept in the file named, and read from it
if that exists. Nodes and CPU time are those of the engine's processes. It needs a Unix.
"""

import argparse
import json
import os
import resource
import shlex
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

Game = dict[str, Any]

REFERENCE = ["--nodes=4000000", "--no-recheck"]
SEARCHES = {"default": [], "depth 18, errors at 22": ["--depth=18"]}
ERRORS = {"inaccuracy", "mistake", "blunder"}


@dataclass
class Run:
    games: list[Game]
    nodes: int
    cpu_seconds: float


def hakem(program: str, data: Path, *args: str) -> Any:
    environment = {**os.environ, "HAKEM_DATA_DIR": str(data)}
    command = [program, "chess", *args, "--json"]
    return json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def review(program: str, engine: str, games: Path, flags: list[str]) -> Run:
    """Reviews from an empty cache, with the engine behind a script that logs what it prints."""
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder)
        wrapper = data / "engine"
        wrapper.write_text(f"#!/bin/sh\n{shlex.quote(engine)} | tee {shlex.quote(folder)}/$$.log\n")
        wrapper.chmod(0o755)
        flags = [*flags, f"--engine={wrapper}", "--engine-timeout=3600", "--jobs=1"]
        before = children_seconds()
        document = hakem(program, data, "review", str(games), *flags)
        assert not document["skipped"], document["skipped"]
        nodes = sum(count_nodes(log.read_text()) for log in data.glob("*.log"))
        return Run(document["games"], nodes, children_seconds() - before)


def count_nodes(log: str) -> int:
    total = last = 0
    for words in map(str.split, log.splitlines()):
        if "nodes" in words and "score" in words:
            last = int(words[words.index("nodes") + 1])
        elif words[:1] == ["bestmove"]:
            total, last = total + last, 0
    return total


def labels(games: list[Game]) -> list[str]:
    """Lichess's labels: it names the three kinds of error, and nothing else."""
    verdicts = (move["judgement"]["verdicts"]["lichess"] for game in games for move in game["moves"])
    return [verdict["label"] if verdict["label"] in ERRORS else "none" for verdict in verdicts]


def accuracies(games: list[Game]) -> list[float]:
    return [game["models"]["lichess"][side]["accuracy"] for game in games for side in ("white", "black")]


def describe(name: str, run: Run, reference: list[Game]) -> str:
    moves = len(labels(reference))
    positions = moves + len(reference)
    other = sum(own != theirs for own, theirs in zip(labels(run.games), labels(reference), strict=True))
    gaps = [abs(own - theirs) for own, theirs in zip(accuracies(run.games), accuracies(reference))]
    return (
        f"{name}: {run.nodes / positions / 1e6:.2f} million nodes a position, {run.cpu_seconds:.0f} CPU s; "
        f"{other} of {moves} moves ({other / moves:.1%}) labelled otherwise; "
        f"accuracy {mean(gaps):.2f} points away on average, {max(gaps):.2f} at most"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("hakem")
    parser.add_argument("--games", type=Path, default=Path(__file__).with_name("games.pgn"))
    parser.add_argument("--reference", type=Path, default=Path("target/chess-reference.json"))
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as data:
        engine = hakem(args.hakem, Path(data), "engines")["engines"][0]
    if not args.reference.exists():
        args.reference.write_text(json.dumps(review(args.hakem, engine["path"], args.games, REFERENCE).games))
    reference = json.loads(args.reference.read_text())

    print(f"{engine['id']['name']} {engine['id']['version']}, {len(reference)} games", flush=True)
    runs = []
    for name, flags in SEARCHES.items():
        runs.append(review(args.hakem, engine["path"], args.games, flags))
        print(describe(name, runs[-1], reference), flush=True)
    print(f"The default takes {runs[0].cpu_seconds / runs[1].cpu_seconds:.2f} of the CPU time.")


if __name__ == "__main__":
    main()
