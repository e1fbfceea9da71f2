"""The edge rule, and the level `loose`."""

import pytest

pytestmark = pytest.mark.needs("html")

# name: (the page, a quote that it must refuse)
FALSE = {
    "a prefix": ("It is non-toxic to fish", "toxic to fish"),
    "a contraction": ("It isn't safe", "It is"),
    "a sign": ("It fell to −20 today", "20 today"),
    "a sign before a currency": ("It was -$20 today", "$20 today"),
    "a bound": ("Take &lt;5 mg", "5 mg"),
    "a bare point": ("Take .5 mg", "5 mg"),
    "decimals": ("It costs 5.50 now", "It costs 5."),
    "thousands": ("It is 1,500 km", "500 km"),
    "spaced thousands": ("It is 1&nbsp;500 km", "500 km"),
    "a range": ("Take 10–20 mg", "Take 10"),
    "a fraction": ("Take 1 1/2 cups", "1/2 cups"),
    "a percentage": ("It rose by 5% then", "rose by 5"),
    "a base": ("About 10<sup>6</sup> cells", "About 10"),
    "an exponent": ("About 10<sup>-6</sup> m", "-6 m"),
    "a raised character": ("It is 5 m² wide", "is 5 m"),
    "a rate": ("Take 5 mg/kg", "Take 5 mg"),
    "a script without case": ("זה בלתיאפשרי כאן", "אפשרי כאן"),
    "Korean": ("이것은 불안전 하다", "안전 하다"),
    "Chinese numerals": ("一共十五个", "五个"),
    "a zero-width space": ("It is un&#8203;likely", "likely"),
    "a unit in capitals": ("Speed is 5 Mb/s", "speed is 5 MB/s"),
    "a unit after marks": ("Dose is 5 mg", "Dose is **5** Mg"),
    "inches for feet": ("It is 5' wide", 'It is 5" wide'),
    "stars between digits": ("It is 234", "It is 2*3*4"),
    "stars in code": ("Call abc now", "Call `a*b*c` now"),
    "a bound that is no block quote": ("Take 5 mg. 5 mg is safe", ">5 mg is safe"),
    "a spaced range": ("Take 5 - 10 mg", "10 mg"),
    "a spaced sign": ("It is − 20 out", "20 out"),
    "a spaced percentage": ("It rose by 5 % then", "rose by 5"),
    "a language": ("Use C++ here", "Use C"),
    "a link in a number": ("It was 25 km", "It was 2[5](x) km"),
    "a word as a footnote": ("It is safe", "It is [^not] safe"),
    "an exponent that is a link": ("10<sup><a href=#a>6</a></sup> cells", "10 cells"),
    "a failure": ("The drug failed to be effective", "The drug ... effective"),
    "a lone star": ("Pass args here", "Pass *args here"),
    "a bar that is no cell": ("Use a b here", "Use a | b here"),
    "struck words": ("It costs 30", "It costs ~~30~~"),
    "another list number": ("<ol start=8><li>Pay dues</ol>", "7. Pay dues"),
    "a power that is no footnote": ("It is x<sup>2</sup> here", "It is x here"),
    "a negation before an aside": ("Boats are not, in May, allowed", "Boats are ... allowed"),
    "a negation after an abbreviation": ("It is not, e.g. in May, open", "It is ... open"),
    "a negation before the quote": ("Boats are not allowed here", "... allowed here"),
    "a negation a sentence back": ("Ale is not safe. Tea is safe", "Ale ... Tea is safe"),
    "a German negation": ("Boote sind nicht erlaubt", "Boote sind … erlaubt"),
    "a Chinese negation": ("船只不可以停靠", "船只…可以停靠"),
    "an ellipsis in a word": ("It is very unlikely", "It is ... likely"),
    "an ellipsis over a heading": ("<p>Ale is cheap<h2>Tea</h2>It is safe", "Ale is ... is safe"),
    "a long ellipsis": ("Ale is " + "very " * 210 + "safe", "Ale is ... safe"),
    "an ellipsis backwards": ("Ebb first, then flood", "flood ... Ebb"),
}

