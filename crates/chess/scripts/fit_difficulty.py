#!/usr/bin/env python3
"""Fit the model of how hard a refutation is to find, to the ratings of Lichess's puzzles.

    crates/chess/scripts/fit_difficulty.py PUZZLES.csv REVIEWS.json

PUZZLES has the columns FEN, Moves and Rating of https://database.lichess.org/#puzzles. The first 600
are left out of the fit, and measure it. REVIEWS keeps hakem's reviews of the move that sets each puzzle
up. It is made if it is missing, by the program that HAKEM names (default target/release/hakem).
Needs NumPy and python-chess. The result belongs in src/reason/difficulty.rs.
"""
import csv
import json
import math
import os
import subprocess
import sys
from pathlib import Path

import chess
import numpy as np

HELD_OUT = 600
WORTH = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 100}


def search(puzzles: list[dict], target: Path) -> None:
    def game(puzzle: dict) -> str:
        first = chess.Move.from_uci(puzzle["Moves"].split()[0])
        return f'[FEN "{puzzle["FEN"]}"]\n\n{chess.Board(puzzle["FEN"]).variation_san([first])} *\n\n'

    command = [os.environ.get("HAKEM", "target/release/hakem"), *"chess review - --depth 12 --no-recheck --no-save --json".split()]
    done = subprocess.run(command, input="".join(map(game, puzzles)), text=True, stdout=subprocess.PIPE, check=True)
    target.write_text(done.stdout)


def taken(board: chess.Board, move: chess.Move) -> int:
    return WORTH[board.piece_type_at(move.to_square) or chess.PAWN] if board.is_capture(move) else 0


def exchange(board: chess.Board, square: int) -> int:
    captures = [move for move in board.generate_legal_captures() if move.to_square == square]
    if not captures:
        return 0
    cheapest = min(captures, key=lambda move: WORTH[board.piece_type_at(move.from_square)])
    after = board.copy(stack=False)
    after.push(cheapest)
    return max(0, taken(board, cheapest) - exchange(after, square))


def features(puzzle: dict, move: dict) -> list[float]:
    """As in difficulty.rs."""
    score, reason = move["judgement"]["after"], move["judgement"]["reason"]
    start = chess.Board(puzzle["FEN"])
    start.push_san(move["san"])
    board, own = start.copy(), []
    for san in reason["refutation"]:
        played = board.parse_san(san)
        won = taken(board, played)
        board.push(played)
        if board.turn != start.turn:
            own.append({"move": played, "taken": won, "check": board.is_check(), "replies": board.legal_moves.count(),
                        "is_sacrifice": exchange(board, played.to_square) > won})
    first, length = own[0], math.log(len(own))
    centipawns = np.clip(score["cp"], -1000, 1000) if "cp" in score else math.copysign(1000, score["mate"])
    return [
        1,
        centipawns / (100 if start.turn == chess.WHITE else -100),
        sum(map(start.gives_check, start.legal_moves)),
        sum(map(start.is_capture, start.legal_moves)),
        math.log1p(first["replies"]),
        first["check"],
        start.piece_type_at(first["move"].from_square) == chess.KING,
        chess.square_distance(first["move"].from_square, first["move"].to_square),
        sum(each["is_sacrifice"] for each in own[:3]),
        sum(not each["taken"] and not each["check"] for each in own[:3]),
        sum(each["taken"] > 0 for each in own[:3]),
        length,
        length * ("mate" in score),
        bool(reason["motifs"]),
    ]


def main(puzzles_path: str, reviews_path: str) -> None:
    puzzles, reviews = list(csv.DictReader(Path(puzzles_path).open())), Path(reviews_path)
    if not reviews.exists():
        search(puzzles, reviews)
    moves = [game["moves"][0] for game in json.loads(reviews.read_text())["games"]]
    known = [at for at, move in enumerate(moves) if (move["judgement"]["reason"] or {}).get("refutation")]
    rows = np.array([features(puzzles[at], moves[at]) for at in known], dtype=float)
    ratings = np.array([int(puzzles[at]["Rating"]) for at in known])
    is_fitted = np.array(known) >= HELD_OUT
    weights = np.linalg.lstsq(rows[is_fitted], ratings[is_fitted], rcond=None)[0].round(1)
    print(f"WEIGHTS = {weights.tolist()}")
    said = {"this fit": np.clip(rows @ weights, 400, 3000), "the mean": ratings[is_fitted].mean(),
            "hakem as built": np.array([moves[at]["judgement"]["reason"]["difficulty"] for at in known])}
    for name, guesses in said.items():
        error = math.sqrt(((guesses - ratings)[~is_fitted] ** 2).mean())
        print(f"{name}: {error:.0f} points off (root mean square) on {(~is_fitted).sum()} puzzles left out")


if __name__ == "__main__":
    main(*sys.argv[1:])
