"""A ledger of a million cells, in the markup that Excel and LibreOffice give it."""

import datetime
import random
import string
import zipfile
from collections.abc import Iterator

from growth_shapes import ooxml_members, opendocument_members, zipped

ROWS = 100_000
HEADER = ("Day", "Buyer", "Town", "Item", "Status", "Order", "Count", "Price", "Total", "Rebate")
DATE, WHOLE, AMOUNT, SHARE = 1, 2, 3, 4  # Each is also the number of a cell style.
EXCEL_FORMATS = (0, 14, 1, 4, 10)  # By style: general, and then those four.
FIRST_DAY = datetime.date(1899, 12, 30)

# A text, or a number with its style.
Cell = str | tuple[int, float]


def ledger() -> Iterator[list[Cell]]:
    """Rows of a date, four texts and five numbers. It has 20,000 buyers."""
    chance = random.Random(1)
    names = [
        ["".join(chance.choices(string.ascii_lowercase, k=9)).title() for _ in range(count)]
        for count in (20_000, 500, 2_000, 5)
    ]
    yield list(HEADER)
    for order in range(1, ROWS):
        count, price = chance.randrange(1, 100), chance.randrange(100, 100_000) / 100
        yield [
            (DATE, 44_000 + order // 50),
            *(chance.choice(choices) for choices in names),
            (WHOLE, order),
            (WHOLE, count),
            (AMOUNT, price),
            (AMOUNT, round(count * price, 2)),
            (SHARE, chance.randrange(30) / 100),
        ]


def xlsx_ledger() -> bytes:
    strings: dict[str, int] = {}

    def cell(address: str, content: Cell) -> str:
        if isinstance(content, str):
            return f'<c r="{address}" t="s"><v>{strings.setdefault(content, len(strings))}</v></c>'
        return f'<c r="{address}" s="{content[0]}"><v>{content[1]}</v></c>'

    def row(number: int, contents: list[Cell]) -> str:
        cells = map(cell, (f"{letter}{number}" for letter in string.ascii_uppercase), contents)
        return f'<row r="{number}" spans="1:10">{"".join(cells)}</row>'

    rows = "".join(row(*numbered) for numbered in enumerate(ledger(), 1))
    styles = "".join(f'<xf numFmtId="{number}"/>' for number in EXCEL_FORMATS)
    members = workbook_members(
        rows,
        sharedStrings=("sst", "".join(f"<si><t>{text}</t></si>" for text in strings)),
        styles=("styleSheet", f"<cellXfs>{styles}</cellXfs>"),
    )
    return zipped(members, zipfile.ZIP_DEFLATED)


def workbook_members(rows: str, **others: tuple[str, str]) -> dict[str, str]:
    """One sheet, and other parts of the workbook: for each type, its root and its content."""
    book = ("officeDocument", "workbook", '<sheets><sheet name="a" r:id="r"/></sheets>')
    members = ooxml_members(book, ("worksheet", "worksheet", f"<sheetData>{rows}</sheetData>"))
    relations = "_rels/officeDocument.xml.rels"
    for kind, (root, content) in others.items():
        own = ooxml_members(book, (kind, root, content))
        relation = own[relations].split(">")[1].replace('"r"', f'"{kind}"') + ">"
        members[relations] = members[relations].replace("</", relation + "</")
        members[f"{kind}.xml"] = own[f"{kind}.xml"]
    return members


def ods_cell(content: Cell) -> str:
    kind, value, shown = "string", "", content
    if not isinstance(content, str):
        style, number = content
        kind, value = "percentage" if style == SHARE else "float", f' office:value="{number}"'
        shown = {AMOUNT: f"{number:,.2f}", SHARE: f"{number:.2%}"}.get(style, str(number))
        if style == DATE:
            day = FIRST_DAY + datetime.timedelta(number)
            kind, value, shown = "date", f' office:date-value="{day}"', str(day)
    typed = f'office:value-type="{kind}"{value} calcext:value-type="{kind}"'
    return f"<table:table-cell {typed}><text:p>{shown}</text:p></table:table-cell>"


def ods_ledger() -> bytes:
    rows = "".join(
        f'<table:table-row table:style-name="ro1">{"".join(map(ods_cell, row))}</table:table-row>'
        for row in ledger()
    )
    names = 'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    sheet = f'<table:table table:name="a" {names}>{rows}</table:table>'
    return zipped(opendocument_members("spreadsheet", sheet), zipfile.ZIP_DEFLATED)
