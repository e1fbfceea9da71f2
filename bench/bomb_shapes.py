"""Small files that ask for much: bombs, and real kinds of file that shrink as far as bombs do."""

import base64
import bz2
import lzma
import tarfile
from collections.abc import Callable
from dataclasses import dataclass

from growth_shapes import ooxml_members, opendocument_members, record
from large_sheets import workbook_members
from packing import MB, Repeated, brotli_of_one_letter, gzip_of, zip_of, zlib_of, zstd_of_one_letter

HOLE = "@"  # In a member of a package, where what repeats goes.
LOG_LINE = b"INFO the heartbeat of the harbour master is regular\n"
TWO_LETTERS = b" ".join(b"%c%c" % (a, b) for a in range(97, 123) for b in range(97, 123)) + b" "
MAIL_HEAD = b"From: a@example.org\nMIME-Version: 1.0\n"
IN_BASE64 = b"Content-Transfer-Encoding: base64\n\n"


@dataclass
class Bomb:
    name: str
    title: str
    make: Callable[[], bytes]
    is_real: bool = False  # If so, `text` must read it.


def filled(members: dict[str, str], *fillings: tuple[bytes, int]) -> bytes:
    """A package, with a unit repeated to a size in each member that has a hole."""
    units = iter(fillings)
    contents: dict[str, Repeated | bytes] = {}
    for name, content in members.items():
        head, hole, tail = content.encode().partition(HOLE.encode())
        contents[name] = Repeated(*next(units), head, tail) if hole else head
    return zip_of(contents)


def word_file(unit: bytes, size: int) -> bytes:
    body = f"<w:body>{HOLE}</w:body>"
    return filled(ooxml_members(("officeDocument", "w:document", body)), (unit, size))


def workbook(row: bytes, rows: int, string: bytes = b"") -> bytes:
    others = {"sharedStrings": ("sst", f"<si><t>{string.decode()}</t></si>")} if string else {}
    members = workbook_members(HOLE, **others)
    return filled(members, (row, rows * len(row)))


def repeated_cells() -> bytes:
    row = (
        b'<table:table-row table:number-rows-repeated="20">'
        b'<table:table-cell table:number-columns-repeated="20"><text:p>%s</text:p>'
        b"</table:table-cell></table:table-row>" % (b"a b " * 250)
    )
    members = opendocument_members("spreadsheet", f"<table:table>{HOLE}</table:table>")
    return filled(members, (row, 10 * MB))


def pdf(content: Repeated | bytes, pages: int = 1, form: Repeated | bytes = b"") -> bytes:
    """All its pages have one content stream, which may draw the form /X and use the font /F."""

    def stream(data: Repeated | bytes, entries: bytes = b"") -> bytes:
        packed = zlib_of(data)
        head = b"<</Filter/FlateDecode/Length %d%s>>" % (len(packed), entries)
        return head + b"stream\n" + packed + b"\nendstream"

    kids = b" ".join(b"%d 0 R" % (5 + page) for page in range(pages))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[%s]/Count %d/MediaBox[0 0 612 792]/Resources<</XObject<</X 4 0 R>>"
        b"/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>" % (kids, pages),
        stream(content),
        stream(form, b"/Subtype/Form/BBox[0 0 612 792]"),
        *[b"<</Type/Page/Parent 2 0 R/Contents 3 0 R>>"] * pages,
    ]
    file, table = b"%PDF-1.7\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    trailer = b"trailer<</Root 1 0 R/Size %d>>" % (len(objects) + 1)
    return file + table + trailer + b"\nstartxref\n%d\n%%%%EOF\n" % len(file)


def page_of_words() -> bytes:
    return b"BT /F 5 Tf 6 TL 9 780 Td" + b"(%s)'" % (b"ebb and flood " * 16) * 120 + b"ET"


def glyphs(size: int) -> Repeated:
    return Repeated(b"BT /F 1 Tf 9 9 Td (%s) Tj ET " % (b"a" * 400), size)


def text_files(count: int, unit: bytes, size: int, suffix: str = "txt") -> bytes:
    """The files differ, so that a store cannot keep them as one."""
    same = gzip_of(Repeated(unit, size))
    return zip_of({f"{n}.{suffix}.gz": gzip_of(b"%d " % n) + same for n in range(count)})


def nested_zips(depth: int, width: int) -> bytes:
    inner = zip_of({"a.txt": b"kelp"})
    for _ in range(depth):
        inner = zip_of({f"{number}.zip": inner for number in range(width)})
    return inner


def tar_of(members: list[tuple[str, bytes]]) -> bytes:
    blocks = []
    for name, content in members:
        entry = tarfile.TarInfo(name)
        entry.size = len(content)
        blocks += [entry.tobuf(), content, bytes(-len(content) % 512)]
    return b"".join(blocks) + bytes(1024)


def small_members() -> bytes:
    return lzma.compress(tar_of([("a.txt", b"%d" % n) for n in range(50_000)]), preset=1)


