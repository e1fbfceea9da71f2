#!/usr/bin/env python3
"""Writes the documents of examples/marina: a PDF with a table, and the scan of a notice.

The scan is a second PDF, set a little askew, that Poppler's pdftoppm prints in black and white. It
needs Debian's poppler-utils and fonts-urw-base35.
"""

import subprocess
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "examples/marina"
FONTS = ("Helvetica", "Helvetica-Bold", "Times-Roman", "Times-Bold")

# In points.
WIDTH, HEIGHT = 420, 298
MARGIN = 40
ROW_HEIGHT = 24
COLUMN_WIDTH = 85
LINE_HEIGHT = 19

ASKEW = "0.9999 0.014 -0.014 0.9999 0 0 cm"  # A turn of 0.8 degrees.
SCAN_DPI = 300

FEES = [
    ["Berth", "Night", "Week", "Month"],
    ["Pontoon", "£26", "£140", "£480"],
    ["Town quay", "£19", "£105", "£360"],
    ["Buoy", "£12", "£65", "£220"],
]
NOTICE = [
    "The lock is closed for repairs from 3 to 14 March.",
    "Visitors must report to the office before mooring.",
    "Boats may not stay at the fuel jetty unless they are",
    "taking on fuel.",
]


def line_of(words: str, font: str, size: int, x: int, y: int) -> str:
    return f"BT /{font} {size} Tf {x} {y} Td ({words}) Tj ET"


def table_of(rows: list[list[str]], top: int) -> list[str]:
    """It has a rule under each row, and none between its columns."""
    drawn = ["0.5 w"]
    for number, row in enumerate(rows):
        bottom = top - ROW_HEIGHT * (number + 1)
        font = "Helvetica-Bold" if number == 0 else "Helvetica"
        for column, cell in enumerate(row):
            drawn.append(line_of(cell, font, 11, MARGIN + column * COLUMN_WIDTH, bottom + 8))
        drawn.append(f"{MARGIN} {bottom} m {WIDTH - MARGIN} {bottom} l S")
    return drawn


def pdf_of(drawn: list[str]) -> bytes:
    """A file of one page. Its encoding has a byte for each character, so lengths are offsets."""
    content = "\n".join(drawn)
    fonts = " ".join(
        f"/{name} << /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>"
        for name in FONTS
    )
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {WIDTH} {HEIGHT}] /Contents 4 0 R"
        f" /Resources << /Font << {fonts} >> >> >>",
        f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
    ]
    file = "%PDF-1.4\n%âãÏÓ\n"
    index = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, start=1):
        index += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{body}\nendobj\n"
    trailer = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(file)}\n"
    return (file + index + trailer + "%%EOF\n").encode("cp1252")


def fees() -> bytes:
    return pdf_of(
        [
            line_of("Mooring fees", "Helvetica-Bold", 20, MARGIN, 245),
            line_of("Fees are for boats of up to 12 metres.", "Helvetica", 11, MARGIN, 218),
            *table_of(FEES, top=200),
            line_of("Water and power are included in all fees.", "Helvetica", 11, MARGIN, 72),
        ]
    )


def scanned_notice() -> bytes:
    drawn = [ASKEW, line_of("Notice to visitors", "Times-Bold", 24, MARGIN, 225)]
    for number, words in enumerate(NOTICE):
        drawn.append(line_of(words, "Times-Roman", 15, MARGIN, 185 - number * LINE_HEIGHT))
    command = ["pdftoppm", "-r", str(SCAN_DPI), "-mono", "-png", "-"]
    return subprocess.run(command, input=pdf_of(drawn), stdout=subprocess.PIPE, check=True).stdout


if __name__ == "__main__":
    (FOLDER / "fees.pdf").write_bytes(fees())
    (FOLDER / "notice.png").write_bytes(scanned_notice())
