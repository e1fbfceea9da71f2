"""Word documents."""

import io
import resource
import struct
import zipfile

import pytest
from conftest import ROOT, zipped
from word import cell, document, field, members, paragraph, run, table, text_of

pytestmark = pytest.mark.needs("docx")

REPORT = ROOT / "examples/report.docx"
RAISED = '<w:vertAlign w:val="superscript"/>'


def math(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


BOX = f"<w:txbxContent>{paragraph('Boxed')}</w:txbxContent>"
TEXTS = {
    "tracked changes": (
        paragraph(f"<w:del><w:r><w:delText>30</w:delText></w:r></w:del><w:ins>{run('60')}</w:ins>"),
        "60",
    ),
    "moved text": (
        paragraph(f"<w:moveFrom>{run('a')}</w:moveFrom>{run('b')}<w:moveTo>{run('a')}</w:moveTo>"),
        "ba",
    ),
    "a power": (paragraph(run("10") + run("6", RAISED)), "10^6"),
    "an ordinal": (paragraph(run("1") + run("st", RAISED)), "1st"),
    "struck": (paragraph(run("30", "<w:strike/>") + run("60")), "60"),
    "not struck": (paragraph(run("30", '<w:strike w:val="0"/>')), "30"),
    "hidden": (paragraph(run("000", "<w:vanish/>") + run("12")), "12"),
    "a field": (paragraph(field("DATE", "1 May")), "1 May"),
    "a content control": (
        f"<w:sdt><w:sdtContent>{paragraph('Once')}</w:sdtContent></w:sdt>",
        "Once",
    ),
    "a text box": (
        paragraph(
            f"<w:r><mc:AlternateContent><mc:Choice Requires='wps'><w:drawing>{BOX}</w:drawing>"
            f"</mc:Choice><mc:Fallback><w:pict>{BOX}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
        ),
        "Boxed",
    ),
    "an equation": (
        paragraph(
            f"<m:oMath><m:f><m:num>{math('a+1')}</m:num><m:den>{math('2')}</m:den></m:f></m:oMath>"
        ),
        "(a+1)/2",
    ),
    "merged cells": (
        table(
            [cell("A", '<w:gridSpan w:val="2"/>'), cell("B")],
            [cell("1", '<w:vMerge w:val="restart"/>'), cell("2"), cell("3")],
            [cell("", "<w:vMerge/>"), cell("4"), cell("5")],
        ),
        "A\t\tB\n1\t2\t3\n\t4\t5",
    ),
}


@pytest.mark.parametrize(("body", "text"), TEXTS.values(), ids=TEXTS)
def test_the_text_is_what_word_shows(verbatim, body, text):
    assert text_of(verbatim, body) == text


def test_lists_are_numbered_as_word_shows_them(verbatim):
    levels = "".join(
        f'<w:lvl w:ilvl="{level}"><w:start w:val="{start}"/><w:numFmt w:val="{kind}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for level, start, kind, text in [(0, 7, "decimal", "%1."), (1, 1, "lowerLetter", "%1(%2)")]
    )
    numbering = (
        f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )
    body = "".join(
        paragraph("x", f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr>')
        for level in [0, 1, 1, 0, 1]
    )
    labels = text_of(verbatim, body, numbering=numbering).split()[::2]
    assert labels == ["7.", "7(a)", "7(b)", "8.", "8(a)"]


def test_headings_come_from_styles_and_outline_levels(verbatim):
    styles = (
        '<w:style w:type="paragraph" w:styleId="Titre2"><w:name w:val="heading 2"/></w:style>'
        '<w:style w:type="paragraph" w:styleId="Mine"><w:basedOn w:val="Titre2"/></w:style>'
    )
    body = paragraph("One", '<w:outlineLvl w:val="0"/>')
    body += paragraph("Two", '<w:pStyle w:val="Mine"/>') + paragraph("Prose")
    name = verbatim.write("a.docx", document(body, styles=styles))
    headings = verbatim("observe", name, "--heading", "--json").records
    assert [(item["text"], item["level"]) for item in headings] == [("One", 1), ("Two", 2)]


def test_the_strict_namespaces_are_read(verbatim):
    strict = {
        name: xml.replace(
            "schemas.openxmlformats.org/wordprocessingml/2006",
            "purl.oclc.org/ooxml/wordprocessingml",
        ).replace(
            "schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument"
        )
        for name, xml in members(paragraph("Strict")).items()
    }
    assert verbatim("text", verbatim.write("a.docx", zipped(strict))).text == "Strict\n"


@pytest.mark.parametrize(
    ("quote", "part", "place"),
    [
        ("The north quay reopens", "word/document.xml", None),
        ("Measured at low water", "word/footnotes.xml", "footnote 1"),
    ],
)
def test_a_citation_names_bytes_that_unzip_gives(verbatim, quote, part, place):
    citation = verbatim("cite", REPORT, quote).record
    member = zipfile.ZipFile(REPORT).read(part)
    assert verbatim("parts", REPORT, part).stdout == member
    assert {piece["name"] for piece in citation["parts"]} == {part}
    assert b"".join(member[p["start"] : p["end"]] for p in citation["parts"]) == quote.encode()
    assert citation.get("place") == place


def test_links_and_metadata(verbatim):
    (link,) = verbatim("observe", REPORT, "--link", "--json").records
    assert (link["text"], link["href"]) == ("tide tables", "https://example.org/tides")
    metadata = verbatim("observe", REPORT, "--metadata", "--json").records
    assert {item["name"]: item["value"] for item in metadata} == {"title": "Harbour report"}


def test_a_footer_is_text_but_not_main(verbatim):
    assert "Harbour Office" in verbatim("text", REPORT).text
    assert "Harbour Office" not in verbatim("text", REPORT, "--main").text


def test_it_reads_the_same_when_isolated(verbatim):
    described = verbatim("describe", REPORT, "--source-map").record
    assert verbatim("describe", REPORT, "--source-map", "--isolate").record == described


def decline_of(verbatim, content, *options, **more):
    name = verbatim.write("a.docx", content)
    return verbatim("describe", name, *options, code=3, **more).record["decline"]["code"]


def test_a_file_with_a_password_is_encrypted(verbatim):
    def entry(name, child):
        return struct.pack("<68s3i48x", name.encode("utf-16-le"), -1, -1, child)

    # A compound file with its table in sector 0, and its directory in sector 1.
    header = struct.pack("<8s22xH12x2i16xi8x", bytes.fromhex("D0CF11E0A1B11AE1"), 9, 1, 1, -2)
    sectors = [header, struct.pack("<2i", -3, -2), entry("Root", 1) + entry("EncryptedPackage", -1)]
    content = b"".join(sector.ljust(512, b"\xff") for sector in sectors)
    assert decline_of(verbatim, content) == "encrypted"


def test_a_damaged_member_is_declined(verbatim):
    stored = zipped(members(paragraph("5 mg")), zipfile.ZIP_STORED)
    assert decline_of(verbatim, stored.replace(b"5 mg", b"9 mg")) == "malformed"


@pytest.mark.unsanitized
def test_a_bomb_is_declined_within_a_gibibyte(verbatim):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members("").items():
            with archive.open(name, "w") as member:
                member.write(content.encode())
                for _ in range(1100 if name == "word/document.xml" else 0):
                    member.write(b" " * 2**20)

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    assert decline_of(verbatim, file.getvalue(), preexec_fn=cap) == "limit-exceeded"
