"""What `ingest` opens by default, and how it tells of what it could not read."""

import pytest
from conftest import ROOT, zipped

PICTURE = b"GIF89a\0\0"
KEY = "-----BEGIN OPENSSH PRIVATE KEY-----\nswordfish\n-----END OPENSSH PRIVATE KEY-----\n"
CRAWL = (ROOT / "examples/archives/crawl.warc").read_bytes()


def listed(verbatim, *words):
    records = verbatim("list", "--json", *words).records
    return {record["source"].removeprefix(f"{verbatim.folder}/"): record for record in records}


def with_password(archive):
    """Marks the first member as encrypted, in its header and in the directory."""
    marked = bytearray(archive)
    marked[6] |= 1
    marked[archive.index(b"PK\1\2") + 8] |= 1
    return bytes(marked)


def test_an_archive_is_opened_and_then_is_not_unread(verbatim):
    verbatim.write("a.zip", zipped({"b.zip": zipped({"notes.txt": "The lock is closed."})}))
    result = verbatim("ingest", "a.zip")
    assert "Not read" not in result.text
    assert result.stderr == ""
    assert "a.zip!/b.zip!/notes.txt" in verbatim("search", "lock").text
    assert listed(verbatim, "--unreadable") == {}
    verbatim("refresh")
    assert listed(verbatim, "--unreadable") == {}


@pytest.mark.needs("docx")
def test_no_unpack_stores_it_whole_and_says_what_opens_it(verbatim):
    verbatim.write("a.zip", zipped({"notes.txt": "The lock is closed."}))
    assert "`ingest` stores the files in it" in verbatim("ingest", "--no-unpack", "a.zip").text
    assert list(listed(verbatim, "--unreadable")) == list(listed(verbatim)) == ["a.zip"]
    verbatim("ingest", "--no-unpack", "--unpack", "a.zip", code=2)


@pytest.mark.needs("docx")
def test_a_package_that_nothing_reads_does_not_pass_for_read(verbatim):
    verbatim.write("a.pages", zipped({"index.xml": "<a/>"}))
    assert "export it as PDF" in verbatim("ingest", "a.pages").text
    assert list(listed(verbatim, "--unreadable")) == list(listed(verbatim)) == ["a.pages"]
    verbatim("ingest", "--unpack", "a.pages")
    assert "a.pages!/index.xml" in listed(verbatim)


def test_an_archive_from_a_pipe_is_opened(verbatim):
    result = verbatim("ingest", "-", stdin=zipped({"notes.txt": "The lock is closed."}))
    assert "Not read" not in result.text
    assert "stdin!/notes.txt" in listed(verbatim)


def test_web_archives_stay_closed_at_any_depth(verbatim):
    verbatim.write("d/a.warc", CRAWL)
    verbatim.write("d/b.zip", zipped({"c.warc": CRAWL}))
    verbatim.write("d/e.wacz", zipped({"archive/c.warc": CRAWL, "datapackage.json": "{}"}))
    assert "`ingest --unpack` stores its pages" in verbatim("ingest", "d").text
    assert list(listed(verbatim)) == ["d/a.warc", "d/b.zip", "d/b.zip!/c.warc", "d/e.wacz"]


def test_a_sync_keeps_the_pages_that_unpack_has_stored(verbatim):
    verbatim.write("d/b.zip", zipped({"c.warc": CRAWL}))
    verbatim("ingest", "--sync", "--unpack", "d")
    assert "retired" not in verbatim("ingest", "--sync", "d").text.lower()


def test_a_member_with_a_password_is_named_then_and_later(verbatim):
    verbatim.write("a.zip", with_password(zipped({"pay.txt": "35", "notes.txt": "The lock."})))
    result = verbatim("ingest", "a.zip")
    assert "a.zip!/pay.txt: not unpacked: it needs a password" in result.stderr
    assert "save a copy without one\n        a.zip!/pay.txt\n" in result.text
    (record,) = listed(verbatim, "--unreadable").values()
    assert record["decline"] == {
        "code": "encrypted",
        "message": "not all files in it are stored: pay.txt: it needs a password",
    }
    verbatim("ingest", "--unpack", "a.zip", code=3)


def test_the_summary_counts_by_cause_and_names_the_first_few(verbatim):
    for number in range(5):
        verbatim.write(f"d/{number}.gif", PICTURE + bytes([number]))
    verbatim.write("d/a.tide", "High water")
    verbatim.write("d/b.tide", "Low water")
    verbatim.write("d/mail.pst", b"!BDN\0\0\0\0SM")
    verbatim.write("d/notes.txt", "The lock is closed.")
    lines = verbatim("ingest", "d").text.splitlines()
    assert lines[2] == "Not read: 8 sources, which `verbatim list --unreadable` lists"
    assert lines[3].startswith("     5  it looks like a GIF image; ")
    assert lines[4] == "        d/0.gif, d/1.gif, d/2.gif and 2 more"
    assert "--fallback plain" in lines[5]
    assert lines[6] == "        d/a.tide, d/b.tide"
    assert "`readpst -o FOLDER FILE`" in lines[7]
    assert len(listed(verbatim, "--unreadable")) == 8
    assert "readpst" in verbatim("list", "--unreadable").text


def test_a_chosen_format_that_cannot_read_a_file_points_to_the_fallback(verbatim):
    verbatim.write("a.gif", PICTURE)
    message = verbatim("text", "a.gif", "--as", "plain", code=3).stderr
    assert "which --as plain cannot read; --fallback plain leaves" in message


def test_a_fallback_takes_other_text_and_nothing_else(verbatim):
    files = {
        "a.tide": "High water",
        "b.tide": "\ufeffLow water".encode("utf-16-le"),
        "c.xml": "<fee>35</fee>",
        "d.gif": PICTURE,
        "e.bin": b"\0\1",
        "f.key": "swordfish",
        "g.backup": KEY,
        ".env.local": "TOKEN=swordfish",
        "h.tide": "",
    }
    for name, content in files.items():
        verbatim.write(f"d/{name}", content)
    verbatim("ingest", "--sync", "--hidden", "d")
    verbatim("ingest", "--sync", "--hidden", "--fallback", "plain", "d")
    verbatim("refresh")
    read = {
        name: record["document"]["format"]
        for name, record in listed(verbatim).items()
        if record["latest"] and record["readable"]
    }
    assert read == {"d/a.tide": "plain", "d/b.tide": "plain", "d/c.xml": "xml"}
    verbatim("search", "swordfish", code=1)
    assert verbatim("text", "d/f.key", "--as", "plain").text == "swordfish\n"
    verbatim("text", "d/a.tide", "--fallback", "tide", code=2)


def test_a_source_whose_text_is_stored_is_not_unread_without_its_option(verbatim):
    name = verbatim.write("m.txt", b"caf\xe9 open")
    verbatim("ingest", "--encoding", "auto", name)
    summary = verbatim("ingest", name).text
    assert "1 plain" in summary
    assert "Not read" not in summary
    assert verbatim("list", "--json").record["document"]["encoding"] == "windows-1252"


def test_a_damaged_archive_is_not_said_to_lie_in_another(verbatim):
    summary = verbatim("ingest", verbatim.write("z.zip", b"PK\3\4broken")).text
    assert "it is damaged or cut off; get it again" in summary
