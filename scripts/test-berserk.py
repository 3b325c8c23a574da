#!/usr/bin/env python3
"""Drives a new server with berserk, Lichess's Python client, as it is published.

Every JSON answer is also checked against the server's OpenAPI description.

    pip install berserk chess openapi-spec-validator
    scripts/test-berserk.py target/debug/tabiya
"""

import json
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import urlsplit

import berserk
import chess
import requests
from openapi_schema_validator import OAS31Validator
from openapi_spec_validator import validate

PATIENCE_SECONDS = 300
SCHOLARS_MATE = ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"]
SCHOLARS_MATE_SAN = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"

Json = dict[str, Any]


class Description:
    """Holds answers to the OpenAPI description."""

    def __init__(self, url: str) -> None:
        with requests.Session() as session:
            session.trust_env = False
            self.spec: Json = session.get(f"{url}/api/openapi.json").json()
        validate(self.spec)
        self.checked = 0

    def watch(self, response: requests.Response, **options: Any) -> None:
        """A hook for `requests`. A stream is checked line by line as the client reads it."""
        media_type = response.headers["content-type"]
        if "json" not in media_type:
            return
        if not (options["stream"] and response.ok):
            self.check(response, media_type, response.json())
            return
        read_lines = response.iter_lines

        def checked_lines() -> Iterator[bytes]:
            for line in read_lines():
                if line:
                    self.check(response, media_type, json.loads(line))
                yield line

        setattr(response, "iter_lines", checked_lines)

    def check(self, response: requests.Response, media_type: str, value: Any) -> None:
        path = urlsplit(response.url).path.rstrip("/")
        matches = [p for p in self.spec["paths"] if re.fullmatch(re.sub("{.*?}", "[^/]+", p), path)]
        route = self.spec["paths"][min(matches, key=lambda match: match.count("{"))]
        answers = route[str(response.request.method).lower()]["responses"]
        answer = answers[str(response.status_code) if response.ok else "default"]
        schema = answer["content"][media_type]["schema"]
        OAS31Validator({**schema, "components": self.spec["components"]}).validate(value)
        self.checked += 1


@contextmanager
def server(program: str, data: str) -> Iterator[str]:
    command = [program, "serve", "--listen", "127.0.0.1:0", "--data", data]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            address = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())
            assert address, "the server did not say where it is"
            yield address.group()
        finally:
            process.terminate()


def new_client(program: str, data: str, url: str, name: str, spec: Description) -> berserk.Client:
    def user(*arguments: str) -> str:
        command = [program, "user", *arguments, "--data", data]
        return subprocess.check_output(command, input="correct horse\n", text=True).strip()

    user("add", name, "--password-stdin")
    session = berserk.TokenSession(user("token", name))
    session.trust_env = False
    session.hooks["response"].append(spec.watch)
    return berserk.Client(session, base_url=url, explorer_url=url, tablebase_url=url)


def next_of(stream: Iterator[Any], kind: str) -> Any:
    return next(event for event in stream if event["type"] == kind)


def play_to_mate(person: berserk.Client, bot: berserk.Client) -> str:
    """One side uses the Board API and the other the Bot API."""
    bot.account.upgrade_to_bot()
    assert bot.account.get()["title"] == "BOT"
    game = person.challenges.create("Deep", True, 600, 5, color="white")["id"]
    events = bot.bots.stream_incoming_events()
    assert next_of(events, "challenge")["challenge"]["id"] == game
    assert [found["username"] for found in person.bots.get_online_bots()] == ["Deep"]
    bot.bots.accept_challenge(game)
    assert next_of(events, "gameStart")["game"]["color"] == "black"
    assert [ongoing["gameId"] for ongoing in person.games.get_ongoing()] == [game]

    streams = [person.board.stream_game_state(game), bot.bots.stream_game_state(game)]
    for stream in streams:
        assert isinstance(next_of(stream, "gameFull")["createdAt"], datetime)
    bot.bots.post_message(game, "Good luck")
    assert next_of(streams[0], "chatLine")["text"] == "Good luck"
    assert person.board.get_game_chat(game) == [{"user": "Deep", "text": "Good luck"}]
    for ply, move in enumerate(SCHOLARS_MATE):
        (bot.bots if ply % 2 else person.board).make_move(game, move)
        for stream in streams:
            state = next_of(stream, "gameState")
            assert state["moves"].split() == SCHOLARS_MATE[: ply + 1]
            assert state["winc"] == timedelta(seconds=5)
    assert (state["status"], state["winner"]) == ("mate", "white")
    assert [list(stream) for stream in streams] == [[], []]
    assert next_of(events, "gameFinish")["game"]["ratingDiff"] < 0
    return game


