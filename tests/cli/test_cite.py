"""cite: which occurrences it finds, and what it says of them."""

import hashlib

import pytest

pytestmark = pytest.mark.needs("html")

FAMILY = "👨\u200d👩\u200d👧"


def cite(verbatim, body, *words, code=0):
    return verbatim("cite", verbatim.write("a.html", "<!doctype html>" + body), *words, code=code)


def quotes(result):
    return [record["target"]["selector"][0] for record in result.records]


def ranges(result):
    positions = (record["target"]["selector"][1] for record in result.records)
    return [(position["start"], position["end"]) for position in positions]


def test_a_citation_is_a_web_annotation_target(verbatim):
    source = "<!doctype html><p>Kelp absorbs CO<sub>2</sub>, fast."
    assert verbatim("cite", verbatim.write("a.html", source), "CO2").record == {
        "source": "a.html",
        "match": "exact",
        "format": "html",
        "textProfile": "html/3",
        "textHash": hashlib.sha256(b"Kelp absorbs CO2, fast.").hexdigest(),
        "encoding": "utf-8",
        "offsetUnit": "codepoint",
        "headings": [],
        "pieces": [{"start": 31, "end": 33}, {"start": 38, "end": 39}],
        "target": {
            "type": "SpecificResource",
            "source": "sha256:" + hashlib.sha256(source.encode()).hexdigest(),
            "selector": [
                {
                    "type": "TextQuoteSelector",
                    "exact": "CO2",
                    "prefix": "Kelp absorbs ",
                    "suffix": ", fast.",
                },
                {"type": "TextPositionSelector", "start": 13, "end": 16},
                {"type": "DataPositionSelector", "start": 31, "end": 39},
            ],
        },
    }


# name: (HTML, quote, match, what is cited)
MATCHES = {
    "white space": ("<p>high<p>tide", " high\u00a0 tide\n", "exact", ["high\n\ntide"]),
    "NFC": ("café", "cafe\u0301", "exact", ["café"]),
    "soft hyphen": ("sea&shy;weed", "seawe\u00aded", "exact", ["seaweed"]),
    "only the best level": ("Ebb ebb EBB ebb", "ebb", "exact", ["ebb", "ebb"]),
    "overlaps": ("ha ha ha", "ha ha", "exact", ["ha ha", "ha ha"]),
    "a broken period": ("潮潮汐潮潮汐潮潮潮汐潮潮汐", "潮潮汐潮潮", "exact", ["潮潮汐潮潮"] * 3),
    "case": ("Ebb EBB", "ebb", "folded", ["Ebb", "EBB"]),
    "case that changes length": ("ẞ Straße x", "STRASSE X", "folded", ["Straße x"]),
    "final sigma": ("ΟΔΟΣ", "οδος", "folded", ["ΟΔΟΣ"]),
    "ellipsis": ("so… on", "so... on", "folded", ["so… on"]),
    "marks in the quote": ('"a" - b...', "«a» – b…", "folded", ['"a" - b...']),
    "whole graphemes only": (f"{FAMILY} 👨", "👨", "exact", ["👨"]),
}


@pytest.mark.parametrize(("body", "quote", "match", "cited"), MATCHES.values(), ids=MATCHES)
def test_finds_every_occurrence_at_the_best_level(verbatim, body, quote, match, cited):
    result = cite(verbatim, body, quote)
    assert [selector["exact"] for selector in quotes(result)] == cited
    assert {record["match"] for record in result.records} == {match}


@pytest.mark.parametrize(
    ("body", "quote"),
    [
        ("15 mg", "75 mg"),
        ("<p>a<script>b</script>", "b"),
        ("<p title=b>a", "b"),
        ("<p>to<p>get<p>her", "together"),
        ("résumé", "resume"),
        ("ß", "s"),
        ("so…", "so.."),
        ("🇫🇷🇩🇪", "🇷🇩"),
        ("", "a"),
    ],
)
def test_a_quote_that_is_not_there_exits_1(verbatim, body, quote):
    result = cite(verbatim, body, quote, code=1)
    assert result.stdout == b"" and "not found" in result.stderr


HAN = "".join(chr(0x4E00 + number) for number in range(600))


@pytest.mark.parametrize(
    ("body", "quote", "most", "expected"),
    [
        ("the tide turns", "the tide turnz", 1, [("the tide turns", 1)]),
        ("so the tide turns", "zhe tide turns", 1, [("the tide turns", 1)]),
        ("the tide turns", "THE TIDE BURNZ", 1, []),
        ("a tame tide; a time tidy", "a time tide!", 2, [("a tame tide;", 2), ("a time tidy", 2)]),
        ("neap tides, leap tidy", "neap tide?", 3, [("neap tides", 1), ("leap tidy", 3)]),
        ("潮が満ちる。", "潮は満ちる", 1, [("潮が満ちる", 1)]),
        (HAN[:9] + HAN[259] + HAN[10:], HAN, 1, [(HAN[:9] + HAN[259] + HAN[10:], 1)]),
        (HAN[:9] + HAN[259:261] + HAN[11:], HAN, 1, []),
        ("abc", "xyz", 99, []),
    ],
    ids=lambda value: str(value)[:12],
)
def test_errors_count_code_points(verbatim, body, quote, most, expected):
    result = cite(verbatim, body, quote, "--max-errors", str(most), code=0 if expected else 1)
    pairs = zip(quotes(result), result.records, strict=True)
    assert [(selector["exact"], record["errors"]) for selector, record in pairs] == expected


