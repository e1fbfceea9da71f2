"""E-books."""

import pytest
from conftest import zipped
from ebook import XHTML, book_members

pytestmark = pytest.mark.needs("epub")


def book(*arguments, **more):
    return zipped(book_members(*arguments, **more))


def encrypting(path):
    namespace = "http://www.w3.org/2001/04/xmlenc#"
    return f'<encryption xmlns="{namespace}"><CipherReference URI="{path}"/></encryption>'


def test_chapters_come_in_the_order_of_the_spine_by_the_rules_of_html(verbatim):
    chapters = {
        "o/a.xhtml": "<p>10<sup>6</sup> <a href='b.xhtml'>more</a></p>",
        "t/b é.xhtml": "<h1>Ebb</h1>",
    }
    name = verbatim.write("renamed", book(chapters, ["../t/b%20%C3%A9.xhtml", "a.xhtml"]))
    assert verbatim("markdown", name).text == "# Ebb\n\n10^6 [more](b.xhtml)\n"
    chunk = verbatim("chunk", name).record
    assert (chunk["title"], chunk["place"]) == ("Tides", "t/b é.xhtml")
    assert verbatim("cite", name, "more").record["parts"][0]["name"] == "o/a.xhtml"


def test_a_missing_chapter_is_a_warning(verbatim):
    result = verbatim("text", verbatim.write("a.epub", book({"o/a": "Ebb"}, ["gone", "a"])))
    assert (result.text, "the chapter gone is not in" in result.stderr) == ("Ebb\n", True)


def test_the_table_of_contents_is_not_main_content(verbatim):
    manifest = f'<item id="nav" href="nav" properties="nav" media-type="{XHTML}"/>'
    content = book({"o/nav": "Contents", "o/a": "Ebb"}, ["nav", "a"], manifest)
    assert verbatim("text", verbatim.write("a.epub", content), "--main").text == "Ebb\n"


def test_drm_is_encrypted_and_an_obfuscated_font_is_not(verbatim):
    name = verbatim.write(
        "a.epub", book({"o/a": "Ebb", "o/f": ""}, ["a"], encryption=encrypting("o/f"))
    )
    assert verbatim("text", name).text == "Ebb\n"
    verbatim.write(name, book({"o/a": "Ebb"}, ["a"], encryption=encrypting("o/a")))
    assert verbatim("describe", name, code=3).record["decline"]["code"] == "encrypted"
