#!/usr/bin/env python3
"""Fits the constants of `crates/engine/src/chances.rs` to games that the engine played against itself.

    tabiya match tabiya-engine tabiya-engine --games 400 --tc 1+0.01 --book openings.epd --pgn self.pgn
    scripts/fit-chances.py self.pgn
"""

import math
import sys
from collections import Counter
from collections.abc import Iterator

import chess
import chess.pgn

POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}
FULL_BOARD_POINTS = 78
RESULTS = {"1-0": 0, "1/2-1/2": 1, "0-1": 2}
LARGEST_SCORE = 600

# White's score, the points on the board, and the place of White's result among win, draw and loss.
Sample = tuple[int, int, int]


def samples(path: str) -> Iterator[Sample]:
    with open(path, encoding="utf-8") as file:
        while game := chess.pgn.read_game(file):
            board = game.board()
            for node in game.mainline():
                score = node.eval() and node.eval().white().score()
                if score is not None and abs(score) <= LARGEST_SCORE:
                    points = sum(POINTS[piece.piece_type] for piece in board.piece_map().values())
                    yield round(score, -1), points, RESULTS[game.headers["Result"]]
                board.push(node.move)


def surprise(constants: list[int], counts: Counter[Sample]) -> float:
    total = 0.0
    for (score, points, result), count in counts.items():
        fullness = min(points / FULL_BOARD_POINTS, 1)
        lead, spread = (empty + (full - empty) * fullness for empty, full in (constants[:2], constants[2:]))
        win, loss = (1 / (1 + math.exp((lead - sign * score) / spread)) for sign in (1, -1))
        total -= count * math.log(max((win, 1 - win - loss, loss)[result], 1e-9))
    return total / counts.total()


def main() -> None:
    counts = Counter(sample for path in sys.argv[1:] for sample in samples(path))
    constants = [150, 150, 80, 80]
    for step in (32, 16, 8, 4, 2, 1):
        while True:
            nearby = [[*constants[:at], constants[at] + change, *constants[at + 1 :]] for at in range(4) for change in (step, -step)]
            best = min([constants, *(it for it in nearby if min(it) >= 5)], key=lambda it: surprise(it, counts))
            if best == constants:
                break
            constants = best
    print(f"{counts.total()} positions, log loss {surprise(constants, counts):.3f}")
    print(f"EVEN_LEAD {constants[:2]}, SPREAD {constants[2:]}")


if __name__ == "__main__":
    main()
