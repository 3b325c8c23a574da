#!/usr/bin/env python3
"""Times `tabiya review` on two threads, for each of the first ten 40-move games of a file.

    scripts/coach/speed.py target/release/tabiya GAMES.pgn
"""

import statistics
import subprocess
import sys
import time
from itertools import islice

import chess.pgn

GAMES = 10


def seconds(program: str, game: chess.pgn.Game) -> float:
    start = time.perf_counter()
    command = [program, "review", "--threads", "2", "-"]
    subprocess.run(command, input=str(game), text=True, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main(program: str, path: str) -> None:
    with open(path, encoding="utf-8") as file:
        games = iter(lambda: chess.pgn.read_game(file), None)
        chosen = islice((game for game in games if game.end().ply() in (79, 80)), GAMES)
        times = [seconds(program, game) for game in chosen]
    print(f"{len(times)} games: median {statistics.median(times):.1f} s, slowest {max(times):.1f} s")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
