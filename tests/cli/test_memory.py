"""Running out of memory is never taken for damage, and never kept as a fact about a source."""

import lzma
import resource
import zlib

import opendocument
import pytest
from conftest import zipped
from messages import HEAD, attachment, multipart
from pdf_files import pdf, text
from test_unpack import tarred
from warc_files import record, response

pytestmark = pytest.mark.unsanitized
needs = pytest.mark.needs
MIB = 2**20


def capped(mebibytes, kind=resource.RLIMIT_AS):
    return {"preexec_fn": lambda: resource.setrlimit(kind, (mebibytes * MIB,) * 2)}


def xz_with_a_huge_dictionary(content):
    """The byte of the block header that gives its size is raised to 1 GiB."""
    file = bytearray(lzma.compress(content, preset=0))
    assert file[12:16] == b"\x02\x00\x21\x01"
    file[16] = 36
    file[20:24] = zlib.crc32(file[12:20]).to_bytes(4, "little")
    return bytes(file)


def zstd_with_a_huge_window(content):
    """RFC 8878: a frame of one raw block, with a window of 128 MiB."""
    return b"\x28\xb5\x2f\xfd\x00\x88" + (len(content) << 3 | 1).to_bytes(3, "little") + content


def pdf_that_inflates():
    """70 MB of spaces and then a word, in LZW. Each code is one space longer than the last."""
    clear, end = 256, 257
    codes = [clear, ord(" "), *range(258, 4090)] * 10 + [clear, *text("kelp").encode(), end]
    bits, entries = "", 258
    for code in codes:
        bits += f"{code:0{entries.bit_length()}b}"
        entries = 258 if code == clear else entries + 1
    data = int(bits + "0" * (-len(bits) % 8), 2).to_bytes((len(bits) + 7) // 8, "big")
    form = b"<</Subtype/Form/Filter/LZWDecode/Length %d>>" % len(data)
    more = [form + b"stream\n" + data + b"\nendstream"]
    return pdf(text("weed", y=600) + "/X Do", more=more, resources="/XObject<</X 4 0 R>>")


TAR = tarred([("a.txt", b"kelp")])
ARCHIVE = zipped({"a.txt": "kelp"})
IN_ZSTD = response(zstd_with_a_huge_window(b"kelp"), "Content-Encoding: zstd")


@needs("plain")
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt.zst", zstd_with_a_huge_window(b"kelp")),
        ("a.tar.zst", zstd_with_a_huge_window(TAR)),
        ("a.tar.xz", xz_with_a_huge_dictionary(TAR)),
        ("a.zip", zipped({"a.tar.xz": xz_with_a_huge_dictionary(TAR)})),
        ("a.warc", record("http://a.test/a.txt", IN_ZSTD)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_library_that_lacks_memory_costs_one_source_for_one_run(verbatim, name, content):
    verbatim.write(f"d/{name}", content)
    verbatim.write("d/z.txt", "weed")
    words = ["ingest", "--unpack", "--sync", "--jobs=1", "d"]
    messages = verbatim(*words, code=4, **capped(128)).stderr
    assert "not enough memory" in messages
    assert not any(word in messages for word in ("damaged", "corrupt", "malformed"))
    verbatim("search", "weed")
    verbatim(*words)
    verbatim("search", "kelp")


@needs("pdf")
@pytest.mark.parametrize(
    ("options", "cap", "code"),
    [([], capped(180), 4), (["--isolate", "--max-memory=90M"], {}, 6)],
    ids=["in-process", "isolated"],
)
def test_a_document_that_memory_was_short_for_is_stored_and_read_later(
    verbatim, options, cap, code
):
    name = verbatim.write("a.pdf", pdf_that_inflates())
    for command in (["text", name], ["ingest", name], ["search", "kelp"]):
        messages = verbatim(*command, "--jobs=1", *options, code=code, **cap).stderr
        assert "enough memory" in messages or "out of memory" in messages
        assert "damaged" not in messages
    assert verbatim("list", "--json").record["readable"] is not False
    verbatim("search", "kelp")


@needs("mail", "plain")
def test_no_cap_leaves_a_false_fact_in_the_store(verbatim):
    """Under the lowest caps the program does not start, and then its libraries do not load."""
    name = verbatim.write("a.eml", HEAD + multipart("mixed", attachment("a.zip", ARCHIVE)))
    for cap in range(32, 400, 2):
        store = f"--store={cap}.db"
        result = verbatim("ingest", "--unpack", "--jobs=1", name, store, code=None, **capped(cap))
        if result.code == 0:
            break
        if result.code in (4, 6):
            assert "enough memory" in result.stderr, cap
            listed = verbatim("list", "--json", store, code=None).records
            assert not any("error" in item for item in listed), cap
    verbatim("search", "kelp", store)


@needs("ods")
def test_the_xml_of_a_sheet_is_not_in_memory_twice(verbatim):
    mebibytes = 100
    sheet = opendocument.table(opendocument.row(opendocument.cell("kelp")))
    members = opendocument.members("spreadsheet", sheet)
    members["content.xml"] += f"<!--{' ' * MIB}-->" * mebibytes
    name = verbatim.write("a.ods", zipped(members))
    result = verbatim("markdown", name, "--jobs=1", **capped(2 * mebibytes, resource.RLIMIT_DATA))
    assert "kelp" in result.text
