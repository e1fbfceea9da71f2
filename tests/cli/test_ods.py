"""What the cells of an OpenDocument spreadsheet show."""

import pytest
from conftest import zipped
from opendocument import cell, members, row, table

pytestmark = pytest.mark.needs("ods")

ERROR = (
    'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    ' calcext:value-type="error"'
)


def cell_style(name, content="", attributes=""):
    start = f'<style:style style:name="{name}" style:family="table-cell" {attributes}>'
    return f"{start}{content}</style:style>"


def formatted(name, kind, content):
    data = f'<number:{kind} style:name="N-{name}">{content}</number:{kind}>'
    return data + cell_style(name, attributes=f'style:data-style-name="N-{name}"')


STYLES = (
    cell_style("struck", '<style:text-properties style:text-line-through-style="solid"/>')
    + cell_style("plain")
    + cell_style("shy", '<style:table-cell-properties style:cell-protect="hidden-and-protected"/>')
    + formatted(
        "percent",
        "percentage-style",
        '<number:number number:decimal-places="0"/><number:text>%</number:text>',
    )
    + formatted(
        "clock",
        "time-style",
        '<number:hours/><number:text>:</number:text><number:minutes number:style="long"/>',
    )
    + formatted("blank", "number-style", "<number:text/>")
    + formatted(
        "unseen",
        "text-style",
        "<number:text/>"
        '<style:map style:condition="value()&gt;0" style:apply-style-name="N-blank"/>',
    )
)


def read(verbatim, body, command="text", *more):
    name = verbatim.write("a.ods", zipped(members("spreadsheet", body, STYLES)))
    return verbatim(command, name, *more)


def test_a_cell_with_no_style_has_that_of_its_row_or_else_its_column(verbatim):
    default = 'table:default-cell-style-name="{}"'.format
    body = table(
        "<table:table-column/><table:table-header-columns>",
        f'<table:table-column {default("struck")} table:number-columns-repeated="2"/>',
        "</table:table-header-columns>",
        row(cell("a"), cell("b"), cell("c"), cell("d")),
        row(cell("e"), cell("f", 'table:style-name="plain"')),
        row(cell("g"), cell("h"), attributes=default("plain")),
        row(cell("i"), cell("j", 'table:style-name="plain"'), attributes=default("struck")),
    )
    assert read(verbatim, body).text == "Fees\n\na\t\t\td\ne\tf\ng\th\n\tj\n"


@pytest.mark.parametrize(
    ("text", "attributes", "shown"),
    [
        ("#DIV/0!", f'office:value-type="string" office:string-value="" {ERROR}', "#DIV/0!"),
        ("#N/A", 'office:value-type="float" office:value="0" table:formula="of:=NA()"', "#N/A"),
        ("", 'office:value-type="error" office:value="0" office:string-value="#REF!"', "#REF!"),
        ("", 'office:value-type="boolean" office:boolean-value="true"', "TRUE"),
        (
            "",
            'office:value-type="percentage" office:value="0.25" table:style-name="percent"',
            "25%",
        ),
        (
            "",
            'office:value-type="time" office:time-value="PT06H30M00S" table:style-name="clock"',
            "6:30",
        ),
        ("", 'office:value-type="date" office:date-value="2024-02-29"', "2024-02-29"),
    ],
)
def test_each_type_of_cell(verbatim, text, attributes, shown):
    assert read(verbatim, table(row(cell(text, attributes)))).text == f"Fees\n\n{shown}\n"


def test_an_error_with_no_text_is_not_zero(verbatim):
    result = read(verbatim, table(row(cell("", f'office:value="0" {ERROR}'))))
    assert (result.text, "no saved result" in result.stderr) == ("Fees\n", True)


@pytest.mark.parametrize(
    ("text", "attributes"),
    [
        ("<text:p/>", 'office:value-type="float" office:value="5"'),
        ("<text:p/>", 'office:value-type="string" office:string-value="waived"'),
        ("5", 'office:value-type="float" office:value="5" table:style-name="blank"'),
        ("", 'office:value-type="float" office:value="5" table:style-name="unseen"'),
        ("waived", 'table:style-name="unseen"'),
        ("waived", 'table:style-name="shy"'),
    ],
)
def test_a_value_that_its_format_hides_is_not_text(verbatim, text, attributes):
    body = table(row(cell("north"), cell(text, attributes)))
    result = read(verbatim, body.replace(" ", ' table:protected="true" ', 1))
    assert (result.text, "hidden" in result.stderr) == ("Fees\n\nnorth\n", True)


def test_filtered_and_folded_rows_are_hidden_with_their_comments(verbatim):
    comment = "<office:annotation><text:p>Check</text:p></office:annotation>"
    body = table(
        row(cell(comment), cell("north"), attributes='table:visibility="filter"'),
        f'<table:table-row-group table:display="false">{row(cell("east"))}</table:table-row-group>',
        row(cell("south")),
    )
    assert read(verbatim, body, "text", "--main").text.split() == ["Fees", "south"]
    assert read(verbatim, body, "cite", "Check").record["place"] == "Fees!A1, comment, hidden row"
