#!/usr/bin/env python3
"""Prints how much the engine plays like the people in a file of rated games, by their rating.

    scripts/measure-levels.py target/release/tabiya-engine GAMES.pgn [--judge stockfish]

It gives how often the likeliest move is the one played, how often the first move is e4, d4, c4 or
Nf3 and, with a judge, how often a move loses 15 points of winning chances.
Needs python-chess, and games with WhiteElo and BlackElo tags that the model has not learned from.
"""

import argparse
import bisect
import contextlib
import math
import random
import statistics
from typing import NamedTuple

import chess
import chess.engine
import chess.pgn

BAND_STARTS = [0, 1200, 1600, 2000]
# Opening moves come from memory, and those in time trouble from haste.
FIRST_PLY = 10
LEAST_SECONDS = 30
# Long games would otherwise outweigh the others.
MOVES_A_GAME = 8
USUAL_FIRST_MOVES = {"e2e4", "d2d4", "c2c4", "g1f3"}
LIMIT = chess.engine.Limit(nodes=20_000)
BLUNDER = 0.15


class Choice(NamedTuple):
    node: chess.pgn.ChildNode
    rating: int


def read_choices(path: str, lots: random.Random) -> tuple[list[Choice], list[Choice]]:
    """Returns the first moves, and a shuffled sample of the later ones."""
    first: list[Choice] = []
    later: list[Choice] = []
    with open(path, encoding="utf-8", errors="replace") as file:
        while game := chess.pgn.read_game(file):
            ratings = [game.headers.get(tag, "") for tag in ("WhiteElo", "BlackElo")]
            if "FEN" in game.headers or not all(rating.isdigit() for rating in ratings):
                continue
            choices = [Choice(node, int(ratings[ply % 2])) for ply, node in enumerate(game.mainline())]
            calm = [it for it in choices[FIRST_PLY:] if (it.node.clock() or math.inf) >= LEAST_SECONDS]
            first += choices[:1]
            later += lots.sample(calm, min(len(calm), MOVES_A_GAME))
    lots.shuffle(later)
    return first, later


def engine_move(engine: chess.engine.SimpleEngine, choice: Choice, likeliest: bool) -> chess.Move:
    rating = min(max(choice.rating, 400), 2400)
    engine.configure({"UCI_LimitStrength": True, "UCI_Elo": rating, "Likeliest": likeliest})
    return engine.play(choice.node.parent.board(), LIMIT).move or chess.Move.null()


def blunders(judge: chess.engine.SimpleEngine, choice: Choice, moves: list[chess.Move]) -> list[bool]:
    board = choice.node.parent.board()

    def chances(only: list[chess.Move] | None) -> float:
        score = judge.analyse(board, LIMIT, root_moves=only, game=object())["score"].relative
        return score.wdl(model="lichess").expectation()

    best = chances(None)
    return [best - chances([move]) >= BLUNDER for move in moves]


def share(flags: list[bool]) -> str:
    return f"{statistics.mean(flags):.1%}" if flags else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("engine")
    parser.add_argument("games")
    parser.add_argument("--judge", help="a strong UCI engine")
    parser.add_argument("--positions", type=int, default=2000, help="for each band of ratings")
    args = parser.parse_args()
    samples = read_choices(args.games, random.Random(1))
    print("from", "moves", "match", "people open", "it opens", "people blunder", "it blunders", sep="\t")
    with contextlib.ExitStack() as running:
        engine = running.enter_context(chess.engine.SimpleEngine.popen_uci(args.engine))
        judge = args.judge and running.enter_context(chess.engine.SimpleEngine.popen_uci(args.judge))
        for band, start in enumerate(BAND_STARTS, 1):
            first, later = (
                [it for it in sample if bisect.bisect(BAND_STARTS, it.rating) == band][: args.positions]
                for sample in samples
            )
            judged = [blunders(judge, it, [it.node.move, engine_move(engine, it, False)]) for it in later if judge]
            columns = [
                [engine_move(engine, it, True) == it.node.move for it in later],
                [it.node.move.uci() in USUAL_FIRST_MOVES for it in first],
                [engine_move(engine, it, False).uci() in USUAL_FIRST_MOVES for it in first],
                [people for people, _ in judged],
                [ours for _, ours in judged],
            ]
            print(start, len(later), *map(share, columns), sep="\t", flush=True)


if __name__ == "__main__":
    main()
