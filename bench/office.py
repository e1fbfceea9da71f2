"""Office files, against the Python libraries that also write them here."""

import json
import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import docx
import openpyxl
from large_sheets import HEADER, ROWS, ods_ledger, xlsx_ledger
from measure import (
    VERBATIM,
    Setup,
    Word,
    cpu_of_children,
    files_in,
    interleaved,
    output_of,
    print_table,
    require,
    run,
    run_with_peak,
)
from odf import opendocument, style, table, text
from processes import compared

Row = list[str | int | float]
# To name the bytes of every paragraph takes the source map.
WITH_BYTES = ["--text", "--fields=text,parts", "--json", "-j1"]


def runs_of(paragraph: str) -> Iterator[tuple[str, bool]]:
    """Runs of eight words, every third one bold."""
    for number, words in enumerate(re.findall(r"(?:\S+\s*){1,8}", paragraph)):
        yield words, number % 3 == 1


def write_docx(path: Path, paragraphs: list[str]) -> None:
    document = docx.Document()
    for content in paragraphs:
        paragraph = document.add_paragraph()
        for words, is_bold in runs_of(content):
            paragraph.add_run(words).bold = is_bold or None
    document.save(path)


def write_odt(path: Path, paragraphs: list[str]) -> None:
    document = opendocument.OpenDocumentText()
    bold = style.Style(name="bold", family="text")
    bold.addElement(style.TextProperties(fontweight="bold"))
    document.automaticstyles.addElement(bold)
    for content in paragraphs:
        paragraph = text.P()
        for words, is_bold in runs_of(content):
            if is_bold:
                paragraph.addElement(text.Span(stylename=bold, text=words))
            else:
                paragraph.addText(words)
        document.text.addElement(paragraph)
    document.save(str(path))


def rows_of(words: list[str], count: int) -> Iterator[Row]:
    """Rows of ten cells: four words, three whole numbers and three prices."""
    chance = random.Random(1)
    for _ in range(count):
        yield [
            *chance.choices(words, k=4),
            *(chance.randrange(100_000) for _ in range(3)),
            *((chance.randrange(10_000) * 10 + 5) / 100 for _ in range(3)),
        ]


def write_xlsx(path: Path, rows: Iterator[Row]) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Data")
    for row in rows:
        sheet.append(row)
    book.save(path)


def write_ods(path: Path, rows: Iterator[Row]) -> None:
    document = opendocument.OpenDocumentSpreadsheet()
    sheet = table.Table(name="Data")
    for values in rows:
        row = table.TableRow()
        for value in values:
            typed = {} if isinstance(value, str) else {"valuetype": "float", "value": value}
            cell = table.TableCell(**typed)
            cell.addElement(text.P(text=str(value)))
            row.addElement(cell)
        sheet.addElement(row)
    document.spreadsheet.addElement(sheet)
    document.save(str(path))


def cost_of(*words: Word) -> str:
    start = cpu_of_children()
    peak = run_with_peak(VERBATIM, *words)[1]
    return f"{cpu_of_children() - start:.1f} s, {peak:.0f} MB"


def million_cell_rows(setup: Setup, words: list[str]) -> Iterator[list[str]]:
    files = [setup.scratch / name for name in ("ledger.xlsx", "words.xlsx", "ledger.ods")]
    files[0].write_bytes(xlsx_ledger())
    write_xlsx(files[1], iter([list(HEADER), *rows_of(words, ROWS - 1)]))
    files[2].write_bytes(ods_ledger())
    for name, *arguments in (["text"], ["cite", "Rebate"], ["markdown"], ["chunk"]):
        yield [f"`{name}`", *(cost_of(name, file, *arguments) for file in files)]


def compared_row(setup: Setup, kind: str, peer_name: str, target: str) -> list[str]:
    folder = str(setup.scratch / kind)
    ours = [str(VERBATIM), "observe", folder, *WITH_BYTES]
    peer = [sys.executable, str(Path(__file__).with_name("office_text.py")), folder]
    texts = (json.loads(line)["text"] for line in output_of(*ours).splitlines())
    require(" ".join(texts).split() == output_of(*peer).decode().split(), "the texts differ")
    lanes = {"ours": lambda: run(*ours).seconds, "peer": lambda: run(*peer).seconds}
    times = interleaved(lanes, setup.rounds)
    title = f"{kind.upper()} text with its bytes, against {peer_name}"
    return compared(title, times["ours"], times["peer"], target)


def report(setup: Setup) -> None:
    for kind in ("docx", "odt", "xlsx", "ods"):
        (setup.scratch / kind).mkdir()
    pages = sorted(files_in(setup.python_docs), key=lambda path: -path.stat().st_size)[:40]
    for number, page in enumerate(pages):
        paragraphs = output_of(VERBATIM, "text", page).decode().split("\n\n")
        write_docx(setup.scratch / f"docx/{number:02}.docx", paragraphs)
        write_odt(setup.scratch / f"odt/{number:02}.odt", paragraphs)
    words = sorted(set(re.findall("[a-z]{3,}", output_of(VERBATIM, "text", *pages).decode())))
    write_xlsx(setup.scratch / "xlsx/a.xlsx", rows_of(words, 20_000))
    write_ods(setup.scratch / "ods/a.ods", rows_of(words, 10_000))
    lanes = [
        ("docx", "python-docx", "3x"),
        ("xlsx", "openpyxl", "8x"),
        ("odt", "odfpy", "8x"),
        ("ods", "odfpy", "8x"),
    ]
    header = ["Job", "Time", "The other", "Speed ratio", "Target"]
    print_table("Office files", header, (compared_row(setup, *lane) for lane in lanes))

    header = ["Command", "XLSX ledger", "XLSX by openpyxl", "ODS ledger"]
    print_table("A sheet of a million cells", header, million_cell_rows(setup, words))
