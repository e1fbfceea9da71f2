"""Excel workbooks."""

import zipfile
from xml.sax.saxutils import quoteattr

import pytest
from conftest import zipped
from ooxml import workbook

pytestmark = pytest.mark.needs("xlsx")


def write(verbatim, rows, *more, **parts):
    return verbatim.write("a.xlsx", zipped(workbook(rows, *more, **parts)))


def text_of(verbatim, rows, *more, **parts):
    text = verbatim("text", write(verbatim, rows, *more, **parts)).text
    return text.removeprefix("Fees\n").strip("\n")


def label(address, text):
    return f'<c r="{address}" t="inlineStr"><is><t>{text}</t></is></c>'


def row(*cells):
    return f"<row>{''.join(cells)}</row>"


def styled(code):
    if isinstance(code, int):
        return "styleSheet", f'<cellXfs><xf numFmtId="{code}"/></cellXfs>'
    defined = f'<numFmts><numFmt numFmtId="164" formatCode={quoteattr(code)}/></numFmts>'
    return "styleSheet", defined + '<cellXfs><xf numFmtId="164"/></cellXfs>'


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        ("0.30000000000000004", 0, "0.3"),
        ("12345678901234567890", 0, "12345678901234567890"),
        ("1.5E-3", 0, "0.0015"),
        ("0.25", 9, "25%"),
        ("1250.5", 4, "1,250.50"),
        ("1.005", "0.00", "1.01"),
        ("-0.001", "0.00", "0.00"),
        ("-1250", "#,##0;(#,##0)", "(1,250)"),
        ("-7", "0;[Red]0", "-7"),
        ("1250.5", "[$€-407] #,##0.00", "€ 1,250.50"),
        ("2500000", '0.0,," M"', "2.5 M"),
        ("12345", "0.00E+00", "1.23E+04"),
        ("2.75", "# ?/?", "2 3/4"),
        ("501", "00000", "00501"),
        ("45000", 15, "15-Mar-23"),
        ("45000.75", "yyyy-mm-dd hh:mm", "2023-03-15 18:00"),
        ("59", "yyyy-mm-dd", "1900-02-28"),
        ("61", "yyyy-mm-dd", "1900-03-01"),
        ("0.5", "h:mm AM/PM", "12:00 PM"),
        ("1.5", "[h]:mm", "36:00"),
        ("202324", '0000"/"00', "2023/24"),
        ("-0.25", "h:mm;(h:mm)", "(6:00)"),
        ("12", '[>=1000]0.0,"K"', "12"),
        (" 007 ", 0, "7"),
        ("-0", 0, "0"),
    ],
)
def test_a_number_reads_as_it_is_shown(verbatim, value, code, shown):
    assert text_of(verbatim, row(f"<c><v>{value}</v></c>"), styles=styled(code)) == shown


def test_dates_count_from_the_epoch_of_the_workbook(verbatim):
    more = {"settings": '<workbookPr date1904="1"/>', "styles": styled("yyyy-mm-dd")}
    assert text_of(verbatim, row("<c><v>1</v></c>"), **more) == "1904-01-02"


RAISED = '<r><t>m</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r>'


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ('<c t="b"><v>0</v></c>', "FALSE"),
        ('<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', "#DIV/0!"),
        ("<c><f>2+2</f><v>5</v></c>", "5"),
        ('<c t="str"><f>A2</f><v>a_x000A_b _x005F_x0041_</v></c>', "a b _x0041_"),
        ('<c t="d"><v>2024-02-29</v></c>', "2024-02-29"),
        ('<c t="inlineStr"><is><t>東京</t><rPh><t>トウキョウ</t></rPh></is></c>', "東京"),
        (f'<c t="inlineStr"><is>{RAISED}</is></c>', "m^2"),
    ],
)
def test_each_type_of_cell(verbatim, cell, shown):
    assert text_of(verbatim, row(cell)) == shown


SECRET = '<c t="inlineStr"><is><t>waived</t></is></c>'


@pytest.mark.parametrize(
    "cell", [SECRET, "<c><v>35</v></c>", '<c t="b"><v>1</v></c>', '<c t="d"><v>2024-02-29</v></c>']
)
def test_a_value_that_its_format_hides_is_not_text(verbatim, cell):
    result = verbatim("text", write(verbatim, row(cell), styles=styled(";;;")))
    assert (result.text, "formatted as hidden" in result.stderr) == ("Fees\n", True)


@pytest.mark.parametrize(
    ("cell", "code", "shown"),
    [
        (SECRET, '"Fee "@"!"', "Fee waived!"),
        (SECRET, '0;0;0;"n/a"', "n/a"),
        (SECRET, "0;;", "waived"),
        ('<c t="e"><v>#N/A</v></c>', ";;;", "#N/A"),
    ],
)
def test_the_last_section_of_a_format_is_for_text(verbatim, cell, code, shown):
    assert text_of(verbatim, row(cell), styles=styled(code)) == shown


def test_a_sheet_may_leave_its_zeros_blank(verbatim):
    view = '<sheetViews><sheetView showZeros="0"/></sheetViews>'
    assert text_of(verbatim, row(*(f"<c><v>{n}</v></c>" for n in (1, 0, 2))), view) == "1\t\t2"


