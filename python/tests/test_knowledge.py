"""Questions, syncs, changes and the MCP server give what the command line gives."""

import datetime
import io
import json
import subprocess
import sys

import pytest
import verbatim
import verbatim.mcp


def test_a_question_with_filters(cli):
    with verbatim.Store("verbatim.db") as store:
        store.ingest(".", exclude="*.md")
        hits = store.search("When do tides rise?", any=True, main=True, formats="html")
        assert hits == cli("search", "When do tides rise?", "--any", "--main", "--format", "html")
        assert [doc.format for doc in store.documents(include=["*.xml", "*.md"])] == ["xml"]


def test_a_search_by_date_and_author(cli):
    page = b'<html><meta name="date" content="2025-03-01"><meta name="author" content="Ann">kelp'
    with verbatim.Store("verbatim.db") as store:
        store.ingest(page, name="a.html")
        hits = store.search("kelp", after=datetime.date(2025, 3, 1), before="2026", author="ann")
        assert hits == cli("search", "kelp") != []
        assert store.search("kelp", before=datetime.datetime(2025, 3, 1, 12)) == []
        assert store.search("kelp", author="Bo") == []
        with pytest.raises(verbatim.UsageError, match="no date"):
            store.search("kelp", after="May")


def test_a_sync_and_what_it_changed(cli, folder):
    with verbatim.Store("verbatim.db") as store:
        store.ingest(".", sync=True)
        old = verbatim.open("tides.html")
        page = folder / "tides.html"
        page.write_bytes(page.read_bytes().replace(b"twice", b"once"))
        (folder / "harbour.xml").unlink()
        assert store.ingest(".", sync=True)[-1]["status"] == "retired"
        assert store.diff("tides.html") == cli("diff", "tides.html", code=1)
        assert verbatim.diff(old, verbatim.open("tides.html")) == store.diff("tides.html")
        assert verbatim.diff(old, old) == []
        assert store.remove(".", dry_run=True) == store.list()
        assert len(store.list(current=True)) == 3


def test_a_field_that_no_record_has_is_logged(caplog):
    verbatim.open("tides.html").chunks(fields="text,txet")
    assert ["txet" in message for message in caplog.messages] == [True]


def test_the_server_runs_from_the_package(cli):
    cli("ingest", "tides.html")
    call = {"name": "search", "arguments": {"query": "tide"}}
    line = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call})
    printed = subprocess.check_output(
        [sys.executable, "-m", "verbatim.mcp"], input="x" * 9_000_000 + f"\n{line}\n", text=True
    )
    refusal, response = map(json.loads, printed.splitlines())
    assert refusal["error"]["code"] == -32600
    assert response["result"]["structuredContent"]["hits"]


def test_the_server_keeps_to_its_scope(cli):
    cli("ingest", "tides.html", "harbour.xml")
    line = json.dumps(
        {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "list"}}
    )
    command = [sys.executable, "-m", "verbatim.mcp", "--exclude", "*.html"]
    printed = subprocess.check_output(command, input=line, text=True)
    assert "harbour.xml" in printed and "tides.html" not in printed
    with pytest.warns(UserWarning, match="no stored name matches 'hr/'"):
        verbatim.mcp.serve("verbatim.db", io.BytesIO(), io.BytesIO(), exclude="hr/")
