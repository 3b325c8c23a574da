#!/usr/bin/env python3
"""Replays every claim and every sentence of `tabiya review --to json` with python-chess.

    scripts/coach/replay.py REVIEWS.jsonl [STOCKFISH [SYZYGY_FOLDER]]

It shares no code with the coach. Mates in one or two are proved by trying every defence; longer
ones are put to Stockfish, if that is given, and so is each positional claim. Endings of the tables
need the Syzygy files of up to four men. The exit status is 1 if anything is false.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

import chess
import chess.engine
import chess.syzygy
from chess import Board, Color, Move

from endings import check_result, check_rule
from flaws import FLAWS
from shapes import POINTS, SHAPES, FalseClaim, passed, require

Json = dict[str, Any]
# The search ends once the mate is confirmed, so only a few need this many.
STOCKFISH_NODES = 100_000_000
# By depth, since a search that is broken off gives only the first moves of its line.
OPINION = chess.engine.Limit(depth=16)
# Within so many centipawns of level, Stockfish confirms a draw; beyond them, a loss.
LEVEL = 100
BRANCHES, RESULTS, RULES = ("failedDefence", "threat"), ("lostWin", "lostDraw"), ("pawnSquare", "keySquare", "opposition")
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


def opinion(stockfish: chess.engine.SimpleEngine, board: Board) -> tuple[int, Board]:
    """The score of the side that has just moved, and the end of Stockfish's own line."""
    info, end = stockfish.analyse(board, OPINION, game=object()), board.copy()
    for move in info.get("pv", []):
        end.push(move)
    return -info["score"].relative.score(mate_score=100_000), end


def check_gain(boards: list[Board], plies: int, gain: int) -> None:
    """`boards` are those of the whole line, of which the claim shows so many half-moves."""
    winner, end = boards[0].turn, boards[plies]
    kept = lead(boards[0], winner) + gain
    require(gain > 0 and lead(end, winner) == kept, "the gain is another")
    has_mated = boards[-1].is_checkmate() and boards[-1].turn != winner
    require(has_mated or lead(boards[-1], winner) >= kept, "the line gives the gain back")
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
    elif claim["motif"] == "perpetualCheck":
        require(not stockfish or abs(opinion(stockfish, boards[1])[0]) <= LEVEL, "Stockfish finds no draw")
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


def check_moves(text: str, lines: list[tuple[Board, list[str]]]) -> None:
    sans = {board.san(Move.from_uci(uci)) for start, line in lines for board, uci in zip(boards_of(start, line), line)}
    squares = r"(on|as far as) [a-h][1-8]((,| and) [a-h][1-8])*"
    for san in re.findall(rf"\b{SAN}", re.sub(f"{THREAT}|{squares}", "", text)):
        require(san in sans, f"{san} is in neither line")


def check_sentence(text: str, claim: Json, start: Board, before: Board) -> None:
    boards = boards_of(start, claim["line"])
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


def check_branch(text: str, claim: Json, start: Board, stockfish: chess.engine.SimpleEngine | None) -> None:
    """`text` is what follows the sentence on the line itself."""
    stem, then = boards_of(start, claim["line"])[-1], claim["then"]
    defence = claim.get("moves", [])
    require(bool(defence) == (claim["motif"] == "failedDefence") == text.startswith("Suppose"), "another branch")
    fork = boards_of(stem, defence)[-1] if defence else passed(stem)
    require(fork.turn == start.turn, "the other side profits")
    check_claim(then, fork, then["line"], stockfish)
    check_moves(text, [(stem, defence), (fork, then["line"])])
    check_sentence(text, then, fork, start)


def check_flaw(reviewed: Json, before: Board, stockfish: chess.engine.SimpleEngine | None) -> bool:
    """Whether Stockfish agrees that the move is worse, and that the flaw parts its own two lines."""
    [claim], text = reviewed["claims"], reviewed["explanation"]
    (measure, men, words), is_allowed = FLAWS[claim["motif"]], claim["kind"] == "allowed"
    side = before.turn == is_allowed
    played, better = boards_of(before, [reviewed["uci"], *reviewed["refutation"]]), boards_of(before, reviewed["better"])
    own, other = (played[1:], better) if is_allowed else (better, played)
    require(claim["line"] == reviewed["refutation" if is_allowed else "better"][: claim["at"]], "a line of its own")
    floor = max(measure(before, side), measure(other[-1], side))
    require(all(measure(it, side) > floor for it in own[claim["at"] :]), "the flaw does not part the lines")
    shown = own[claim["at"]]
    require({chess.parse_square(it) for it in claim["squares"]} <= set(men(shown, side)), "other men have it")
    owner = side != ("passed pawn" in words)
    require(words in text and chess.COLOR_NAMES[owner].title() in text, "the sentence has another flaw")
    require(set(re.findall(r"(?:on|as|and|,) ([a-h][1-8])(?=[ ,])", text)) <= set(claim["squares"]), "other squares")
    if not stockfish:
        return False
    (low, after_played), (high, after_better) = opinion(stockfish, played[1]), opinion(stockfish, better[1])
    require(claim["motif"] != "lostEnding" or low < -LEVEL, "Stockfish does not find the ending lost")
    gap = measure(after_played, side) - measure(after_better, side)
    return low < high and (gap > 0 if is_allowed else gap < 0)