def export(client: berserk.Client, game: str) -> None:
    exported: Any = client.games.export(game)
    assert (exported["moves"], exported["status"]) == (SCHOLARS_MATE_SAN, "mate")
    assert exported["opening"]["eco"] == "C23"
    listed = {name: value for name, value in exported.items() if name != "division"}
    pgn = str(client.games.export(game, as_pgn=True, clocks=False, opening=False))
    assert '[Result "1-0"]' in pgn and "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0" in pgn
    assert list(client.games.export_multi(game, game, as_pgn=True)) == [pgn.strip()] * 2
    assert list(client.games.export_by_player("Ann", as_pgn=True, rated=True)) == [pgn.strip()]
    assert list(client.games.export_by_player("Ann", clocks=True, opening=True)) == [listed]
    assert list(client.games.export_ongoing_by_player("Ann")) == [exported]
    assert client.users.get_public_data("ann")["count"]["win"] == 1
    assert [user["id"] for user in client.users.get_by_id("Ann", "Deep")] == ["ann", "deep"]
    assert client.users.get_realtime_statuses("ann")[0]["playing"] is False


def find_other_games(one: berserk.Client, other: berserk.Client) -> None:
    declined = one.challenges.create("Deep", False, variant="chess960")["id"]
    assert [challenge["id"] for challenge in other.challenges.get_mine()["in"]] == [declined]
    other.challenges.decline(declined, "tooFast")
    one.challenges.cancel(one.challenges.create_open(clock_limit=60, clock_increment=0, name="Final")["id"])
    one.board.abort_game(one.challenges.create_ai(level=1, color="white")["id"])

    pool = ThreadPoolExecutor()
    seeks = [
        pool.submit(one.board.seek, 30, 0, color="white"),
        pool.submit(other.board.seek, 30, 0, rating_range=(1000, 2000)),
    ]
    for seek in seeks:
        seek.result()
    game = one.games.get_ongoing()[0]["gameId"]
    one.board.make_move(game, "d2d4")
    other.board.make_move(game, "d7d5")
    one.board.offer_takeback(game)
    other.board.decline_takeback(game)
    try:
        one.board.claim_victory(game)
        raise AssertionError("a game was claimed from a player who had not left")
    except berserk.exceptions.ResponseError as refusal:
        assert refusal.status_code == 400 and "not left" in refusal.message
    one.board.offer_draw(game)
    other.board.accept_draw(game)
    assert next(one.board.stream_game_state(game))["state"]["status"] == "draw"


def compare_players(client: berserk.Client) -> None:
    rapid = next(history for history in client.users.get_rating_history("Ann") if history["name"] == "Rapid")
    assert rapid["points"][-1].rating == client.account.get()["perfs"]["rapid"]["rating"]
    assert [user["id"] for user in client.users.get_all_top_10()["rapid"]] == ["ann", "deep"]
    assert [user["id"] for user in client.users.get_leaderboard("rapid", 1)] == ["ann"]
    assert client.users.get_by_autocomplete("dee") == ["Deep"]
    assert client.users.get_by_autocomplete("dee", as_object=True)[0]["title"] == "BOT"
    assert client.users.get_crosstable("Ann", "Deep") == {"users": {"ann": 1.5, "deep": 0.5}, "nbGames": 2}


def solve(client: berserk.Client, url: str) -> None:
    assert client.tablebase.standard("6k1/8/6K1/8/8/8/8/R7 w - - 0 1")["moves"][0]["san"] == "Ra8#"
    daily = client.puzzles.get_daily()
    assert client.puzzles.get(daily["puzzle"]["id"]) == daily
    puzzle: Any = client.puzzles.get_next("mateIn2", "easier")["puzzle"]
    board = chess.Board(puzzle["fen"])
    for move in puzzle["solution"]:
        board.push_uci(move)
    assert board.is_checkmate()
    # Only the web app records a try.
    client._r.session.post(f"{url}/app/puzzles/{puzzle['id']}/solution", hooks={"response": lambda *_, **__: None})
    assert [(tried["puzzle"], tried["win"]) for tried in client.puzzles.get_puzzle_activity()] == [(puzzle, False)]


