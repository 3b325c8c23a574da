#!/usr/bin/env python3
"""Plays a move through an installed Tabiya, in an empty folder and with nothing on PATH.

    scripts/test-installed.py "$(scripts/package)"    # an archive, which it unpacks first
    scripts/test-installed.py ~/.cargo/bin            # or a folder with both programs
"""

import json
import re
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

PATIENCE_SECONDS = 120
# Under share/, with words that each must hold.
PACKAGED = {
    "bash-completion/completions/tabiya": ["--trusted-proxies"],
    "fish/vendor_completions.d/tabiya.fish": ["trusted-proxies"],
    "zsh/site-functions/_tabiya": ["--trusted-proxies"],
    "man/man1/tabiya.1": ["tabiya\\-serve"],
    "man/man1/tabiya-serve.1": ["TABIYA_PUBLIC_URL"],
    "doc/tabiya/LICENSE": ["GNU GENERAL PUBLIC LICENSE"],
    "doc/tabiya/THIRD-PARTY-LICENSES.txt": ["\ntokio ", "\npreact ", "SIL OPEN FONT LICENSE", "Zstandard"],
    "doc/tabiya/docs/hosting.md": ["tabiya backup"],
    "doc/tabiya/hosting/tabiya.service": ["ExecStart="],
    "doc/tabiya/hosting/nginx.conf": ["proxy_pass"],
}


def unpack(archive: Path, prefix: Path) -> Path:
    prefix.mkdir()
    subprocess.run(["tar", "-xzf", archive, "-C", prefix, "--strip-components=1"], check=True)
    for path, words in PACKAGED.items():
        text = (prefix / "share" / path).read_text("utf-8")
        assert all(word in text for word in words), f"{path} lacks one of {words}"
    return prefix / "bin"


def play(url: str, token: str) -> None:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    opener.addheaders = [("Authorization", f"Bearer {token}")]

    def fetch(path: str, form: bytes | None = None) -> bytes:
        with opener.open(url + path, form, PATIENCE_SECONDS) as answer:
            return bytes(answer.read())

    script = re.search(r'src="(/assets/[^"]+\.js)"', fetch("/").decode())
    assert script and len(fetch(script[1])) > 1000, "the web app is not inside"
    game = json.loads(fetch("/api/challenge/ai", b"level=1&color=white"))["id"]
    fetch(f"/api/board/game/{game}/move/e2e4", b"")
    with opener.open(f"{url}/api/board/game/stream/{game}", None, PATIENCE_SECONDS) as stream:
        # A line comes at least every six seconds, so this gives up in the end.
        for _, line in zip(range(PATIENCE_SECONDS // 6), stream):
            event = json.loads(line.strip() or "{}")
            moves = event.get("state", event).get("moves", "").split()
            if len(moves) == 2 and moves[0] == "e2e4":
                print(f"Played e2e4, and the computer answered {moves[1]}.")
                return
    raise AssertionError("the computer did not answer")


def check(programs: Path, home: Path) -> None:
    bare = {"PATH": str(home / "nothing"), "HOME": str(home)}

    def run(program: str, *arguments: str, typed: str = "") -> str:
        command = [str(programs / program), *arguments]
        return subprocess.check_output(command, input=typed, cwd=home, env=bare, text=True, timeout=PATIENCE_SECONDS)

    assert "uciok" in run("tabiya-engine", typed="uci\nquit\n")
    serve = [str(programs / "tabiya"), "serve", "--listen", "127.0.0.1:0"]
    with subprocess.Popen(serve, cwd=home, env=bare, text=True, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().split()[-1]
            run("tabiya", "user", "add", "Ada")
            play(url, run("tabiya", "user", "token", "Ada").strip())
        finally:
            server.terminate()
    assert server.returncode == 0


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    given = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as home:
        check(given if given.is_dir() else unpack(given, Path(home) / "prefix"), Path(home))


if __name__ == "__main__":
    main()
