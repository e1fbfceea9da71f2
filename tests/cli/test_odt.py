"""How fonts, lists, formulas and colours decide the text of an OpenDocument text."""

import pytest
from conftest import zipped
from opendocument import cell, frame, members, paragraph, row, table

pytestmark = pytest.mark.needs("odt")


def read(verbatim, body, others=None, **more):
    package = members("text", body, **more) | (others or {})
    return verbatim("text", verbatim.write("a.odt", zipped(package)))


def style(name, family="text", **properties):
    inside = "".join(
        f"<style:{kind.replace('_', '-')}-properties {each}/>" for kind, each in properties.items()
    )
    return f'<style:style style:name="{name}" style:family="{family}">{inside}</style:style>'


def span(name, text):
    return f'<text:span text:style-name="{name}">{text}</text:span>'


@pytest.mark.parametrize(
    ("name", "family", "text"),
    [("Symbol1", "Symbol", "μ≤"), ("F", "'Wingdings 2'", "④☐"), ("Symbol", "Arial", "m£")],
)
def test_a_font_name_names_a_declaration(verbatim, name, family, text):
    package = members(
        "text", paragraph(span("T", "m£")), style("T", text=f'style:font-name="{name}"')
    )
    face = f'<style:font-face style:name="{name}" svg:font-family="{family}"/>'
    start = "<office:automatic-styles>"
    declared = f"<office:font-face-decls>{face}</office:font-face-decls>{start}"
    package["content.xml"] = package["content.xml"].replace(start, declared)
    shown = verbatim("text", verbatim.write("a.odt", zipped(package))).text
    assert shown == text + "\n"


def test_the_default_style_is_under_every_paragraph(verbatim):
    common = (
        '<style:default-style style:family="paragraph">'
        '<style:text-properties fo:font-family="Symbol"/></style:default-style>'
    )
    assert read(verbatim, paragraph("m"), common=common).text == "μ\n"


def test_a_section_that_a_condition_hides_is_left_out(verbatim):
    body = "".join(
        f'<text:section text:display="condition" text:is-hidden="{state}">{paragraph(state)}'
        "</text:section>"
        for state in ("true", "false")
    )
    assert read(verbatim, body).text == "false\n"


def test_a_reference_to_a_note_is_no_part_of_the_number_before_it(verbatim):
    reference = '<text:note-ref text:reference-format="text">1</text:note-ref>'
    body = paragraph(f"In 2024{reference}, see note {reference}")
    assert read(verbatim, body).text == "In 2024[1], see note 1\n"


# ---- Lists ----


def list_style(*levels, attributes=""):
    inside = "".join(
        f'<text:list-level-style-number text:level="{depth}" {level}/>'
        for depth, level in enumerate(levels, 1)
    )
    return f'<text:list-style style:name="L" {attributes}>{inside}</text:list-style>'


def listed(*items, attributes='text:style-name="L"'):
    entries = "".join(f"<text:list-item>{item}</text:list-item>" for item in items)
    return f"<text:list {attributes}>{entries}</text:list>"


def numbered(list_id, attributes='text:style-name="L"'):
    name = "text:numbered-paragraph"
    return f'<{name} text:list-id="{list_id}" {attributes}>{X}</{name}>'


def labels(verbatim, body, styles):
    lines = read(verbatim, body, styles=styles).text.splitlines()
    return [line.removesuffix("x").strip() for line in lines if line]


X = paragraph("x")
TWO_LEVELS = ['style:num-format="1"', 'style:num-format="a"']
LISTS = {
    "numbered paragraphs": (
        numbered("a") + numbered("a", 'text:level="2"') + numbered("b") + numbered("a"),
        ["1", "a", "1", "2"],
    ),
    "a numbered paragraph with a start": (
        numbered("a", 'text:style-name="L" text:start-value="7"') + numbered("a"),
        ["7", "8"],
    ),
    "a list that goes on from one that it names": (
        listed(X, X, attributes='text:style-name="L" xml:id="a"')
        + listed(X)
        + listed(X, attributes='text:style-name="L" text:continue-list="a"'),
        ["1", "2", "1", "3"],
    ),
    "two lists in one item": (listed(X + listed(X) + listed(X)), ["1", "a", "a"]),
    "a paragraph after an inner list": (listed(listed(X) + X, X), ["a", "", "2"]),
}


@pytest.mark.parametrize(("body", "shown"), LISTS.values(), ids=LISTS)
def test_lists_are_counted(verbatim, body, shown):
    assert labels(verbatim, body, list_style(*TWO_LEVELS)) == shown


def test_all_levels_may_count_as_one(verbatim):
    styles = list_style(*TWO_LEVELS, attributes='text:consecutive-numbering="true"')
    assert labels(verbatim, listed(X + listed(X), X), styles) == ["1", "b", "3"]


@pytest.mark.parametrize(
    ("sample", "numeral"),
    [
        ("001, 002, 003, ...", "012"),
        ("一, 二, 三, ...", "十二"),
        ("壹, 贰, 叁, ...", "壹拾贰"),
        ("イ, ロ, ハ, ...", "ヲ"),
        ("ㄱ, ㄴ, ㄷ, ...", "ㅌ"),
        ("א, י, ק, ...", "יב"),
        ("١, ٢, ٣, ٤, ...", "١٢"),
        ("㉠, ㉡, ㉢, ...", "㉫"),
        ("а, б, .., аа, аб, ... (sr)", "к"),
        ("I", "XII"),
        ("1", "12"),
    ],
)
def test_a_format_is_known_by_its_first_numerals(verbatim, sample, numeral):
    styles = list_style(f'style:num-format="{sample}" text:start-value="12"')
    assert labels(verbatim, listed(X), styles) == [numeral]


