#!/usr/bin/env python3
"""Runs the examples in hosting/ on loopback, and plays through nginx over HTTPS and WSS, also from the terminal.

Only names, ports and paths are changed.

    pip install requests websocket-client
    scripts/test-proxy.py target/debug/tabiya
"""

import json
import os
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import requests
import websocket

EXAMPLES = Path(__file__).resolve().parent.parent / "hosting"
PATIENCE_SECONDS = 120
NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log usual.log;
    error_log usual.error.log;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    include tabiya.conf;
}
"""
SETUP = {"clock": "30+0", "rated": False, "color": "white", "variant": "standard", "fen": None}
# Not the proxy's own address, so that the log shows whose it has taken.
CLIENT = "127.0.0.2"


def example(name: str, changes: dict[str, str]) -> str:
    text = (EXAMPLES / name).read_text()
    for old, new in changes.items():
        assert old in text, f"{name} no longer has {old}"
        text = text.replace(old, new)
    return text


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def running(command: list[str], **options: Any) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Browser:
    """A guest who trusts our certificate."""

    def __init__(self, port: int, certificate: Path) -> None:
        self.port, self.certificate, self.url = port, str(certificate), f"https://localhost:{port}"
        self.session = requests.Session()
        self.session.trust_env, self.session.verify = False, self.certificate
        self.session.headers["Origin"] = self.url
        assert "; Secure" in self.ask("POST", "/app/guest").headers["set-cookie"]

    def ask(self, method: str, path: str, status: int = 200, **options: Any) -> requests.Response:
        answer = self.session.request(method, self.url + path, timeout=PATIENCE_SECONDS, **options)
        assert answer.status_code == status, (path, answer.status_code, answer.text)
        return answer

    def sit(self, game: str) -> websocket.WebSocket:
        line = socket.create_connection(("127.0.0.1", self.port), PATIENCE_SECONDS, (CLIENT, 0))
        return websocket.create_connection(
            f"wss://localhost:{self.port}/app/games/{game}/socket",
            socket=ssl.create_default_context(cafile=self.certificate).wrap_socket(line, server_hostname="localhost"),
            origin=self.url,
            cookie="; ".join(f"{name}={value}" for name, value in self.session.cookies.items()),
            header={"X-Forwarded-For": "192.0.2.1"},
        )


def play(white: Browser, black: Browser) -> None:
    invitation = white.ask("POST", "/app/challenges", json={"setup": SETUP}).json()["id"]
    assert black.ask("GET", f"/app/challenges/{invitation}").json()["url"] == f"{white.url}/invite/{invitation}"
    game = black.ask("POST", f"/app/challenges/{invitation}/accept").json()["game"]
    seats = [white.sit(game), black.sit(game)]
    for ply, move in enumerate(["e4", "e5", "Nf3"]):
        seats[ply % 2].send(json.dumps({"type": "move", "id": ply, "ply": ply, "text": move}))
        while [played["san"] for played in json.loads(seats[1 - ply % 2].recv()).get("moves", [])] != [move]:
            pass
    black.ask("POST", f"/api/board/game/{game}/move/b8c6")
    # A proxy that buffers would hold this line back.
    with white.ask("GET", f"/api/board/game/stream/{game}", stream=True) as stream:
        assert json.loads(next(stream.iter_lines()))["state"]["moves"] == "e2e4 e7e5 g1f3 b8c6"
    white.ask("POST", "/app/guest", 403, headers={"Origin": white.url.replace("https", "http")})
    white.ask("GET", "/app/session", 403, headers={"Host": "other.invalid"})
    assert "tabiya_moves" not in white.session.get(f"{white.url}/metrics").text


def follow_invitation(visitor: Browser, plain: Path) -> None:
    """With the server down, so that nginx has an error to log too, and without HTTPS."""
    visitor.ask("GET", "/invite/secret12", 502, headers={"Referer": f"{visitor.url}/invite/secret12"})
    with socket.socket(socket.AF_UNIX) as line:
        line.connect(str(plain))
        line.sendall(b"GET /invite/secret12 HTTP/1.0\r\nHost: localhost\r\n\r\n")
        assert b" 301 " in line.makefile("rb").read()


def play_in_the_terminal(tabiya: str, port: int, folder: Path) -> None:
    def run(*arguments: str, typed: str = "", **settings: str) -> str:
        options: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "timeout": PATIENCE_SECONDS}
        return str(subprocess.run([tabiya, *arguments], input=typed, text=True, env=settings, **options).stdout)

    def mate(host: str, trusted: str) -> str:
        game = ["play", f"--server=https://{host}:{port}", "--black=computer:1", "--fen=k7/8/1K6/8/8/8/8/7R w - - 0 1"]
        return run(*game, typed="Rh8\n", TABIYA_TOKEN=token, SSL_CERT_FILE=str(folder / trusted), HOME=str(folder))

    run("user", "add", "Ada", f"--data={folder}")
    token = run("user", "token", "Ada", f"--data={folder}")
    certify(folder / "other.key", folder / "other.pem", "other.invalid")
    for host, trusted, expected in [
        ("localhost", "fullchain.pem", "White wins by checkmate"),
        ("localhost", "other.pem", "does not trust"),
        ("127.0.0.1", "fullchain.pem", "not valid for name"),
        ("localhost", "missing.pem", "none were found"),
    ]:
        said = mate(host, trusted)
        assert expected in said, said


def certify(key: Path, certificate: Path, host: str = "localhost") -> None:
    request = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={host} -addext subjectAltName=DNS:{host}".split()
    request += ["-addext", "basicConstraints=CA:FALSE", "-keyout", str(key), "-out", str(certificate)]
    subprocess.run(["openssl", *request], check=True, capture_output=True)


def wait_for(port: int, process: "subprocess.Popen[str]") -> None:
    for _ in range(20 * PATIENCE_SECONDS):
        assert process.poll() is None, "nginx has ended"
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    raise AssertionError("nginx does not listen")


def check(tabiya: str, nginx: str, folder: Path) -> None:
    port, certificate, log = free_port(), folder / "fullchain.pem", folder / "log"
    certify(folder / "privkey.pem", certificate)
    lines = example("tabiya.env", {":8064": ":0", "chess.example.org": f"localhost:{port}"}).splitlines()
    settings = dict(line.split("=", 1) for line in lines if not line.startswith("#"))
    serve = [tabiya, "serve", f"--data={folder}", "--log-format=json", "--log-level=debug"]
    with log.open("w") as errors, running(serve, env=settings, stdout=subprocess.PIPE, stderr=errors) as server:
        assert server.stdout
        changes = {
            "127.0.0.1:8064": server.stdout.readline().split("//")[-1].strip(),
            "listen 80": f"listen unix:{folder}/plain",
            "listen 443": f"listen 127.0.0.1:{port}",
            "chess.example.org": "localhost",
            "/etc/ssl/tabiya": str(folder),
            "/var/log/nginx": str(folder),
        }
        (folder / "tabiya.conf").write_text(example("nginx.conf", changes))
        (folder / "nginx.conf").write_text(NGINX)
        with running([nginx, "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]) as proxy:
            wait_for(port, proxy)
            play(Browser(port, certificate), Browser(port, certificate))
            play_in_the_terminal(tabiya, port, folder)
            visitor = Browser(port, certificate)
            server.terminate()
            server.wait()
            follow_invitation(visitor, folder / "plain")
    logged = "".join(file.read_text() for file in folder.glob("*.log"))
    assert " GET 502 " in logged and " GET 301 " in logged and "/invite" not in logged, logged
    entries = map(json.loads, log.read_text().splitlines())
    assert [entry["client"] for entry in entries if entry.get("status") == 101] == [CLIENT, CLIENT]
    print("Played 1. e4 e5 2. Nf3 Nc6 through nginx.")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    nginx = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
    if not nginx:
        sys.exit("This test needs nginx, which scripts/setup installs.")
    with tempfile.TemporaryDirectory() as folder:
        check(str(Path(sys.argv[1]).resolve()), nginx, Path(folder))


if __name__ == "__main__":
    main()
