"""The order and the blocks of a PDF. The rules of layout itself are tested in unit/layout."""

import pytest
from pdf_files import lines, pdf, stream, text

pytestmark = pytest.mark.needs("pdf")

PROSE = lines("The board met in March and agreed that the north quay", "should be rebuilt.", y=600)


def thrice(words, x):
    return "".join(text(words, x + shift) for shift in (0, 0.3, 0.6))


def shown_apart(*words):
    """With gaps between them, and no glyphs of spaces."""
    return f"BT /F 10 Tf 140 700 Td [({')-300('.join(words)})] TJ ET"


TEXTS = {
    "a short figure that is drawn three times": (thrice("12", 72), "12"),
    "each letter drawn three times": (
        thrice("A", 72) + thrice("l", 78.7) + thrice("l", 80.9),
        "All",
    ),
    "one word drawn again after the page": (
        text("Pay 40 now") + text("Thanks", y=600) + text("40", 92.3),
        "Pay 40 now\n\nThanks",
    ),
    "two figures in one place": (text("40") + text("90"), "40 90"),
    "words under a long one that runs over": (
        text("/var/lib/harbour/berths.conf") + shown_apart("list", "of", "all"),
        "/var/lib/harbour/berths.conf list of all",
    ),
    "a value over spaces": (text("Pay        crowns") + text("85", 94), "Pay 85 crowns"),
    "small words under a large figure": (
        text("310", size=28) + text("ships came in", y=689, size=8),
        "310\n\nships came in",
    ),
    "small words beside a large figure": (
        text("310", size=28) + text("ships came in", 121, size=8),
        "310 ships came in",
    ),
    "a drop capital on the baseline of the line before it": (
        text("he ferry leaves at noon, and it is", 92)
        + text("back before dark.", 92, 688)
        + text("T", 72, 688, 30),
        "The ferry leaves at noon, and it is back before dark.",
    ),
}


@pytest.mark.parametrize(("content", "expected"), TEXTS.values(), ids=TEXTS)
def test_words_are_read_as_they_are_seen(verbatim, content, expected):
    assert verbatim("text", verbatim.write("a.pdf", pdf(content))).text == expected + "\n"


def test_lists_are_markdown_lists(verbatim):
    content = lines("\x95 Log it", "\x95 Lock it") + lines("3. Sail", "4. Moor", y=650)
    name = verbatim.write("a.pdf", pdf(content))
    assert verbatim("markdown", name).text == "- Log it\n- Lock it\n\n3. Sail\n4. Moor\n"
    lists = verbatim("observe", name, "--block=list", "--json").records
    assert [one["ordered"] for one in lists] == [False, True]


def test_a_picture_is_listed_with_its_caption_and_its_box(verbatim):
    image = "q 200 0 0 100 72 450 cm BI /W 1 /H 1 /BPC 8 /CS /G ID a EI Q\n"
    name = verbatim.write("a.pdf", pdf(PROSE, PROSE + image + text("Figure 1: The quay", y=435)))
    found = verbatim("observe", name, "--image", "--json").record
    assert (found["alt"], found["page"]) == ("Figure 1: The quay", 2)
    assert [found[edge] for edge in ("x0", "y0", "x1", "y1")] == [72, 242, 272, 342]
    blocks = verbatim("observe", name, "--block=figure,image,caption", "--json").records
    assert [(one["type"], one["depth"]) for one in blocks] == [
        ("figure", 0),
        ("image", 1),
        ("caption", 1),
    ]


def test_main_content_has_totals_and_no_page_numbers(verbatim):
    pages = (
        PROSE + text(f"Carried over: {total}", y=40) + text(number, 500, 40)
        for number, total in enumerate((310, 4100, 5200), 1)
    )
    main = verbatim("text", verbatim.write("a.pdf", pdf(*pages)), "--main").text
    assert [word for word in main.split() if word.isdigit()] == ["310", "4100", "5200"]


def test_main_content_has_the_titles_of_the_contents_without_their_leaders(verbatim):
    titles = ("Tides", "Dues", "Berths")
    contents = lines(*(f"{title}..........{number}" for number, title in enumerate(titles, 2)))
    name = verbatim.write(
        "a.pdf", pdf(contents, *(text(title, y=630, size=16) + PROSE for title in titles))
    )
    assert verbatim("text", name).text.startswith("Tides..........2\nDues..........3\n")
    assert verbatim("text", name, "--main").text.split()[:4] == [*titles, "Tides"]


def test_a_line_may_be_cut_right_before_an_exponent(verbatim):
    content = "72 660 100 20 re S q 1 0 0 1 5 5 cm /X Do Q BT 10 Tf 76 695 Td [(ABC 1)-300(e-)] TJ "
    content += "7 Tf (AB) Tj -20 TD BT 20 Tf 76 685 Td [(ABC 1)-300(e-)] TJ (A) '"
    form = stream(content, "/Subtype/Form")
    file = pdf(content, more=[form], resources="/XObject<</X 4 0 R>>")
    assert verbatim("text", verbatim.write("a.pdf", file)).text.count("ABC") == 4
