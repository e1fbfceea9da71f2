"""A stored source keeps its format and encoding until `refresh`, also if it is in parts."""

import gzip
import json
import time

import pytest
from conftest import zipped

PAGE = b"<d>Giant kelp shelters otters.</d>"


def put(verbatim, name, content, *options):
    verbatim("ingest", "-", "--name", name, *options, stdin=content)


def readings(verbatim, *options):
    records = verbatim("list", "--json", *options).records
    return {r["source"]: (r["document"]["format"], r["document"]["encoding"]) for r in records}


def statuses(done):
    return {record["source"]: record["status"] for record in done.records}


def found(verbatim, query, *options):
    return [
        hit["source"] for hit in verbatim("search", query, "--json", *options, code=None).records
    ]


def test_an_opaque_source_gains_text_and_keeps_its_history(verbatim):
    put(verbatim, "page.xml", PAGE, "--plugins", "raw")
    put(verbatim, "noise", b"\0\1")
    before = verbatim("list", "--json").records[1]
    verbatim("text", before["document"]["id"], code=3)
    assert found(verbatim, "kelp") == []

    noise, page = verbatim("refresh", "--json").records
    assert (noise["status"], noise["decline"]["code"]) == ("unchanged", "opaque")
    assert (page["status"], page["previous"]["document"]) == ("refreshed", before["document"])
    after = verbatim("list", "--json").records[1]
    assert (after["ingestedAt"], after["textProfile"]) == (
        before["ingestedAt"],
        page["textProfile"],
    )
    assert verbatim("text", before["document"]["id"]).text == "Giant kelp shelters otters.\n"
    assert found(verbatim, "kelp") == ["page.xml"]
    assert verbatim("refresh").text == "Refreshed 0 of 2 versions\n"


def test_only_the_names_given_are_refreshed_and_the_latest_stays_the_latest(verbatim):
    for name, word in [("a", b"old"), ("a", b"new"), ("b", b"other")]:
        put(verbatim, name, b"<d>%s</d>" % word, "--plugins", "raw")
    done = verbatim("refresh", "missing", "a", code=4)
    assert ("missing" in done.stderr, done.text.count("opaque -> xml  a")) == (True, 2)
    assert [found(verbatim, word) for word in ["old", "new", "other"]] == [[], ["a"], []]


def test_a_format_that_was_chosen_stays(verbatim):
    put(verbatim, "kept.xml", PAGE, "--as", "raw")
    assert statuses(verbatim("refresh", "--json")) == {"kept.xml": "unchanged"}
    assert "name the sources" in verbatim("refresh", "--as", "xml", code=2).stderr
    verbatim("refresh", "kept.xml", "--as", "xml")
    assert readings(verbatim) == {"kept.xml": ("xml", "utf-8")}


def test_no_source_loses_its_text(verbatim):
    put(verbatim, "a", PAGE)
    assert "not loaded" in verbatim("refresh", "--plugins", "raw", code=2).stderr
    assert "left as it is" in verbatim("refresh", "a", "--as", "raw").stderr
    assert found(verbatim, "kelp") == ["a"]


def test_an_encoding_for_the_whole_store_is_only_for_what_is_opaque(verbatim):
    put(verbatim, "old", "<d>café</d>".encode("latin-1"))
    put(verbatim, "new", "<d>café</d>".encode())
    verbatim("refresh", "--encoding", "latin1")
    assert readings(verbatim) == {"new": ("xml", "utf-8"), "old": ("xml", "windows-1252")}


@pytest.mark.parametrize("order", [["stale.db", "fresh.db"], ["fresh.db", "stale.db"]])
def test_a_merge_keeps_what_was_refreshed(verbatim, order):
    for store in order:
        put(verbatim, "a", PAGE, "--plugins", "raw", "--store", store)
    verbatim("refresh", "--store", "fresh.db")
    verbatim("merge", *order)
    assert verbatim("list", "--json").record["document"]["format"] == "xml"


@pytest.mark.parametrize("order", [["stale.db", "fresh.db"], ["fresh.db", "stale.db"]])
def test_a_merge_with_an_earlier_copy_keeps_the_format_that_refresh_gave(verbatim, order):
    put(verbatim, "a", PAGE, "--store", "stale.db")
    verbatim("merge", "stale.db", "--store", "fresh.db")
    done = verbatim("refresh", "a", "--as", "plain", "--store", "fresh.db")
    assert done.text.startswith("xml -> plain  a\n")
    verbatim("merge", *order)
    assert verbatim("list", "--json").record["document"]["format"] == "plain"


@pytest.mark.parametrize("options", [[], ["--sync"]])
def test_ingest_also_gives_text_to_what_was_opaque(verbatim, options):
    verbatim.write("in/page.xml", PAGE)
    verbatim.write("in/more.zip", zipped({"inner.xml": b"<d>Wrack and kelp</d>"}))
    # A sync trusts a file's times only once the file system's clock has ticked.
    time.sleep(0.05 if verbatim.folder.stat().st_ctime_ns % 10**9 else 2.05)
    verbatim("ingest", "in", "--unpack", "--plugins", "raw", *options)
    before = [version["ingestedAt"] for version in verbatim("list", "--json").records]
    assert found(verbatim, "kelp") == []
    verbatim("ingest", "in", "--unpack", *options)
    assert len(found(verbatim, "kelp")) == 2
    assert [version["ingestedAt"] for version in verbatim("list", "--json").records] == before


def test_the_text_profile_is_that_of_the_plugin_that_is_loaded(verbatim):
    put(verbatim, "a", PAGE)
    version = verbatim("list", "--json").record
    described = verbatim("describe", version["document"]["id"]).record
    assert version["textProfile"] == described["representation"]["textProfile"]
    assert verbatim("list", "--json", "--plugins", "raw").record["textProfile"] is None


def test_refreshing_the_whole_store_brings_its_index_up_to_date(verbatim):
    put(verbatim, "a", PAGE, "--no-index")
    assert verbatim("refresh").text == "Refreshed 0 of 1 version\n"
    before = (verbatim.folder / "verbatim.db").read_bytes()
    assert found(verbatim, "kelp") == ["a"]
    assert (verbatim.folder / "verbatim.db").read_bytes() == before


def test_a_compressed_source_is_searched_cited_and_resolved(verbatim):
    packed = gzip.compress(PAGE)
    put(verbatim, "a.xml.gz", packed)
    hit = verbatim("search", "kelp", "--json").record
    (part,) = hit["parts"]
    assert (part["name"], PAGE[part["start"] : part["end"]]) == ("content", b"kelp")
    citation = verbatim("cite", hit["documentId"], "shelters otters").record
    assert verbatim("resolve", "-", stdin=json.dumps(citation)).record["status"] == "verified"
    assert verbatim("materialize", "a.xml.gz").stdout == packed


def test_a_limit_on_parts_costs_no_bytes_and_no_indexed_text(verbatim):
    packed, tight = gzip.compress(PAGE), ["--limit", "inflated-bytes=10,parts=0"]
    put(verbatim, "a.xml.gz", packed, *tight)
    assert found(verbatim, "kelp") == []
    assert verbatim("materialize", "a.xml.gz", *tight).stdout == packed
    verbatim("verify", *tight)
    put(verbatim, "a.xml.gz", packed)
    verbatim("refresh", *tight)
    assert found(verbatim, "kelp", *tight) == ["a.xml.gz"]
    assert verbatim("list", "--json").record["document"]["format"] == "xml"
