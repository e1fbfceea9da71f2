"""A file of each format, and one for each library that is loaded only on demand."""

import base64
import io
import subprocess
import tarfile
from pathlib import Path

import messages
import old_excel
import old_powerpoint
import ooxml
import opendocument
import outlook
from compound_files import compound
from conftest import ROOT, zipped
from ebook import book_members
from pdf_files import pdf, stream, text
from sheets import sheet
from warc_files import checked_brotli_record

WORDS = "Berths are free in winter"
RUSSIAN = "Зимой причалы свободны, и плата за стоянку судов в гавани не взимается."
JAPANESE = "冬は無料です"
TYPE_1_FONT = Path("/usr/share/fonts/type1/urw-base35/NimbusSans-Regular.t1")


def encrypted(content, folder):
    (folder / "plain.pdf").write_bytes(content)
    command = ["qpdf", "--encrypt", "", "owner", "256", "--", folder / "plain.pdf", "-"]
    return subprocess.check_output(command)


def with_own_encoding():
    """Only the font program says what the codes mean."""
    font = "<</Subtype/Type1/FontDescriptor<</Flags 4/FontFile 4 0 R>>>>"
    return pdf(text(WORDS), font=font, more=[stream(TYPE_1_FONT.read_bytes())])


def mail_in(charset, words):
    """Its subject takes a module of iconv, and its body a table of ICU."""
    subject = f"Subject: =?{charset}?B?{base64.b64encode(words.encode(charset)).decode()}?="
    media_type = f"text/plain; charset={charset}"
    return messages.HEAD + messages.encoded(media_type, words.encode(charset), subject)


def tar_of(name, content):
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w:gz") as archive:
        member = tarfile.TarInfo(name)
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    return file.getvalue()


def documents(scratch):
    """By name, the content of each and some words of its text."""
    examples = {
        "dues.eml": "35 crowns a night",
        "field-log.md": "the salt marsh",
        "harbour.xml": "clear of the dredger",
        "notice.txt": "keep to 4 knots",
        "old/dues.doc": "35 crowns",
        "report.docx": "6.5 m deep",
        "survey.pdf": "sounded every berth twice",
        "tides.html": "the full moon",
    }
    slide = old_powerpoint.Slide([old_powerpoint.title(WORDS)])
    drawn = f"<draw:page>{opendocument.frame(WORDS)}</draw:page>"
    rich_text = rf"{{\rtf1 {WORDS}}}".encode()
    written = {
        "a.csv": f"Berth,Note\nnorth,{WORDS}\n",
        "a.epub": zipped(book_members({"o/1": f"<p>{WORDS}</p>"}, ["1"])),
        "a.ipynb": f'{{"nbformat":4,"cells":[{{"cell_type":"markdown","source":"{WORDS}"}}]}}',
        "a.json": f'{{"note": "{WORDS}"}}',
        "a.msg": outlook.message({outlook.SUBJECT: "Dues", outlook.BODY: WORDS}),
        "a.odp": zipped(opendocument.members("presentation", drawn)),
        "a.ods": sheet("ods", WORDS),
        "a.odt": zipped(opendocument.members("text", opendocument.paragraph(WORDS))),
        "a.ole": compound({"Package": rich_text}),
        "a.ppt": old_powerpoint.presentation(slide),
        "a.pptx": zipped(ooxml.presentation(ooxml.page(ooxml.shape(WORDS)))),
        "a.rtf": rich_text,
        "a.srt": f"1\n00:00:01,000 --> 00:00:02,000\n{WORDS}\n",
        "a.xls": old_excel.xls(old_excel.Sheet({"A1": WORDS})),
        "a.xlsb": old_excel.xlsb(old_excel.Sheet({"A1": WORDS})),
        "a.xlsx": sheet("xlsx", WORDS),
        "encrypted.pdf": encrypted(pdf(text(WORDS)), scratch),
        "own-encoding.pdf": with_own_encoding(),
    }
    return (
        {name: ((ROOT / "examples" / name).read_bytes(), said) for name, said in examples.items()}
        | {name: (content, WORDS) for name, content in written.items()}
        | {"russian.eml": (mail_in("koi8-r", RUSSIAN), f"Subject: {RUSSIAN}")}
        | {"japanese.eml": (mail_in("iso-2022-jp", JAPANESE), f"Subject: {JAPANESE}")}
    )


def others():
    """By name, files that have no text as they are."""
    return {
        "a.tar.gz": tar_of("packed.txt", b"The slipway is closed."),
        "a.zip": zipped({"zipped.txt": "The crane is new."}),
        "berths.png": (ROOT / "examples/scans/berths.png").read_bytes(),
        "brotli.warc": checked_brotli_record("https://example.org/a"),
        "crawl.warc": (ROOT / "examples/archives/crawl.warc").read_bytes(),
        "unlabelled.txt": (RUSSIAN * 3).encode("cp1251"),
    }
