"""resolve against the cited source: a citation is verified if its bytes say its words today."""

import copy
import json

import pytest
from conftest import ROOT, zipped
from ooxml import workbook


def selectors(citation):
    return citation["target"]["selector"]


def resolve(verbatim, citation, source, code=0):
    return verbatim("resolve", "-", "--in", source, stdin=json.dumps(citation), code=code).record


def by_other_rules(citation, words=None):
    """The same bytes, as cited by a release whose text was another."""
    old = copy.deepcopy(citation) | {"textHash": "0" * 64, "textProfile": "earlier/1"}
    quote, position, _ = selectors(old)
    quote.update(exact=words or quote["exact"], prefix="", suffix="")
    position.update(start=1, end=1 + len(quote["exact"]))
    return old


# ---- Hints ----

PAGE = "<!doctype html><p>At dawn the water stood at 4.1 m. By noon the water stood at 4.1 m. Fog."
QUOTE = "the water stood at 4.1 m."

FALSE_HINTS = {
    "prefix": lambda c: selectors(c)[0].update(prefix="It is false that "),
    "suffix": lambda c: selectors(c)[0].update(suffix=" Or so they say."),
    "hash": lambda c: c.update(textHash="0"),
    "range": lambda c: selectors(c)[1].update(start=selectors(c)[1]["start"] + 1),
    "range of the other copy": lambda c: selectors(c)[1].update(start=42, end=67),
    "negative range": lambda c: selectors(c)[1].update(start=-1),
    "range past the end": lambda c: selectors(c)[1].update(end=2**62),
    "no range": lambda c: selectors(c).pop(1),
    "a space more in the span": lambda c: selectors(c)[2].update(end=selectors(c)[2]["end"] + 1),
}


@pytest.mark.needs("html")
@pytest.mark.parametrize("falsify", FALSE_HINTS.values(), ids=FALSE_HINTS)
def test_a_false_hint_is_renewed_and_not_passed_on(verbatim, falsify):
    citation = verbatim("cite", verbatim.write("a.html", PAGE), QUOTE).records[0]
    old = copy.deepcopy(citation)
    falsify(old)
    answer = resolve(verbatim, old, "a.html")
    assert answer == citation | {"status": "verified", "renewed": True}
    assert resolve(verbatim, answer, "a.html") == citation | {"status": "verified"}


FALSE_CLAIMS = {
    "a figure": ("changed", lambda c: selectors(c)[0].update(exact=QUOTE.replace("4", "7"))),
    "letter case": ("changed", lambda c: selectors(c)[0].update(exact=QUOTE.upper())),
    "fewer words": ("changed", lambda c: selectors(c)[0].update(exact="the water")),
    "more words": ("changed", lambda c: selectors(c)[0].update(exact=f"At dawn {QUOTE}")),
    "wider pieces": ("changed", lambda c: c["pieces"][0].update(start=0)),
    "a wider span": ("changed", lambda c: selectors(c)[2].update(start=0)),
    "a span that is none": ("lost", lambda c: selectors(c)[2].update(start=-1)),
    "bytes of markup": ("lost", lambda c: c["pieces"][0].update(start=0, end=15)),
}


@pytest.mark.needs("html")
@pytest.mark.parametrize(("status", "falsify"), FALSE_CLAIMS.values(), ids=FALSE_CLAIMS)
def test_words_that_the_bytes_do_not_say_fail_though_they_stand_nearby(verbatim, status, falsify):
    citation = verbatim("cite", verbatim.write("a.html", PAGE), QUOTE).records[0]
    falsify(citation)
    assert resolve(verbatim, citation, "a.html", code=1)["status"] == status


@pytest.mark.needs("html")
def test_a_citation_that_names_no_bytes_of_this_source_is_only_found_again(verbatim):
    citation = verbatim("cite", verbatim.write("a.html", PAGE), QUOTE).records[0]
    of_another = copy.deepcopy(citation)
    of_another["target"]["source"] = "sha256:" + "0" * 64
    del citation["pieces"], selectors(citation)[2]
    for old in citation, of_another:
        answer = resolve(verbatim, old, "a.html")
        assert (answer["status"], answer["previous"]) == ("moved", old["target"])


# ---- What may differ between two texts of the same bytes ----

STEPS = "<ol><li>Moor here.<li>Pay there.</ol>"
NOTED = '<p>It ebbs.<sup><a href="#n">4</a></sup> Then it floods.'
FEES = "<table><tr><td>Berth<td>1<td>500</table>"

