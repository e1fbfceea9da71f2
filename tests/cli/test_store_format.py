"""A store of each format opens, and says what it said on the day that it was written."""

import hashlib
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"
# A format, or format 1 after a write has migrated it.
STORES = ["format-1", "format-1 migrated", "format-2"]


def golden(store, name):
    lines = (FIXTURES / store.split()[0] / f"{name}.jsonl").read_bytes().splitlines()
    return [json.loads(line) for line in lines]


def each_with_its_plugin(name, format_of):
    return [
        pytest.param(store, record, marks=pytest.mark.needs(format_of(record)))
        for store in STORES
        for record in golden(store, name)
    ]


def kept_from(old, new):
    """The part of `new` that `old` has too: a later release may add fields."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(kept_from, old, new))
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return {name: kept_from(old[name], new[name]) for name in old if name in new}


def format_of(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def tables_of(path):
    with closing(sqlite3.connect(path)) as database:
        query = "SELECT sql FROM sqlite_schema WHERE name NOT LIKE 'search%' ORDER BY name"
        return database.execute(query).fetchall()


def copy_in(verbatim, store):
    path = verbatim.folder / "verbatim.db"
    shutil.copyfile(FIXTURES / store.split()[0] / "store.db", path)
    if store.endswith("migrated"):
        verbatim("ingest", "-", "--name", "passing", stdin=b"\0")
        verbatim("remove", "passing")
        assert format_of(path) == 2
    return path


@pytest.mark.parametrize("store", STORES)
def test_its_names_and_bytes_are_all_there(verbatim, store):
    copy_in(verbatim, store)
    listed = verbatim("list", "--json").records
    assert kept_from(golden(store, "list"), listed) == golden(store, "list")
    for version in listed:
        data = verbatim("materialize", version["document"]["id"], "--plugins", "raw").stdout
        assert hashlib.sha256(data).hexdigest() == version["document"]["contentHash"]
    verbatim("verify")


@pytest.mark.parametrize(
    ("store", "descriptor"), each_with_its_plugin("descriptors", lambda r: r["document"]["format"])
)
def test_its_descriptors_are_unchanged(verbatim, store, descriptor):
    copy_in(verbatim, store)
    code = 3 if "decline" in descriptor else 0
    described = verbatim("describe", descriptor["source"], "--source-map", code=code).record
    assert kept_from(descriptor, described) == descriptor


@pytest.mark.parametrize(
    ("store", "citation"),
    each_with_its_plugin("citations", lambda r: r["textProfile"].split("/")[0]),
)
def test_its_citations_are_unchanged_and_verified_also_after_refresh(verbatim, store, citation):
    copy_in(verbatim, store)
    quote = citation["target"]["selector"][0]["exact"]
    assert kept_from(citation, verbatim("cite", citation["source"], quote).record) == citation
    saved = verbatim.write("citation.jsonl", json.dumps(citation))
    assert verbatim("resolve", saved).record["status"] == "verified"
    verbatim("refresh", citation["source"], "--no-index")
    assert verbatim("resolve", saved).record["status"] == "verified"


@pytest.mark.needs("html", "markdown")
@pytest.mark.parametrize("store", ["format-1", "format-2"])
def test_it_can_be_searched_added_to_and_merged(verbatim, store):
    copy_in(verbatim, store)
    verbatim("merge", "verbatim.db", "--store", "merged.db")
    assert verbatim("list", "--json").text == verbatim("list", "--json", "--store=merged.db").text
    for path in ["verbatim.db", "merged.db"]:
        verbatim("ingest", "-", "--name", "new", "--store", path, stdin=b"<a>otters</a>")
        hits = verbatim("search", "otters", "--json", "--store", path).records
        assert {hit["source"] for hit in hits} == {"tides.html", "notes.md", "new"}


@pytest.mark.needs("html", "markdown")
def test_format_1_stays_until_a_version_is_written(verbatim):
    path = copy_in(verbatim, "format-1")
    for command in ["list", "verify", "search otters --reindex", "remove empty"]:
        verbatim(*command.split())
    verbatim("merge", "verbatim.db", "--store", "new.db")
    assert format_of(path) == 1
    verbatim("ingest", "-", stdin=b"new")
    assert format_of(path) == 2
    assert tables_of(path) == tables_of(verbatim.folder / "new.db")
    assert tables_of(path) == tables_of(copy_in(verbatim, "format-2"))


@pytest.mark.needs("html", "markdown")
def test_format_1_is_read_on_a_read_only_disk(verbatim, tmp_path):
    path = copy_in(verbatim, "format-1")
    before = path.read_bytes()
    run = verbatim.heeding_permissions
    path.chmod(0o444)
    tmp_path.chmod(0o555)
    try:
        assert len(run("list", "--json").records) == len(golden("format-1", "list"))
        assert run("verify").code == 0
        assert len(run("search", "otters", "--json").records) == 2
        assert run("resolve", FIXTURES / "format-1/citations.jsonl").code == 0
        refused = run("ingest", "-", stdin=b"new")
        assert (refused.code, "read-only" in refused.stderr) == (4, True)
    finally:
        tmp_path.chmod(0o755)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_a_migration_that_fails_halfway_changes_nothing(verbatim):
    path = copy_in(verbatim, "format-1")
    with closing(sqlite3.connect(path)) as database:
        database.executescript("CREATE TABLE revisits (in_the_way_of_the_last_step)")
    before = tables_of(path), verbatim("list", "--json").text
    assert "revisits" in verbatim("ingest", "-", stdin=b"new", code=4).stderr
    assert (tables_of(path), verbatim("list", "--json").text) == before
    assert format_of(path) == 1


def test_writers_that_start_together_migrate_once(verbatim):
    copy_in(verbatim, "format-1")
    names = [verbatim.write(f"{number}.xml", f"<a>{number}</a>") for number in range(4)]
    writers = [verbatim.start("ingest", name) for name in names]
    assert [writer.wait() for writer in writers] == [0] * 4
    assert len(verbatim("list", "--json").records) == len(golden("format-1", "list")) + 4
