#!/usr/bin/env python3
"""Prints how often each level picks the move that a person played, by that person's rating.

    scripts/measure-levels.py target/release/tabiya-engine GAMES.pgn...

Needs python-chess, and games with WhiteElo and BlackElo tags.
"""

import bisect
import random
import sys

import chess
import chess.engine
import chess.pgn

BAND_STARTS = [0, 1400, 1800, 2200]
POSITIONS_A_BAND = 1000
# Opening moves come from memory.
FIRST_PLY = 10
# Only level 12 would go on beyond this.
NODES = 50_000

Choice = tuple[chess.Board, chess.Move]


def choices_by_band(paths: list[str]) -> list[list[Choice]]:
    bands: list[list[Choice]] = [[] for _ in BAND_STARTS]
    for path in paths:
        with open(path, encoding="utf-8", errors="replace") as file:
            while game := chess.pgn.read_game(file):
                board = game.board()
                if board.chess960 or board.uci_variant != "chess":
                    continue
                for move in game.mainline_moves():
                    rating = game.headers.get("WhiteElo" if board.turn else "BlackElo", "")
                    if rating.isdigit() and board.ply() >= FIRST_PLY and board.legal_moves.count() > 1:
                        band = bisect.bisect(BAND_STARTS, int(rating)) - 1
                        bands[band].append((board.copy(stack=1), move))
                    board.push(move)
    return [random.Random(1).sample(band, min(len(band), POSITIONS_A_BAND)) for band in bands]


def agreement(engine: chess.engine.SimpleEngine, band: list[Choice]) -> str:
    limit = chess.engine.Limit(nodes=NODES)
    same = sum(engine.play(board, limit).move == move for board, move in band)
    return f"{same / len(band):.0%}" if band else "-"


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    bands = choices_by_band(sys.argv[2:])
    print("from", *BAND_STARTS, sep="\t")
    print("moves", *map(len, bands), sep="\t")
    with chess.engine.SimpleEngine.popen_uci(sys.argv[1]) as engine:
        for level in range(1, 13):
            engine.configure({"Level": level})
            print(level, *(agreement(engine, band) for band in bands), sep="\t", flush=True)


if __name__ == "__main__":
    main()
