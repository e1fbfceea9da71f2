"""What was not read is kept with a stored document, and reaches whoever asks about that."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from agent import call
from built_for_tests import loading
from messages import attachment, leaf, multipart
from warc_files import record, response

pytestmark = pytest.mark.needs("html")

SALE = "<h1>Dues</h1><p>The fee is <del>20</del> 25 crowns.<h1>Fuel</h1><p>Fuel is 9 crowns."
STRUCK = "text that is struck out is left out, first here"
FILES = {"clean.html": "<p>Moorings cost 30 crowns.", "sale.html": SALE, "z.bin": b"\0\xff\0"}


def sql(verbatim, script, store="verbatim.db"):
    with closing(sqlite3.connect(verbatim.folder / store)) as database:
        database.executescript(script)


def findings(verbatim, *options):
    """For each name: whether it is readable, and the codes of its problem and its warnings."""

    def codes(version):
        problems = [version[name] for name in ("decline", "error") if name in version]
        return [one["code"] for one in problems + version.get("warnings", [])]

    listed = verbatim("list", "--json", *options).records
    return {Path(one["source"]).name: (one["readable"], codes(one)) for one in listed}


def ingested(verbatim, *options):
    verbatim("ingest", *(verbatim.write(*file) for file in FILES.items()), *options)
    return verbatim


@pytest.fixture
def harbour(verbatim):
    return ingested(verbatim)


KNOWN = {
    "clean.html": (True, []),
    "sale.html": (True, ["struck-text"]),
    "z.bin": (False, ["opaque"]),
}


@pytest.mark.parametrize("options", [[], ["--no-index"]])
def test_list_tells_of_them_without_reading_a_source(verbatim, options):
    ingested(verbatim, *options)
    sql(verbatim, "DELETE FROM pieces")
    assert findings(verbatim) == KNOWN
    assert findings(verbatim, "--unreadable") == {"z.bin": KNOWN["z.bin"]}
    clean, sale, binary = verbatim("list").text.splitlines()
    assert clean.endswith("clean.html")
    assert sale.endswith("sale.html  (warnings: struck-text)")
    assert "z.bin  (no text: " in binary


def test_they_are_those_of_the_file_itself(harbour):
    _, sale, binary = harbour("list", "--json").records
    assert sale["warnings"] == harbour("describe", "sale.html").record["warnings"]
    assert binary["decline"] == harbour("describe", "z.bin", code=3).record["decline"]


def test_a_hit_has_those_of_its_document(harbour):
    (warning,) = harbour("search", "fuel", "--json").record["warnings"]
    assert (warning["code"], warning["message"]) == ("struck-text", STRUCK)
    assert "warnings" not in harbour("search", "moorings", "--json").record
    assert harbour("search", "fuel").text.splitlines()[0].endswith("(warnings: struck-text)")


def test_merge_copies_them(harbour):
    harbour("merge", "verbatim.db", "--store", "all.db")
    sql(harbour, "DELETE FROM pieces", "all.db")
    assert findings(harbour, "--store", "all.db") == KNOWN


@pytest.mark.parametrize("renewal", [["refresh"], ["search", "fee", "--reindex"]])
@pytest.mark.parametrize(
    "fault",
    [
        "DROP TABLE findings",
        "UPDATE findings SET text_profile = 'html/0'",
        "UPDATE findings SET data = x'00ff'",
    ],
)
def test_what_is_missing_stale_or_damaged_is_unknown_until_it_is_renewed(harbour, fault, renewal):
    sql(harbour, fault)
    assert findings(harbour)["sale.html"] == (None, [])
    assert "sale.html  (not read yet)" in harbour("list").text
    harbour(*renewal)
    assert findings(harbour) == KNOWN


@pytest.mark.needs("markdown", "xml")
@pytest.mark.parametrize("store", ["format-1", "format-2"])
def test_an_old_store_gains_them(verbatim, store):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / store / "store.db", verbatim.folder)
    options = ("--store", "store.db")
    before = verbatim("list", "--json", "--unreadable", *options).records
    verbatim("refresh", *options, code=None)
    after = verbatim("list", "--json", *options).records
    for version in after:
        described = verbatim("describe", version["document"]["id"], *options, code=None).record
        assert version["readable"] == ("decline" not in described)
        assert version.get("warnings", []) == described.get("warnings", [])
    assert {one["source"] for one in before} >= {
        one["source"] for one in after if not one["readable"]
    }


@pytest.mark.needs("xml")
def test_the_unreadable_are_found_though_nothing_is_kept(harbour):
    harbour("ingest", harbour.write("entities.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>"))
    sql(harbour, "DROP TABLE findings")
    assert list(findings(harbour, "--unreadable")) == ["entities.xml", "z.bin"]


def test_a_source_that_was_over_a_limit_gains_its_text_from_refresh(verbatim):
    name = verbatim.write("deep.html", "<div>" * 20 + "Moorings")
    verbatim("ingest", name, "--limit", "depth=5")
    assert findings(verbatim) == {name: (False, ["limit-exceeded"])}
    verbatim("refresh")
    assert findings(verbatim) == {name: (True, [])}
    assert verbatim("search", "moorings", "--json").record["source"].endswith(name)
    verbatim("ingest", name, "--limit", "depth=5")
    assert findings(verbatim) == {name: (True, [])}


def test_a_source_that_the_index_had_to_leave_out_is_unreadable(verbatim):
    name = verbatim.write("deep.html", "<div>" * 20 + "Moorings")
    verbatim("ingest", name, "--no-index")
    verbatim("search", "moorings", "--limit", "depth=5", code=1)
    assert findings(verbatim, "--unreadable") == {name: (False, ["limit-exceeded"])}
    verbatim("refresh")
    assert findings(verbatim, "--unreadable") == {}
    verbatim("search", "moorings")


def test_the_fault_of_a_plugin_is_kept(verbatim):
    name = verbatim.write("bad", "unruly observe crash\nkelp\n")
    verbatim("ingest", name, *loading("unruly"), "--isolate", code=6)
    version = verbatim("list", "--json").record
    assert (version["readable"], "error" in version) == (False, True)


def test_a_truncated_record_is_cut_short_wherever_it_is_read(verbatim):
    url = "https://example.org/dues"
    page = response(b"<p>The fee is 2", "Content-Type: text/html")
    archive = verbatim.write("a.warc", record(url, page, extra="WARC-Truncated: length\r\n"))
    verbatim("ingest", "--unpack", archive)
    assert findings(verbatim) == {"dues": (True, ["cut-short"])}
    assert call(verbatim, "read", document=url)["warnings"][0].startswith("cut-short: ")


def test_they_are_erased_with_their_source(harbour):
    harbour("remove", "sale.html", "z.bin")
    with closing(sqlite3.connect(harbour.folder / "verbatim.db")) as database:
        assert database.execute("SELECT length FROM findings").fetchall() == [(0,)]


def test_every_tool_tells_the_model(harbour):
    document = str(harbour.folder / "sale.html")
    explained = [f"struck-text: {STRUCK}"]
    for name, more in [("read", {}), ("outline", {}), ("cite", {"quote": "20 crowns"})]:
        assert call(harbour, name, document=document, **more)["warnings"] == explained
        assert "warnings" not in call(
            harbour, name, document=str(harbour.folder / "clean.html"), **more
        )

    hits = call(harbour, "search", query="crowns")["hits"]
    assert [hit["warnings"] for hit in hits if "warnings" in hit] == [explained, ["struck-text"]]
    listed = call(harbour, "list")["documents"]
    assert [(one.get("warnings"), one.get("unreadable")) for one in listed] == [
        (None, None),
        (["struck-text"], None),
        (None, "opaque"),
    ]
    assert call(harbour, "list", unreadableOnly=True)["documents"] == listed[2:]
    assert listed[2]["reason"] == harbour("list", "--json").records[2]["decline"]["message"]
    nothing = {"hits": [], "unreadable": [listed[2]["source"]]}
    assert call(harbour, "search", query="dredging") == nothing


@pytest.mark.needs("mail")
def test_many_of_one_kind_cost_the_model_one_line(verbatim):
    files = [attachment(f"{number}.csv", b"a,b") for number in range(30)]
    head = b"From: a@example.org\nDate: Tue, 1 Dec 2026 10:00:00 +0000\nSubject: Dues\n"
    name = verbatim.write("a.eml", head + multipart("mixed", leaf("text/plain", b"Hi"), *files))
    verbatim("ingest", name)
    (line,) = call(verbatim, "read", document=str(verbatim.folder / name))["warnings"]
    assert line.startswith("attachment: the attachment 0.csv")
    assert line.endswith("(and 29 more)")
