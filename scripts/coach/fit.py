#!/usr/bin/env python3
"""Fits the slope of chances = 1 / (1 + exp(-slope * centipawns)) for our engine.

    scripts/coach/fit.py target/release/tabiya-engine SCORES.jsonl GAMES.pgn...

The engine's scores are kept in SCORES.jsonl, and it is not started again while that file exists.
"""

import json
import math
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import chess.engine
import chess.pgn

NODES = 4_000
POSITIONS_PER_GAME = 5
POINTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}
LICHESS_SLOPE = 0.00368208


class Sample(NamedTuple):
    ours: int
    theirs: int | None
    points: float
    rating: float


def games(paths: list[str]) -> Iterator[chess.pgn.Game]:
    for path in paths:
        with open(path, encoding="utf-8") as file:
            yield from iter(lambda: chess.pgn.read_game(file), None)


def search(engine_path: str, paths: list[str]) -> Iterator[Sample]:
    """Leaves out games lost on time, whose result the board did not decide, and forced mates."""
    chooser = random.Random(1)
    with chess.engine.SimpleEngine.popen_uci(engine_path) as engine:
        for game in games(paths):
            tags, nodes = game.headers, list(game.mainline())[8:-1]
            if tags.get("Termination") != "Normal" or tags["Result"] not in POINTS:
                continue
            rating = (int(tags["WhiteElo"]) + int(tags["BlackElo"])) / 2
            count = POSITIONS_PER_GAME * (4 if nodes and nodes[0].eval() else 1)
            for node in chooser.sample(nodes, min(count, len(nodes))):
                found = engine.analyse(node.board().copy(stack=False), chess.engine.Limit(nodes=NODES))
                ours, theirs = found["score"].white().score(), node.eval()
                if ours is not None:
                    yield Sample(ours, theirs and theirs.white().score(), POINTS[tags["Result"]], rating)


def chances(slope: float, centipawns: float) -> float:
    return 1 / (1 + math.exp(-slope * centipawns))


def fit(pairs: list[tuple[int, float]]) -> str:
    """The slope with the least squared error."""
    slopes = (step / 100_000 for step in range(50, 1000, 2))
    slope = min(slopes, key=lambda slope: sum((chances(slope, x) - y) ** 2 for x, y in pairs))
    return f"{slope:.5f} ({len(pairs)} positions)"


def main(engine: str, kept: Path, paths: list[str]) -> None:
    if not kept.exists():
        kept.write_text("".join(json.dumps(sample) + "\n" for sample in search(engine, paths)))
    samples = [Sample(*json.loads(line)) for line in kept.read_text().splitlines()]
    for least in (0, 1800, 1900, 2000):
        pairs = [(it.ours, it.points) for it in samples if it.rating >= least]
        print(f"Our scores to results, ratings from {least}: {fit(pairs)}")
    both = [(it.ours, it.theirs, it.points) for it in samples if it.theirs is not None]
    print("Where the game has [%eval]:")
    print(f"  our scores to results: {fit([(ours, points) for ours, _, points in both])}")
    print(f"  its scores to results: {fit([(theirs, points) for _, theirs, points in both])}")
    pairs = [(ours, chances(LICHESS_SLOPE, theirs)) for ours, theirs, _ in both]
    print(f"  our scores to Lichess's chances: {fit(pairs)}")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3:])
