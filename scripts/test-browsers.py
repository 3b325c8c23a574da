#!/usr/bin/env python3
"""Firefox and WebKitGTK each sign in, take a lesson and open every page, and then play each other.

    xvfb-run --auto-servernum scripts/test-browsers.py target/debug/tabiya

It needs Debian's firefox-esr and webkit2gtk-driver.
"""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import websocket

PATIENCE_SECONDS = 120
PASSWORD = "correct horse"
ROUTES = (Path(__file__).parent.parent / "web/src/app/routes.ts").read_text("utf-8")
WATCH = """(window.faults = [], console.error = (fault) => faults.push(String(fault)),
    addEventListener("error", (event) => faults.push(event.message)),
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason))))"""
# Where a part of an element is, once that has stopped moving and nothing covers it.
PLACE = """((selector, text, across, down) => {
    const element = [...document.querySelectorAll(selector)].find((it) => it.textContent.includes(text));
    element?.scrollIntoView({ block: "nearest", behavior: "instant" });
    const box = element?.getBoundingClientRect();
    const place = box && { x: Math.round(box.x + box.width * across), y: Math.round(box.y + box.height * down) };
    const slides = document.getAnimations().some((it) => it.playState === "running" && it.effect.target.contains(element));
    const key = JSON.stringify([selector, text, place, document.fonts.status]);
    requestAnimationFrame(() => requestAnimationFrame(() => (window.drawn = key)));
    const rests = !slides && window.drawn === key && document.fonts.status === "loaded";
    return place && rests && element.contains(document.elementFromPoint(place.x, place.y)) && place;
})"""
DOWN, UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}
ENTER = "\ue007"


def until(what: str, find: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError):
            if found := find():
                return found
        time.sleep(0.2)
    raise AssertionError(f"waited in vain for {what}")


def start(stack: ExitStack, *command: str | Path, **options: Any) -> subprocess.Popen[str]:
    """In a group of its own, so that whatever it starts ends with it."""
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
    process = stack.enter_context(subprocess.Popen(command, start_new_session=True, text=True, **options))
    stack.callback(os.killpg, process.pid, signal.SIGKILL)
    return process


class Browser:
    """What a person does, in the terms that both versions of WebDriver share."""

    open: Callable[[str], object]
    run: Callable[[str], str]
    perform: Callable[[list[Any]], object]

    @property
    def name(self) -> str:
        return type(self).__name__

    def value(self, expression: str) -> Any:
        return json.loads(self.run(f"JSON.stringify(({expression}) ?? null)"))

    def wait(self, expression: str) -> Any:
        try:
            return until(f"{expression} in {self.name}", lambda: self.value(expression))
        except AssertionError:
            print(self.value("[location.href, document.body.innerText, window.faults]"), file=sys.stderr)
            raise

    def see(self, selector: str, text: str = "") -> None:
        self.wait(f"[...document.querySelectorAll({selector!r})].some((it) => it.textContent.includes({text!r}))")

    def check(self, title: str) -> None:
        self.wait("document.querySelector('main > *') && !document.querySelector('.state.loading')")
        assert not (faults := self.value("window.faults")), f"{self.name} at {title}: {faults}"
        assert self.value("document.documentElement.scrollWidth <= innerWidth"), f"{title} is too wide in {self.name}"

    def go(self, path: str) -> None:
        """As the Back button does, so that the page and its list of faults stay."""
        self.value("window.left = document.querySelector('main > *'), 0")
        self.value(f"history.pushState(null, '', {path!r}), dispatchEvent(new PopStateEvent('popstate'))")
        self.wait("!left.isConnected")

    def to(self, selector: str, text: str = "", across: float = 0.5, down: float = 0.5) -> dict[str, Any]:
        return {"type": "pointerMove", **self.wait(f"{PLACE}({selector!r}, {text!r}, {across}, {down})")}

    def point(self, *actions: dict[str, Any]) -> None:
        self.perform([{"type": "pointer", "id": "mouse", "actions": actions}])

    def click(self, selector: str, text: str = "") -> None:
        self.point(self.to(selector, text), DOWN, UP)

    def type(self, selector: str, text: str) -> None:
        self.click(selector)
        keys = [{"type": stroke, "value": key} for key in text for stroke in ["keyDown", "keyUp"]]
        self.perform([{"type": "key", "id": "keys", "actions": keys}])

    def square(self, name: str) -> dict[str, Any]:
        place = [("abcdefgh".index(name[0]) + 0.5) / 8, (8.5 - int(name[1])) / 8]
        is_flipped = self.value("document.querySelector('.board').dataset.orientation === 'black'")
        return self.to(".board cg-board", "", *(1 - share if is_flipped else share for share in place))

    def click_move(self, move: str) -> None:
        self.point(self.square(move[:2]), DOWN, UP, self.square(move[2:]), DOWN, UP)

    def drag_move(self, move: str) -> None:
        self.point(self.square(move[:2]), DOWN, self.square(move[2:]))
        self.see("piece.dragging")
        self.point(UP)