def tar_of_zeros() -> bytes:
    start = gzip_of(tar_of([("a.txt", b"kelp")]))
    return gzip_of(gzip_of(Repeated(gzip_of(Repeated(b"\0", 100 * MB)), 100 * MB, start)))


def mail_with(attachments: list[bytes]) -> bytes:
    head = b"--b\nContent-Type: application/gzip; name=%d.txt.gz\n" + IN_BASE64
    parts = b"".join(head % n + base64.encodebytes(data) for n, data in enumerate(attachments))
    return MAIL_HEAD + b"Content-Type: multipart/mixed; boundary=b\n\n" + parts + b"--b--\n"


def attachments() -> bytes:
    same = gzip_of(Repeated(TWO_LETTERS, 8 * MB))
    return gzip_of(mail_with([gzip_of(b"%d " % n) + same for n in range(20)]))


def bodies(count: int, body: bytes, coding: str) -> bytes:
    fields = f"Content-Encoding: {coding}\r\n"
    return b"".join(record(f"{number}.txt", body, fields) for number in range(count))


BOMBS = [
    Bomb("a.zip", "Gzipped text files", lambda: text_files(25, b"a b ", 20 * MB)),
    Bomb("b.zip", "The same, with many words", lambda: text_files(8, TWO_LETTERS, 8 * MB)),
    Bomb("c.zip", "The same, with rules", lambda: text_files(30, b"***\n", 16 * MB, "md")),
    Bomb("d.zip", "Archives in archives, ten wide", lambda: nested_zips(8, 10)),
    Bomb("e.tar.xz", "50,000 small files", small_members),
    Bomb("f.tar.gz", "Zeros after a tar file, gzipped three times", tar_of_zeros),
    Bomb("g.tar.bz2", "Zeros", lambda: bz2.compress(bytes(40 * MB)) * 1000),
    Bomb("h.md.gz", "Paragraphs", lambda: gzip_of(Repeated(b"*a*\n\n", 28 * MB))),
    Bomb("i.html.gz", "Elements", lambda: gzip_of(Repeated(b"<p>a", 42 * MB))),
    Bomb("j.txt.gz", "Words", lambda: gzip_of(Repeated(b"a ", 48 * MB))),
    Bomb("k.txt.gz", "Short paragraphs", lambda: gzip_of(Repeated(b"a\n\n", 90 * MB))),
    Bomb("l.txt.zst", "One letter", lambda: zstd_of_one_letter(3000 * MB)),
    Bomb("m.log.gz", "A log", lambda: gzip_of(Repeated(LOG_LINE, 200 * MB)), is_real=True),
    Bomb("n.pdf", "Glyphs on one page", lambda: pdf(glyphs(20 * MB))),
    Bomb("o.pdf", "A stream of spaces", lambda: pdf(Repeated(b" ", 520 * MB))),
    Bomb("p.pdf", "Pages that share their content", lambda: pdf(page_of_words(), 1000)),
    Bomb("q.pdf", "A form that is drawn often", lambda: pdf(b"/X Do " * MB, 1, glyphs(MB))),
    Bomb("r.pdf", "Rules", lambda: pdf(Repeated(b"9 9 99 1 re f\n", 48 * MB, page_of_words()))),
    Bomb("s.docx", "Paragraphs", lambda: word_file(b"<w:p><w:r><w:t>a</w:t></w:r></w:p>", 30 * MB)),
    Bomb(
        "t.docx",
        "Long paragraphs",
        lambda: word_file(b"<w:p><w:r><w:t>%s</w:t></w:r></w:p>" % (b"a" * 8 * MB), 260 * MB),
    ),
    Bomb(
        "u.xlsx",
        "A long string that all cells share",
        lambda: workbook(b'<row><c t="s"><v>0</v></c></row>', 100_000, b"a b " * 8000),
    ),
    Bomb(
        "v.xlsx",
        "A million cells of zero",
        lambda: workbook(b"<row>%s</row>" % (b"<c><v>0</v></c>" * 20), 50_000),
        is_real=True,
    ),
    Bomb("w.ods", "A long cell, repeated in many rows", repeated_cells),
    Bomb("x.eml.gz", "Gzipped attachments", attachments),
    Bomb(
        "y.eml.gz",
        "A body in base64",
        lambda: gzip_of(Repeated(b"YSBi" * 19 + b"\n", 90 * MB, MAIL_HEAD + IN_BASE64)),
    ),
    Bomb(
        "z.eml.gz", "Headers", lambda: gzip_of(Repeated(b"Cc: a@b\n", 40 * MB, MAIL_HEAD, b"\na"))
    ),
    Bomb("A.warc", "Bodies in brotli", lambda: bodies(300, brotli_of_one_letter(200 * MB), "br")),
    Bomb("B.warc", "Bodies in zstd", lambda: bodies(25, zstd_of_one_letter(100 * MB), "zstd")),
    Bomb("C.warc.gz", "Small records", lambda: gzip_of(Repeated(record("a", b"a"), 25 * MB))),
]
