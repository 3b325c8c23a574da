"""What each motif's squares must show. A check gets the boards of a claim's line and its `at`."""

from collections.abc import Callable

import chess
from chess import Board, Move, Square

POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}


class FalseClaim(Exception):
    pass


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise FalseClaim(otherwise)


def worth(board: Board, square: Square) -> int:
    role = board.piece_type_at(square)
    require(role, f"{chess.square_name(square)} is empty")
    return POINTS[role] or 100


def attacks(boards: list[Board], at: int, attacker: Square, target: Square) -> bool:
    board, winner = boards[at], boards[0].turn
    return attacker in board.attackers(winner, target) and board.color_at(target) == (not winner)


def capture(boards: list[Board], at: int, square: Square) -> None:
    ply = max(at, 1)
    move = boards[ply].peek()
    require(move.to_square == square and boards[ply - 1].is_capture(move), "nothing is captured there")


def hanging(boards: list[Board], at: int, victim: Square) -> None:
    capture(boards, at, victim)
    require(not boards[1].attackers(boards[1].turn, victim), "the piece is defended")


def fork(boards: list[Board], at: int, forker: Square, *targets: Square) -> None:
    require(len(set(targets)) > 1 and all(attacks(boards, at, forker, it) for it in targets), "no fork")


def aligned(boards: list[Board], at: int, slider: Square, front: Square, back: Square) -> None:
    opened = boards[at].copy()
    opened.remove_piece_at(front)
    require(attacks(boards, at, slider, front) and not attacks(boards, at, slider, back), "nothing in front")
    require(attacks([boards[0], opened], 1, slider, back), "nothing behind")


def pin(boards: list[Board], at: int, slider: Square, front: Square, back: Square, *guarded: Square) -> None:
    aligned(boards, at, slider, front, back)
    require(worth(boards[at], front) < worth(boards[at], back), "the lesser piece is behind")
    freed = boards[at].copy()
    freed.remove_piece_at(slider)
    reach = {move.to_square for move in freed.generate_pseudo_legal_moves(chess.BB_SQUARES[front])}
    require(reach.issuperset(guarded), "the pinned piece guards nothing")


def skewer(boards: list[Board], at: int, slider: Square, front: Square, back: Square) -> None:
    aligned(boards, at, slider, front, back)
    require(worth(boards[at], front) > worth(boards[at], back), "the lesser piece is in front")


def discovery(boards: list[Board], at: int, slider: Square, target: Square, mover: Square) -> None:
    is_new = attacks(boards, at, slider, target) and not attacks(boards, at - 1, slider, target)
    require(is_new and boards[at].peek().to_square == mover != slider, "nothing is uncovered")


def double_check(boards: list[Board], at: int, slider: Square, king: Square, mover: Square) -> None:
    discovery(boards, at, slider, king, mover)
    require(set(boards[at].checkers()) == {slider, mover}, "no double check")


def exchange(board: Board, square: Square) -> int:
    """The most that the side to move wins by captures on `square`."""
    best = 0
    for move in list(board.generate_legal_captures(to_mask=chess.BB_SQUARES[square])):
        prize = worth(board, square)
        board.push(move)
        best = max(best, prize - exchange(board, square))
        board.pop()
    return best


def trapped(boards: list[Board], at: int, victim: Square) -> None:
    board = boards[at].copy()
    require(board.color_at(victim) == board.turn and not board.is_check(), "no piece to trap")
    for move in [Move.null(), *board.generate_legal_moves(from_mask=chess.BB_SQUARES[victim])]:
        taken = worth(board, move.to_square) if move and board.is_capture(move) else 0
        board.push(move)
        require(exchange(board, move.to_square if move else victim) > taken, f"{move} is safe")
        board.pop()


def defends(boards: list[Board], at: int, defender: Square, victim: Square) -> None:
    board, loser = boards[at], not boards[0].turn
    require(board.color_at(victim) == loser and defender in board.attackers(loser, victim), "no defender")
    capture(boards, (at | 1) + 2, victim)


def captured_defender(boards: list[Board], at: int, defender: Square, victim: Square) -> None:
    defends(boards, at, defender, victim)
    capture(boards, at + 1, defender)


def deflection(boards: list[Board], at: int, defender: Square, victim: Square) -> None:
    defends(boards, at, defender, victim)
    move = boards[at + 1].peek()
    require(move.from_square == defender and victim not in boards[at + 1].attacks(move.to_square), "it stays")


