"""resolve: which source answers, what is handed on, and where a quote is found again."""

import json

import pytest

pytestmark = pytest.mark.needs("html")

NORTH = "<p>At the north creek the gauge was read at dawn. The water stood at 4.1 m. Curlew fed."
SOUTH = "<p>Down by the old ferry slip nobody came till noon. The water stood at 4.1 m. No birds."
PAGE = "<!doctype html>" + NORTH + SOUTH
QUOTE = "The water stood at 4.1 m."


def cite(verbatim, source, quote, *options, name="a.html"):
    return verbatim("cite", verbatim.write(name, source), quote, *options).records


def resolve(verbatim, citations, *options, code=0):
    lines = "".join(json.dumps(citation) + "\n" for citation in citations)
    return verbatim("resolve", "-", *options, stdin=lines, code=code).records


def selectors(citation):
    return citation["target"]["selector"]


@pytest.mark.parametrize("unit", ["codepoint", "utf16", "byte"])
def test_an_untouched_citation_is_verified_as_it_is(verbatim, unit):
    citations = cite(verbatim, PAGE.replace("dawn", "🌅"), QUOTE, "--offset-unit", unit)
    citations[0]["note"] = {"by": "me"}
    answers = resolve(verbatim, citations, "--in", "a.html")
    assert answers == [citation | {"status": "verified"} for citation in citations]
    assert resolve(verbatim, answers, "--in", "a.html") == answers


def test_the_store_answers_once_the_originals_are_gone(verbatim):
    citations = cite(verbatim, PAGE, QUOTE) + cite(verbatim, "<p>ebb", "ebb", name="b.html")
    verbatim("ingest", "a.html")
    for name in "a.html", "b.html":
        (verbatim.folder / name).unlink()
    missing, *answers = resolve(verbatim, citations[::-1], code=4)
    assert missing["error"]["code"] == "not-stored"
    assert answers == [citation | {"status": "verified"} for citation in citations[1::-1]]
    stored = citations[0]["target"]["source"]
    assert resolve(verbatim, citations[:1], "--in", stored)[0]["status"] == "verified"


def test_what_cannot_be_confirmed_is_corrected(verbatim):
    (citation,) = cite(verbatim, PAGE, "Curlew fed")
    verbatim("ingest", "a.html")
    forged = citation | {"source": "law.html", "quote": "Curlew fled", "url": "https://example.org"}
    stored = {"source": str(verbatim.folder / "a.html"), "quote": "Curlew fed"}
    assert resolve(verbatim, [forged]) == [citation | stored | {"status": "verified"}]
    honest = citation | {"quote": "*Curlew* fed!", "match": "loose"}
    assert resolve(verbatim, [honest]) == [honest | {"status": "verified"}]


@pytest.mark.needs("plain")
@pytest.mark.parametrize("place", [[], ["--in", "a.html"]])
def test_another_format_does_not_verify_the_words_of_a_script(verbatim, place):
    citations = cite(
        verbatim, PAGE + "<script>// Swimming is safe</script>", "Swimming is safe", "--as=plain"
    )
    verbatim("ingest", "a.html")
    assert resolve(verbatim, citations, *place, code=1)[0]["status"] == "lost"


@pytest.mark.parametrize(
    ("old", "quote", "new"),
    [
        ("Take 5", "Take 5", "Take 50"),
        ("זה אפשרי כאן היום", "אפשרי כאן", "זה לאאפשרי כאן היום"),
        ("It fell to 20 degrees then", "20 degrees", "It fell to -20 degrees then"),
        ("It gives 5 mW at most", "gives 5 mW", "It gives 5 MW at most"),
        ("The fee is low in May", "low", "Nothing about that here, and the sun is low"),
    ],
)
def test_other_words_or_another_place_are_never_moved(verbatim, old, quote, new):
    citations = cite(verbatim, "<p>" + old, quote)
    resolve(verbatim, citations, "--in", verbatim.write("b.html", "<p>" + new), code=1)


def test_the_latest_version_is_held_against_the_whole_old_sentence(verbatim):
    page = "<p>It is true, as the long survey of last winter showed, that the pier is safe. Rest."
    citations = cite(verbatim, page, "the pier is safe")
    verbatim("ingest", "a.html")
    assert resolve(verbatim, citations, "--latest")[0]["status"] == "verified"
    for old, new, has_changed in [("Rest", "More", None), ("true", "false", True)]:
        verbatim("ingest", verbatim.write("a.html", page.replace(old, new)))
        (answer,) = resolve(verbatim, citations, "--latest")
        assert (answer["status"], answer.get("contextChanged")) == ("moved", has_changed)


