"""Files with one bit flipped inside what a checksum covers, and what the program makes of them."""

import gzip
import io
import random
import re
import tarfile
import zipfile
from collections import Counter

import word
from pdf_files import lines, pdf, stream


def prose(seed, count=12):
    numbers = random.Random(seed)
    return [
        f"Berth {numbers.randrange(99)} costs {numbers.randrange(9999)} crowns."
        for _ in range(count)
    ]


def a_pdf():
    """Two pages, and a font that needs its ToUnicode."""
    table = stream("1 beginbfrange <30> <39> <0660> endbfrange")
    font = "<</Subtype/Type1/BaseFont/Helvetica/ToUnicode 4 0 R>>"
    file = pdf(lines(*prose(1)), lines(*prose(2, 2)), font=font, more=[table])
    return file, [found.span(1) for found in re.finditer(rb"(?s)>stream\n(.*?)\nendstream", file)]


def a_docx():
    body = "".join(word.paragraph(line) for line in prose(3)) + word.WITH_HEADER
    file = word.document(body, header=word.paragraph("Harbour dues"))
    spans = []
    for member in zipfile.ZipFile(io.BytesIO(file)).infolist():
        start = member.header_offset + 30 + len(member.filename)
        spans.append((start, start + member.compress_size))
    return file, spans


def gzipped(content):
    header_size = 10
    file = gzip.compress(content, mtime=0)
    return file, [(header_size, len(file))]


def a_gzip_file():
    return gzipped("\n".join(prose(4)).encode())


def a_compressed_tar():
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w") as archive:
        for seed in (5, 6, 7):
            content = "\n".join(prose(seed)).encode()
            entry = tarfile.TarInfo(f"{seed}.txt")
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return gzipped(file.getvalue())


FILES = {"a.pdf": a_pdf, "a.docx": a_docx, "a.txt.gz": a_gzip_file, "a.tar.gz": a_compressed_tar}


def read(verbatim, name, content):
    """Its lines, or for an archive its files; and whether the program told of a fault."""
    verbatim.write(name, content)
    if not name.endswith(".tar.gz"):
        result = verbatim("text", name, code=None)
        assert result.code in (0, 3), result.stderr
        return result.text.splitlines(), result.stderr != ""
    for file in verbatim.folder.glob("verbatim.db*"):
        file.unlink()
    result = verbatim("ingest", "--unpack", name, code=None)
    assert result.code in (0, 3, 4), result.stderr
    stored = [item for item in verbatim("list", "--json").records if "!/" in item["source"]]
    return [(item["source"], item["document"]["id"]) for item in stored], result.code != 0


def outcomes(verbatim, name, count, seed=0):
    """How many flips leave it the `same`, or change it: `told` or `silent`."""
    file, spans = FILES[name]()
    sound, has_fault = read(verbatim, name, file)
    assert sound and not has_fault
    bits = [bit for start, end in spans for bit in range(8 * start, 8 * end)]
    counts = Counter()
    for bit in random.Random(seed).sample(bits, min(count, len(bits))):
        flipped = bytearray(file)
        flipped[bit // 8] ^= 1 << bit % 8
        found, is_told = read(verbatim, name, bytes(flipped))
        counts["same" if found == sound else "told" if is_told else "silent"] += 1
    return counts
