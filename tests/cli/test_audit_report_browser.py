"""The report of an audit, in a browser."""

import pytest
from browser import DESKTOP, PHONE, lies_in

NOTICE = """The north channel is closed for dredging from 3 to 14 May.

The tide rises twice a day. Kelp absorbs carbon as it grows.
"""
ANSWER = """# What the notice says

The north channel is closed for dredging from 3 to 14 May. It adds "the tide rises
thrice a day". Kelp is good for the climate.

- The toll is 45 crowns, since "Kelp absorbs carbon" there.
"""


@pytest.fixture
def audit(verbatim, browser):
    def audit(answer, sources, size=DESKTOP):
        for name, content in sources.items():
            verbatim.write(f"d/{name}", content)
        verbatim("audit", "-", "--in=d", "--report=report.html", stdin=answer, code=None)
        browser.open(verbatim.folder / "report.html", size)

    yield audit
    assert browser.complaints() == []


def test_the_top_says_what_was_confirmed_what_failed_and_what_was_not_read(audit, browser):
    audit(ANSWER, {"notice.txt": NOTICE, "a/chart.bin": b"\0", "b/chart.bin": b"\0\0"})
    assert browser.text("h1") == "This answer fails its audit"
    assert browser.texts("#counts b") == ["2 confirmed", "1 unverified", "2 failed"]
    assert browser.texts("#failures .badge") == ["#2 altered", "#4 not found"]
    assert browser.texts("#unreadable bdi") == ["a/chart.bin", "b/chart.bin"]
    assert browser.box("header")["bottom"] < DESKTOP[1]

    browser.click("#failures a")
    assert browser.texts(":target .differences td") == ["number", "thrice", "twice"]
    assert browser.text(":target figcaption") == "notice.txt paragraph 2"
    assert browser.text(":target blockquote") == "The tide rises twice a day."


def test_the_answer_is_as_written_and_its_verdicts_need_no_colour(audit, browser):
    audit(ANSWER, {"notice.txt": NOTICE})
    assert browser.texts(".answer") == ANSWER.strip().split("\n\n")
    looks = browser.run("""return ["confirmed", "unverified", "failed"].map((kind) => {
        const mark = getComputedStyle(document.querySelector(`mark.${kind}`));
        const sign = getComputedStyle(document.querySelector(`.answer .badge.${kind}`), "::before");
        return [mark.backgroundColor, mark.textDecorationStyle, sign.content.match(/[✓?✗]/)[0]];
    })""")
    colours, lines, signs = zip(*looks, strict=True)
    assert (len(set(colours)), lines, signs) == (3, ("solid", "dotted", "wavy"), ("✓", "?", "✗"))


def test_evidence_stands_beside_its_sentence(audit, browser):
    audit(ANSWER, {"notice.txt": NOTICE})
    for number in 1, 4:
        words, card = browser.box(f".answer [href='#q{number}']"), browser.box(f"#q{number}")
        assert words["right"] < card["left"] and card["top"] - 1 < words["top"] < card["bottom"]
    browser.click(".answer [href='#q5']")
    assert browser.text(":target mark") == "Kelp absorbs carbon"


def test_evidence_follows_its_paragraph_on_a_phone(audit, browser):
    audit(ANSWER + "x" * 200, {"notice-" * 20 + ".txt": NOTICE}, size=PHONE)
    assert browser.run("return document.documentElement.scrollWidth") <= PHONE[0]
    assert browser.box("#q2 th")["height"] < 30
    tops = [browser.box(selector)["top"] for selector in ("#a3", "#q1", "#q3", "#a4", "#q4")]
    assert tops == sorted(tops) and browser.box("#q1")["width"] > 300


def test_punctuation_and_badges_end_right_to_left_words_on_the_left(audit, browser):
    sentence = "הנמל הצפוני סגור לאוניות היום!"
    audit(f"{sentence}\n\nThe north quay is shut today.", {"a.txt": sentence})
    for selector in ".answer", "#q1 .excerpt", "#q1 blockquote":
        sign, words = (browser.box_of_words(selector, one) for one in ("!", "היום"))
        assert sign["right"] < words["left"] + 1, selector
    assert browser.box("#a1")["right"] <= browser.box_of_words(".answer", "!")["left"]
    assert browser.box("#a2")["left"] >= browser.box_of_words("main", "today.")["right"]
    assert lies_in(browser.box("#a1"), browser.box(".answer"))


def test_no_text_becomes_markup(audit, browser):
    words = "<img src=x onerror=f()> &amp; </p></blockquote><script>f()</script> is shut"
    audit(f'It says "{words}".', {"<img>.txt": words, "<iframe>.bin": b"\0"})
    assert browser.texts("img, iframe, script") == []
    assert browser.text(".answer") == f'It says "{words}".'
    assert browser.texts("blockquote")[0] == words
    assert (browser.texts("cite")[0], browser.text("#unreadable bdi")) == (
        "<img>.txt",
        "<iframe>.bin",
    )