URL = "https://example.org/log"
BY_QUOTE = {"type": "TextQuoteSelector", "exact": "Curlew fed.Down by", "prefix": "at 4.1 m. "}
TARGET = {"source": URL, "selector": [{"type": "RangeSelector"}, BY_QUOTE]}
EXPORTS = {
    "a list of targets": {"target": [TARGET]},
    "Hypothesis's search": {"total": 1, "rows": [{"target": [TARGET]}]},
    "Hypothesis's export": {"annotations": [{"target": [TARGET]}]},
    "a collection": {"first": {"type": "AnnotationPage", "items": [{"target": TARGET}]}},
    "refined": {"source": URL, "selector": {"type": "CssSelector", "refinedBy": BY_QUOTE}},
    "an object as source": {"target": TARGET | {"source": {"id": URL}}},
}


@pytest.mark.parametrize("export", EXPORTS.values(), ids=EXPORTS)
def test_annotations_as_others_export_them(verbatim, export):
    verbatim("ingest", verbatim.write("a.html", PAGE), "--name", URL)
    for place in [[], ["--in", "a.html"]]:
        (answer,) = resolve(verbatim, [export], *place)
        assert (answer["status"], selectors(answer)[0]["exact"]) == (
            "moved",
            "Curlew fed.\n\nDown by",
        )


def test_a_fuzzy_citation_stays_marked_as_one(verbatim):
    citations = cite(verbatim, PAGE, "Curlew fled", "--max-errors", "1")
    (answer,) = resolve(verbatim, citations, "--in", "a.html")
    assert (answer["status"], answer["match"], answer["errors"]) == ("verified", "fuzzy", 1)


# Later versions of the north paragraph. Brackets show where its quote is to be found.
AT_DAWN = "<p>At the north creek the gauge was read at dawn. "
VERSIONS = {
    "new markup": ("moved", AT_DAWN + "[The <b>water</b> stood\nat 4.1&nbsp;m.] Curlew fed."),
    "new paragraphs around": ("moved", AT_DAWN + f"<p>New.<p>[{QUOTE}]<p>New too.<p>Curlew fed."),
    "typo nearby": ("moved", AT_DAWN.replace("dawn", "dwan") + f"[{QUOTE}] Curlew fed."),
    "new case": ("moved", AT_DAWN + f"[{QUOTE.replace('water', 'WATER')}] Curlew fed."),
    "new figure": ("changed", AT_DAWN + "[The water stood at 4.7 m.] Curlew fed."),
    "new first letter": ("changed", AT_DAWN + "[She water stood at 4.1 m.] Curlew fed."),
    "longer end": ("changed", AT_DAWN + "[The water stood at 4.1 mm.] Curlew fed."),
    "paragraph inside": (
        "changed",
        AT_DAWN + "[The water <p>Somebody put a long remark here.</p> stood at 4.1 m.] Curlew fed.",
    ),
}


@pytest.mark.parametrize("is_swapped", [False, True], ids=["in place", "swapped"])
@pytest.mark.parametrize(("status", "north"), VERSIONS.values(), ids=VERSIONS)
def test_context_chooses_among_repeats_in_a_later_version(verbatim, status, north, is_swapped):
    citation = cite(verbatim, PAGE, QUOTE)[0]
    later = "<!doctype html><h1>Log</h1>" + (SOUTH + north if is_swapped else north + SOUTH)
    verbatim.write("b.html", later.replace("[", "").replace("]", ""))
    (answer,) = resolve(verbatim, [citation], "--in", "b.html", code=int(status == "changed"))
    data = selectors(answer)[2]
    expected = status, later.index("["), later.index("]") - 1
    assert (answer["status"], data["start"], data["end"]) == expected
    assert resolve(verbatim, [answer], "--in", "b.html")[0]["status"] == "verified"


@pytest.mark.parametrize(("quote", "now"), [("15 mg", "115 mg"), ("is 15", "is 150")])
def test_a_quote_whose_edge_word_has_grown_is_changed(verbatim, quote, now):
    citations = cite(verbatim, "<p>The dose is 15 mg a day.", quote)
    verbatim.write("b.html", "<p>The dose is 15 mg a day.".replace(quote, now))
    (answer,) = resolve(verbatim, citations, "--in", "b.html", code=1)
    assert (answer["status"], selectors(answer)[0]["exact"], answer["errors"]) == (
        "changed",
        now,
        1,
    )


def test_position_chooses_where_the_context_repeats_too(verbatim):
    citation = cite(verbatim, "<p>ebb" * 2000, "ebb")[1200]
    verbatim.write("b.html", "<p>" + "<p>ebb" * 2000)
    (answer,) = resolve(verbatim, [citation], "--in", "b.html")
    assert (answer["status"], selectors(answer)[1]) == ("moved", selectors(citation)[1])