def bring_a_game(client: berserk.Client, url: str) -> None:
    imported = client.games.import_game('[White "Réti"]\n\n1. Nf3 {Quietly} d5 1-0')
    assert imported["url"].endswith(imported["id"])
    # berserk has no call for this route.
    file = client._r.session.get(f"{url}/api/games/export/imports").content.decode()
    assert "Réti" in file and "Quietly" in file


def keep_a_study(owner: berserk.Client, other: berserk.Client, url: str) -> None:
    session = owner.studies._r.session  # berserk has no call that makes a study.
    study = session.post(f"{url}/api/study", data={"name": "Plans"}).json()["id"]
    moves = "1. e4 $1 { Schön [%clk 0:01:00] } (1. d4) 1... c5 *"
    made = owner.studies.import_pgn(study, "First", f'{moves}\n\n[Event "Next"]\n\n1. c4 *', "black")
    assert [chapter["name"] for chapter in made] == ["First", "Next"]
    first, second = owner.studies.export(study)
    assert first.endswith(moves) and '[ChapterName "First"]' in first
    assert owner.studies.export_chapter(study, made[1]["id"]).strip() == second
    assert list(owner.studies.export_by_username("Ann")) == [first, second]
    bare = session.get(f"{url}/api/study/{study}.pgn?comments=false&variations=false&orientation=true")
    assert "1. e4 { [%clk 0:01:00] } 1... c5 *" in bare.text and '[Orientation "black"]' in bare.text
    assert "1. e4 $1 { Schön } (" in session.get(f"{url}/api/study/{study}.pgn?clocks=false").text
    assert list(other.studies.export_by_username("Ann")) == []
    for client, pgn, status in [(other, "1. e4 *", 404), (owner, "1. e4 *\n\n1. e5 *", 400)]:
        try:
            client.studies.import_pgn(study, "More", pgn)
            raise AssertionError(f"{pgn} was imported")
        except berserk.exceptions.ResponseError as error:
            assert error.status_code == status
    assert len(list(owner.studies.export(study))) == 2


def explore(client: berserk.Client) -> None:
    """Ann has played one game with White, and it began 1. e4 e5 2. Bc4."""
    explorer, opening = client.opening_explorer, SCHOLARS_MATE[:2]
    for answer in explorer.get_masters_games(play=opening), explorer.get_lichess_games(play=opening):
        assert answer["moves"][0]["san"] == "Nf3" and answer["opening"]["eco"] == "C20"
    own = explorer.get_player_games("Ann", "white", play=opening, speeds=["blitz", "rapid"], since="2020-01")
    assert [(move["san"], move["white"]) for move in own["moves"]] == [("Bc4", 1)]
    assert "Qxf7#" in explorer.get_otb_master_game(own["recentGames"][0]["id"])


def pair_and_watch(one: berserk.Client, other: berserk.Client, url: str) -> None:
    # berserk's own `bulk_pairings.create` fails before it sends anything.
    players = ":".join(client._r.session.token for client in [one, other])
    pairing = one._r.session.post(f"{url}/api/bulk-pairing", {"players": players, "clock.limit": 1200}).json()
    assert one.bulk_pairings.get_upcoming() == [pairing]
    one.bulk_pairings.cancel(pairing["id"])
    game = pairing["games"][0]["id"]
    seat = one.board.stream_game_state(game)
    next_of(seat, "gameFull")
    assert one.tv.get_current_games()["rapid"]["gameId"] == game
    assert [best["id"] for best in one.tv.get_best_ongoing("rapid", as_pgn=False)] == [game]
    feeds: list[Any] = [one.tv.stream_current_game(), one.tv.stream_current_game_of_channel("rapid")]
    assert [next(feed)["d"]["id"] for feed in feeds] == [game, game]
    positions = other.games.stream_game_moves(game)
    assert next(positions)["id"] == game
    for ply, move in enumerate(SCHOLARS_MATE):
        (other if ply % 2 else one).board.make_move(game, move)
        assert [next(feed)["d"]["lm"] for feed in feeds] == [move, move]
    assert [line["lm"] for line in positions if "lm" in line] == SCHOLARS_MATE


