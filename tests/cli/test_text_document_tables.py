"""The tables of Word and OpenDocument texts."""

import opendocument
import pytest
import word
from conftest import zipped

pytestmark = pytest.mark.needs("docx", "odt")


def blocks_in(format_, blocks):
    """A block is text, or a list of rows of cells. A cell is text, or a tuple of blocks."""
    return "".join(
        format_.paragraph(block) if isinstance(block, str) else table_in(format_, block)
        for block in blocks
    )


def table_in(format_, rows):
    cells = [
        [
            format_.cell(blocks_in(format_, [cell] if isinstance(cell, str) else cell))
            for cell in row
        ]
        for row in rows
    ]
    if format_ is word:
        return word.table(*cells)
    return opendocument.table(*(opendocument.row(*row) for row in cells))


@pytest.fixture(params=["docx", "odt"])
def write(request, verbatim):
    def written(rows):
        if request.param == "docx":
            return verbatim.write("a.docx", word.document(table_in(word, rows)))
        package = opendocument.members("text", table_in(opendocument, rows))
        return verbatim.write("a.odt", zipped(package))

    return written


FEES = [["Berth", "Fee"], ["north", "35"]]
PASSAGE = ("One.", "Two.", "Three.")
LAYOUTS = {
    "a frame": [[("Dues", FEES, "")]],
    "a frame in a frame": [[([[(FEES,)]],)]],
    "a frame with margins": [["", (FEES,), ""]],
    "a sidebar": [["Menu", (FEES,)]],
    "a letterhead": [["Harbour", "1 May"], [(*PASSAGE, FEES)], ["Imprint"]],
    "columns of prose": [[PASSAGE, PASSAGE], [PASSAGE, (FEES,)]],
}


@pytest.mark.parametrize("rows", LAYOUTS.values(), ids=LAYOUTS)
def test_a_table_that_lays_out_the_page_is_none_but_the_one_inside_is(verbatim, write, rows):
    (table,) = verbatim("observe", write(rows), "--table", "--json").records
    assert [[cell["text"] for cell in row] for row in table["rows"]] == FEES


def test_a_box_holds_paragraphs(verbatim, write):
    assert verbatim("markdown", write([[("Note", "Pay by May.")]])).text == "Note\n\nPay by May.\n"


DATA = {
    "one row": [["Fee", "35"]],
    "one column": [["north"], ["south"]],
    "passages under headings": [["For", "Against"], [PASSAGE, PASSAGE]],
    "passages beside labels": [["Scope", PASSAGE], ["Terms", PASSAGE]],
    "a table beside an empty cell": [["Port", "Fees"], ["", (FEES,)]],
    "a table in a cell": [["Port", "Fees"], ["Vik", (FEES,)]],
}


@pytest.mark.parametrize("rows", DATA.values(), ids=DATA)
def test_a_table_of_data_stays_one(verbatim, write, rows):
    table = verbatim("observe", write(rows), "--table", "--json").records[0]
    assert table["rows"][0][0]["text"] == rows[0][0]


@pytest.mark.parametrize(
    "around", ["<w:sdt><w:sdtContent>{}</w:sdtContent></w:sdt>", "<w:customXml>{}</w:customXml>"]
)
def test_rows_and_cells_may_stand_in_content_controls(verbatim, around):
    first = word.cell("north", '<w:vMerge w:val="restart"/>') + around.format(word.cell("35"))
    second = around.format(
        word.cell("", "<w:vMerge/>") + word.cell(around.format(word.paragraph("40")))
    )
    body = f"<w:tbl><w:tr>{first}</w:tr>{around.format(f'<w:tr>{second}</w:tr>')}</w:tbl>"
    assert word.text_of(verbatim, body) == "north\t35\n\t40"


def test_a_cell_that_stands_where_none_belongs_keeps_its_text(verbatim):
    stray = f"<w:sdt><w:sdtContent>{word.cell('35')}</w:sdtContent></w:sdt>"
    assert word.text_of(verbatim, word.table([word.cell("north"), word.cell(stray)])) == "north\t35"
    assert word.text_of(verbatim, f"<w:tr>{stray}</w:tr>") == "35"


def test_a_figure_has_its_signs_from_the_cells_beside_it(verbatim, write):
    name = write([["Fees", "$", "19,984", ""], ["Interest", "", "(1,505", ")"]])
    rows = verbatim("observe", name, "--table", "--json").record["rows"]
    cells = [[cell["text"] for cell in row] for row in rows]
    assert cells == [["Fees", "$19,984"], ["Interest", "(1,505)"]]
    assert verbatim("cite", name, "Fees $19,984").records
