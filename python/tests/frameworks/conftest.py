"""The frameworks run on this machine alone: they report nothing, and reach no server."""

import os
import socket

import pytest
import verbatim

# These are read once, so they are set before the frameworks are imported.
for name in ("TRACING", "TRACING_V2"):
    os.environ[f"LANGCHAIN_{name}"] = os.environ[f"LANGSMITH_{name}"] = "false"


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    attempts = []

    def refuse(*arguments, **_):
        attempts.append(arguments)
        raise OSError("the tests use no network")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    yield
    assert attempts == []


@pytest.fixture
def store():
    with verbatim.Store("store.db") as opened:
        opened.ingest(["tides.html", "report.docx"])
        opened.ingest(b"\0", name="opaque")
        opened.ingest(b"<!DOCTYPE a [<!ENTITY b 'c'>]><a/>", name="declined.xml")
        yield opened
