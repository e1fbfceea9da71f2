"""office_text.py FOLDER: prints the text of each file, by python-docx, openpyxl or odfpy."""

import sys
from collections.abc import Iterator
from pathlib import Path


def texts_of(path: Path) -> Iterator[str]:
    """Each library is imported only by the lane that is timed for it."""
    if path.suffix == ".docx":
        import docx

        yield from (paragraph.text for paragraph in docx.Document(str(path)).paragraphs)
    elif path.suffix == ".xlsx":
        import openpyxl

        for sheet in openpyxl.load_workbook(path, read_only=True, data_only=True):
            yield sheet.title
            yield from ("\t".join(map(str, row)) for row in sheet.iter_rows(values_only=True))
    else:
        from odf import opendocument, table, teletype, text

        body = opendocument.load(str(path)).body
        yield from (sheet.getAttribute("name") for sheet in body.getElementsByType(table.Table))
        yield from map(teletype.extractText, body.getElementsByType(text.P))


for file in sorted(Path(sys.argv[1]).iterdir()):
    print("\n".join(texts_of(file)))