def test_a_built_in_date_is_that_of_the_edition_which_saved_it(verbatim):
    styles = '<fonts><font><charset val="128"/></font></fonts>' + styled(58)[1]
    cell = "<c><v>45000</v></c>"
    assert text_of(verbatim, row(cell), styles=("styleSheet", styles)) == "令和5年3月15日"


def test_the_error_that_stands_in_for_a_picture_is_not_text(verbatim):
    result = verbatim("text", write(verbatim, row('<c t="e" vm="1"><v>#VALUE!</v></c>')))
    assert (result.text, "holds a picture" in result.stderr) == ("Fees\n", True)


def test_an_empty_merged_cell_covers_others_too(verbatim):
    merged = '<mergeCells><mergeCell ref="A1:B1"/></mergeCells>'
    assert text_of(verbatim, row(label("B1", "under"), label("C1", "seen")), merged) == "seen"


def test_lines_with_no_size_are_hidden(verbatim):
    rows = f'<row ht="0">{label("A1", "flat")}</row>' + row(
        label("A2", "seen"), label("B2", "thin")
    )
    name = write(verbatim, rows, '<cols><col min="2" max="16384" width="0"/></cols>')
    assert verbatim("text", name, "--main").text.split() == ["Fees", "seen"]


@pytest.mark.parametrize(("count", "is_header"), [("", True), ('headerRowCount="0"', False)])
def test_a_named_table_states_its_header(verbatim, count, is_header):
    table = {"table": (f'table ref="A1:B2" {count}', "")}
    name = write(verbatim, row("<c><v>10</v></c><c><v>50</v></c>") * 2, of_sheet=table)
    assert (
        verbatim("observe", name, "--table", "--json").record["rows"][0][0]["header"] is is_header
    )


def test_a_formula_that_was_never_computed_is_a_warning(verbatim):
    result = verbatim("text", write(verbatim, row("<c><f>2+2</f></c>")))
    assert (result.text, "no saved result" in result.stderr) == ("Fees\n", True)


def test_a_citation_names_its_cell_and_bytes_that_unzip_gives(verbatim):
    rows = '<row r="7"><c r="AB7" t="s"><v>1</v></c></row>'
    strings = "sst", "<si><t>unused</t></si><si><t>pilot dues</t></si>"
    name = write(verbatim, rows, name="Q1's fees", sharedStrings=strings)
    citation = verbatim("cite", name, "pilot dues").record
    assert citation["place"] == "'Q1''s fees'!AB7"
    (part,) = citation["parts"]
    content = zipfile.ZipFile(verbatim.folder / name).read(part["name"])
    assert content[part["start"] : part["end"]] == b"pilot dues"


def test_cells_keep_their_columns_past_merges_and_empty_rows(verbatim):
    rows = row(label("B2", "tall"), label("C2", "one")) + row(label("B3", "hidden"))
    rows += row(label("B1048576", "last"), label("D1048576", "far"))
    name = write(verbatim, rows, '<mergeCells><mergeCell ref="B2:B9"/></mergeCells>')
    assert verbatim("markdown", name).text.splitlines()[2:] == [
        "| | | |",
        "| --- | --- | --- |",
        "| tall | one | |",
        "| last | | far |",
    ]


def test_a_first_row_of_labels_heads_the_chunks_below_it(verbatim):
    rows = row(label("A1", "Berth"), label("B1", "Fee"))
    rows += row("<c><v>1</v></c><c><v>250</v></c>") * 200
    chunks = verbatim("chunk", write(verbatim, rows), "--max-chars", "300").records
    assert chunks[-1]["tableHeader"] == "Berth\tFee"


def test_a_thread_of_comments_is_given_once(verbatim):
    old = (
        "<authors><author>Port</author></authors><commentList>"
        '<comment ref="A1"><text><t>[Threaded comment] Too low</t></text></comment>'
        '<comment ref="B2"><text><t>Checked</t></text></comment></commentList>'
    )
    new = '<tc:threadedComment ref="A1"><tc:text>Too low</tc:text></tc:threadedComment>'
    parts = {"comments": ("comments", old), "threadedComment": ("tc:ThreadedComments", new)}
    found = verbatim("observe", write(verbatim, "", of_sheet=parts), "--text", "--json").records
    assert [(item["place"], item["text"]) for item in found[1:]] == [
        ("Fees!A1, comment", "Too low"),
        ("Fees!B2, comment", "Checked"),
    ]


def test_links_text_boxes_and_print_headers(verbatim):
    after = (
        '<hyperlinks><hyperlink ref="A1" r:id="link"/></hyperlinks><drawing r:id="drawing"/>'
        '<headerFooter><oddHeader>&amp;L&amp;"Arial,Bold"&amp;12R&amp;&amp;D&amp;RPage &amp;P'
        "</oddHeader></headerFooter>"
    )
    box = "<xdr:sp><xdr:txBody><a:p><a:r><a:t>Boxed</a:t></a:r></a:p></xdr:txBody></xdr:sp>"
    name = write(verbatim, row(label("A1", "site")), after, of_sheet={"drawing": ("xdr:wsDr", box)})
    assert verbatim("text", name).text == "Fees\n\nsite\n\nBoxed\n\nR&D\n"
    assert verbatim("markdown", name, "--main").text.split("\n\n")[1:] == [
        "[site](https://example.org/)",
        "Boxed\n",
    ]
