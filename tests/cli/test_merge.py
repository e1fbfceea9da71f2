"""merge."""

import sqlite3
from contextlib import closing

import pytest


@pytest.fixture(autouse=True)
def stores(verbatim):
    for store, name, data, options in [
        ("a.db", "page", b"<p>old kelp</p>", []),
        ("b.db", "page", b"<p>new kelp</p>", ["--no-index"]),
        ("a.db", "shared", b"\0shared", []),
        ("b.db", "shared", b"\0shared", []),
        ("b.db", "latin", b"<p>caf\xe9</p>", ["--encoding", "auto"]),
    ]:
        verbatim(
            "ingest", "-", "--name", name, "--store", store, "--as", "xml", *options, stdin=data
        )


def damage(store, source):
    with closing(sqlite3.connect(store)) as database, database:
        database.execute("UPDATE pieces SET data = x'00' WHERE source = ?", [source])


def test_a_merged_store_has_every_version_once_and_can_be_searched(verbatim):
    records = verbatim("merge", "a.db", "b.db", "--json").records
    assert [r["status"] for r in records] == ["added", "added", "added", "already-stored", "added"]
    listed = verbatim("list", "--json").records
    assert [(r["source"], r["latest"]) for r in listed] == [
        ("latin", True),
        ("page", False),
        ("page", True),
        ("shared", True),
    ]
    assert [hit["snippet"] for hit in verbatim("search", "kelp", "--json").records] == ["new kelp"]
    assert verbatim("text", listed[0]["document"]["id"]).stdout.decode() == "café\n"


def test_order_and_repeats_change_nothing(verbatim):
    verbatim("merge", "a.db", "b.db")
    verbatim("merge", "b.db", "a.db", "b.db", "--store", "other.db")
    verbatim("merge", "other.db", "verbatim.db", "--store", "other.db")
    assert (
        verbatim("list", "--json").stdout
        == verbatim("list", "--json", "--store", "other.db").stdout
    )


def test_a_damaged_source_is_named_and_not_copied(verbatim, tmp_path):
    damage(tmp_path / "a.db", 1)
    assert "page" in verbatim("merge", "a.db", code=5).stderr
    assert [r["source"] for r in verbatim("list", "--json").records] == ["shared"]
    verbatim("verify")


def test_merging_repairs_a_damaged_source(verbatim, tmp_path):
    damage(tmp_path / "a.db", 2)
    assert b"1 repaired" in verbatim("merge", "b.db", "--store", "a.db").stdout
    verbatim("verify", "--store", "a.db")


def test_a_store_that_cannot_be_read_does_not_stop_the_others(verbatim, tmp_path):
    (tmp_path / "notes").write_text("not a store")
    message = verbatim("merge", "missing.db", "notes", "a.db", code=4).stderr
    assert "missing.db" in message
    assert "notes" in message
    assert not (tmp_path / "missing.db").exists()
    assert len(verbatim("list", "--json").records) == 2