def test_a_long_quote_with_errors_is_found_in_a_long_text(verbatim):
    text = " ".join(map(str, range(200_000)))
    quote = text[700_000:720_000].strip()
    result = cite(verbatim, text, quote[:50] + "x" + quote[51:], "--max-errors", "5")
    assert (quotes(result)[0]["exact"], result.record["errors"]) == (quote, 1)


def test_a_search_with_errors_that_would_take_too_long_is_declined(verbatim):
    result = cite(verbatim, "a" * 1_000_000, "a" * 99_000 + "b", "--max-errors", "9", code=3)
    assert result.record["decline"]["limit"] == "approximate-work"


@pytest.mark.parametrize(
    "text",
    [
        "x ebb y " * 3,
        "ebb " * 40 + "end",
        "".join(f"{number} {'pad ' * 100}ebb {'pad ' * 100}" for number in range(5)) + "end",
        "".join(f"{FAMILY * 9}ebb{FAMILY * 9}{number}" for number in range(3)),
    ],
    ids=["short", "periodic", "long repeats", "graphemes"],
)
def test_context_tells_occurrences_apart(verbatim, text):
    text = text.strip()
    result = cite(verbatim, text, "ebb")
    assert len(result.records) == text.count("ebb")
    for selector, (start, end) in zip(quotes(result), ranges(result), strict=True):
        whole = selector["prefix"] + "ebb" + selector["suffix"]
        assert text.find(whole) == text.rfind(whole) == start - len(selector["prefix"])
        assert set(whole.replace(FAMILY, "")).isdisjoint(FAMILY)
        assert quotes(cite(verbatim, text, "--range", f"{start}:{end}")) == [selector]


def test_context_stays_bounded_where_only_position_can_tell(verbatim):
    result = cite(verbatim, "<p>ebb" * 5000, "ebb", "--fields", "target")
    assert ranges(result) == [(5 * number, 5 * number + 3) for number in range(5000)]
    assert len(quotes(result)[2500]["prefix"]) == 128


@pytest.mark.parametrize(
    ("words", "exact", "expected"),
    [
        (["--range", "2:6"], "café", (2, 6)),
        (["--range", "3:7", "--offset-unit", "utf16"], "café", (3, 7)),
        (["--range", "5:10", "--offset-unit", "byte"], "café", (5, 10)),
        (["--range", "8:9"], FAMILY, (7, 12)),
        (["--span", "19:38"], "café", (2, 6)),
        (["--span", "23:30"], "caf", (2, 5)),
    ],
)
def test_cites_a_place(verbatim, words, exact, expected):
    result = cite(verbatim, f"😀 <b>caf&eacute;</b> {FAMILY}", *words)
    assert (quotes(result)[0]["exact"], ranges(result)) == (exact, [expected])


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ([], 2, "needs one of"),
        (["a", "--range", "0:1"], 2, "needs one of"),
        ([" \u00a0"], 2, "blank"),
        ([b"\xff"], 2, "not UTF-8"),
        (["--range", "3"], 2, "START:END"),
        (["--range", "3:1"], 2, "START:END"),
        (["--range", "0:4"], 2, "not within"),
        (["--span", "0:99"], 2, "not within"),
        (["--range", "1:2"], 1, "no text"),
        (["--span", "0:9"], 1, "no text"),
        (["--quotes", "gone.txt"], 4, "gone.txt"),
        (["--quotes", "-"], 2, "no quote"),
    ],
)
def test_says_what_is_wrong_with_a_request(verbatim, words, code, message):
    assert message in cite(verbatim, "a b", *words, code=code).stderr


def test_many_quotes_name_the_lines_that_are_not_found(verbatim):
    verbatim.write("q.txt", "\ufeffflood\r\n\r\ndrought\r\nebb")
    result = cite(verbatim, "ebb and flood and ebb", "--quotes", "q.txt", code=1)
    assert [record["quote"] for record in result.records] == ["flood", "ebb", "ebb"]
    assert result.stderr == "verbatim: q.txt:3: quote not found: drought\n"


def test_in_a_folder_one_document_with_the_quote_is_enough(verbatim):
    verbatim.write("pages/a.html", "<p>ebb")
    verbatim.write("pages/b.html", "<p>flood")
    assert verbatim("cite", "pages", "flood").record["source"] == "pages/b.html"
    verbatim("cite", "pages", "drought", code=1)


def test_an_opaque_source_is_declined_rather_than_found_wanting(verbatim):
    result = verbatim("cite", verbatim.write("a.bin", b"\0ebb"), "ebb", code=3)
    assert result.record["decline"]["code"] == "opaque" and "not found" not in result.stderr
