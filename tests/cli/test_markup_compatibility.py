"""ECMA-376 part 3: markup that a reader may not know, in any part of an Office file."""

import pytest
from conftest import zipped
from ooxml import page, presentation, shape, workbook
from word import document, paragraph, run

pytestmark = pytest.mark.needs("docx")

PREFIXES = (
    'xmlns:foreign="urn:example"'
    ' xmlns:known="http://schemas.microsoft.com/office/word/2010/wordml"'
    ' xmlns:office="http://schemas.microsoft.com/office/word/2018/wordml"'
)


def alternatives(fallback=None, **choices):
    """The name of a choice is the prefixes that it requires, joined by underscores."""
    branches = [
        f'<mc:Choice Requires="{prefixes.replace("_", " ")}">{content}</mc:Choice>'
        for prefixes, content in choices.items()
    ]
    if fallback is not None:
        branches.append(f"<mc:Fallback>{fallback}</mc:Fallback>")
    return f"<mc:AlternateContent {PREFIXES}> {' '.join(branches)} </mc:AlternateContent>"


def ignorable(content, processed=""):
    return (
        f'<w:smartTag {PREFIXES} mc:Ignorable="foreign" mc:ProcessContent="{processed}">'
        f"<foreign:wrap>{content}</foreign:wrap></w:smartTag>"
    )


ONE, TWO, OLD = run("1"), run("2"), run("old")


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        (alternatives(OLD, known=ONE, w=TWO), "1"),
        (alternatives(OLD, foreign=ONE, known=TWO), "2"),
        (alternatives(OLD, known_foreign=ONE), "old"),
        (alternatives(OLD, office=ONE), "old"),
        (alternatives(office=ONE), "1"),
        (alternatives(foreign=ONE), ""),
        (alternatives("", foreign=ONE), ""),
        (alternatives(alternatives(OLD, known=ONE + TWO), foreign=alternatives(OLD)), "12"),
        (ignorable(ONE), ""),
        (ignorable(ONE, "foreign:wrap"), "1"),
        (ignorable(ONE, "foreign:*"), "1"),
    ],
)
def test_one_branch_stands_for_the_whole(verbatim, markup, text):
    name = verbatim.write("a.docx", document(paragraph(run("(") + markup + run(")"))))
    assert verbatim("text", name).text == f"({text})\n"


def test_among_the_properties_of_a_run(verbatim):
    hidden = run("old ", alternatives("<w:vanish/>", foreign=""))
    name = verbatim.write("a.docx", document(paragraph(hidden + run("new"))))
    assert verbatim("text", name).text == "new\n"


def test_among_cell_formats_and_cells(verbatim):
    percent = '<xf numFmtId="9"/>'
    formats = f'<cellXfs><xf/>{alternatives(percent, foreign=percent)}<xf numFmtId="3"/></cellXfs>'
    cells = '<c s="1"><v>0.25</v></c>' + alternatives('<c s="2"><v>45000</v></c>')
    members = workbook(f"<row>{cells}</row>", styles=("styleSheet", formats))
    assert verbatim("text", verbatim.write("a.xlsx", zipped(members))).text == (
        "Fees\n\n25%\t45,000\n"
    )


def test_around_the_title_of_a_slide(verbatim):
    title = alternatives(shape("Old"), known=shape("Ebb", placeholder='type="title"'))
    name = verbatim.write("a.pptx", zipped(presentation(page(shape("It falls."), title))))
    assert verbatim("markdown", name).text == "# Ebb\n\nIt falls.\n"
