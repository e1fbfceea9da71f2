import hashlib
import os
import pickle
import sys
from pathlib import Path

import pytest
import verbatim

EXAMPLES = ["tides.html", "field-log.md", "harbour.xml", "report.docx"]
# A code point of each length in UTF-8, and a pair that normalization joins.
MIXED = "<h1>Tide 🌊 table</h1><p>cafe\u0301 &amp; 潮汐 <a href=x>𝒜 link</a>. More 🌊 here.</p>"


@pytest.mark.parametrize("name", EXAMPLES)
@pytest.mark.parametrize(
    ("words", "ask"),
    [
        ("describe", lambda doc: [doc.describe()]),
        ("describe --source-map", lambda doc: [doc.describe(source_map=True)]),
        ("describe --fields document.id", lambda doc: [doc.describe(fields=["document.id"])]),
        ("detect --explain", lambda doc: [doc.detect(explain=True)]),
        ("observe --text", lambda doc: doc.observe("text")),
        ("observe --text --fields span,line", lambda doc: doc.observe("text", fields="span,line")),
        ("observe --find E -i", lambda doc: doc.observe("find", "E", ignore_case=True)),
        ("observe --find [0-9]+ --regex", lambda doc: doc.observe("find", "[0-9]+", regex=True)),
        ("chunk", lambda doc: doc.chunks()),
        ("chunk --main --markdown", lambda doc: doc.chunks(main=True, markdown=True)),
        (
            "markdown --main",
            lambda doc: [{"source": doc.name, "markdown": doc.markdown(main=True)}],
        ),
        ("chunk --max-chars 90 --overlap 30", lambda doc: doc.chunks(90, overlap=30)),
    ],
)
def test_records_are_those_of_the_command_line(cli, name, words, ask):
    expected = cli(*words.split(), name)
    assert expected
    assert ask(verbatim.open(name)) == expected


@pytest.mark.parametrize(
    ("quote", "errors"), [("the full moon", 0), ("THE FULL MOON", 0), ("the full mxon", 1)]
)
def test_citations_are_those_of_the_command_line(cli, quote, errors):
    citations = verbatim.open("tides.html").cite(quote, max_errors=errors)
    assert citations == cli("cite", "tides.html", quote, "--max-errors", str(errors))


@pytest.mark.parametrize(
    "ask",
    [
        lambda doc: doc.observe("heading"),
        lambda doc: doc.observe("link"),
        lambda doc: doc.observe("text"),
        lambda doc: doc.observe("find", "🌊"),
        lambda doc: doc.chunks(max_chars=12),
    ],
)
def test_a_range_slices_the_text(ask):
    doc = verbatim.open(MIXED.encode())
    records = ask(doc)
    assert records
    for record in records:
        assert doc.text[record["range"]["start"] : record["range"]["end"]] == record["text"]


def test_a_range_of_the_text_is_cited_with_its_bytes():
    doc = verbatim.open(MIXED.encode())
    start = doc.text.index("潮汐")
    (piece,) = doc.cite_range(start, start + 2)["pieces"]
    assert MIXED.encode()[piece["start"] : piece["end"]].decode() == "潮汐"
    assert doc.cite_range(start - 1, start) is None
    assert doc.cite("not in it") == []


@pytest.mark.parametrize(
    ("version", "status"),
    [
        (b"<p>Kelp absorbs carbon quickly.", "verified"),
        (b"<p>News. <p>Kelp absorbs carbon quickly.", "moved"),
        (b"<p>Kelp absorbed carbon quickly.", "changed"),
        (b"<p>Nothing.", "lost"),
    ],
)
def test_a_citation_is_resolved_in_any_version(version, status):
    (citation,) = verbatim.open(b"<p>Kelp absorbs carbon quickly.").cite("Kelp absorbs carbon")
    assert verbatim.open(version).resolve(citation)["status"] == status


@pytest.mark.parametrize("kind", [bytes, bytearray, memoryview])
def test_bytes_are_read_as_the_file_is(kind):
    content = Path("field-log.md").read_bytes()
    doc = verbatim.open(kind(content), name="field-log.md")
    assert doc.describe() == verbatim.open(Path("field-log.md")).describe()
    assert (doc.name, doc.format) == ("field-log.md", "markdown")
    assert doc.id == "sha256:" + hashlib.sha256(content).hexdigest()


def test_a_document_holds_its_bytes_for_as_long_as_it_lives():
    content = MIXED.encode()
    references = sys.getrefcount(content)
    doc = verbatim.open(content)
    assert sys.getrefcount(content) == references + 1
    del doc
    assert sys.getrefcount(content) == references


