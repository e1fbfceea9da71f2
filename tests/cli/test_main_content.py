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


HEADLINE = "Silt closes the north quay"
ARTICLE = f"<p>{PROSE}" * 3 + "<h2>What comes next</h2>" + f"<p>{PROSE}" * 3
TOPS = {
    "in a header of its own": f"<header><h1>{HEADLINE}</h1><p>By the office</header>",
    "under a site's h1": f"<h1><a href=/>Harbour News</a></h1><ul>{MENU}</ul><h2>{HEADLINE}</h2>",
    "under the name of its section": f"<h1>Blog</h1><h3><a href=/silt>{HEADLINE}</a></h3>",
    "after a breadcrumb": f"<nav><a href=/>Home</a><div>{HEADLINE}</div></nav><h1>{HEADLINE}</h1>",
}


@pytest.mark.parametrize("top", TOPS.values(), ids=TOPS)
def test_the_headline_is_the_first_heading(verbatim, top):
    page = f"<!doctype html><title>{HEADLINE} | Harbour News</title>{top}<main>{ARTICLE}</main>"
    name = verbatim.write("a.html", page)
    assert verbatim("observe", name, "--heading", "--main", "--json").records[0]["text"] == HEADLINE
    assert verbatim("text", name, "--main").text.count(HEADLINE) == 1


def test_a_headline_need_not_be_the_title(verbatim):
    page = (
        f"<!doctype html><title>Dredging in 2027</title><h1>{HEADLINE}</h1><main>{ARTICLE}</main>"
    )
    markdown = verbatim("markdown", verbatim.write("a.html", page), "--main").text
    assert markdown.startswith(f"# {HEADLINE}\n")
