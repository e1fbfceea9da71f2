"""A store of each format opens whole, and says what it said on the day that it was written."""

import hashlib
import json
import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"
OLD = ["format-1", "format-2"]
STORES = [*OLD, "format-3"]

# The texts that the rules have corrected since, and the quotes that were cited from them.
CORRECTED = {"The otters left at 103 o’clock.": "The otters left at 10^3 o’clock."}


def golden(store, name):
    lines = (FIXTURES / store / f"{name}.jsonl").read_bytes().splitlines()
    return [json.loads(line) for line in lines]


def each_with_its_plugin(name, format_of):
    return [
        pytest.param(store, record, marks=pytest.mark.needs(format_of(record)))
        for store in STORES
        for record in golden(store, name)
    ]


def without(record, name):
    return {key: value for key, value in record.items() if key != name}


def kept_from(old, new):
    """The part of `new` that `old` has too: a later release may add fields."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(kept_from, old, new))
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return {name: kept_from(old[name], new[name]) for name in old if name in new}


def check_listing(store, listed):
    expected = [without(version, "textProfile") for version in golden(store, "list")]
    assert kept_from(expected, listed) == expected


def query(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def change(path, sql):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(sql)


def format_of(path):
    return query(path, "PRAGMA user_version")[0][0]


def tables_of(path, *names):
    found = query(path, "SELECT tbl_name, sql FROM sqlite_schema ORDER BY name")
    return [(name, sql) for name, sql in found if name in names or not names]


def copy_in(verbatim, store, name="verbatim.db"):
    return shutil.copyfile(FIXTURES / store / "store.db", verbatim.folder / name)


def sources_of(done):
    return {record["source"] for record in done.records}


@contextmanager
def untouched(path):
    before = path.read_bytes()
    yield
    assert (path.read_bytes(), list(path.parent.glob(path.name + "*"))) == (before, [path])


@pytest.mark.parametrize("store", STORES)
def test_its_names_and_bytes_are_all_there(verbatim, store):
    copy_in(verbatim, store)
    listed = verbatim("list", "--json").records
    check_listing(store, listed)
    for version in listed:
        data = verbatim("materialize", version["document"]["id"], "--plugins", "raw").stdout
        assert hashlib.sha256(data).hexdigest() == version["document"]["contentHash"]
    verbatim("verify")


@pytest.mark.parametrize(
    ("store", "old"), each_with_its_plugin("descriptors", lambda r: r["document"]["format"])
)
def test_its_sources_are_read_as_they_were_by_todays_rules(verbatim, store, old):
    copy_in(verbatim, store)
    new = verbatim("describe", old["source"], code=3 if "decline" in old else 0).record
    document = without(old["document"], "encodingReason")
    assert kept_from(document, new["document"]) == document
    if "decline" in old:
        assert new["decline"]["code"] == old["decline"]["code"]
        return
    text = old["representation"]["canonicalText"]
    for words, corrected in CORRECTED.items():
        text = text.replace(words, corrected)
    assert new["representation"]["canonicalText"] == text


@pytest.mark.parametrize(
    ("store", "citation"), each_with_its_plugin("citations", lambda r: r["format"])
)
def test_its_citations_verify_if_their_bytes_still_say_so(verbatim, store, citation):
    copy_in(verbatim, store)
    saved = verbatim.write("citation.jsonl", json.dumps(citation))
    status = "changed" if citation["target"]["selector"][0]["exact"] in CORRECTED else "verified"
    assert verbatim("resolve", saved, code=None).record["status"] == status
    verbatim("refresh", citation["source"], "--no-index")
    assert verbatim("resolve", saved, code=None).record["status"] == status


@pytest.mark.needs("html", "markdown")
@pytest.mark.parametrize("store", STORES)
def test_it_can_be_merged_searched_and_added_to(verbatim, store):
    with untouched(copy_in(verbatim, store)):
        verbatim("merge", "verbatim.db", "--store", "merged.db")
    assert verbatim("list", "--json").text == verbatim("list", "--json", "--store=merged.db").text
    for path in ["--store=verbatim.db", "--store=merged.db"]:
        verbatim("ingest", "-", "--name", "new", path, stdin=b"<a>otters</a>")
        hits = verbatim("search", "otters", "--json", path)
        assert sources_of(hits) == {"tides.html", "notes.md", "new"}


@pytest.mark.parametrize("store", OLD)
def test_the_first_command_migrates_it_and_the_next_changes_nothing(verbatim, store):
    path = copy_in(verbatim, store)
    pieces = query(path, "SELECT * FROM pieces")
    verbatim("list")
    assert format_of(path) == 3
    assert query(path, "SELECT * FROM pieces") == pieces
    names = ["sources", "pieces", "versions", "revisits", "transcripts"]
    assert {name for name, _ in tables_of(path)} == {*names, "sqlite_sequence"}
    assert tables_of(path, *names) == tables_of(copy_in(verbatim, "format-3", "new.db"), *names)
    with untouched(path):
        verbatim("list")


def test_a_migration_keeps_every_column_that_format_3_has(verbatim):
    old = copy_in(verbatim, "format-2", "old.db")
    change(
        old,
        "UPDATE versions SET retired_at = 5, file_stamp = 'stamp', payload_digest = 'sha1:A';"
        "INSERT INTO revisits VALUES ('a', 'b', 'c', 'd', 1, 304, '', 'e', 'f', 'g', 'h')",
    )
    migrated = shutil.copyfile(old, verbatim.folder / "verbatim.db")
    verbatim("list")
    columns = ", ".join(row[1] for row in query(migrated, "PRAGMA table_info(versions)"))
    assert query(migrated, "SELECT * FROM versions") == query(
        old, f"SELECT {columns} FROM versions"
    )
    assert verbatim("list", "--missing", "--json").record == {
        "source": "a",
        "archive": {"name": "d", "recordId": "b", "date": "c", "status": 304},
        "refersTo": {"recordId": "f", "source": "g", "date": "h", "payloadDigest": "e"},
    }


@pytest.mark.needs("html", "markdown")
def test_names_whose_bytes_differed_only_by_profile_share_one_text(verbatim):
    path = copy_in(verbatim, "format-2")
    change(
        path,
        "CREATE TEMP TABLE twin AS SELECT * FROM versions WHERE id = 1;"
        "UPDATE twin SET id = NULL, name = 'twin.html', text_profile = 2;"
        "INSERT INTO versions SELECT * FROM twin",
    )
    listed = verbatim("list", "--json").records
    first, _, twin = listed[-3:]
    assert (first["source"], twin["source"]) == ("tides.html", "twin.html")
    assert (first["document"], first["textProfile"]) == (twin["document"], twin["textProfile"])
    assert "10^3" in verbatim("text", twin["document"]["id"]).text
    assert verbatim("search", "left", "--json").record["source"] == "twin.html"


def test_a_removal_that_was_cut_short_is_still_due_after_the_migration(verbatim):
    path = copy_in(verbatim, "format-2")
    change(path, "CREATE TABLE search_erasure_due (id INTEGER)")
    verbatim("list")
    assert tables_of(path, "search_erasure_due")


@pytest.mark.needs("html", "markdown")
@pytest.mark.parametrize("read_only", ["verbatim.db", "."])
@pytest.mark.parametrize("store", OLD)
def test_it_is_read_and_never_written_where_that_is_not_allowed(verbatim, store, read_only):
    path = copy_in(verbatim, store)
    notes = next(v for v in golden(store, "list") if v["source"] == "notes.md")["document"]["id"]
    cited = next(c for c in golden(store, "citations") if c["source"] == notes)
    answer = verbatim.write("answer.txt", f"It says “{cited['target']['selector'][0]['exact']}”.")
    run = verbatim.heeding_permissions
    (verbatim.folder / read_only).chmod(0o555)
    try:
        with untouched(path):
            check_listing(store, run("list", "--json").records)
            assert run("verify").code == 0
            assert sources_of(run("search", "otters", "--json")) == {"tides.html", "notes.md"}
            assert run("audit", answer).code == 0
            # Some of these would change nothing but the copies of its tables.
            for command in [
                ["ingest", "-"],
                ["ingest", notes, "--name", "again.md", "--no-index"],
                ["refresh", "notes.md", "--as", "plain"],
                ["remove", "notes.md"],
            ]:
                done = run(*command, stdin=b"new")
                assert (done.code, "read-only" in done.stderr) == (4, True), done.stderr
    finally:
        (verbatim.folder / read_only).chmod(0o755)


@pytest.mark.needs("html", "markdown")
@pytest.mark.parametrize("store", OLD)
def test_mcp_searches_it_and_does_not_migrate_it(verbatim, store):
    path = copy_in(verbatim, store)
    before = path.read_bytes()
    call = {"name": "search", "arguments": {"query": "otters"}}
    request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
    result = verbatim("mcp", stdin=json.dumps(request)).record["result"]
    hits = result["structuredContent"]["hits"]
    assert {hit["source"] for hit in hits} == {"tides.html", "notes.md"}
    assert path.read_bytes() == before


@pytest.mark.parametrize("store", OLD)
def test_a_migration_that_fails_changes_nothing_and_only_writing_is_refused(verbatim, store):
    path = copy_in(verbatim, store)
    change(path, "CREATE TABLE transcripts (in_the_way_of_the_last_step)")
    with untouched(path):
        check_listing(store, verbatim("list", "--json").records)
        assert "transcripts" in verbatim("ingest", "-", stdin=b"new", code=4).stderr


def test_a_damaged_index_costs_no_source(verbatim):
    path = copy_in(verbatim, "format-2")
    ((page,),) = query(path, "SELECT rootpage FROM sqlite_schema WHERE name = 'search_passages'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 8192)
        file.write(bytes(8192))
    assert "`merge` it into a new store" in verbatim("ingest", "-", stdin=b"new", code=5).stderr
    verbatim("merge", "verbatim.db", "--store", "clean.db")
    check_listing("format-2", verbatim("list", "--json", "--store", "clean.db").records)


@pytest.mark.parametrize("store", OLD)
def test_processes_that_open_it_together_migrate_it_once(verbatim, store):
    path = copy_in(verbatim, store)
    names = [verbatim.write(f"{number}.xml", f"<a>{number}</a>") for number in range(3)]
    commands = [["ingest", name] for name in names] + [["verify"], ["list"]]
    # While this lock is held, each finds the old format and has to wait.
    with closing(sqlite3.connect(path)) as database:
        database.execute("BEGIN IMMEDIATE")
        processes = [verbatim.start(*words, stdout=subprocess.PIPE) for words in commands]
        verbatim("merge", "verbatim.db", "--store", "copy.db")
    for process in processes:
        process.communicate()
    assert [process.returncode for process in processes] == [0] * len(commands)
    assert len(verbatim("list", "--json").records) == len(golden(store, "list")) + len(names)