def test_a_buffer_that_changes_later_leaves_the_document_alone():
    buffer = bytearray(b"<p>ebb")
    doc = verbatim.open(buffer)
    buffer[3:] = b"flood"
    assert doc.text == "ebb"


@pytest.mark.parametrize(
    ("content", "options", "text"),
    [
        (b"*a*", {"name": "a.md"}, "a"),
        (b"*a*", {"format": "html"}, "*a*"),
        (b"<p>caf\xe9", {"encoding": "latin1"}, "café"),
        (b"<p>\xc4\xc1", {"encoding": "auto", "media_type": "text/html; charset=koi8-r"}, "да"),
    ],
)
def test_options_say_how_to_read(content, options, text):
    assert verbatim.open(content, **options).text == text


def test_warnings_say_what_may_have_cost_text():
    assert verbatim.open(b"<p>a").warnings == []
    (warning,) = verbatim.open(b"<p>a<script>b").warnings
    assert warning["span"]["start"] == 4


def test_a_name_that_is_not_utf8_survives():
    name = os.fsdecode(b"caf\xe9.html")
    Path(name).write_text("<h1>a</h1>")
    doc = verbatim.open(name)
    assert doc.name == doc.observe("heading")[0]["source"] == name
    assert doc.resolve(doc.cite("a")[0])["source"] == name
    with pytest.raises(verbatim.StorageError) as caught:
        verbatim.open(name + "x")
    assert caught.value.source == name + "x"


@pytest.mark.parametrize(
    ("content", "options", "code", "details"),
    [
        (b"a\0b", {}, "opaque", {"reason": "nul-byte"}),
        (b"", {}, "opaque", {"reason": "empty"}),
        (b"<div>" * 9, {"limits": {"depth": 3}}, "limit-exceeded", {"limit": "depth"}),
        (
            b"<p>abc",
            {"limits": {"document-bytes": 3}},
            "limit-exceeded",
            {"limit": "document-bytes"},
        ),
        (b"<!DOCTYPE a [<!ENTITY b 'c'>]><a/>", {}, "doctype-internal-subset", {}),
    ],
)
def test_a_decline_is_an_exception_with_its_code(content, options, code, details):
    doc = verbatim.open(content, name="page", **options)
    for ask in (lambda: doc.text, doc.chunks, lambda: doc.cite("a")):
        with pytest.raises(verbatim.Decline, match="^page: ") as caught:
            ask()
        assert (caught.value.code, caught.value.details) == (code, details)
    assert doc.describe()["decline"]["code"] == code


def holding_itself():
    record = {}
    record["target"] = record
    return record


@pytest.mark.parametrize(
    ("misuse", "error", "message"),
    [
        (lambda doc: verbatim.open("gone.html"), OSError, "gone.html: .*No such file"),
        (lambda doc: verbatim.open("tides.html\0x"), verbatim.UsageError, "NUL"),
        (lambda doc: verbatim.open(7), TypeError, "int"),
        (lambda doc: verbatim.open(b"", format="dvi"), verbatim.UsageError, "dvi"),
        (lambda doc: verbatim.open(b"", encoding="morse"), verbatim.UsageError, "morse"),
        (lambda doc: verbatim.open(b"", limits={"width": 1}), verbatim.UsageError, "width"),
        (
            lambda doc: verbatim.open(b"", limits={"depth": -1}),
            ValueError,
            "depth must be at least",
        ),
        (lambda doc: doc.observe("headline"), verbatim.UsageError, "headline"),
        (lambda doc: doc.observe("find"), verbatim.UsageError, "PATTERN"),
        (lambda doc: doc.observe("page", 1), verbatim.Decline, "page"),
        (lambda doc: doc.chunks(0), verbatim.UsageError, "max_chars must be at least 1"),
        (lambda doc: doc.chunks(5, overlap=5), verbatim.UsageError, "overlap"),
        (lambda doc: doc.cite(b"a"), TypeError, "the quote must be a str"),
        (lambda doc: doc.cite_range(0, 10**6), verbatim.UsageError, "range"),
        (lambda doc: doc.resolve(doc.cite("the full moon")), TypeError, "one item of cite"),
        (lambda doc: doc.resolve({}), verbatim.UsageError, "citation"),
        (lambda doc: doc.resolve({"target": {1}}), TypeError, "cannot hold a set"),
        (lambda doc: doc.resolve(holding_itself()), ValueError, "holds itself"),
    ],
)
def test_misuse_is_named(misuse, error, message):
    with pytest.raises(error, match=message):
        misuse(verbatim.open("tides.html"))


@pytest.mark.parametrize("source", ["gone.html", b"\0"])
def test_an_error_can_be_sent_to_another_process(source):
    with pytest.raises(verbatim.Error) as caught:
        _ = verbatim.open(source).text
    error, copy = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
