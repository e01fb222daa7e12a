#!/usr/bin/env python3
"""Fit the Chess.com model's four numbers to games that have the site's own accuracy.

    crates/chess/scripts/fit_chesscom.py GAMES.jsonl REVIEWS.json

Each line of GAMES has `moves` (SAN), the accuracies `white` and `black`, and a `source`: the player
whose archive the game is from. REVIEWS keeps hakem's searches. It is made if it is missing, which
takes minutes, by the program that HAKEM names (default target/release/hakem). Needs SciPy.
The result belongs in src/model/chesscom.rs.
"""
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import least_squares

DEPTH = 10
CAP = 1000
FIRST_GUESS = {"SLOPE": 0.002, "HALF_LOSS": 4.0, "SHAPE": 1.3, "POWER": 0.4}
# A miss of more points than this pulls the fit no harder, since some are the engine's own fault.
OUTLIER = 2


class Sample(NamedTuple):
    """One entry for each move, and one for each side of each game."""

    owner: np.ndarray
    before: np.ndarray
    after: np.ndarray
    stated: np.ndarray
    source: np.ndarray
    hakem: np.ndarray


def search(games: list[dict], target: Path) -> None:
    program = os.environ.get("HAKEM", "target/release/hakem")
    flags = ["--depth", str(DEPTH), "--no-recheck", "--no-save", "--json"]
    text = "".join(f'[Round "{number}"]\n\n1. {game["moves"]} *\n\n' for number, game in enumerate(games))
    target.write_bytes(subprocess.run([program, "chess", "review", "-", *flags], input=text.encode(), stdout=subprocess.PIPE, check=True).stdout)


def centipawns(score: dict) -> int:
    if "cp" in score:
        return max(-CAP, min(CAP, score["cp"]))
    return CAP if score.get("checkmate") == "white" or score.get("mate", 0) > 0 else -CAP


def gather(games: list[dict], reviews: list[dict]) -> Sample:
    moves, sides = [], []
    for game, review in zip(games, reviews, strict=True):
        for side, sign in (("white", 1), ("black", -1)):
            for judgement in (move["judgement"] for move in review["moves"] if move["side"] == side):
                before, after = (sign * centipawns(judgement[when]) for when in ("before", "after"))
                is_free = judgement["verdicts"]["chesscom"]["loss"] == 0
                moves.append((len(sides), before, before if is_free else after))
            sides.append((game[side], game["source"], review["models"]["chesscom"][side]["accuracy"]))
    return Sample(*map(np.array, zip(*moves)), *map(np.array, zip(*sides)))


def accuracies(numbers: np.ndarray, sample: Sample) -> np.ndarray:
    slope, half_loss, shape, power = numbers
    before, after = (100 / (1 + np.exp(-slope * score)) for score in (sample.before, sample.after))
    marks = 100 * 0.5 ** ((np.maximum(before - after, 0) / half_loss) ** shape)
    return (np.bincount(sample.owner, marks**power) / np.bincount(sample.owner)) ** (1 / power)


def fit(sample: Sample, chosen: np.ndarray) -> np.ndarray:
    def misses(numbers: np.ndarray) -> np.ndarray:
        return (accuracies(numbers, sample) - sample.stated)[chosen]

    guess = list(FIRST_GUESS.values())
    return least_squares(misses, guess, x_scale=guess, bounds=(0, np.inf), loss="soft_l1", f_scale=OUTLIER).x


def describe(misses: np.ndarray) -> str:
    size = np.abs(misses)
    return f"{len(size):4} figures, mean error {size.mean():.2f}, bias {misses.mean():+.1f}, nine in ten within {np.quantile(size, 0.9):.1f}"


def main(games_file: Path, reviews_file: Path) -> None:
    games = [json.loads(line) for line in games_file.read_text(encoding="utf-8").splitlines()]
    if not reviews_file.exists():
        search(games, reviews_file)
    sample = gather(games, json.loads(reviews_file.read_bytes())["games"])

    numbers = fit(sample, np.full(len(sample.stated), True))
    print(", ".join(f"{name} {number:.3g}" for name, number in zip(FIRST_GUESS, numbers)))
    print(f"{describe(accuracies(numbers, sample) - sample.stated)}: fitted to all")
    print(f"{describe(sample.hakem - sample.stated)}: the program that made the reviews")
    unseen = np.zeros(len(sample.stated))
    for source in sorted(set(sample.source)):
        left_out = sample.source == source
        unseen[left_out] = (accuracies(fit(sample, ~left_out), sample) - sample.stated)[left_out]
        print(f"{describe(unseen[left_out])}: {source}, left out of the fit")
    print(f"{describe(unseen)}: each player left out in turn")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