def start_of(player: berserk.Client, source: str) -> Any:
    game = next_of(player.board.stream_incoming_events(), "gameStart")["game"]
    assert game["source"] == source
    return game


def mate_in_tournament(players: list[berserk.Client], source: str) -> str:
    """Returns the winner's name. In an arena the loser goes berserk."""
    game = start_of(players[0], source)
    white, black = players if game["color"] == "white" else players[::-1]
    if source == "arena":
        black.board.go_berserk(game["id"])
        state = next_of(black.board.stream_game_state(game["id"]), "gameFull")["state"]
        assert (state["wtime"], state["btime"], state["binc"]) == (300_000, 150_000, 0)
    for ply, move in enumerate(SCHOLARS_MATE):
        (black if ply % 2 else white).board.make_move(game["id"], move)
    return white.account.get()["username"]


def wait_until(holds: Callable[[], Any]) -> None:
    while not holds():
        time.sleep(0.1)


def play_a_swiss(players: list[berserk.Client]) -> None:
    events = players[0].tournaments
    swiss = events.create_swiss("any-team", 300, 2, 1, name="Thursday", startsAt=0)["id"]
    for player in players:
        player.tournaments.join_swiss(swiss)
    winner = mate_in_tournament(players, "swiss")
    wait_until(lambda: events.get_swiss(swiss)["status"] == "finished")
    results: list[Any] = list(events.stream_swiss_results(swiss))
    assert (results[0]["username"], [line["points"] for line in results]) == (winner, [1, 0])
    games: list[Any] = list(events.export_swiss_games(swiss, as_pgn=False))
    assert [game["moves"] for game in games] == [SCHOLARS_MATE_SAN]
    assert events.export_swiss_trf(swiss).startswith("012 Thursday")
    later = events.create_swiss("any-team", 300, 2, 5)["id"]
    events.join_swiss(later)
    events.withdraw_swiss(later)
    events.terminate_swiss(later)
    assert (events.get_swiss(later)["status"], events.get_swiss(later)["nbPlayers"]) == ("finished", 0)


def play_an_arena(players: list[berserk.Client]) -> None:
    events = players[0].tournaments
    try:
        events.create_arena(5, 2, 30, minRating=2000)
        sys.exit("a condition of entry was passed over")
    except berserk.exceptions.ResponseError as error:
        assert "conditions.minRating.rating" in str(error)
    made = events.create_arena(5, 2, 30, name="Blitz", wait_minutes=0, password="rook")
    assert isinstance(made["startsAt"], datetime)
    for player in players:
        player.tournaments.join_arena(made["id"], password="rook")
    start_of(players[0], "arena")
    events.withdraw_arena(made["id"])
    winner = mate_in_tournament(players, "arena")
    wait_until(lambda: events.get_tournament(made["id"])["standing"]["players"][0]["score"])
    assert [arena["fullName"] for arena in events.get()["started"]] == ["Blitz"]
    events.terminate_arena(made["id"])
    assert events.get_tournament(made["id"])["isFinished"]
    best: Any = next(events.stream_results(made["id"], limit=1, sheet=True))
    assert (best["username"], best["score"], best["sheet"]["scores"]) == (winner, 2, "2")
    assert len(list(events.export_arena_games(made["id"], as_pgn=True))) == 1


def main(program: str) -> None:
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("berserk waited too long"))
    signal.alarm(PATIENCE_SECONDS)
    with tempfile.TemporaryDirectory() as data, server(program, data) as url:
        spec = Description(url)
        person, bot = (new_client(program, data, url, name, spec) for name in ["Ann", "Deep"])
        export(person, play_to_mate(person, bot))
        explore(person)
        find_other_games(person, bot)
        compare_players(person)
        solve(person, url)
        pair_and_watch(person, bot, url)
        bring_a_game(person, url)
        keep_a_study(person, bot, url)
        players = [new_client(program, data, url, name, spec) for name in ["Kim", "Lee"]]
        play_a_swiss(players)
        play_an_arena(players)
    print(f"berserk {berserk.__version__} played to mate; {spec.checked} answers fit the description")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
