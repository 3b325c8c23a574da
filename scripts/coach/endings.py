"""The claims about endings of the tables, checked against Syzygy files."""

import re

import chess
from chess import Board, Move, Square, square_distance, square_file
from chess.syzygy import Tablebase

from flaws import rank
from shapes import require

CHANGES = {(1, 0): "throws away a win", (1, -1): "turns a win into a loss", (0, -1): "throws away a draw"}


def result_of(tables: Tablebase, board: Board, move: Move) -> int:
    """1, 0 or -1 for whoever makes the move."""
    board = board.copy()
    board.push(move)
    theirs = tables.probe_wdl(board)
    return (theirs < 0) - (theirs > 0)


def check_result(tables: Tablebase, before: Board, played: str, motif: str, holding: list[str], text: str) -> None:
    results = {move.uci(): result_of(tables, before, move) for move in before.legal_moves}
    was, now = max(results.values()), results[played]
    require(was > now and motif == ("lostWin" if was else "lostDraw"), "the result is another")
    require(CHANGES[was, now] in text, "the sentence has another result")
    require(set(holding) == {uci for uci, it in results.items() if it == was}, "other moves hold")
    sans = {before.san(Move.from_uci(uci)) for uci in holding}
    verb = "would win" if was else "would hold the draw"
    if only := re.search(rf"Only (.+) {verb}\.$", text):
        require(set(re.split(", | or ", only[1])) == sans, "the sentence has other moves")
    else:
        many = re.search(rf"(\d+) moves {verb}, such as (\S+)\.$", text)
        require(many and int(many[1]) == len(sans) and many[2] in sans, "the sentence has other moves")


def is_key_square(pawn: Square, king: Square, owner: chess.Color) -> bool:
    ahead, files = rank(king, owner) - rank(pawn, owner), abs(square_file(king) - square_file(pawn))
    if square_file(pawn) in (0, 7):
        return files == 1 and rank(king, owner) >= 7
    return files <= 1 and ahead in {7: (0, 1), 6: (1, 2), 5: (1, 2)}.get(rank(pawn, owner), (2,))


def check_rule(tables: Tablebase, boards: list[Board], motif: str, first: Square, second: Square) -> None:
    """`boards` are those before and after the move that uses the rule."""
    start, end = boards
    result = result_of(tables, start, end.peek())
    require(result == max(result_of(tables, start, it) for it in start.legal_moves), "the move is not best")
    require(end.piece_type_at(second) == chess.KING and end.occupied == end.pawns | end.kings, "no pawn ending")
    if motif == "opposition":
        is_facing = square_distance(first, second) == 2 == chess.square_manhattan_distance(first, second)
        require(is_facing and end.peek().to_square == first == end.king(start.turn), "no opposition")
        return
    owner = bool(end.color_at(first))
    require(end.pawns == chess.BB_SQUARES[first] and result == (owner == start.turn), "the pawn's fate is another")
    if motif == "keySquare":
        require(end.king(owner) == second and is_key_square(first, second, owner), "no key square")
    else:
        goal = chess.square(square_file(first), 7 if owner else 0)
        moves = min(5, 8 - rank(first, owner)) + (end.turn != owner)
        is_inside = square_distance(second, goal) <= moves
        require(end.king(not owner) == second and is_inside != result, "the square is another")