def check(
    reviewed: Json, before: Board, stockfish: chess.engine.SimpleEngine | None, tables: chess.syzygy.Tablebase | None
) -> Iterator[str]:
    """Yields what is to be counted."""
    text, claims = reviewed["explanation"], list(reviewed["claims"])
    starts = {"missed": before, "allowed": after(before, before.parse_uci(reviewed["uci"]))}
    lines = {"missed": reviewed["better"], "allowed": reviewed["refutation"]}
    if claims and claims[-1]["motif"] in RESULTS:
        if not tables:
            yield "endings unchecked"
            return
        result = claims.pop()
        check_result(tables, before, reviewed["uci"], result["motif"], result["moves"], text)
        text = re.sub(r"^[^.]+\. | ?(Only|\d+ moves would) [^.]+\.$", "", text)
    if claims and claims[0]["motif"] in BRANCHES:
        branch = claims.pop(0)
        require(branch["line"] == lines[branch["kind"]][: branch["at"]], "the claim has a line of its own")
        text, rest = re.split(r" (?=Suppose|The threat is)", text)
        check_branch(rest, branch, starts[branch["kind"]], stockfish)
    check_moves(text, [(starts[kind], lines[kind]) for kind in lines])
    if not claims:
        require(not re.search(rf"win|mate|{PIECE}", text), "it asserts without a claim")
        return
    first, start = claims[0], starts[claims[0]["kind"]]
    if first["motif"] in FLAWS:
        yield "positional"
        if check_flaw(reviewed, before, stockfish):
            yield "of them as Stockfish has it"
    elif tables and first["motif"] in RULES:
        check_rule(tables, boards_of(start, first["line"]), first["motif"], *map(chess.parse_square, first["squares"]))
    else:
        for claim in claims:
            check_claim(claim, starts[claim["kind"]], lines[claim["kind"]], stockfish)
    check_sentence(text, first, start, before)


def faults(path: str) -> Iterator[tuple[Board, Json]]:
    with open(path, encoding="utf-8") as file:
        for review in map(json.loads, file):
            board = Board(review["fen"], chess960=review["chess960"])
            for reviewed in review["moves"]:
                if reviewed["judgement"]:
                    yield board.copy(stack=False), reviewed
                board.push_uci(reviewed["uci"])


def main(path: str, stockfish: chess.engine.SimpleEngine | None = None, folder: str | None = None) -> int:
    tables = chess.syzygy.open_tablebase(folder) if folder else None
    counts: Counter[str] = Counter()
    causes: dict[str, Counter[str]] = {"blunders": Counter(), "marked moves": Counter()}
    for before, reviewed in faults(path):
        counts.update(explanations=1, claims=len(reviewed["claims"]), false=0)
        cause = reviewed["claims"][0]["motif"] if reviewed["claims"] else "none"
        causes["marked moves"][cause] += 1
        causes["blunders"][cause] += reviewed["judgement"] == "blunder"
        try:
            counts.update(check(reviewed, before, stockfish, tables))
        except FalseClaim as error:
            counts["false"] += 1
            print(f"{error}: {before.fen()} {reviewed['san']}: {reviewed['explanation']} {reviewed['claims']}", flush=True)
    print(", ".join(f"{count} {name}" for name, count in counts.items()))
    for title, found in causes.items():
        if total := found.total():
            proved, named = total - found["none"], total - found["none"] - found["advantage"]
            print(f"{total} {title}: {named / total:.1%} with a named motif, {proved / total:.1%} with a claim")
            print(", ".join(f"{motif} {count}" for motif, count in (+found).most_common()))
    return 1 if counts["false"] else 0


if __name__ == "__main__":
    match sys.argv[1:]:
        case [reviews]:
            sys.exit(main(reviews))
        case [reviews, program, *folder] if len(folder) <= 1:
            with chess.engine.SimpleEngine.popen_uci(program) as engine:
                sys.exit(main(reviews, engine, *folder))
        case _:
            sys.exit(__doc__)
