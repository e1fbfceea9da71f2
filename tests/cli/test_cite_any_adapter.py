"""An adapter that only supplies text gets citations, chunks and the view page."""

import pytest
from built_for_tests import loading

PAGES = "ebb one\fflood two\f\febb three"


@pytest.fixture
def run(verbatim):
    verbatim.write("a.txt", PAGES)
    return lambda *words, **options: verbatim(*words, *loading("text"), **options)


def test_citations_and_chunks_are_on_the_pages_that_the_descriptor_gives(run):
    pages = run("describe", "a.txt").record["representation"]["pageMap"]
    chunks = run("chunk", "a.txt", "--max-chars=9").records
    citations = run("cite", "a.txt", "ebb").records
    assert [(c["page"], c["text"], c["headings"]) for c in chunks] == [
        (1, "ebb one", []),
        (2, "flood two", []),
        (len(pages), "ebb three", []),
    ]
    assert [citation["page"] for citation in citations] == [1, len(pages)]


def test_the_page_is_renewed_when_a_quote_moves(run, verbatim):
    saved = run("cite", "a.txt", "flood").stdout
    assert run("resolve", "-", "--in", "a.txt", stdin=saved).record["status"] == "verified"
    answer = run("resolve", "-", "--in", verbatim.write("b.txt", "new\f" + PAGES), stdin=saved)
    assert (answer.record["status"], answer.record["page"]) == ("moved", 3)


def test_the_view_page_needs_no_headings(run):
    assert '"outline":[]' in run("view", "a.txt", "-o", "-").text


@pytest.mark.needs("html")
def test_a_worker_gives_the_same_chunks(verbatim):
    verbatim.write("a.html", "<p>one one<pre>a = 1\n\nb = 2</pre>")
    words = "chunk", "a.html", "--max-chars=16"
    assert verbatim(*words, "--isolate").records == verbatim(*words).records
