"""word_text.py FOLDER: prints the paragraphs and tables of each file, by python-docx."""

import sys
from pathlib import Path

import docx

for path in sorted(Path(sys.argv[1]).iterdir()):
    document = docx.Document(str(path))
    cells = (cell for table in document.tables for row in table.rows for cell in row.cells)
    for block in [*document.paragraphs, *cells]:
        print(block.text)
