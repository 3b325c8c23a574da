#!/usr/bin/env python3
"""Compares the explorer's counts with python-chess's, on a thousand positions of some games.

Usage: scripts/check-explorer.py PROGRAM FILE.pgn...

The files must hold no game twice. Give them over 2,048 games, so that the opening index is built.
"""

import io
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import chess
import chess.pgn

POSITIONS_OF_A_KIND = 200
RESULTS = {"1-0": "white", "1/2-1/2": "draws", "0-1": "black"}
# One position twice: after a double step that a pinned pawn cannot answer, and after a single step.
PINNED_PAWN = """
[FEN "4r1k1/3p4/8/4P3/8/8/8/4K3 b - - 0 1"]

1... d5 2. Kd2 1-0

[FEN "4r1k1/8/3p4/4P3/8/8/8/4K3 b - - 0 1"]

1... d5 2. Kf2 0-1
"""


@dataclass
class Seen:
    """One position. Its FEN names an en-passant square after every double step."""

    fen: str
    kinds: set[str]
    way: int
    games: Counter[tuple[str | None, str]] = field(default_factory=Counter)


def games_of(texts: list[str]) -> Iterator[chess.pgn.Game]:
    for text in map(io.StringIO, texts):
        while (game := chess.pgn.read_game(text)) is not None:
            if game.headers["Result"] in RESULTS and not game.errors:
                yield game


def count(texts: list[str]) -> list[Seen]:
    positions: dict[Hashable, Seen] = {}
    for game in games_of(texts):
        board, way, visited = game.board(), 0, set()
        for move in [*game.mainline_moves(), None]:
            key = board._transposition_key()
            if key not in positions:
                kind = "early" if board.ply() <= 20 else "deep"
                positions[key] = Seen(board.fen(en_passant="fen"), {kind}, way)
            seen = positions[key]
            if board.ep_square is not None and not board.has_legal_en_passant():
                seen.fen = board.fen(en_passant="fen")
                seen.kinds.add("pinned en passant" if board.has_pseudo_legal_en_passant() else "unusable en passant")
            if key in visited:
                seen.kinds.add("repeated")
            else:
                seen.kinds.update(["transposed"] if way != seen.way else [])
                seen.games[move.uci() if move else None, RESULTS[game.headers["Result"]]] += 1
            visited.add(key)
            if move:
                board.push(move)
                way = hash((way, move))
    return list(positions.values())


def choose(positions: list[Seen]) -> dict[str, list[Seen]]:
    """No position twice. Of each kind, half are the commonest and half are drawn by lot."""
    by_kind = defaultdict(list)
    order = ["pinned en passant", "repeated", "unusable en passant", "transposed", "early", "deep"]
    for seen in sorted(positions, key=lambda seen: -seen.games.total()):
        by_kind[min(seen.kinds, key=order.index)].append(seen)
    half, lot = POSITIONS_OF_A_KIND // 2, random.Random(1)
    return {kind: of[:half] + lot.sample(of[half:], min(half, len(of[half:]))) for kind, of in by_kind.items()}


def agrees(seen: Seen, answer: str) -> bool:
    told, found = json.loads(answer), Counter[tuple[str | None, str]]()
    for result in RESULTS.values():
        found.update({(move["uci"], result): move[result] for move in told["moves"]})
        found[None, result] = told[result] - sum(move[result] for move in told["moves"])
    return found == seen.games


def main(program: str, files: list[str]) -> None:
    texts = [PINNED_PAWN, *(Path(file).read_text(errors="replace") for file in files)]
    wrong = 0
    with tempfile.TemporaryDirectory() as data:
        library = [program, "library", "--data", data]
        subprocess.run([*library, "add", "-", *files], input=PINNED_PAWN, text=True, check=True)
        for kind, positions in choose(count(texts)).items():
            for seen in positions:
                answer = subprocess.check_output([*library, "explore", "--json", "--fen", seen.fen], text=True)
                if not agrees(seen, answer):
                    wrong += 1
                    print(f"{seen.fen}\n  python-chess: {dict(seen.games)}\n  tabiya: {answer}")
            print(f"{len(positions):4} positions: {kind}")
    print(f"{wrong} differ")
    sys.exit(wrong > 0)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2:])
