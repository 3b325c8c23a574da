#!/usr/bin/env python3
"""Takes the Windows package through a teacher's first day under Wine, with a kill in mid-game.

    scripts/test-windows.py "$(scripts/package --windows)"

It needs Debian's wine, wine64 and gcc-mingw-w64-x86-64.
"""

import json
import os
import pty
import re
import select
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
PATIENCE_SECONDS = 180
ROOM = "127.0.0.2"
# Wine 8 lacks the library from which Rust takes random numbers. Every Windows since 10 has it.
RANDOM = """char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }"""
BROWSER = """#include <stdio.h>
int main(int count, char **words) { return fprintf(fopen("C:/opened", "w"), "%s\\n", words[1]) < 0; }"""


def until(what: str, find: Callable[[], T]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            if found := find():
                return found
        except OSError:
            pass
        time.sleep(0.1)
    raise AssertionError(f"waited in vain for {what}")


class Window:
    """The program as a double click starts it: without arguments, in a console of its own."""

    def __init__(self, program: Path) -> None:
        self.console, inside = pty.openpty()
        self.process = subprocess.Popen(["setsid", "--ctty", "wine", program], stdin=inside, stdout=inside, stderr=inside)
        self.shown = b""

    def shows(self, words: str) -> bool:
        while select.select([self.console], [], [], 0)[0]:
            self.shown += os.read(self.console, 4096)
        # Wine draws blanks as moves of the cursor.
        return words.replace(" ", "").encode() in re.sub(rb"\x1b\[[?\d;]*\w|\s", b"", self.shown)

    def ends_after(self, keys: bytes) -> int:
        os.write(self.console, keys)
        until("the program to end", lambda: self.shows("") and self.process.poll() is not None)
        return self.process.returncode


class Browser:
    def __init__(self, drive: Path) -> None:
        self.note, self.url = drive / "opened", ""
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())
        self.opener.addheaders = [("Accept", "text/html")]

    def is_opened(self) -> None:
        link = until("the browser", lambda: self.note.read_text().strip())
        self.note.unlink()
        self.url = "/".join(link.split("/")[:3])
        page = self.fetch(link.removeprefix(self.url) or "/").decode()
        script = re.search(r'src="(/assets/[^"]+\.js)"', page)
        assert script and len(self.fetch(script[1])) > 1000, "the web app is not inside"

    def is_answered(self) -> bool:
        try:
            self.fetch("/healthz")
        except OSError:
            return False
        return True

    def fetch(self, path: str, body: bytes | None = None, method: str | None = None, **headers: str) -> bytes:
        with self.opener.open(urllib.request.Request(self.url + path, body, headers, method=method), None, PATIENCE_SECONDS) as answer:
            return bytes(answer.read())

    def ask(self, method: str, path: str, body: object = None) -> Any:
        sent = None if body is None else json.dumps(body).encode()
        return json.loads(self.fetch(f"/app{path}", sent, method, **{"Content-Type": "application/json"}) or "null")


def first_day(program: Path, drive: Path) -> None:
    window, browser = Window(program), Browser(drive)
    browser.is_opened()
    [database] = drive.glob("users/*/AppData/Roaming/tabiya/data/tabiya.db")
    browser.ask("POST", "/sign-up", {"name": "Ada", "password": "correct horse"})
    browser.ask("POST", "/setup")
    assert ROOM in browser.ask("PUT", "/admin/room", {"open": True})["url"]
    print(f"A double click opened the browser, and made {database.relative_to(drive)}.")

    first = browser.url
    assert Window(program).ends_after(b"") == 0
    browser.is_opened()
    assert browser.url == first
    print("A second one opened the same server.")

    token = {"Authorization": "Bearer " + browser.ask("POST", "/me/tokens", {"label": "Test"})["secret"]}
    game = json.loads(browser.fetch("/api/challenge/ai", b"level=1&color=white", **token))["id"]

    def moves() -> list[str]:
        return [move["san"] for move in browser.ask("GET", f"/games/{game}")["moves"]]

    def play(move: str) -> list[str]:
        before = len(moves())
        browser.fetch(f"/api/board/game/{game}/move/{move}", b"", **token)
        until("the computer's move", lambda: len(moves()) == before + 2)
        return moves()

    played = play("e2e4")
    window.process.kill()
    until("the kill", lambda: window.process.poll() is not None and not browser.is_answered())
    assert database.with_name("tabiya.db-wal").exists(), "it had time to stop"
    window = Window(program)
    browser.is_opened()
    assert moves() == played
    Browser(drive).fetch(browser.ask("GET", "/session")["lanUrl"] + "/healthz")
    backup = browser.fetch(f"/app/admin/backups/{browser.ask('POST', '/admin/backups')}/file")
    print(f"After a kill the room was open, and the game went on: {' '.join(play('g1f3'))}.")

    until("the daily backup", lambda: any(file["kind"] == "daily" for file in browser.ask("GET", "/admin/backups")["files"]))
    print("The day's backup was made unasked.")

    name = json.loads(browser.fetch("/app/admin/uploaded-backups", backup))
    browser.ask("POST", f"/admin/backups/{name}/restore")
    outcome = until("the restart", lambda: browser.ask("GET", "/admin/backups")["restored"])
    assert outcome == {"failure": None} and moves() == played, outcome
    assert window.ends_after(b"\x03") == 0 and not database.with_name("tabiya.db-wal").exists()
    print("A downloaded backup was restored, and Ctrl-C stopped the server cleanly.")

    database.write_bytes(b"")
    window = Window(program)
    until("the error", lambda: window.shows("is damaged") and window.shows("Press Enter"))
    assert window.process.poll() is None and window.ends_after(b"\r") == 1
    print("An error stayed in its window until Enter was pressed.")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    # When a program ends, its terminal would hang up on the browser that it opened. Windows does no such thing.
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    with tempfile.TemporaryDirectory() as prefix:
        os.environ.update(WINEPREFIX=prefix, WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=", LANG="C.UTF-8")
        os.environ.update(BROWSER="C:/browser.exe", TABIYA_LISTEN="127.0.0.1:0", TABIYA_ROOM_ADDRESS=ROOM)
        drive = Path(prefix) / "drive_c"
        try:
            subprocess.run(["wineboot", "--init"], check=True, capture_output=True)
            for source, file, flags in [(RANDOM, "windows/system32/bcryptprimitives.dll", ["-shared"]), (BROWSER, "browser.exe", ["-mwindows"])]:
                subprocess.run(["x86_64-w64-mingw32-gcc", "-xc", "-", "-o", drive / file, *flags], input=source, text=True, check=True)
            folder = drive / "Schach für Zoë"
            with zipfile.ZipFile(sys.argv[1]) as archive:
                archive.extractall(folder)
            assert "windows-sys" in (folder / "manual/THIRD-PARTY-LICENSES.txt").read_text("utf-8")
            assert "uciok" in subprocess.check_output(["wine", folder / "tabiya-engine.exe"], input="uci\nquit\n", text=True)
            first_day(folder / "tabiya.exe", drive)
        finally:
            # This ends what runs in our own prefix, and nothing else.
            for flag in ["--kill", "--wait"]:
                subprocess.run(["wineserver", flag], check=False)


if __name__ == "__main__":
    main()
