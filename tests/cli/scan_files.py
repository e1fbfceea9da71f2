"""Pictures of pages, drawn by pdftoppm and packed as scanners pack them, and transcripts."""

import functools
import struct
import subprocess
import zlib
from dataclasses import dataclass

from pdf_files import pdf, stream

DPI = 200


@dataclass(frozen=True)
class Grey:
    width: int
    height: int
    pixels: bytes

    def rows(self, first=0, end=None):
        return [
            self.pixels[y * self.width : (y + 1) * self.width]
            for y in range(first, end or self.height)
        ]


def poppler(content, *options, size=(360, 200), dpi=DPI, rotate=0):
    page = f"/MediaBox[0 0 {size[0]} {size[1]}]/Rotate {rotate}"
    command = ["pdftoppm", "-r", str(dpi), "-gray", *options, "-"]
    return subprocess.run(
        command, input=pdf(content, page=page), capture_output=True, check=True
    ).stdout


@functools.cache
def drawn(content, **options):
    _, size, _, pixels = poppler(content, **options).split(b"\n", 3)
    return Grey(*map(int, size.split()), pixels)


def blank(width=900, height=700):
    return Grey(width, height, b"\xff" * (width * height))


def png(grey, claimed_size=None):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    size = claimed_size or (grey.width, grey.height)
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, 0, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in grey.rows())))
        + chunk(b"IEND", b"")
    )


def tiff(*pages, order="<", resolution=(DPI, DPI)):
    file = (b"II*\0" if order == "<" else b"MM\0*") + struct.pack(order + "I", 8)
    for number, grey in enumerate(pages, 1):
        fractions = len(file) + 2 + 12 * 10 + 4
        data = zlib.compress(grey.pixels)
        data += b"\0" * (len(data) % 2)
        tags = {256: grey.width, 257: grey.height, 258: 8, 259: 8, 262: 1, 273: fractions + 16}
        tags |= {278: grey.height, 279: len(data), 282: fractions, 283: fractions + 8}
        file += struct.pack(order + "H", len(tags))
        for tag, value in tags.items():
            file += struct.pack(order + "HHII", tag, 5 if tag > 280 else 4, 1, value)
        following = fractions + 16 + len(data) if number < len(pages) else 0
        file += struct.pack(order + "5I", following, resolution[0], 1, resolution[1], 1) + data
    return file


def scanned_pdf(*pages, over="", strips=1, page="", size=(360, 200)):
    """A page for each: a picture that fills it, or its content. `over` is typed on pictures."""
    images, contents = [], []
    for grey in pages:
        if isinstance(grey, str):
            contents.append(grey)
            continue
        content = ""
        for strip in range(strips):
            first, end = (grey.height * n // strips for n in (strip, strip + 1))
            entries = f"/Subtype/Image/Width {grey.width}/Height {end - first}"
            images.append(
                stream(
                    b"".join(grey.rows(first, end)),
                    entries + "/ColorSpace/DeviceGray/BitsPerComponent 8",
                )
            )
            top, bottom = (size[1] * (1 - y / grey.height) for y in (first, end))
            content += f"q {size[0]} 0 0 {top - bottom} 0 {bottom} cm /I{len(images)} Do Q\n"
        contents.append(content + over)
    names = "".join(f"/I{n + 1} {n + 4} 0 R" for n in range(len(images)))
    return pdf(
        *contents,
        more=images,
        resources=f"/XObject<<{names}>>",
        page=f"/MediaBox[0 0 {size[0]} {size[1]}]{page}",
    )


def hocr(*pages, size=(900, 700)):
    """Each page is lines of words. "35@40" is a word with the confidence 40; the others have 96."""
    html = "<html><head><meta name='ocr-system' content='scribe 2'></head><body>"
    for page in pages:
        html += f"<div class='ocr_page' title='image \"a;b\"; bbox 0 0 {size[0]} {size[1]}'><p>"
        for number, line in enumerate(page.splitlines()):
            x, y = 40, 200 + 36 * number
            html += "<span class='ocr_line'>"
            for written in line.split():
                word, _, confidence = written.partition("@")
                box = f"bbox {x} {y} {x + 14 * len(word)} {y + 22}; x_wconf {confidence or 96}"
                html += f"<span class='ocrx_word' title='{box}'>{word}</span>\n"
                x += 14 * len(word) + 9
            html += "</span>"
        html += "</div>"
    return html + "</body></html>"
