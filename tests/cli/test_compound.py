"""What all compound files have in common: their streams, properties and damage."""

import struct

import outlook
import pytest
from compound_files import compound, summary

pytestmark = pytest.mark.needs("xls")

BOOK = struct.pack("<4H12x2H", 0x809, 16, 0x600, 5, 0x0A, 0)  # It has no sheets.
NOON = 133_541_136_000_000_000  # On 5 March 2024.


@pytest.mark.needs("msg")
def test_two_plugins_may_open_their_first_compound_files_at_once(verbatim):
    verbatim.write("d/a.xls", compound({"Workbook": BOOK}))
    verbatim.write("d/b.msg", outlook.message({outlook.SUBJECT: "Dues"}))
    for _ in range(40):  # It is a race.
        result = verbatim("text", "d", "-j2")
        assert ("Dues" in result.text, result.stderr) == (True, "")


def test_streams_are_parts_whatever_the_name_of_the_file(verbatim):
    streams = {"Workbook": BOOK, "Pool": {"\1Ole": b"<x>", "Long": b"ab" * 3000}}
    verbatim.write("a.doc", compound(streams))
    assert verbatim("detect", "a.doc", "--json").record["format"] == "xls"
    parts = verbatim("observe", "a.doc", "--part", "--json").records
    assert [(part["name"], part["byteLength"]) for part in parts] == [
        ("Pool/%01Ole", 3),
        ("Pool/Long", 6000),
        ("Workbook", len(BOOK)),
    ]


@pytest.mark.parametrize(
    ("code_page", "title"), [(1252, "Gebühr €"), (1251, "Сбор"), (932, "料金")]
)
def test_properties_are_in_their_code_page(verbatim, code_page, title):
    properties = summary({2: title, 3: " ", 12: NOON, 13: 0}, code_page)
    verbatim.write("a.xls", compound({"Workbook": BOOK, "\5SummaryInformation": properties}))
    items = verbatim("observe", "a.xls", "--metadata", "--json").records
    assert {item["name"]: item["value"] for item in items} == {
        "title": title,
        "created": "2024-03-05T12:00:00Z",
    }


@pytest.mark.parametrize("kept", [100, 600, 5000, -512])
def test_a_file_that_is_cut_off_is_declined_in_our_words_alone(verbatim, kept):
    verbatim.write("a.xls", compound({"Workbook": BOOK + bytes(9000)})[:kept])
    result = verbatim("text", "a.xls", "--as", "xls", code=3)
    assert "a.xls" in result.stderr
    assert "malformed" in result.stderr
    assert "gsf" not in result.stderr


def test_a_stream_with_too_few_sectors_is_told_of_in_our_words_alone(verbatim):
    file = bytearray(compound({"Workbook": BOOK + bytes(9000)}))
    struct.pack_into("<I", file, len(file) - 512 + 4, 0xFFFFFFFE)
    verbatim.write("a.xls", bytes(file))
    (line,) = verbatim("text", "a.xls", code=3).stderr.splitlines()
    assert line.endswith("its member Workbook is damaged: some of its sectors are missing")


def test_a_huge_directory_is_declined(verbatim):
    verbatim.write("a.xls", compound({"Workbook": BOOK} | {f"{n}": b"" for n in range(17_000)}))
    assert "more than 16384 entries" in verbatim("text", "a.xls", code=3).stderr
