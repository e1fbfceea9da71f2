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


OPS = 'xmlns:epub="http://www.idpf.org/2007/ops"'
MATHML = "http://www.w3.org/1998/Math/MathML"
HALF = f'<math xmlns="{MATHML}"><mfrac><mn>1</mn><mn>2</mn></mfrac></math>'


def case(namespace, content):
    return f'<epub:case required-namespace="{namespace}">{content}</epub:case>'


def switch(*cases, default="12"):
    return (
        f"<epub:switch {OPS}>{''.join(cases)}<epub:default>{default}</epub:default></epub:switch>"
    )


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        (switch(case("urn:example", "<f>12</f>")), "12"),
        (switch(case("urn:example", "<br>3 > 2"), case(MATHML, HALF), case(MATHML, "9")), "1/2"),
        (switch(case("urn:example", switch()), default=switch(case("urn:example", "9"))), "12"),
        (switch(case("urn:example", "9")).replace("epub", "ops"), "12"),
        (
            f'<m:math xmlns:m="{MATHML}"><m:msup><m:mn>2</m:mn><m:mn>3</m:mn></m:msup></m:math>',
            "2^3",
        ),
        ('<x:del xmlns:x="urn:example">12</x:del>', "12"),
    ],
)
def test_namespaces_decide_what_is_shown(verbatim, markup, text):
    name = verbatim.write("a.epub", book({"o/a": f"<p>Add {markup} g</p>"}, ["a"]))
    assert verbatim("text", name).text == f"Add {text} g\n"


def with_items(verbatim, *items):
    """Each is a media type and a whole file, and has the next as its fallback."""
    manifest = "".join(
        f'<item id="{at}" href="{at}" media-type="{type_}" fallback="{at + 1}"/>'
        for at, (type_, _) in enumerate(items)
    )
    files = {f"o/{at}": content for at, (_, content) in enumerate(items)}
    return verbatim.write("a.epub", zipped(book_members({}, ["0"], manifest) | files))


def test_html_may_have_a_prefix(verbatim):
    chapter = (
        '<h:html xmlns:h="http://www.w3.org/1999/xhtml"><h:head><h:title>Book</h:title>'
        "<h:style>p {}</h:style></h:head><h:body><h:h1>Ebb</h:h1><h:p>It<h:br/>falls.</h:p>"
        '<h:p><h:a href="b">It turns.</h:a></h:p></h:body></h:html>'
    )
    name = with_items(verbatim, (XHTML, chapter))
    assert verbatim("text", name).text == "Ebb\n\nIt\nfalls.\n\nIt turns.\n"
    assert verbatim("observe", name, "--heading", "--json").record["text"] == "Ebb"
    (part,) = verbatim("cite", name, "It turns").record["parts"]
    assert chapter[part["start"] : part["end"]] == "It turns"


SVG = (
    "image/svg+xml",
    '<svg xmlns="http://www.w3.org/2000/svg"><title>Cover</title><text>12</text><text>34</text></svg>',
)
PAGE = (XHTML, "<html><body><p>Ebb</p></body></html>")
PICTURE = ("image/png", "\x89PNG")
RECORD = ("application/xml", "<dues><berth>12</berth><fee>It is <b>35</b>.</fee></dues>")
DTBOOK = (
    "application/x-dtbook+xml",
    "<dtbook><head/><book><frontmatter><doctitle>Tides</doctitle></frontmatter><level1><h1>Ebb</h1>"
    "<poem><line>It falls,</line><line>it turns.</line></poem></level1></book></dtbook>",
)


@pytest.mark.parametrize(
    ("items", "text"),
    [
        ([("text/html; charset=utf-8", "<p>Ebb<p>Flood"), PAGE], "Ebb\n\nFlood"),
        ([("text/x-oeb1-document", "<html><body>Flood</body></html>"), PAGE], "Flood"),
        ([SVG, PAGE], "12 34"),
        ([PICTURE, RECORD, PAGE], "Ebb"),
        ([RECORD, PICTURE], "12\n\nIt is 35."),
        ([DTBOOK], "Tides\n\nEbb\n\nIt falls,\nit turns."),
    ],
)
def test_the_first_item_that_can_be_shown_is_the_chapter(verbatim, items, text):
    result = verbatim("text", with_items(verbatim, *items))
    assert (result.text, result.stderr) == (f"{text}\n", "")


def test_a_chapter_that_is_only_a_picture_is_a_warning(verbatim):
    assert "the chapter o/0 is no page" in verbatim("text", with_items(verbatim, PICTURE)).stderr


@pytest.mark.parametrize(
    ("markup", "is_seen"),
    [
        ('<div hidden="hidden"><p>Waived</p></div>', False),
        ('<p style="color: red; display: none">Waived</p>', False),
        ('<div hidden="hidden">Waived</div><script src="unfold.js"/>', True),
        ('<div hidden="hidden"><aside epub:type="footnote">Waived</aside></div>', True),
        ('<p hidden="hidden"><p>Waived</p>', True),
    ],
)
def test_a_hidden_block_that_nothing_can_unfold_is_not_text(verbatim, markup, is_seen):
    result = verbatim("text", verbatim.write("a.epub", book({"o/a": f"<p>Ebb</p>{markup}"}, ["a"])))
    assert result.text == ("Ebb\n\nWaived\n" if is_seen else "Ebb\n")
    assert ("hidden" in result.stderr) != is_seen