# The page, whose whole text is cited, and the words that other rules made of it.
OTHER_RULES = [
    ("verified", "<p>Ebb<p>and flood", "Ebb and\n\nflood"),
    ("verified", "<p><b>Ebb</b><br>tide", "Ebbtide"),
    ("verified", STEPS, "Moor here.\n\nPay there."),
    ("verified", STEPS, "1. Moor here. 2. Pay there."),
    ("verified", NOTED, "It ebbs.4 Then it floods."),
    ("verified", NOTED, "It ebbs.[4] Then it floods."),
    ("verified", NOTED, "It ebbs. Then it floods."),
    ("verified", FEES, "Berth\n1\n500"),
    ("verified", FEES, "Berth | 1 | 500"),
    ("verified", '<h2>Tides<a href="#t">¶</a></h2>', "Tides¶"),
    ("verified", '<h2>Tides<a href="#t">¶</a></h2><p>Ebb', "Tides¶\n\nEbb"),
    ("changed", "<p>See 12", "See ¶ 12"),
    ("changed", "<p>About 10<sup>6</sup> cells", "About 106 cells"),
    ("changed", "<p>About 10<sup>6</sup> cells", "About 10 cells"),
    ("changed", "<p>It is now here", "It is nowhere"),
    ("changed", "<p>It is nowhere", "It is now here"),
    ("changed", STEPS, "1. Moor here. 3. Pay there."),
    ("changed", NOTED, "It ebbs.5 Then it floods."),
    ("changed", FEES, "Berth 1500"),
    ("changed", FEES, "Berth 1 500"),
    ("changed", FEES, "Berth 1,500"),
    ("changed", "<p>Pay 1500", "Pay 1\t500"),
]


@pytest.mark.needs("html")
@pytest.mark.parametrize(("status", "page", "words"), OTHER_RULES)
def test_only_space_markers_and_cell_separators_may_differ(verbatim, status, page, words):
    text = verbatim("text", verbatim.write("a.html", page)).text.rstrip("\n")
    old = by_other_rules(verbatim("cite", "a.html", "--range", f"0:{len(text)}").record, words)
    answer = resolve(verbatim, old, "a.html", code=int(status == "changed"))
    assert answer["status"] == status
    assert selectors(answer)[0]["exact"].removeprefix("1. ") == text.removeprefix("1. ")
    assert answer.get("previous") == (old["target"] if status == "changed" else None)


@pytest.mark.needs("html")
def test_bytes_that_are_now_a_piece_of_a_figure_are_changed(verbatim):
    verbatim.write("a.html", "<p>About 10<sup>6</sup> cells")
    piece = verbatim("cite", "a.html", "About 10", "--partial-words").record
    assert resolve(verbatim, piece, "a.html")["status"] == "verified"  # It shows the cut itself.
    answer = resolve(verbatim, by_other_rules(piece), "a.html", code=1)
    assert (answer["status"], selectors(answer)[0]["exact"]) == ("changed", "About 10^6")


# ---- Every format ----

EXAMPLES = {"html": "*.html", "markdown": "*.md", "xml": "*.xml", "plain": "*.txt"}
EXAMPLES |= {"docx": "*.docx", "pdf": "*.pdf", "mail": "*.eml"}


@pytest.mark.parametrize(
    "pattern",
    [pytest.param(glob, marks=pytest.mark.needs(plugin)) for plugin, glob in EXAMPLES.items()],
)
def test_every_format_verifies_by_bytes(verbatim, pattern):
    source = min((ROOT / "examples").glob(pattern))
    line = max(verbatim("text", source).text.splitlines(), key=len)
    citation = verbatim("cite", source, "--", line).records[0]
    renewed = resolve(verbatim, by_other_rules(citation), source)
    assert renewed == citation | {"status": "verified", "renewed": True}
    false = resolve(verbatim, by_other_rules(citation, "forty crowns"), source, code=1)
    assert false["status"] == "changed"
    assert selectors(false)[0]["exact"] == line.removesuffix("[1]")  # A marker is not a word.


@pytest.mark.needs("xlsx")
def test_the_context_chooses_among_cells_that_share_their_bytes(verbatim):
    strings = "sst", "".join(f"<si><t>{word}</t></si>" for word in ("North", "South", "closed"))
    rows = "".join(f'<row><c t="s"><v>{n}</v></c><c t="s"><v>2</v></c></row>' for n in (0, 1))
    verbatim.write("a.xlsx", zipped(workbook(rows, sharedStrings=strings)))
    north, south = verbatim("cite", "a.xlsx", "closed").records
    assert north["parts"] == south["parts"]
    for citation in north, south:
        old = by_other_rules(citation)
        selectors(old)[0]["prefix"] = selectors(citation)[0]["prefix"]
        assert resolve(verbatim, old, "a.xlsx")["place"] == citation["place"]
