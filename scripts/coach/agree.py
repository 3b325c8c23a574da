#!/usr/bin/env python3
"""Compares our judgements with those that a game's own [%eval] comments give by Lichess's rules.

    scripts/coach/agree.py select GAMES.pgn... > evaluated.pgn
    tabiya review --to json evaluated.pgn > reviews.jsonl
    scripts/coach/agree.py compare evaluated.pgn reviews.jsonl

For games without evaluations, `evaluate ENGINE GAMES.pgn` in place of `select` has a UCI engine make them.
"""

import json
import math
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import chess.pgn
from chess.engine import Limit, Score, SimpleEngine

RANKS = {None: 0, "inaccuracy": 1, "mistake": 2, "blunder": 3}
MISTAKE, BLUNDER = 2, 3
SEARCH = Limit(nodes=300_000)


def games(path: str) -> Iterator[chess.pgn.Game]:
    with open(path, encoding="utf-8") as file:
        yield from iter(lambda: chess.pgn.read_game(file), None)


def evaluated(program: str, game: chess.pgn.Game) -> chess.pgn.Game:
    with SimpleEngine.popen_uci(program) as engine:
        for node in game.mainline():
            if not node.board().is_checkmate():
                node.set_eval(engine.analyse(node.board(), SEARCH)["score"])
    return game


def by_chances(before: Score, after: Score) -> int:
    def percent(score: Score) -> float:
        centipawns = max(-1000, min(1000, score.score(mate_score=100_000)))
        return 100 / (1 + math.exp(-0.00368208 * centipawns))

    return sum(percent(before) - percent(after) >= least for least in (5, 10, 15))


def with_mate_rules(before: Score, after: Score) -> int:
    if (before.mate() or 0) > 0 and not after.is_mate():
        margin = after.score(mate_score=0)
    elif (after.mate() or 0) < 0 and not before.is_mate():
        margin = -before.score(mate_score=0)
    else:
        return by_chances(before, after)
    return BLUNDER - (margin > 700) - (margin > 999)


def compare(games_path: str, reviews_path: str) -> None:
    moves: list[tuple[Score, Score, int]] = []
    with open(reviews_path, encoding="utf-8") as reviews:
        for game, review in zip(games(games_path), map(json.loads, reviews), strict=True):
            for node, reviewed in zip(game.mainline(), review["moves"], strict=True):
                before, after, mover = node.parent.eval(), node.eval(), not node.turn()
                if before and after:
                    moves.append((before.pov(mover), after.pov(mover), RANKS[reviewed["judgement"]]))
    print(f"{len(moves)} moves")
    for title, judge in [("With the rules for mates", with_mate_rules), ("By chances alone", by_chances)]:
        pairs = [(judge(before, after), ours) for before, after, ours in moves]
        print(title)
        print("  their blunders,", share([ours for theirs, ours in pairs if theirs == BLUNDER]), "for us")
        print("  our blunders,", share([theirs for theirs, ours in pairs if ours == BLUNDER]), "for them")


def share(ranks: list[int]) -> str:
    bad = sum(rank >= MISTAKE for rank in ranks)
    return f"{bad} of {len(ranks)} ({bad / len(ranks):.1%}) are a mistake or blunder"


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["select", *paths]:
            for game in (game for path in paths for game in games(path)):
                if any(node.eval() for node in game.mainline()):
                    print(game, end="\n\n")
        case ["evaluate", program, path]:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                for game in pool.map(partial(evaluated, program), games(path)):
                    print(game, end="\n\n")
        case ["compare", games_path, reviews_path]:
            compare(games_path, reviews_path)
        case _:
            sys.exit(__doc__)