class Firefox(Browser):
    """Through WebDriver BiDi, which it speaks itself."""

    def __init__(self, stack: ExitStack, home: Path) -> None:
        # No name resolves, so it reaches nothing but our server.
        (home / "user.js").write_text('user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);')
        start(stack, "firefox-esr", "--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0")
        note = home / "WebDriverBiDiServer.json"
        port = json.loads(until("Firefox", lambda: "}" in note.read_text() and note.read_text()))["ws_port"]
        line = socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)
        self.socket = websocket.create_connection(f"ws://127.0.0.1:{port}/session", socket=line, suppress_origin=True)
        self.call("session.new", capabilities={})
        tab = self.call("browsingContext.getTree")["contexts"][0]["context"]
        self.open = lambda url: self.call("browsingContext.navigate", context=tab, url=url, wait="complete")
        self.run = lambda code: self.call("script.evaluate", expression=code, target={"context": tab}, awaitPromise=False)["result"]["value"]
        self.perform = lambda actions: self.call("input.performActions", context=tab, actions=actions)

    def call(self, method: str, **params: Any) -> Any:
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.socket.recv())
        assert answer["type"] == "success" and "exceptionDetails" not in answer["result"], answer
        return answer["result"]


class WebKit(Browser):
    """Safari's engine, through classic WebDriver."""

    def __init__(self, stack: ExitStack) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        start(stack, "WebKitWebDriver", f"--port={port}")
        self.url = f"http://127.0.0.1:{port}"
        until("WebKitWebDriver", lambda: self.call("/status"))
        self.url += "/session/" + self.call("/session", capabilities={})["sessionId"]
        self.open = lambda url: self.call("/url", url=url)
        self.run = lambda code: self.call("/execute/sync", script=f"return {code}", args=[])
        self.perform = lambda actions: self.call("/actions", actions=actions)

    def call(self, path: str, **body: Any) -> Any:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(self.url + path, json.dumps(body).encode() if body else None, PATIENCE_SECONDS) as answer:
            return json.load(answer)["value"]


def sign_in_and_learn(browser: Browser, url: str) -> Browser:
    browser.open(f"{url}/sign-in")
    browser.value(WATCH)
    browser.type("[autocomplete=username]", browser.name.lower())
    browser.type("[type=password]", PASSWORD + ENTER)
    browser.see(".site-header a", browser.name)
    browser.see(".ways")

    browser.click("a.way", "Learn")
    browser.click("main a", "Start the first lesson")
    browser.click(".lesson-actions a", "Try it yourself")
    browser.see(".lesson-body[data-phase=playing]")
    browser.drag_move("c2c7")
    browser.see("[aria-label='3 of 3 stars']")
    browser.check("lesson")

    for path in re.findall(r'path: "([^":]*)"', ROUTES):
        browser.go(path)
        browser.check(path)
    return browser


def play(white: Browser, black: Browser) -> None:
    for browser in [white, black]:
        browser.go("/")
    setup = {"clock": None, "rated": False, "color": "white", "variant": "standard", "fen": None}
    request = {"method": "POST", "headers": {"content-type": "application/json"}, "body": json.dumps({"opponent": black.name, "setup": setup})}
    white.value(f"void fetch('/app/challenges', {json.dumps(request)})")
    black.click(".notices button", "Accept")
    for turn, move in enumerate(["f2f3", "e7e5", "g2g4", "d8h4"]):
        mover = [white, black][turn % 2]
        mover.wait(f"document.title.startsWith('Your move') && document.querySelectorAll('.move-list button').length === {turn}")
        (mover.click_move if turn < 2 else mover.drag_move)(move)
    for browser, result in [(white, "You lost"), (black, "You won")]:
        browser.see("[aria-label=Result]", result)
        browser.check("game")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as home, ExitStack() as stack, ThreadPoolExecutor() as both:
        os.environ.update(HOME=home, TABIYA_DATA=home, LANG="C.UTF-8", NO_AT_BRIDGE="1", WEBKIT_DISABLE_COMPOSITING_MODE="1")
        for name in ["Firefox", "WebKit"]:
            add = [sys.argv[1], "user", "add", name, "--admin", "--password-stdin"]
            subprocess.run(add, input=PASSWORD, text=True, check=True, capture_output=True)
        server = start(stack, sys.argv[1], "serve", "--listen", "127.0.0.1:0", stdout=subprocess.PIPE)
        assert server.stdout
        url = server.stdout.readline().split()[-1]
        firefox = both.submit(lambda: sign_in_and_learn(Firefox(stack, Path(home)), url))
        webkit = both.submit(lambda: sign_in_and_learn(WebKit(stack), url))
        failures = [failure for job in [firefox, webkit] if (failure := job.exception())]
        if failures:
            raise ExceptionGroup("not every browser got through", failures)
        play(firefox.result(), webkit.result())
    print("Firefox and WebKitGTK signed in, took a lesson, opened every page and played a game.")


if __name__ == "__main__":
    main()