def intermezzo(boards: list[Board], at: int, victim: Square) -> None:
    require(exchange(boards[at].copy(), victim) > 0, "the piece is safe")
    require(any(it.peek().to_square == victim for it in boards[at + 3 :: 2]), "the piece is not taken")


def passed(board: Board) -> Board:
    require(not board.is_check(), "a side in check cannot pass")
    board = board.copy()
    board.push(Move.null())
    return board


def double_attack(boards: list[Board], at: int, *targets: Square) -> None:
    require(len(set(targets)) > 1 and all(exchange(passed(boards[at]), it) > 0 for it in targets), "one is safe")


def mate_threat(boards: list[Board], at: int, origin: Square, target: Square) -> None:
    board = passed(boards[at])
    moves = board.generate_legal_moves(chess.BB_SQUARES[origin], chess.BB_SQUARES[target])
    require(any(board.san(move).endswith("#") for move in list(moves)), "no mate is threatened")


def overload(boards: list[Board], at: int, victim: Square) -> None:
    board = boards[at].copy()
    require(exchange(passed(board), victim) > 0, "the piece is not attacked")
    for move in list(board.generate_legal_moves(from_mask=chess.BB_SQUARES[victim])):
        taken = worth(board, move.to_square) if board.is_capture(move) else 0
        board.push(move)
        costs = any(exchange(board, it) > taken for it in chess.SquareSet(board.occupied_co[not board.turn]))
        require(costs or any(board.san(it).endswith("#") for it in list(board.legal_moves)), f"{move} loses nothing")
        board.pop()


def pressure(boards: list[Board], at: int, victim: Square) -> None:
    require(attacks(boards, at, boards[at].peek().to_square, victim), "the move does not attack it")
    require(exchange(passed(boards[at]), victim) > 0, "the man is safe")
    for board in boards[at + 1 :]:
        if board.peek().to_square == victim:
            return
        victim = board.peek().to_square if board.peek().from_square == victim else victim
    require(False, "the man is not taken")


def perpetual(boards: list[Board], at: int, king: Square) -> None:
    keys = [it.epd() for it in boards]
    first = keys.index(keys[at])
    require(first < at and boards[at].king(not boards[0].turn) == king, "no position comes back")
    require(all(it.is_check() for it in boards[first | 1 :: 2]), "a move is no check")


def promotion_threat(boards: list[Board], at: int, pawn: Square) -> None:
    moves = passed(boards[at]).generate_legal_moves(from_mask=chess.BB_SQUARES[pawn])
    require(any(move.promotion for move in moves), "no promotion is threatened")


def promotion(boards: list[Board], at: int, square: Square) -> None:
    move = boards[at].peek()
    require(move.promotion and move.to_square == square and at % 2 == 1, "no promotion")


def mate(boards: list[Board], at: int, checker: Square, king: Square) -> None:
    board = boards[at]
    require(board.is_checkmate() and checker in board.checkers() and board.king(board.turn) == king, "no mate")


def back_rank_mate(boards: list[Board], at: int, checker: Square, king: Square) -> None:
    mate(boards, at, checker, king)
    board, rank = boards[at], 0 if boards[at].turn else 7
    exits = [it for it in board.attacks(king) if chess.square_rank(it) != rank]
    require(chess.square_rank(checker) == chess.square_rank(king) == rank, "not on the back rank")
    require(all(board.color_at(it) == board.turn for it in exits), "the king is not shut in")


def stalemate(boards: list[Board], at: int, king: Square) -> None:
    require(boards[at].is_stalemate() and boards[at].king(boards[at].turn) == king, "no stalemate")


SHAPES: dict[str, Callable[..., None]] = {
    "hangingPiece": hanging,
    "losingExchange": capture,
    "fork": fork,
    "pin": pin,
    "skewer": skewer,
    "discoveredAttack": discovery,
    "doubleCheck": double_check,
    "trappedPiece": trapped,
    "capturingDefender": captured_defender,
    "deflection": deflection,
    "intermezzo": intermezzo,
    "doubleAttack": double_attack,
    "mateThreat": mate_threat,
    "overloading": overload,
    "pressure": pressure,
    "perpetualCheck": perpetual,
    "advancedPawn": promotion_threat,
    "promotion": promotion,
    "backRankMate": back_rank_mate,
    "mate": mate,
    "stalemate": stalemate,
    "advantage": capture,
}
