"""audit: which quotes it takes from an answer, and what it says of them."""

import json
import random
from html import escape

import pytest

pytestmark = pytest.mark.needs("html")

PAGE = (
    "<!doctype html><p>Boats are not allowed to anchor here in winter. "
    "The lamp gives 5 mW at the most. It is unlikely that the old pump fails."
)


def audit(verbatim, answer, *options, code=None):
    source = verbatim.write("a.html", PAGE)
    return verbatim("audit", "-", "--in", source, *options, stdin=answer, code=code)


ANSWERS = {
    "all kinds of mark": (
        "“a b c” „d e f“ « g h i » ‘j k l’ 'm n o' 「潮汐每天涨落两次」",
        ["a b c", "d e f", "g h i", "j k l", "m n o", "潮汐每天涨落两次"],
    ),
    "too short": ('A "high tide" and "a b c".', ["a b c"]),
    "apostrophes": ("It's the boats' own, isn't it? 'It's a b' too", ["It's a b"]),
    "inches": ('A 5" nail and a 6" nail', []),
    "nested": ('"He said "go on now" to us" and "a b c"', ['He said "go on now" to us', "a b c"]),
    "never closed": ('It says "a b c\n\nMore prose here', ["a b c"]),
    "code": ('`f("a b c")`\n```\ng("d e f")\n```\n[x](y "g h i")', []),
    "lines that end in CR": ("So:\r\r> a\r\r> b", ["a", "b"]),
    "a prompt in a block quote": ("> >>> 1 + 1", [">>> 1 + 1"]),
    "block quotes": (
        "> a\r\n> b\r\n>\r\n> c\r\nd\r\n> — The log\r\n\r\n- > e",
        ["a\nb", "c\nd", "e"],
    ),
}


@pytest.mark.parametrize(("answer", "quotes"), ANSWERS.values(), ids=ANSWERS)
def test_the_quotes_of_an_answer(verbatim, answer, quotes):
    records = audit(verbatim, answer, "--json", code=int(bool(quotes))).records
    assert [record["quote"] for record in records] == quotes


@pytest.mark.parametrize(
    ("quote", "difference"),
    [
        ("Boats are allowed to anchor here", ["negation", "", "not"]),
        ("Boats are ... allowed to anchor", ["negation", "...", "not"]),
        ("likely that the old pump fails", ["negation", "likely", "unlikely"]),
        ("The lamp gives 50 mW at the most", ["number", "50", "5"]),
        ("The lamp gives 5 MW at the most", ["number", "MW", "mW"]),
        ("unlikely that the **new** pump fails.", ["word", "new", "old"]),
    ],
)
def test_an_altered_quote_has_its_differences(verbatim, quote, difference):
    record = audit(verbatim, quote, "--lines", "--json", code=1).record
    assert record["verdict"] == "altered"
    assert [list(one.values()) for one in record["differences"]] == [difference]
    assert record["nearest"]["target"]["selector"][0]["exact"] in record["sentence"]


def test_a_footnote_marker_stays_with_its_sentence(verbatim):
    source = verbatim.write("b.html", "<p>The pier is old.[12] Trade doubled.")
    result = verbatim("audit", "-", "--in", source, "--json", stdin='"pier is old"')
    assert result.record["sentence"] == "The pier is old.[12]"


def test_it_reads_well_on_a_terminal(verbatim):
    result = audit(verbatim, 'So "the lamp gives 9 mW"\nand "\x1b[2J whales park free".', code=1)
    assert result.text == (
        'altered, line 1: "the lamp gives 9 mW"\n'
        '  number: "9" where the source has "5"\n'
        "  a.html: The lamp gives 5 mW at the most.\n\n"
        'not-found, line 2: "\\x1b[2J whales park free"\n\n'
    )


def test_the_store_is_asked_for_latest_versions_and_gives_citations_that_verify(verbatim):
    verbatim("ingest", verbatim.write("a.html", PAGE))
    verbatim("ingest", verbatim.write("a.html", PAGE.replace("5 mW", "7 mW")), "--no-index")
    answer = '"gives 5 mW at the most" or "gives **7** mW ... most."'
    old, new = verbatim("audit", "-", "--json", stdin=answer, code=1).records
    assert (old["verdict"], new["verdict"]) == ("altered", "quoted")
    saved = verbatim("audit", "-", "--json", "--fields=citations", stdin=answer, code=1).records
    assert saved[1] == {"citations": new["citations"]}
    resolved = verbatim("resolve", "-", stdin=json.dumps(new["citations"])).records
    assert resolved == [citation | {"status": "verified"} for citation in new["citations"]]


def test_a_quote_across_two_passages_of_the_index_is_found(verbatim):
    sections = (f"<h2>Dock {n}</h2><p>{'Filler words. ' * 90}It ends at berth {n}." for n in "123")
    verbatim("ingest", verbatim.write("a.html", "<!doctype html>" + "".join(sections)))
    verbatim("audit", "-", stdin='"It ends at berth 2. Dock 3 Filler words"')


def test_the_report_shows_the_answer_as_text(verbatim):
    answer = '<script>alert(1)</script> "The lamp gives <b>9 mW at the most"'
    audit(verbatim, answer, "--report", "out.html", "--base-url", "https://example.org/a", code=1)
    page = (verbatim.folder / "out.html").read_text()
    assert "<script" not in page and "<b>9" not in page and "&#60;script>alert(1)" in page
    assert "<mark>The lamp gives 5 mW at the most</mark>." in page
    assert 'href="https://example.org/a#:~:text=The%20lamp' in page


def test_bad_requests_are_refused(verbatim):
    assert "one of the inputs" in audit(verbatim, "x", "--report", "a.html", code=2).stderr
    assert "not UTF-8" in audit(verbatim, b"\xff", code=2).stderr
    assert "--in SOURCE" in verbatim("audit", "-", stdin="x", code=4).stderr


def test_whatever_the_signs_each_line_gets_a_verdict_whose_citations_verify(verbatim):
    generator = random.Random(1)
    signs = [*"ab5é潮³…\u200b\u0301*_`[]()<>|\\\"'“”.,-^#", " ", " ", "not", "...", " mW", "](x)"]

    def some(count):
        return "".join(generator.choices(signs, k=count))

    lines = [some(generator.randint(1, 9)) + "a" + some(2) for _ in range(400)]
    page = "".join(
        f"<ol><li>{escape(line)}<sup><a href=#n>[1]</a></sup>{some(2)}</ol>" for line in lines[::2]
    )
    reading = ["--in", verbatim.write("a.html", page), "--base-url=https://example.org/"]
    verbatim("audit", "-", *reading, "--report=out.html", stdin="\n".join(lines), code=1)
    records = verbatim(
        "audit", "-", *reading, "--lines", "--json", stdin="\n".join(lines), code=1
    ).records
    assert [record["quote"] for record in records] == [line.strip(" ") for line in lines]
    citations = [one for record in records for one in record.get("citations", [])]
    answers = verbatim("resolve", "-", *reading, stdin=json.dumps(citations)).records
    assert len(citations) > 50 and {answer["status"] for answer in answers} == {"verified"}
    verbatim.write("a.html", page.replace("a", "b"))
    assert len(
        verbatim("resolve", "-", *reading, stdin=json.dumps(citations), code=1).records
    ) == len(citations)
