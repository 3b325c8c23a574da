#!/usr/bin/env python3
"""Prints the opening lines that many games share, for `crates/coach/src/common/openings.txt`.

Reads PGN without comments or variations, all from the usual start, on standard input.
"""

import re
import sys
from collections.abc import Iterator
from itertools import groupby

LEAST_GAMES = 20
# Shorter lines are common anyway.
LEAST_PLIES = 13
MOST_PLIES = 40


def games() -> Iterator[list[str]]:
    for has_tags, lines in groupby(sys.stdin.buffer, lambda line: line.startswith(b"[")):
        text = "" if has_tags else b" ".join(lines).decode("latin-1")
        if moves := re.findall(r"[A-Za-z][\w=-]+", text[: 10 * MOST_PLIES]):
            yield moves[:MOST_PLIES]


def longest_shared(ordered: list[list[str]], ply: int) -> Iterator[list[str]]:
    """`ordered` is sorted, and its games share their first `ply` half-moves."""
    groups = (list(group) for move, group in groupby(ordered, lambda game: game[ply : ply + 1]) if move)
    popular = [group for group in groups if len(group) >= LEAST_GAMES]
    for group in popular:
        yield from longest_shared(group, ply + 1)
    if not popular and ply >= LEAST_PLIES:
        yield ordered[0][:ply]


if __name__ == "__main__":
    for line in longest_shared(sorted(games()), 0):
        print(*line)
