"""Headless Chromium and Firefox, kept off the network.

VERBATIM_BROWSERS names those to test in, and they must then be installed. If it is not set, they
are those on the PATH. On Debian, `chromium` needs the packages chromium and chromium-driver, and
`firefox` needs firefox-esr and python3-websocket.
"""

import base64
import contextlib
import json
import os
import re
import shutil
import subprocess
import threading
import urllib.request

from bidi import Connection, websocket

INSTALLED = {
    "chromium": shutil.which("chromium") or shutil.which("chromium-browser"),
    "firefox": shutil.which("firefox-esr") or shutil.which("firefox"),
}
DRIVER = shutil.which("chromedriver")
DRIVEN_BY = {"chromium": DRIVER, "firefox": websocket}
AT_HAND = [name for name, path in INSTALLED.items() if path and DRIVEN_BY[name]]
WANTED = os.environ.get("VERBATIM_BROWSERS", " ".join(AT_HAND)).split()
if lacking := set(WANTED) - set(AT_HAND):
    raise RuntimeError(f"VERBATIM_BROWSERS names what is not installed: {sorted(lacking)}")
CHROMIUM = INSTALLED["chromium"] if "chromium" in WANTED else None

DESKTOP = (1200, 800)
PHONE = (375, 667)
CONTROL = "\ue009"  # As WebDriver spells keys.

CHROMIUM_FLAGS = [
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
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
    # It starts no process that a test does not need.
    "dom.ipc.processPrelaunch.enabled": False,
    "dom.ipc.keepProcessesAlive.file": 1,
}