NOTE = "<sup><a href=#n>[4]</a></sup>"
# name: (the page, the quote, the words that it cites)
LOOSE = {
    "a changed first letter": ("Normally it ebbs", "[n]ormally it ebbs", "Normally it ebbs"),
    "other quote marks": ("Say “ebb 2” now", "Say 'ebb 2' now", "Say “ebb 2” now"),
    "a digit in quote marks": ('Use "utf-8" now', 'Use `"utf-8"` now', 'Use "utf-8" now'),
    "an article after a number": ("See 2<p>A pier", "A *pier*", "A pier"),
    "punctuation outside": ("It ebbs now", "«It ebbs».", "It ebbs"),
    "marks that are text too": ("Use __init__ or x", "Use __init__ or *x*", "Use __init__ or x"),
    "escapes": ("It is 2*3 [sic]", r"It is 2\*3 \[sic\]", "It is 2*3 [sic]"),
    "a heading and a list": ("<h2>Do</h2><ul><li>a<li>b</ul>", "## Do\n\n- a\n- b", "Do\n\na\nb"),
    "list numbers": ("<p>Do:<ol><li>Moor<li>Pay</ol>", "Do: Moor Pay", "Do:\n\n1. Moor\n2. Pay"),
    "one of two markers": (f"A{NOTE} b{NOTE} c", "A[4] b c", "A[4] b[4] c"),
    "a table": (
        "<table><tr><th>Port<th>Ships<tr><td>Vik<td>14</table>",
        "| Port | Ships |\n| --- | --- |\n| Vik | 14 |",
        "Port\tShips\nVik\t14",
    ),
    "a fence": ("<pre>a *b* c</pre>", "```c\na *b* c\n```", "a *b* c"),
    "a negative power": ("It is 10<sup>-6</sup> m", "is 10⁻⁶ m", "is 10^-6 m"),
    "a subscript": ("Of CO<sub>2</sub> only", "Of CO₂ only", "Of CO2 only"),
    "a wrap in Chinese": ("潮汐每天\n涨落两次", "每天涨落", "每天 涨落"),
    "dots that are text": ("Wait... then go", "**Wait**... then go", "Wait... then go"),
    "the nearest words": ("The quay. The old pier shuts", "The ... shuts", "The old pier shuts"),
    "a negation of its own": (
        "The pier, which is not old, is shut",
        "The pier [...] is shut",
        "The pier, which is not old, is shut",
    ),
}


def cite(verbatim, body, quote, *options, code=0):
    name = verbatim.write("a.html", "<!doctype html><p>" + body)
    return verbatim("cite", name, *options, "--", quote, code=code).records


def words_of(citation):
    return citation["target"]["selector"][0]["exact"]


@pytest.mark.parametrize(("body", "quote"), FALSE.values(), ids=FALSE)
def test_a_false_quote_is_refused(verbatim, body, quote):
    assert cite(verbatim, body, quote, code=1) == []


@pytest.mark.parametrize(("body", "quote", "words"), LOOSE.values(), ids=LOOSE)
def test_an_honest_quote_is_found_loosely(verbatim, body, quote, words):
    (citation,) = cite(verbatim, body, quote)
    assert (citation["match"], words_of(citation)) == ("loose", words)


@pytest.mark.parametrize(
    ("body", "quote"),
    [
        ("It rose—20 boats came", "20 boats came"),
        ("In 2019 500 boats came", "500 boats came"),
        ("It ended in 2019. Then", "It ended in 2019"),
        ("潮汐每天涨落两次", "每天涨落"),
        ("It opens on 9 May at 5 PM", "it opens on 9 may at 5 pm"),
    ],
)
def test_an_edge_is_no_obstacle(verbatim, body, quote):
    assert len(cite(verbatim, body, quote)) == 1


def test_what_an_ellipsis_stands_for_is_listed(verbatim):
    (citation,) = cite(verbatim, "A b c d e", "A … c … e")
    assert [(gap["text"], gap["range"]["start"]) for gap in citation["omitted"]] == [
        ("b", 2),
        ("d", 6),
    ]


def test_a_fuzzy_match_pays_for_the_rest_of_a_word(verbatim):
    assert cite(verbatim, "It is unlikely now", "likely now", "--max-errors=1", code=1) == []
    (citation,) = cite(verbatim, "It is unlikely now", "likely now", "--max-errors=2")
    assert (citation["errors"], words_of(citation)) == (2, "unlikely now")
