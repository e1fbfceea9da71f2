"""The `url` of a citation or hit. test_links_browser.py follows such links in a browser."""

import json
from urllib.parse import unquote

import pytest
from pdf_files import pdf, text

PAGE = "https://example.org/a"
TWO_PAGES = pdf(text("The sea is calm."), text("The buoy is green."))


def fragment(verbatim, html, quote):
    name = verbatim.write("a.html", "<!doctype html>" + html)
    url = verbatim("cite", name, quote, "--base-url", PAGE).records[-1]["url"]
    return unquote(url.removeprefix(PAGE + "#:~:text="))


@pytest.mark.needs("html")
@pytest.mark.parametrize(
    ("language", "earlier", "quote", "has_context"),
    [
        ("en", "résumé", "resume", True),
        ("en", "result", "resume", False),
        ("en", "sea-weed", "seaweed", False),
        ("en", "Mueller", "Müller", False),
        ("de-AT", "Mueller", "Müller", True),
        ("DE", "Mueller", "Müller", True),
        ("de", "Muller", "Müller", True),
        ("da", "Aarhus", "Århus", True),
        ("ru", "мой", "мои", True),
        ("zh", "潮汐", "潮水", False),
        ("", "résumé", "resume", True),
        ("qq", "résumé", "resume", True),
        ("../@collation=" + "x" * 500, "résumé", "resume", True),
    ],
    ids=lambda value: str(value)[:12],
)
def test_there_is_context_if_a_reader_would_be_led_elsewhere(
    verbatim, language, earlier, quote, has_context
):
    html = f'<html lang="{language}"><p>{earlier}<p>Then {quote} came'
    wanted = f"Then-,{quote},-came" if has_context else quote
    assert fragment(verbatim, html, quote) == wanted


@pytest.mark.needs("html")
@pytest.mark.parametrize("filler", ["Ｆüße ", "潮汐。"])
def test_a_long_text_is_compared_in_all_its_stretches(verbatim, filler):
    for length in range(120, 136):
        lead = (filler * length)[: 2 * length]
        assert fragment(verbatim, f"<p>{lead} resume", "resume") == "resume"
        html = f"<p>{lead} résumé<p>{lead}<p>Then resume"
        assert fragment(verbatim, html, "resume") == "Then-,resume"


@pytest.mark.needs("pdf")
def test_a_link_has_the_page_of_the_first_word(verbatim):
    name = verbatim.write("a.pdf", TWO_PAGES)
    citation = verbatim("cite", name, "--range", "16:26", "--base-url", PAGE).record
    assert (citation["page"], citation["url"]) == (2, PAGE + "#page=2")


def served(verbatim, tool, **arguments):
    call = {"name": tool, "arguments": arguments}
    line = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call})
    return verbatim("mcp", stdin=line).record["result"]["structuredContent"]


@pytest.mark.needs("pdf")
@pytest.mark.parametrize("name", ["S.PDF", "s.Pdf", "survey", "survey.pdf.bak"])
def test_a_pdf_of_any_name_is_linked_at_its_page(verbatim, name):
    verbatim("ingest", verbatim.write(name, TWO_PAGES))
    path = verbatim.folder / name
    (citation,) = served(verbatim, "cite", document=str(path), quote="buoy")["citations"]
    (hit,) = served(verbatim, "search", query="buoy")["hits"]
    assert citation["url"] == hit["url"] == path.as_uri() + "#page=2"


@pytest.mark.needs("pdf")
@pytest.mark.parametrize("end", ["?id=7", ".pdf?download=1", ".pdf#top"])
def test_a_pdf_on_the_web_is_linked_at_its_page(verbatim, end):
    verbatim("ingest", "-", "--name", PAGE + end, stdin=TWO_PAGES)
    (hit,) = served(verbatim, "search", query="buoy")["hits"]
    assert hit["url"] == PAGE + end.removesuffix("#top") + "#page=2"
