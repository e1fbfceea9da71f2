"""The `headings` of a citation, from cite, resolve and audit."""

import json
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
TERMS = (
    "<!doctype html><p>Read this first.<h1>Terms</h1><h2>6. Berths</h2><p>Moor by the bow."
    "<h2>7. Payment</h2><p>The harbour office sends out its bills by post in each of the months. "
    "Dues fall on the first day. A berth costs 25 crowns.<h1>Annex</h1><p>Moor by the bow."
)
QUOTE = "on the first day"
PAYMENT = ["Terms", "7. Payment"]

pytestmark = pytest.mark.needs("html")


@pytest.fixture
def terms(verbatim):
    return verbatim.write("terms.html", TERMS)


def resolve(verbatim, citation, source, code=0):
    return verbatim("resolve", "-", "--in", source, stdin=json.dumps(citation), code=code).record


@pytest.mark.parametrize(
    ("quote", "headings"),
    [
        ("Read this", [[]]),
        (QUOTE, [PAYMENT]),
        ("**Dues** fall ... first day", [PAYMENT]),
        ("Payment", [PAYMENT]),
        ("crowns. Annex", [PAYMENT]),
        ("by the bow", [["Terms", "6. Berths"], ["Annex"]]),
    ],
)
def test_they_are_those_above_the_first_word(verbatim, terms, quote, headings):
    citations = verbatim("cite", terms, quote, "--fields", "headings").records
    assert [citation["headings"] for citation in citations] == headings


@pytest.mark.needs("docx")
def test_a_footnote_is_not_under_the_last_heading(verbatim):
    report = EXAMPLES / "report.docx"
    note = verbatim("cite", report, "at low water").record
    assert (note["place"], note["headings"]) == ("footnote 1", [])
    last = verbatim("observe", report, "--heading", "--json").records[-1]["text"]
    assert verbatim("cite", report, last).record["headings"][-1] == last


def test_space_at_the_start_of_a_range_does_not_count(verbatim, terms):
    start = verbatim("text", terms).text.index("\n\nAnnex")
    citation = verbatim("cite", terms, "--range", f"{start}:{start + 7}").record
    assert citation["headings"] == ["Annex"]


@pytest.mark.parametrize(
    "name",
    [
        "tides.html",
        pytest.param("field-log.md", marks=pytest.mark.needs("markdown")),
        pytest.param("report.docx", marks=pytest.mark.needs("docx")),
        pytest.param("survey.pdf", marks=pytest.mark.needs("pdf")),
    ],
)
def test_a_chunk_and_its_citation_have_the_same(verbatim, name):
    chunks = verbatim("chunk", EXAMPLES / name, "--max-chars", "200").records
    assert any(chunk["headings"] for chunk in chunks)
    for chunk in chunks:
        place = "{start}:{end}".format(**chunk["range"])
        citation = verbatim("cite", EXAMPLES / name, "--range", place).record
        assert citation["headings"] == chunk["headings"]


@pytest.mark.parametrize("saved", [{}, {"headings": ["Refunds"]}, {"headings": 7}])
def test_resolve_gives_todays_whatever_was_saved(verbatim, terms, saved):
    citation = verbatim("cite", terms, QUOTE).record
    without = {name: value for name, value in citation.items() if name != "headings"}
    assert resolve(verbatim, without | saved, terms) == citation | {"status": "verified"}


def test_a_quote_is_found_under_a_renamed_heading(verbatim, terms):
    citation = verbatim("cite", terms, QUOTE).record
    later = verbatim.write("later.html", TERMS.replace("7. Payment", "8. Fees"))
    moved = resolve(verbatim, citation, later)
    assert (moved["status"], moved["headings"]) == ("moved", ["Terms", "8. Fees"])
    assert "contextChanged" not in moved

    lost = resolve(verbatim, citation, verbatim.write("other.html", "<h1>Tides</h1>"), code=1)
    assert (lost["status"], lost["headings"]) == ("lost", PAYMENT)


def test_the_citations_of_an_audit_have_them(verbatim, terms):
    answer = 'It says "Dues fall on the first day".\n\nA berth costs 25 crowns.'
    quote, claim = verbatim("audit", "-", "--in", terms, "--json", stdin=answer).records
    assert quote["citations"] == verbatim("cite", terms, "Dues fall on the first day").records
    assert claim["evidence"][0]["headings"] == PAYMENT
    assert claim["figures"][0]["citation"]["headings"] == PAYMENT