class Browser:
    """What a test does. Each browser has `visit`, `run`, `perform`, `resize`, `screenshot`, and
    `complaints`, which gives what has been written to the console since the last call."""

    def open(self, path, size=DESKTOP):
        self.resize(*size)
        self.visit(path.as_uri())
        self.settle()

    def settle(self):
        """Waits until events have been handled and the page has been painted."""
        self.run("for (let i = 0; i < 5; ++i) await new Promise(requestAnimationFrame)")

    def texts(self, selector):
        every = "return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent)"
        return self.run(every, selector)

    def text(self, selector):
        (only,) = self.texts(selector)
        return only

    def box(self, selector):
        first = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()"
        return self.run(first, selector)

    def box_of_words(self, selector, words):
        """Where some words are that stand in one text node below an element."""
        return self.run(
            FIND_WORDS + "return range.getBoundingClientRect().toJSON()", selector, words
        )

    def click(self, selector):
        self.run(
            "document.querySelector(arguments[0]).scrollIntoView({block: 'nearest'})", selector
        )
        self.drag(middle_of(self.box(selector)))

    def drag(self, *points):
        moves = [{"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points]
        press, release = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self.act("pointer", [moves[0], press, *moves[1:], release])

    def press(self, *keys):
        """Holds the keys down together."""
        down = [{"type": "keyDown", "value": key} for key in keys]
        self.act("key", down + [{"type": "keyUp", "value": key} for key in reversed(keys)])

    def scroll(self, selector, across=0, down=0):
        x, y = map(round, middle_of(self.box(selector)))
        self.act("wheel", [{"type": "scroll", "x": x, "y": y, "deltaX": across, "deltaY": down}])

    def act(self, device, steps):
        self.perform([{"type": device, "id": device, "actions": steps}])
        self.settle()

    def copy(self):
        """Copies the selection, and returns what is then pasted."""
        self.press(CONTROL, "c")
        self.run("document.body.appendChild(document.createElement('textarea')).focus()")
        self.press(CONTROL, "v")
        return self.run("const field = document.activeElement; field.remove(); return field.value")


# Finds some words below an element, as `range`.
FIND_WORDS = """
const [selector, words] = arguments;
const nodes = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
while (nodes.nextNode() && !nodes.currentNode.data.includes(words));
const range = new Range();
range.setStart(nodes.currentNode, nodes.currentNode.data.indexOf(words));
range.setEnd(nodes.currentNode, range.startOffset + words.length);
"""


def middle_of(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def lies_in(inner, outer):
    """To within a pixel."""
    starts = all(inner[side] > outer[side] - 1 for side in ("left", "top"))
    return starts and all(inner[side] < outer[side] + 1 for side in ("right", "bottom"))


class Chromium(Browser):
    """Driven through ChromeDriver's HTTP interface."""

    def __init__(self, address):
        self.address = address

    def call(self, path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.address + path, data, method=method)
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(request, timeout=120) as response:
            return json.load(response)["value"]

    def emulate(self, setting, **values):
        self.call("/goog/cdp/execute", {"cmd": f"Emulation.{setting}", "params": values})

    def visit(self, url):
        self.call("/url", {"url": url})

    def run(self, script, *arguments):
        return self.call("/execute/sync", {"script": script, "args": arguments})

    def perform(self, actions):
        self.call("/actions", {"actions": actions})

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self.emulate("setDeviceMetricsOverride", **size, deviceScaleFactor=1, mobile=False)

    def screenshot(self):
        return base64.b64decode(self.call("/screenshot"))

    def complaints(self):
        return [entry["message"] for entry in self.call("/se/log", {"type": "browser"})]


class Firefox(Browser):
    """Driven through its own WebDriver BiDi port, since Debian 12 has no geckodriver."""

    def __init__(self, connection):
        self.connection = connection
        connection.send("session.new", capabilities={})
        connection.send("session.subscribe", events=["log.entryAdded"])
        self.tab = connection.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **parameters):
        return self.connection.send(method, context=self.tab, **parameters)

    def visit(self, url):
        self.send("browsingContext.navigate", url=url, wait="complete")

    def run(self, script, *arguments):
        call = f"(async function () {{ {script}\n}})(...{json.dumps(arguments)})"
        answer = self.connection.send(
            "script.evaluate",
            expression=f"{call}.then((value) => JSON.stringify(value ?? null))",
            target={"context": self.tab},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def perform(self, actions):
        self.send("input.performActions", actions=actions)

    def resize(self, width, height):
        self.send("browsingContext.setViewport", viewport={"width": width, "height": height})

    def screenshot(self):
        return base64.b64decode(self.send("browsingContext.captureScreenshot")["data"])

    def complaints(self):
        self.run("")  # Events arrive along with answers.
        events = self.connection.take_events()
        return [event["text"] for event in events if event["source"].get("context") == self.tab]


@contextlib.contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def port_in(lines, pattern):
    return int(next(filter(None, (re.search(pattern, line) for line in lines)))[1])


@contextlib.contextmanager
def chromium(profile):
    options = {"binary": CHROMIUM, "args": [*CHROMIUM_FLAGS, f"--user-data-dir={profile}"]}
    wanted = {"goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "ALL"}}
    with running([DRIVER, "--port=0"], stdout=subprocess.PIPE, text=True) as process:
        port = port_in(process.stdout, r"successfully on port (\d+)")
        driver = Chromium(f"http://127.0.0.1:{port}")
        session = driver.call("/session", {"capabilities": {"alwaysMatch": wanted}})
        browser = Chromium(f"{driver.address}/session/{session['sessionId']}")
        try:
            yield browser
        finally:
            browser.call("", method="DELETE")


@contextlib.contextmanager
def firefox(profile):
    lines = (
        f'user_pref("{name}", {json.dumps(value)});\n'
        for name, value in FIREFOX_PREFERENCES.items()
    )
    (profile / "user.js").write_text("".join(lines))
    command = [INSTALLED["firefox"], "--headless", "--no-remote", "--remote-debugging-port=0"]
    environment = os.environ | {
        "HOME": str(profile),
        "MOZ_CRASHREPORTER_DISABLE": "1",
        "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1",
    }
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with running([*command, "--profile", profile], env=environment, **output) as process:
        port = port_in(process.stdout, r"BiDi listening on ws://127\.0\.0\.1:(\d+)")
        # It would stop once the pipe is full.
        threading.Thread(target=process.stdout.read, daemon=True).start()
        with contextlib.closing(Connection(port)) as connection:
            yield Firefox(connection)


def start(name, profile):
    return {"chromium": chromium, "firefox": firefox}[name](profile)
