"""Headless Chromium, driven through ChromeDriver's HTTP interface and kept off the network."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import urllib.request

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
DRIVER = shutil.which("chromedriver")
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--window-size=1200,800",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),  # It does not start as root otherwise.
]


class Browser:
    def __init__(self, address):
        self.address = address

    def call(self, path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.address + path, data, method=method)
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(request, timeout=120) as response:
            return json.load(response)["value"]

    def open(self, path):
        self.call("/url", {"url": path.as_uri()})
        self.settle()

    def run(self, script, *arguments):
        return self.call("/execute/sync", {"script": script, "args": arguments})

    def settle(self):
        """Waits until events have been handled and the page has been painted."""
        self.run("for (let i = 0; i < 5; ++i) await new Promise(requestAnimationFrame)")

    def click(self, selector):
        (element,) = self.call("/element", {"using": "css selector", "value": selector}).values()
        self.call(f"/element/{element}/click", {})
        self.settle()

    def drag(self, *points):
        moves = [{"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points]
        press, release = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        steps = [moves[0], press, *moves[1:], release]
        self.call("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})
        self.settle()

    def complaints(self):
        """What has been written to the console since the last call."""
        return [entry["message"] for entry in self.call("/se/log", {"type": "browser"})]


@contextlib.contextmanager
def chromium(profile):
    options = {"binary": CHROMIUM, "args": [*FLAGS, f"--user-data-dir={profile}"]}
    wanted = {"goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "ALL"}}
    with subprocess.Popen([DRIVER, "--port=0"], stdout=subprocess.PIPE, text=True) as process:
        try:
            started = (re.search(r"successfully on port (\d+)", line) for line in process.stdout)
            driver = Browser(f"http://127.0.0.1:{next(filter(None, started))[1]}")
            session = driver.call("/session", {"capabilities": {"alwaysMatch": wanted}})
            browser = Browser(f"{driver.address}/session/{session['sessionId']}")
            try:
                yield browser
            finally:
                browser.call("", method="DELETE")
        finally:
            process.terminate()
