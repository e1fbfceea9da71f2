"""The view page in a browser: the pages that it draws for a PDF."""

import base64
import json
import math
import re
import struct
import zlib

import pytest
from browser import CONTROL, PHONE, lies_in, middle_of
from pdf_files import lines, pdf, text

pytestmark = pytest.mark.needs("pdf")

SOUNDED = "was sounded twice at low water, and it was read against the tide tables of the year."
SURVEY = pdf(
    text("The survey of the outer channel began in March, and was done by the end of June."),
    lines(*(f"Berth {n} {SOUNDED}" for n in range(55))),
    lines(
        "Silt has gathered along the north quay, where the tide is weak and the pilots lie.",
        "Dredging will begin there in May and go on until the first storms put an end to it.",
    ),
)

# The drawn word with that text, as `word`.
WORD = """
const word = [...source.querySelectorAll("text")].find((one) => one.textContent === arguments[0]);
"""


def box_of(browser, word):
    return browser.run(WORD + "return word.getBoundingClientRect().toJSON()", word)


def type_size(browser, word):
    """In pixels."""
    size = """const {a, b} = word.getScreenCTM();
        return Math.hypot(a, b) * word.getAttribute("font-size")"""
    return browser.run(WORD + size, word)


def lights(browser, layer="words"):
    every = """return [...source.querySelectorAll(arguments[0])]
        .map((one) => one.getBoundingClientRect().toJSON())"""
    return browser.run(every, f".{layer} rect")


def covers(light, box):
    x, y = middle_of(box)
    return light["left"] < x < light["right"] and light["top"] < y < light["bottom"]


@pytest.mark.parametrize("size", [(1200, 800), PHONE], ids=["desktop", "phone"])
def test_it_opens_at_the_page_of_the_quote_with_legible_words(view, browser, size):
    view.show(SURVEY, "--quote", "first storms", name="a.pdf", size=size)
    assert view.whereabouts() == ("page 3", "")
    assert browser.box("#parts")["width"] == 0
    for light, word in zip(lights(browser), ["first", "storms"], strict=True):
        assert covers(light, box_of(browser, word)) and lies_in(light, browser.box("#source"))
        assert type_size(browser, word) >= 11


def test_a_quote_across_pages_names_both(view):
    view.show(SURVEY, "--quote", "end of June. Berth 0", name="a.pdf")
    assert view.whereabouts() == ("pages 1–2", "")


def test_zoom_keeps_the_quote_in_sight(view, browser):
    view.show(SURVEY, "--quote", "storms", name="a.pdf")
    before = type_size(browser, "storms")
    for _ in range(3):
        browser.click("#zoom-in")
    assert type_size(browser, "storms") == pytest.approx(before * 1.25**3, rel=0.01)
    assert lies_in(lights(browser)[0], browser.box("#source"))
    assert browser.run("return source.scrollWidth > source.clientWidth")
    browser.click("#zoom-fit")
    page, pane = browser.box("figure:last-child svg"), browser.box("#source")
    assert pane["left"] < page["left"] and pane["right"] - 50 < page["right"] < pane["right"]

    before = type_size(browser, "storms")
    browser.run("source.focus()")
    browser.press("-")
    assert type_size(browser, "storms") == pytest.approx(before / 1.25, rel=0.01)


def test_turned_words_are_drawn_turned_and_at_their_size(view, browser):
    # The angle is clockwise. A word alone on its line has no neighbour to show its direction.
    words = {
        "Level": 0,
        "Upward": 270,
        "Downward": 90,
        "Inverted": 180,
        "Slanted": 330,
        "Diagonal": 315,
    }
    content = ""
    for number, (word, angle) in enumerate(words.items()):
        cos, sin = math.cos(math.radians(-angle)), math.sin(math.radians(-angle))
        matrix = f"{cos:f} {sin:f} {-sin:f} {cos:f} {100 + 80 * number} 600"
        content += f"q {matrix} cm {text(word, 0, 0)} Q\n"
    view.show(pdf(content), name="a.pdf")
    turn = "const {a, b} = word.getScreenCTM(); return Math.atan2(b, a) * 180 / Math.PI"
    for word, angle in words.items():
        assert round(browser.run(WORD + turn, word)) % 360 == angle
        assert type_size(browser, word) == pytest.approx(type_size(browser, "Level"), rel=0.1)


def test_a_drag_on_the_page_selects_as_in_the_text(view, browser):
    view.show(SURVEY, "--quote", "Silt", name="a.pdf")
    pilots, begin = (middle_of(box_of(browser, word)) for word in ("pilots", "begin"))
    for points in (pilots, begin), (begin, pilots):
        browser.drag(middle_of(box_of(browser, "north")))
        assert view.lit("#text") == ["north"]
        browser.drag(*points)
        assert view.lit("#text") == ["pilots lie. Dredging will begin"]
        assert len(lights(browser)) == 5
    assert browser.copy() == "pilots lie. Dredging will begin"


def test_a_drag_below_the_pane_scrolls_on(view, browser):
    view.show(SURVEY, "--quote", "Berth 0", name="a.pdf", size=(1200, 400))
    x, y = middle_of(lights(browser)[0])
    before = browser.run("return source.scrollTop")
    browser.drag((x, y), (x, 395))
    assert browser.run("return source.scrollTop") > before
    assert browser.copy().startswith(f"Berth 0 {SOUNDED}")


def test_select_all_on_the_pages_takes_their_text(view, browser):
    view.show(pdf(text("Ebb"), text("Flood")), name="a.pdf")
    browser.drag(middle_of(box_of(browser, "Ebb")))
    browser.press(CONTROL, "a")
    assert browser.copy() == "Ebb\n\nFlood"


def test_the_current_occurrence_has_a_colour_of_its_own(view, browser):
    view.show(pdf(text("ebb and ebb")), "--quote", "ebb", name="a.pdf")
    browser.click("#next")
    (current,), (other,) = lights(browser), lights(browser, "marked")
    assert other["right"] < current["left"]
    fills = "return [...source.querySelectorAll('rect')].map((one) => getComputedStyle(one).fill)"
    assert len(set(browser.run(fills))) == 2


def grey_png():
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(b"\0\xc0")) + chunk(b"IEND", b"")
    )


def test_a_picture_takes_the_place_of_the_drawn_words(view, browser):
    view.show(pdf(text("Ebb and flood", 306, 396)), "--quote", "Ebb", name="a.pdf")
    before, data, after = re.split(
        r'(?<=application/json">)(.*?)(?=</script>)', view.path.read_text(), maxsplit=1
    )
    data = json.loads(data)
    picture = "data:image/png;base64," + base64.b64encode(grey_png()).decode()
    data["drawnPages"][0] |= {"picture": picture, "width": 6120, "height": 7920}
    view.path.write_text(before + json.dumps(data).replace("<", "\\u003c") + after)
    browser.open(view.path)
    assert browser.texts("#source text") == []
    browser.run("await source.querySelector('image').decode()")

    browser.click("#zoom-in")
    page, (light,) = browser.box("#source image"), lights(browser)
    x, y = middle_of(page)
    point = page["width"] / 612
    assert covers(light, {"x": x, "y": y - 6 * point, "width": 10 * point, "height": 6 * point})
    browser.drag(middle_of(light), (x + 55 * point, y - 3 * point))
    assert view.lit("#text") == ["Ebb and flood"]