def test_a_number_has_the_style_of_its_level(verbatim):
    styles = style("H", text='text:display="none"')
    styles += list_style('style:num-format="1" text:style-name="H"')
    assert labels(verbatim, listed(X), styles) == [""]


# ---- Formulas ----

SUM = "<mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow>"
FORMULAS = [
    (f'<mfrac><mn>1</mn><mfenced open="" close="">{SUM}</mfenced></mfrac>', "1/(a+b)"),
    (f"<mfrac><mn>1</mn><mfenced>{SUM}</mfenced></mfrac>", "1/(a+b)"),
    ('<mfenced separators="|;"><mn>1</mn><mn>2</mn><mn>3</mn><mn>4</mn></mfenced>', "(1|2; 3; 4)"),
    (
        '<mi>y</mi><mo>=</mo><menclose notation="horizontalstrike"><mn>5</mn></menclose><mn>6</mn>',
        "y=6",
    ),
    ('<menclose notation="box"><mn>5</mn></menclose>', "5"),
    ('<maction actiontype="toggle" selection="2"><mn>5</mn><mn>6</mn></maction>', "6"),
    ('<maction actiontype="tooltip"><mn>5</mn><mtext>five</mtext></maction>', "5"),
    ("<mmultiscripts><mi>C</mi><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts>", "C_6^14"),
]


@pytest.mark.parametrize(("formula", "text"), FORMULAS, ids=[text for _, text in FORMULAS])
def test_a_formula_reads_as_it_is_drawn(verbatim, formula, text):
    body = paragraph('<draw:frame><draw:object xlink:href="./f"/></draw:frame>')
    objects = {
        "f/content.xml": f'<math xmlns="http://www.w3.org/1998/Math/MathML">{formula}</math>'
    }
    result = read(verbatim, body, objects)
    assert (result.text, "struck out" in result.stderr) == (text + "\n", "strike" in formula)


# ---- Colours ----

DARK = 'fo:background-color="#000080"'
COLOURED_STYLES = (
    style("white", text='fo:color="#ffffff"')
    + style("navy", text='fo:color="#000080"')
    + style("marked", text=DARK)
    + style("automatic", text='style:use-window-font-color="true" loext:opacity="0%"')
    + style("clear", text='fo:color="#000000" loext:opacity="0%"')
    + style("shadowed", text='fo:text-shadow="1pt 1pt"')
    + style("dark", "paragraph", paragraph=DARK)
    + style("next", "paragraph", paragraph='fo:break-before="page"')
    + style("dark", "table-cell", table_cell=DARK)
    + style("dark", "section", section=DARK)
    + style("dark", "graphic", graphic='draw:fill="solid" draw:fill-color="#000080"')
    + style("behind", "graphic", graphic='style:run-through="background"')
)
WHITE = span("white", "secret")
NAVY = span("navy", "secret")
BACKDROP = '<draw:frame draw:style-name="behind"><draw:image xlink:href="a.png"/></draw:frame>'


def styled(name, text):
    return f'<text:p text:style-name="{name}">{text}</text:p>'


def in_dark_cell(text):
    return table(row(cell(paragraph(text), 'table:style-name="dark"'), cell("b")))


UNSEEN = {
    "white": paragraph(WHITE),
    "transparent": paragraph(span("clear", "secret")),
    "on a marked span": paragraph(span("marked", NAVY)),
    "on its paragraph": styled("dark", NAVY),
    "on its cell": in_dark_cell(NAVY),
    "in a dark box": paragraph(frame(NAVY, 'draw:style-name="dark"')),
    "in a clear box on a bare page": paragraph(frame(WHITE)),
    "after the page with a picture": paragraph(BACKDROP) + styled("next", WHITE),
}
SEEN = {
    "automatic again": paragraph(span("white", span("automatic", "secret"))),
    "with a shadow": paragraph(span("shadowed", WHITE)),
    "on a marked span": paragraph(span("marked", WHITE)),
    "on its paragraph": styled("dark", WHITE),
    "on its cell": in_dark_cell(WHITE),
    "on its section": f'<text:section text:style-name="dark">{paragraph(WHITE)}</text:section>',
    "in a dark box": paragraph(frame(WHITE, 'draw:style-name="dark"')),
    "in a clear box over a cell": in_dark_cell("a") + paragraph(frame(WHITE)),
    "in a shape": paragraph(f"<draw:rect>{paragraph(WHITE)}</draw:rect>"),
    "on a page with a picture behind": paragraph(WHITE) + paragraph(BACKDROP),
}


@pytest.mark.parametrize("body", UNSEEN.values(), ids=UNSEEN)
def test_text_in_the_colour_of_its_background_is_left_out(verbatim, body):
    result = read(verbatim, body, styles=COLOURED_STYLES)
    assert "secret" not in result.text
    assert "colour of its background" in result.stderr


@pytest.mark.parametrize("body", SEEN.values(), ids=SEEN)
def test_text_that_may_stand_out_is_kept(verbatim, body):
    result = read(verbatim, body, styles=COLOURED_STYLES)
    assert ("secret" in result.text, result.stderr) == (True, "")


@pytest.mark.parametrize(("pages", "text"), [([DARK], "white"), ([DARK, ""], "white navy")])
def test_the_colour_of_the_page_counts_if_all_pages_have_it(verbatim, pages, text):
    layouts = "".join(
        f"<style:page-layout><style:page-layout-properties {page}/></style:page-layout>"
        for page in pages
    )
    body = paragraph(span("white", "white ") + span("navy", "navy"))
    assert read(verbatim, body, styles=COLOURED_STYLES, layouts=layouts).text == text + "\n"
