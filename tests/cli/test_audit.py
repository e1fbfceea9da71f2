"""audit: which quotes it takes from an answer, and what it says of them."""

import json
import random
from html import escape

import pytest

pytestmark = pytest.mark.needs("html")

PAGE = (
    "<!doctype html><p>Boats are not allowed to anchor here in winter. "
    "The lamp gives 5 mW at the most. It is unlikely that the old pump fails."
    "<p>It is not safe to swim off the pier. The new lock will cost $5 million."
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
    "short, with a figure": ('A "60 days" or "one day" term.', ["60 days"]),
    "a marker at the end": ('"a b c [1]"\n\n> d e. [2][3]', ["a b c", "d e."]),
    "the name of a file": ('See "Annual Report 2024.pdf".', []),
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
    records = audit(verbatim, answer, "--json", "--quotes-only", code=1 if quotes else 3).records
    assert [record["quote"] for record in records] == quotes


@pytest.mark.parametrize(
    ("quote", "difference"),
    [
        ("Boats are allowed to anchor here", ["negation", "", "not"]),
        ("It is safe to swim off the pier", ["negation", "", "not"]),
        ("The new lock will cost $5", ["number", "5", "5 million"]),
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


RULES = """No fires may be lit on the quay. A berth can be sublet if the office agrees.
If the gate is shut, boats must wait in the roads.
The deposit is refunded, except for the key fee, in May.
The trust is not liable for fire, flood, or theft of gear. It is not cheap, but the water is clean.
He pays the toll at the gate. The fee covers water — and power. The term is 30 days at most.
The rate in Norway is 5% for members and 8% for guests. The wall is unlikely to hold a truck.
Without a permit, fishing is an offence. Then set items[0].
The pump is new. dock_b is shut if it rains.

The policy does not cover:
- damage that is done by ice

"The bar is shut," the cook said, "until the boat is in."

Line\tFee
Yachts\t410
Barges\t975
"""
QUOTES = {
    'So "fires may be lit on the quay".': "clipped",
    'No "fires may be lit on the quay".': "quoted",
    '"... fires may be lit on the quay"': "clipped",
    '"The trust is ... liable for fire"': "clipped",
    'It pays for "theft of gear".': "clipped",
    'It excludes "theft of gear".': "quoted",
    '"the water is clean"': "quoted",
    '"A berth can be sublet".': "clipped",
    '"A berth can be sublet" when the office agrees.': "quoted",
    '"boats must wait in the roads"': "clipped",
    '"The deposit is refunded ... in May"': "clipped",
    '"is 5% ... for guests"': "clipped",
    '"The wall is ... to hold a truck"': "clipped",
    '"fishing is an offence"': "clipped",
    'It covers "damage that is done by ice".': "clipped",
    '"The rate in [Sweden] is 5% for members"': "altered",
    '"The term is 30 [weeks]"': "altered",
    '"[The owner] covers water — and power"': "altered",
    '"Then set items[3]"': "altered",
    '"Then set [the list] items[0] [sic]"': "quoted",
    '"The pump is new."': "quoted",
    '"The term is [60] days"': "altered",
    '"Yachts ... 975"': "not-found",
    '"Barges ... 975"': "quoted",
    '"[The skipper] pays the toll [sic] at the gate"': "quoted",
    '"pays the toll at [the] gate (emphasis added)"': "quoted",
    '"The fee [for a berth] cover[ed] water"': "quoted",
    '"The fee [never] covers water"': "altered",
    '"He pays the [fine] at the gate"': "altered",
    '"The term is [60] days at most"': "altered",
    '"covers water—and power"': "quoted",
    '"covers water -- and power"': "quoted",
    '"The bar is shut, until the boat is in."': "quoted",
    '"pays the toll[2] at the gate"': "quoted",
}


@pytest.mark.parametrize(("answer", "verdict"), QUOTES.items())
def test_a_quote_may_follow_conventions_but_must_not_mislead(verbatim, answer, verdict):
    verbatim("ingest", verbatim.write("rules.txt", RULES))
    for sources in ([], ["--in", "rules.txt"]):
        result = verbatim("audit", "-", *sources, "--json", stdin=answer, code=None)
        assert (result.record["verdict"], result.code) == (verdict, int(verdict != "quoted"))


@pytest.mark.parametrize("quote", ["Yachts ... 975", "cost $5", "million to build"])
def test_cite_neither_joins_rows_nor_cuts_a_scale(verbatim, quote):
    table = "<table><tr><td>Yachts<td>410<tr><td>Barges<td>975"
    page = f"<!doctype html><p>It cost $5 million to build.{table}"
    verbatim("cite", verbatim.write("a.html", page), quote, code=1)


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
    assert (old["verdict"], new["verdict"]) == ("outdated", "quoted")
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
    assert "<mark>The lamp gives <strong>5</strong> mW at the most</mark>." in page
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
