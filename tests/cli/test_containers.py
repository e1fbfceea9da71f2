"""What holds for every format whose text lies in parts."""

import io
import zipfile
import zlib

import pytest
from built_for_tests import shipped
from conftest import ROOT, zipped
from word import members, paragraph

SEEDS = sorted((ROOT / "tests/fuzz/seeds").glob("*/*.members")) + [
    ROOT / "tests/fuzz/seeds/mail/attached.eml"
]


def content_of(seed):
    """A seed for a package has its members between form feeds, each after a line with its name."""
    if seed.suffix != ".members":
        return seed.read_bytes()
    return zipped(dict(part.split("\n", 1) for part in seed.read_text("utf-8").split("\f")))


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(seed, id=seed.parent.name, marks=pytest.mark.needs(seed.parent.name))
        for seed in SEEDS
    ],
)
def test_it_passes_the_check_and_reads_the_same_when_isolated(verbatim, seed):
    name = verbatim.write("sample", content_of(seed))
    format_ = seed.parent.name
    verbatim("plugins", "check", shipped(format_), name, f"--plugins={format_}")
    described = verbatim("describe", name, "--source-map").record
    assert described["document"]["format"] == format_
    assert verbatim("describe", name, "--source-map", "--isolate").record == described


DOCX = members(paragraph("Ebb"))


class Pipe(io.BytesIO):
    """A writer cannot go back in this, so it puts each member's sizes after its bytes."""

    def seek(self, *_):
        raise OSError


def written(file, comment=b""):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = comment
        for name, content in DOCX.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.needs("docx")
@pytest.mark.parametrize("form", ["zip64", "streamed", "comment", "prefix"])
def test_a_package_is_read_however_its_zip_was_written(verbatim, monkeypatch, form):
    if form == "zip64":
        monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 1)
    content = written(
        Pipe() if form == "streamed" else io.BytesIO(), b"c" * 999 * (form == "comment")
    )
    content = b"#!/bin/sh\n" * (form == "prefix") + content
    name = verbatim.write("a.docx", content)
    assert verbatim("text", name, "--as", "docx").text == "Ebb\n"
    for part in verbatim("parts", name, "--as", "docx", "--json").records:
        packed = content[part["span"]["start"] : part["span"]["end"]]
        assert zlib.decompress(packed, -15) == DOCX[part["name"]].encode()


@pytest.mark.needs("docx")
def test_no_damaged_byte_of_a_zip_gives_other_text(verbatim, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 1)
    content = written(io.BytesIO())
    names = [
        verbatim.write(f"{at}.docx", content[:at] + b"\xff" + content[at + 1 :])
        for at in range(len(content))
    ]
    records = verbatim("text", *names, "--json", code=3).records
    assert len(records) == len(content)
    assert {record["text"] for record in records if "decline" not in record} == {"Ebb"}
