#!/usr/bin/env python3
"""Keeps the puzzles in which a second engine also finds each move clearly best. Needs python-chess.

    tabiya puzzles mine games.pgn | scripts/check-puzzles.py /usr/games/stockfish > checked.csv

With --quick after the engine, a move that is far ahead in a very short search is not searched again.
"""

import csv
import math
import sys

import chess
import chess.engine

LIMIT = chess.engine.Limit(nodes=100_000)
# In winning chances from 0 to 1, by Lichess's formula. It is the size of a blunder.
LEAST_LEAD = 0.15
QUICK_LIMIT = chess.engine.Limit(nodes=5_000)
QUICK_LEAD = 0.24


def chances(line: chess.engine.InfoDict) -> float:
    return 1 / (1 + math.exp(-0.00368 * line["score"].relative.score(mate_score=10_000)))


def is_clearly_best(engine: chess.engine.SimpleEngine, board: chess.Board, move: chess.Move, quick: bool) -> bool:
    after = board.copy()
    after.push(move)
    if after.is_checkmate() or board.legal_moves.count() == 1:
        return True

    def leads(limit: chess.engine.Limit, least: float) -> bool:
        game = None if quick else board.fen()
        best, second = engine.analyse(board, limit, multipv=2, game=game)
        return best["pv"][0] == move and chances(best) - chances(second) >= least

    return (quick and leads(QUICK_LIMIT, QUICK_LEAD)) or leads(LIMIT, LEAST_LEAD)


def holds(engine: chess.engine.SimpleEngine, fen: str, moves: str, quick: bool) -> bool:
    board = chess.Board(fen)
    for ply, move in enumerate(map(chess.Move.from_uci, moves.split())):
        if ply % 2 and not is_clearly_best(engine, board, move, quick):
            return False
        board.push(move)
    return True


def main() -> None:
    quick = sys.argv[2:] == ["--quick"]
    if len(sys.argv) != 2 + quick:
        sys.exit(__doc__)
    rows = list(csv.DictReader(sys.stdin))
    with chess.engine.SimpleEngine.popen_uci(sys.argv[1]) as engine:
        kept = [row for row in rows if holds(engine, row["FEN"], row["Moves"], quick)]
    print("FEN,Moves", *(f"{row['FEN']},{row['Moves']}" for row in kept), sep="\n")
    print(f"Kept {len(kept)} of {len(rows)}.", file=sys.stderr)


if __name__ == "__main__":
    main()