def test_each_of_thousands_of_repeats_is_found_again(verbatim):
    rows = "".join(f"<p>Day {number}: ebb" for number in range(2000))
    citations = cite(verbatim, rows, "ebb")
    verbatim.write("b.html", "<p>New" + rows)
    answers = resolve(verbatim, citations, "--in", "b.html")
    assert [selectors(a)[2]["start"] - 6 for a in answers] == [
        selectors(citation)[2]["start"] for citation in citations
    ]


@pytest.mark.parametrize(
    ("quote", "later", "options"),
    [
        (QUOTE, "<p>Nothing was measured.", []),
        (QUOTE, "<p>", []),
        ("dawn", "<p>The lawn was mown.", []),
        (QUOTE, PAGE.replace("4.1", "5.2"), ["--max-errors", "1"]),
    ],
)
def test_a_lost_citation_is_handed_back_whole(verbatim, quote, later, options):
    citation = cite(verbatim, PAGE, quote)[0]
    answers = resolve(
        verbatim, [citation], "--in", verbatim.write("b.html", later), *options, code=1
    )
    assert answers == [citation | {"status": "lost"}]


@pytest.mark.parametrize(
    ("name", "encoding", "options"),
    [
        ("a.html", "cp1251", ["--encoding", "windows-1251"]),
        ("a.html", "utf-16", ["--encoding", "auto"]),
        ("a.html", "utf-16le", ["--encoding", "utf-16le"]),
        ("a.html", "shift_jis", ["--encoding", "shift_jis"]),
        ("a.dat", "utf-8", ["--as", "html"]),
        ("a.dat", "cp1251", ["--as", "html", "--encoding", "windows-1251"]),
    ],
)
def test_a_citation_remembers_how_its_source_was_read(verbatim, name, encoding, options):
    source = "<p>Море <b>ушло</b> далеко".encode(encoding)
    citations = cite(verbatim, source, "ушло", *options, name=name)
    verbatim("ingest", name)
    for place in [], ["--in", name]:
        assert resolve(verbatim, citations, *place) == [citations[0] | {"status": "verified"}]
    verbatim.write(name, "<p>Утром<p>Море ушло далеко".encode(encoding))
    assert resolve(verbatim, citations, "--in", name)[0]["status"] == "moved"


@pytest.mark.needs("markdown")
def test_a_quote_is_found_again_in_another_format(verbatim):
    citations = cite(verbatim, "<p>Море ушло".encode("cp1251"), "ушло", "--encoding", "cp1251")
    (answer,) = resolve(verbatim, citations, "--in", verbatim.write("a.md", "Море *ушло*"))
    assert (answer["status"], answer["format"], answer["encoding"]) == (
        "moved",
        "markdown",
        "utf-8",
    )


def test_takes_indented_json_lists_and_bare_targets(verbatim):
    citation = cite(verbatim, PAGE, QUOTE)[0]
    foreign = {"target": {"selector": {"type": "TextQuoteSelector", "exact": "Curlew"}}}
    verbatim.write("c.json", json.dumps([citation, citation["target"], foreign], indent=2))
    answers = verbatim("resolve", "c.json", "--in", "a.html", "--fields", "match").records
    assert [answer["status"] for answer in answers] == ["verified", "verified", "moved"]


QUOTE_SELECTOR = '{"type": "TextQuoteSelector", "exact": "water"}'


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{", "not valid JSON"),
        ("7", "no target"),
        ('{"target": 7}', "`target`"),
        ('{"selector": {"type": "TextQuoteSelector", "exact": " "}}', "blank"),
        (f'{{"selector": [{QUOTE_SELECTOR}, {QUOTE_SELECTOR}]}}', "more than one"),
        (f'{{"selector": [{QUOTE_SELECTOR}, {{"type": "DataPositionSelector"}}]}}', "`start`"),
        (f'{{"selector": {QUOTE_SELECTOR}, "offsetUnit": "inch"}}', "inch"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_goes_on(verbatim, line, message):
    good = json.dumps(cite(verbatim, PAGE, QUOTE)[0])
    verbatim.write("c.jsonl", f"\n{line}\n{good}\n")
    result = verbatim("resolve", "c.jsonl", "--in", "a.html", code=2)
    bad, answer = result.records
    assert (bad["source"], answer["status"]) == ("c.jsonl:2", "verified")
    assert message in bad["error"]["message"] and "c.jsonl:2" in result.stderr


def test_a_file_without_citations_does_not_pass(verbatim):
    name = verbatim.write("a.html", PAGE)
    assert "no citation" in verbatim("resolve", "-", "--in", name, code=1).stderr


def test_without_a_store_it_suggests_a_file(verbatim):
    assert "--in" in verbatim("resolve", "-", stdin="{}", code=4).stderr
