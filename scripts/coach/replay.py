#!/usr/bin/env python3
"""Replays every claim and every sentence of `tabiya review --to json` with python-chess.

    scripts/coach/replay.py REVIEWS.jsonl [STOCKFISH]

It shares no code with the coach. Mates in one or two are proved by trying every defence; longer
ones are put to Stockfish, if that is given. The exit status is 1 if anything is false.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

import chess
import chess.engine
from chess import Board, Color, Move

from shapes import POINTS, SHAPES, FalseClaim, passed, require

Json = dict[str, Any]
# The search ends once the mate is confirmed, so only a few need this many.
STOCKFISH_NODES = 100_000_000
NUMBERS = {"a": 1, "two": 2, "three": 3}
PIECE = "pawn|knight|bishop|rook|queen"
SAN = r"(?:O-O-O|O-O|[KQRBN][a-h]?[1-8]?x?[a-h][1-8]|(?:[a-h]x)?[a-h][1-8](?:=[QRBN])?)[+#]?"
THREAT = rf"threatening checkmate with ({SAN})"


def lead(board: Board, color: Color) -> int:
    return sum(POINTS[it.piece_type] * (1 if it.color == color else -1) for it in board.piece_map().values())


def boards_of(start: Board, line: list[str]) -> list[Board]:
    boards = [start.copy(stack=False)]
    for uci in line:
        boards.append(boards[-1].copy())
        require(Move.from_uci(uci) in boards[-1].legal_moves, f"{uci} is illegal")
        boards[-1].push_uci(uci)
    return boards


def after(board: Board, move: Move) -> Board:
    board = board.copy(stack=False)
    board.push(move)
    return board


def after_captures(board: Board, alpha: int, beta: int, depth: int = 8) -> int:
    """The lead of the side to move, if each side may capture, promote or leave it, but must answer a check."""
    must_move = board.is_check() and depth > 0
    if not must_move:
        alpha = max(alpha, lead(board, board.turn))
    moves = [it for it in board.legal_moves if must_move or board.is_capture(it) or it.promotion == chess.QUEEN]
    for move in sorted(moves, key=lambda it: -(board.piece_type_at(it.to_square) or 0)) if depth else []:
        if alpha < beta:
            alpha = max(alpha, -after_captures(after(board, move), -beta, -alpha, depth - 1))
    return alpha


def forces_mate(board: Board, moves: int) -> bool:
    """`board` is after a move of the winner, who has so many more."""
    if moves == 0 or not any(board.legal_moves):
        return board.is_checkmate()
    replies = (after(board, move) for move in board.legal_moves)
    return all(any(forces_mate(after(it, move), moves - 1) for move in it.legal_moves) for it in replies)


def check_mate(boards: list[Board], moves: int, stockfish: chess.engine.SimpleEngine | None) -> None:
    require(boards[-1].is_checkmate() and len(boards) == 2 * moves, "the line is no such mate")
    if moves <= 2:
        require(forces_mate(boards[1], moves - 1), "the mate is not forced")
    elif stockfish:
        # A new game, so that no verdict depends on the searches before it.
        with stockfish.analysis(boards[1], chess.engine.Limit(nodes=STOCKFISH_NODES), game=object()) as search:
            mates = (it["score"].relative.mate() for it in search if "score" in it)
            is_confirmed = any(mate and -moves < mate < 0 for mate in mates)
        search.wait()
        require(is_confirmed, "Stockfish finds no such mate")


def check_gain(boards: list[Board], plies: int, gain: int) -> None:
    """`boards` are those of the whole line, of which the claim shows so many half-moves."""
    winner, end = boards[0].turn, boards[plies]
    kept = lead(boards[0], winner) + gain
    require(gain > 0 and lead(end, winner) == kept, "the gain is another")
    require(lead(boards[-1], winner) >= kept, "the line gives the gain back")
    if end.turn != winner:
        require(after_captures(end, -kept, 1 - kept) == -kept, "an exchange is unfinished")


def check_claim(claim: Json, start: Board, line: list[str], stockfish: chess.engine.SimpleEngine | None) -> None:
    plies = len(claim["line"])
    require(claim["line"] == line[:plies], "the claim has a line of its own")
    boards = boards_of(start, line)
    squares = [chess.parse_square(name) for name in claim["squares"]]
    SHAPES[claim["motif"]](boards[: plies + 1], claim["at"], *squares)
    if "mate" in claim:
        check_mate(boards[: plies + 1], claim["mate"], stockfish)
    elif claim["motif"] != "stalemate":
        check_gain(boards, plies, claim["gain"])


def check_spoils(text: str, starts: list[Board], end: Board, winner: Color) -> None:
    """What the sentence says is won must be so, counted from before the move or from after it."""
    said = re.split(r"wins? ", text)[-1]
    if points := re.match(r"(\d+) points? of material", said):
        require(any(lead(end, winner) - lead(it, winner) == int(points[1]) for it in starts), "wrong points")
        return
    if said == "it." or "taking back" in text:
        said = "a " + re.findall(PIECE, text)[0]
    won, _, lost = said.replace("piece", "knight").partition(" for ")
    told: Counter[int] = Counter()
    for part, sign in [(won, 1), (lost, -1)]:
        for count, name in re.findall(rf"(\w+) ({PIECE})", part):
            told[POINTS[chess.PIECE_NAMES.index(name)]] += sign * (NUMBERS.get(count) or int(count))

    def change(start: Board) -> Counter[int]:
        counts: Counter[int] = Counter()
        for board, sign in [(end, 1), (start, -1)]:
            for piece in board.piece_map().values():
                counts[POINTS[piece.piece_type]] += sign if piece.color == winner else -sign
        return counts

    require(any(change(start) == told for start in starts), "other pieces are won")


def check_sentence(reviewed: Json, before: Board, starts: dict[str, Board]) -> None:
    text, lines = reviewed["explanation"], {"allowed": reviewed["refutation"], "missed": reviewed["better"]}
    sans = {
        board.san(Move.from_uci(uci))
        for kind, line in lines.items()
        for board, uci in zip(boards_of(starts[kind], line), line)
    }
    for san in re.findall(rf"(?<!on )\b{SAN}", re.sub(THREAT, "", text)):
        require(san in sans, f"{san} is in neither line")
    if not reviewed["claims"]:
        require(not re.search(rf"win|mate|{PIECE}", text), "it asserts without a claim")
        return
    claim = reviewed["claims"][0]
    boards = boards_of(starts[claim["kind"]], claim["line"])
    for name, square in re.findall(rf"the ({PIECE}) on ([a-h][1-8])", text):
        found = boards[claim["at"]].piece_type_at(chess.parse_square(square))
        require(found == chess.PIECE_NAMES.index(name), f"there is no {name} on {square}")
    if threat := re.search(THREAT, text):
        board = passed(boards[claim["at"]])
        require(after(board, board.parse_san(threat[1])).is_checkmate(), "the threat is no mate")
    if "undefended" in text:
        SHAPES["hangingPiece"](boards, 0, chess.parse_square(claim["squares"][0]))
    if moves := re.search(r"mate in (\d+)", text):
        require(claim.get("mate") == int(moves[1]), "the sentence has another mate")
    if side := re.search(r"(White|Black) (wins|would win)", text):
        require((side[1] == "White") == boards[0].turn, "the other side wins")
    if re.search("wins? |taking back", text):
        check_spoils(text, [before, boards[0]], boards[-1], boards[0].turn)


def faults(path: str) -> Iterator[tuple[Board, Json]]:
    with open(path, encoding="utf-8") as file:
        for review in map(json.loads, file):
            board = Board(review["fen"], chess960=review["chess960"])
            for reviewed in review["moves"]:
                if reviewed["judgement"]:
                    yield board.copy(stack=False), reviewed
                board.push_uci(reviewed["uci"])


def main(path: str, stockfish: chess.engine.SimpleEngine | None) -> int:
    counts: Counter[str] = Counter()
    causes: Counter[str] = Counter()
    for before, reviewed in faults(path):
        starts = {"missed": before, "allowed": after(before, before.parse_uci(reviewed["uci"]))}
        counts.update(explanations=1, claims=len(reviewed["claims"]), false=0)
        if reviewed["judgement"] == "blunder":
            causes[reviewed["claims"][0]["motif"] if reviewed["claims"] else "none"] += 1
        try:
            for claim in reviewed["claims"]:
                line = reviewed["refutation" if claim["kind"] == "allowed" else "better"]
                check_claim(claim, starts[claim["kind"]], line, stockfish)
            check_sentence(reviewed, before, starts)
        except FalseClaim as error:
            counts["false"] += 1
            print(f"{error}: {before.fen()} {reviewed['san']}: {reviewed['explanation']} {reviewed['claims']}")
    print(", ".join(f"{count} {name}" for name, count in counts.items()))
    if blunders := causes.total():
        proved, named = blunders - causes["none"], blunders - causes["none"] - causes["advantage"]
        print(f"{blunders} blunders: {named / blunders:.1%} with a named motif, {proved / blunders:.1%} with a claim")
        print(", ".join(f"{motif} {count}" for motif, count in causes.most_common()))
    return 1 if counts["false"] else 0


if __name__ == "__main__":
    match sys.argv[1:]:
        case [reviews]:
            sys.exit(main(reviews, None))
        case [reviews, program]:
            with chess.engine.SimpleEngine.popen_uci(program) as engine:
                sys.exit(main(reviews, engine))
        case _:
            sys.exit(__doc__)
