"""The positional flaws. Each measure gets a board with the moves that led to it, and the side that has the flaw."""

from collections.abc import Callable

import chess
from chess import Board, Color, Square, square_file


def rank(square: Square, side: Color) -> int:
    """From 1, as `side` sees it."""
    return chess.square_rank(square) + 1 if side else 8 - chess.square_rank(square)


def pawns(board: Board, side: Color) -> list[Square]:
    return list(board.pieces(chess.PAWN, side))


def apart(one: Square, other: Square) -> int:
    return abs(square_file(one) - square_file(other))


def passers(board: Board, side: Color) -> list[Square]:
    """The enemy's."""
    return [
        pawn
        for pawn in pawns(board, not side)
        if not any(apart(pawn, own) <= 1 and rank(own, side) < rank(pawn, side) for own in pawns(board, side))
    ]


def doubled(board: Board, side: Color) -> list[Square]:
    return [it for it in pawns(board, side) if sum(apart(it, other) == 0 for other in pawns(board, side)) > 1]


def isolated(board: Board, side: Color) -> list[Square]:
    return [it for it in pawns(board, side) if all(apart(it, other) != 1 for other in pawns(board, side))]


def minors(board: Board, side: Color) -> list[Square]:
    return list(board.pieces(chess.KNIGHT, side) | board.pieces(chess.BISHOP, side))


def shut_in(board: Board, side: Color) -> list[Square]:
    guarded = {square for pawn in pawns(board, not side) for square in board.attacks(pawn)}
    return [
        piece
        for piece in minors(board, side)
        if sum(board.color_at(it) != side and it not in guarded for it in board.attacks(piece)) <= 1
    ]


def at_home(board: Board, side: Color) -> list[Square]:
    return [it for it in minors(board, side) if rank(it, side) == 1]


def king(board: Board, side: Color) -> list[Square]:
    return list(board.pieces(chess.KING, side))


def moves_of(board: Board, side: Color) -> list[str]:
    start, sans = board.root(), []
    for move in board.move_stack:
        is_own, san = start.turn == side, start.san_and_push(move)
        sans += [san] if is_own else []
    return sans


def promotions(board: Board, side: Color) -> int:
    return sum("=" in san for san in moves_of(board, not side))


def running(board: Board, side: Color) -> int:
    return 8 if promotions(board, side) else max([5, *(rank(it, not side) for it in passers(board, side))])


def open_files(board: Board, side: Color) -> int:
    [square] = king(board, side)
    middle = min(max(square_file(square), 1), 6)
    cover = {square_file(it) for it in pawns(board, side) if 0 <= rank(it, side) - rank(square, side) <= 2}
    return len({middle - 1, middle, middle + 1} - cover)


def cannot_castle(board: Board, side: Color) -> int:
    return not board.has_castling_rights(side) and not any("O-O" in san for san in moves_of(board, side))


def ending(board: Board, _: Color) -> int:
    pieces = chess.popcount(board.occupied & ~board.pawns & ~board.kings)
    return (pieces == 0) + (pieces <= 4 and not board.queens)


def lacks_pair(board: Board, side: Color) -> int:
    return len({(square_file(it) + chess.square_rank(it)) % 2 for it in board.pieces(chess.BISHOP, side)}) < 2


def lag(board: Board, side: Color) -> int:
    return max(0, len(at_home(board, side)) - len(at_home(board, not side)))


Measure = Callable[[Board, Color], int]
Men = Callable[[Board, Color], list[Square]]

# How much of the flaw there is, the men that may be named, and words that its sentence has.
FLAWS: dict[str, tuple[Measure, Men, str]] = {
    "lostEnding": (ending, king, "losing endgame"),
    "runningPawn": (running, passers, "passed pawn as far as"),
    "passedPawn": (lambda board, side: len(passers(board, side)) + promotions(board, side), passers, "passed pawn on"),
    "exposedKing": (open_files, king, "fewer pawns to shelter"),
    "lostCastling": (cannot_castle, king, "right to castle"),
    "doubledPawns": (lambda board, side: len(doubled(board, side)), doubled, "doubled"),
    "isolatedPawn": (lambda board, side: len(isolated(board, side)), isolated, "isolated"),
    "bishopPair": (lacks_pair, lambda board, side: list(board.pieces(chess.BISHOP, side)), "pair of bishops"),
    "shutInPiece": (lambda board, side: len(shut_in(board, side)), shut_in, "shut in"),
    "development": (lag, at_home, "bringing pieces out"),
}
