"""A connection to the WebDriver BiDi port of a browser on this machine."""

import itertools
import json

try:
    import websocket  # Debian's python3-websocket.
except ImportError:
    websocket = None


class Connection:
    def __init__(self, port):
        self.numbers = itertools.count()
        self.events = []
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{port}/session",
            timeout=120,
            suppress_origin=True,
            skip_utf8_validation=True,
            http_no_proxy=["127.0.0.1"],
        )

    def send(self, method, **parameters):
        """Returns the command's result."""
        command = {"id": next(self.numbers), "method": method, "params": parameters}
        self.socket.send(json.dumps(command))
        while (message := json.loads(self.socket.recv()))["type"] == "event":
            self.events.append(message["params"])
        assert message["type"] == "success", message
        return message["result"]

    def take_events(self):
        events, self.events = self.events, []
        return events

    def close(self):
        self.send("browser.close")
        self.socket.close()
