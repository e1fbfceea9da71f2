"""Main content: a filter over the one text."""

import pytest

pytestmark = pytest.mark.needs("html")

PROSE = (
    "The survey of the outer channel began in March, and the crew sounded every berth twice. "
    "They found that silt had gathered along the north quay, where the current is weakest."
)
MENU = "".join(f"<li><a href=/{word}>{word}</a>" for word in ["Home", "News", "Shop", "Contact"])
PAGE = (
    f"<!doctype html><title>Dredging</title><header><nav><ul>{MENU}</ul></nav></header>"
    f"<main><article><h1>Dredging</h1>{f'<p>{PROSE}' * 4}</article></main>"
    "<footer><p>Copyright. All rights reserved. <a href=/privacy>Privacy</a></footer>"
)


@pytest.fixture
def page(verbatim):
    return verbatim.write("a.html", PAGE)


@pytest.mark.parametrize("command", ["text", "markdown", "chunk"])
def test_menus_and_footers_are_left_out(verbatim, page, command):
    main = verbatim(command, page, "--main").text
    assert main.count(PROSE) == 4
    for word in ["Shop", "Copyright"]:
        assert word not in main and word in verbatim(command, page).text


def test_ranges_are_those_of_the_whole_text(verbatim, page):
    whole = verbatim("text", page).text
    records = verbatim("observe", page, "--main", "--json").records
    records += verbatim("chunk", page, "--main", "--max-chars", "200").records
    for record in records:
        assert whole[record["range"]["start"] : record["range"]["end"]] == record["text"]
    assert len(records) > 2


def test_it_filters_other_selectors(verbatim, page):
    assert len(verbatim("observe", page, "--link", "--json").records) == 5
    assert verbatim("observe", page, "--link", "--main", "--json").records == []


@pytest.mark.parametrize("body", [f"<nav>{MENU}</nav>", "<footer>©</footer>", "\u200b"])
def test_a_page_with_text_never_has_an_empty_main(verbatim, body):
    name = verbatim.write("a.html", "<!doctype html>" + body)
    assert verbatim("text", name, "--main").text.strip("\n")
