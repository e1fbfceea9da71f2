"""One sheet, drawn as text and saved as XLSX or as ODS.

A line is a row, and `|` parts its cells. A cell is a number if it reads as one, and bold after a
`*`. A cell of `<` is merged into the one on its left, and one of `^` into the one above.
"""

import re
from itertools import takewhile
from xml.sax.saxutils import escape

import opendocument
from conftest import zipped
from ooxml import workbook


def cells_of(drawing):
    """Rows of (text, is_bold, rows spanned, columns spanned)."""
    rows = [[cell.strip() for cell in line.split("|")] for line in drawing.split("\n")]

    def span(cells, sign):
        return 1 + len(list(takewhile(lambda cell: cell == sign, cells)))

    return [
        [
            (
                "" if cell in ("<", "^") else cell.lstrip("*"),
                cell.startswith("*"),
                span(("".join(below[x : x + 1]) for below in rows[y + 1 :]), "^"),
                span(row[x + 1 :], "<"),
            )
            for x, cell in enumerate(row)
        ]
        for y, row in enumerate(rows)
    ]


def is_number(text):
    return re.fullmatch(r"-?\d+(\.\d+)?", text) is not None


def address(y, x):
    return f"{chr(ord('A') + x)}{y + 1}"


def as_xlsx(drawing, hidden_rows, hidden_columns, is_hidden, filtered):
    rows = merges = ""
    for y, row in enumerate(cells_of(drawing)):
        rows += f'<row r="{y + 1}" hidden="{int(y + 1 in hidden_rows)}">'
        for x, (text, is_bold, height, width) in enumerate(row):
            start = f'<c r="{address(y, x)}" s="{int(is_bold)}"'
            if is_number(text):
                rows += f"{start}><v>{text}</v></c>"
            elif text:
                rows += f'{start} t="inlineStr"><is><t>{escape(text)}</t></is></c>'
            if text and height * width > 1:
                last = address(y + height - 1, x + width - 1)
                merges += f'<mergeCell ref="{address(y, x)}:{last}"/>'
        rows += "</row>"
    numbers = [ord(letter) - ord("A") + 1 for letter in hidden_columns]
    columns = "".join(f'<col min="{number}" max="{number}" hidden="1"/>' for number in numbers)
    more = f"<cols>{columns}</cols><mergeCells>{merges}</mergeCells>"
    more += f'<autoFilter ref="{filtered}:Z99"/>' if filtered else ""
    styles = '<fonts><font/><font><b/></font></fonts><cellXfs><xf/><xf fontId="1"/></cellXfs>'
    members = workbook(rows, more, styles=("styleSheet", styles))
    if is_hidden:
        book = members["xl/workbook.xml"]
        members["xl/workbook.xml"] = book.replace("<sheet ", '<sheet state="veryHidden" ')
    return members


def as_ods(drawing, hidden_rows, hidden_columns, is_hidden, filtered):
    def visibility(is_hidden):
        return f'table:visibility="{"collapse" if is_hidden else "visible"}"'

    def cell(text, is_bold, height, width):
        attributes = f'table:number-rows-spanned="{height}" table:number-columns-spanned="{width}"'
        attributes += ' table:style-name="bold"' * is_bold
        attributes += f' office:value-type="float" office:value="{text}"' * is_number(text)
        return opendocument.cell(escape(text), attributes)

    body = '<table:table table:name="Fees" table:style-name="sheet">'
    body += "".join(f"<table:table-column {visibility(x in hidden_columns)}/>" for x in "ABCDEFGH")
    for y, row in enumerate(cells_of(drawing)):
        cells = (cell(*one) for one in row)
        body += opendocument.row(*cells, attributes=visibility(y + 1 in hidden_rows))
    body += "</table:table>"
    if filtered:
        body += (
            '<table:database-ranges><table:database-range table:display-filter-buttons="true"'
            f' table:target-range-address="Fees.{filtered}:Fees.Z99"/></table:database-ranges>'
        )
    styles = (
        '<style:style style:name="bold" style:family="table-cell">'
        '<style:text-properties fo:font-weight="bold"/></style:style>'
        '<style:style style:name="sheet" style:family="table">'
        f'<style:table-properties table:display="{str(not is_hidden).lower()}"/></style:style>'
    )
    return opendocument.members("spreadsheet", body, styles)


def sheet(format_, drawing, hidden_rows=(), hidden_columns="", is_hidden=False, filtered=None):
    save = as_xlsx if format_ == "xlsx" else as_ods
    return zipped(save(drawing, hidden_rows, hidden_columns, is_hidden, filtered))
