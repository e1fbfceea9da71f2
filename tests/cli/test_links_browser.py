"""The `url` of a citation, as headless Chromium follows it."""

import pytest
from browser import CHROMIUM, DRIVER, chromium

pytestmark = [
    pytest.mark.needs("html"),
    pytest.mark.skipif(not (CHROMIUM and DRIVER), reason="chromium or chromedriver is not on PATH"),
]

LONG = "The survey of the outer channel began in March and went on " + "and on " * 20
# name: (the sections of a page, the quote, the section that holds the occurrence)
PAGES = {
    "punctuation": (["Rest.", "A well-kept quay, 50% & more."], "well-kept quay, 50% & more", 1),
    "a repeat": (["First: fees rise in May.", "Again: fees rise in May."], "fees rise in May", 1),
    "a repeated block": (["<p>North<p>Closed<p>a", "<p>South<p>Closed<p>b"], "Closed", 1),
    "a long quote": ([f"One: {LONG}to June.", f"Two: {LONG}to July."], f"{LONG}to July", 1),
    "across blocks": (
        ["Rest.", "<h2>Fees</h2><p>Pay<table><td>Vik<td>14</table>"],
        "Fees Pay Vik 14",
        1,
    ),
    "a power": (["Rest.", "It holds 10<sup>6</sup> cells."], "holds 10^6 cells", 1),
    "a power at the start": (["Rest.", "It holds 10<sup>6</sup> cells."], "10^6 cells", 1),
    "list numbers": (
        ["Rest.", "<ol><li>Moor first<li>Pay dues</ol>"],
        "1. Moor first 2. Pay dues",
        1,
    ),
    "struck text": (["Rest.", "It costs <del>30</del> 60 crowns."], "costs 60 crowns", 1),
    "hidden text": (["Rest.", "It costs <span hidden>030 </span>60 now."], "It costs 60 now", 1),
    "Chinese": (["Rest.", "潮汐每天涨落两次。"], "每天涨落", 1),
    "a block of no width before": (
        ["<p>North<p>Closed<p>a", f"<p>{'x' * 600}<p>&#x200b;<p>Closed<p>b"],
        "Closed",
        1,
    ),
    "a block of no width after": (
        ["<p>North<p>Closed<p>a", f"<p>South<p>Closed<p>&#x200b;<p>{'x' * 600}"],
        "Closed",
        1,
    ),
    "other space around the quote": (
        [
            f"<p>One {'quay ' * 9}( north ) {'dues ' * 9}",
            f"<p>Two {'quay ' * 9}(north) {'dues ' * 9}",
        ],
        "north",
        1,
    ),
}
# A browser takes the first for the second, which is cited.
ALIKE = {
    "accents": ("résumé", "resume"),
    "accents in the quote": ("resume", "résumé"),
    "a stroke": ("Łódź", "Lodz"),
    "the case of a unit": ("5 MW", "5 mW"),
    "width": ("ＦＥＥ１２", "FEE12"),
    "a ligature": ("oﬃce", "office"),
    "a ligature that is a letter": ("œuvre", "oeuvre"),
    "a raised digit": ("m²", "m2"),
    "the digits of another script": ("٢٥", "25"),
    "the kinds of kana": ("カモメ", "かもめ"),
    "narrow kana": ("ｶﾓﾒ", "カモメ"),
    "Greek accents": ("πότε", "ποτέ"),
    "Hebrew points": ("שָׁלוֹם", "שלום"),
    "a hamza": ("أمل", "امل"),
    "a tatweel": ("كتـــاب", "كتاب"),
    "Thai tone marks": ("ข้าว", "ขาว"),
    "a joiner": ("sea\u2060weed", "seaweed"),
    "a geresh": ("ג׳ק", "ג'ק"),
    "curly quotes": ("it’s", "it's"),
}
PAGES |= {
    name: ([f"First {rival} here.", f"Then {quote} there."], quote, 1)
    for name, (rival, quote) in ALIKE.items()
}
PAGES["accents in the context"] = (
    [f"One {'café ' * 9}shuts {'früh ' * 9}", f"Two {'cafe ' * 9}shuts {'fruh ' * 9}"],
    "shuts",
    1,
)

# Chromium makes the element that holds the whole match the target.
TARGET = """
for (let i = 0; i < 200 && !document.querySelector(":target"); ++i) {
  await new Promise(requestAnimationFrame);
}
return document.querySelector(":target")?.closest("section")?.id ?? null;
"""


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("profile")) as started:
        yield started


@pytest.mark.parametrize(("sections", "quote", "wanted"), PAGES.values(), ids=PAGES)
def test_it_opens_at_the_quote(verbatim, browser, sections, quote, wanted):
    body = "".join(f"<section id={n}>{html}</section>" for n, html in enumerate(sections))
    name = verbatim.write("a.html", "<!doctype html><meta charset=utf-8>" + body)
    url = verbatim("cite", name, quote, "--base-url", "https://example.org/a#top").records[-1][
        "url"
    ]
    page, _, fragment = url.partition("#")
    assert page == "https://example.org/a"
    browser.call("/url", {"url": f"{(verbatim.folder / name).as_uri()}#{fragment}"})
    assert browser.run(TARGET) == str(wanted), fragment
