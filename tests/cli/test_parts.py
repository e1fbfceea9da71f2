"""Text in parts, through every command: the example container, and compressed files."""

import gzip
import io
import json
import tarfile

import pytest
from built_for_tests import library, loading

NOTES = {
    "tides.txt": "High water is at noon.\nThe café opens then.".encode(),
    "map.png": b"\x89PNG\0",
    "fees.txt": "\ufeffMooring costs 12 €.".encode("utf-16-le"),
}
TEXT = "fees.txt\n\nMooring costs 12 €.\n\ntides.txt\n\nHigh water is at noon. The café opens then."
PAGE = b"<!doctype html><h1>Quays</h1>\n<p>The north quay is <b>closed</b>."


def tarred(members):
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, content in members.items():
            header = tarfile.TarInfo(name)
            header.size = len(content)
            archive.addfile(header, io.BytesIO(content))
    return file.getvalue()


@pytest.fixture(params=[[], ["--isolate"]], ids=["in-process", "isolated"])
def run(request, verbatim):
    verbatim.write("notes.tar", tarred(NOTES))
    return lambda *words, **options: verbatim(*words, *loading("bundle"), *request.param, **options)


def cut_out(record):
    return b"".join(NOTES[part["name"]][part["start"] : part["end"]] for part in record["parts"])


def test_text_comes_in_reading_order_and_what_is_unread_is_named(run):
    result = run("text", "notes.tar")
    assert result.text == TEXT + "\n"
    assert "map.png is not read" in result.stderr


def test_parts_are_listed_and_printed(run):
    for part in run("parts", "notes.tar", "--json").records:
        content = NOTES[part["name"]]
        assert part["byteLength"] == len(content)
        assert tarred(NOTES)[part["span"]["start"] : part["span"]["end"]] == content
        assert run("parts", "notes.tar", part["name"]).stdout == content
    assert "nothing.txt" in run("parts", "notes.tar", "nothing.txt", code=4).stderr


@pytest.mark.parametrize(
    ("quote", "place", "encoding"),
    [("café", "tides.txt", "utf-8"), ("12 €", "fees.txt", "utf-16-le")],
)
def test_a_citation_names_bytes_of_the_part_as_it_is_encoded(run, quote, place, encoding):
    citation = run("cite", "notes.tar", quote).record
    assert (cut_out(citation).decode(encoding), citation["place"]) == (quote, place)


def test_a_citation_is_verified_only_with_its_own_parts(run, verbatim):
    run("ingest", "notes.tar")
    citation = run("cite", "notes.tar", "opens then").record
    assert run("resolve", "-", stdin=json.dumps(citation)).record["status"] == "verified"
    citation["parts"][0]["start"] += 1
    assert run("resolve", "-", stdin=json.dumps(citation), code=None).record["status"] != "verified"


def test_an_item_has_its_line_in_the_part(run):
    match = run("observe", "notes.tar", "--find", "The café", "--json").record
    assert (match["line"], match["column"], match["literal"]) == (2, 1, "The café")
    assert cut_out(match).decode() == "The café"
    assert run("observe", "notes.tar", "--find", "noon").text == "notes.tar, tides.txt: noon\n"


def test_chunks_have_ids_of_their_own(run):
    chunks = run("chunk", "notes.tar", "--max-chars=14").records
    assert len({chunk["id"] for chunk in chunks}) == len(chunks) > 4
    last = chunks[-1]
    assert (cut_out(last).decode(), last["headings"]) == (last["text"], ["tides.txt"])


def test_a_hit_has_its_part_and_place(run):
    run("ingest", "notes.tar")
    hit = run("search", "noon", "--json").record
    assert (b"noon" in cut_out(hit), hit["place"]) == (True, "tides.txt")
    assert "of tides.txt" in run("search", "noon").text


def test_the_limit_on_parts_is_a_decline(run):
    assert (
        run("describe", "notes.tar", "--limit=parts=2", code=3).record["decline"]["limit"]
        == "parts"
    )


def test_the_example_passes_the_check(verbatim):
    sample = verbatim.write("notes.tar", tarred(NOTES)[:3072])
    assert "2 parts" in verbatim("plugins", "check", library("bundle"), sample).text


def zstd(content):
    """One frame of one raw block."""
    block = (len(content) << 3 | 1).to_bytes(3, "little")
    return b"\x28\xb5\x2f\xfd\x20" + bytes([len(content)]) + block + content


@pytest.mark.needs("html")
@pytest.mark.parametrize(
    ("name", "packed"),
    [
        ("a.html.gz", gzip.compress(PAGE)),
        ("two-members.gz", gzip.compress(PAGE[:30]) + gzip.compress(PAGE[30:])),
        ("a.html.zst", zstd(PAGE)),
    ],
    ids=["gzip", "members", "zstd"],
)
def test_a_compressed_file_is_read_through_its_content(verbatim, name, packed):
    verbatim.write(name, packed)
    citation = verbatim("cite", name, "north quay").record
    start = PAGE.index(b"north")
    assert citation["parts"] == [{"name": "content", "start": start, "end": start + 10}]
    assert citation["pieces"] == [{"start": 0, "end": len(packed)}]
    assert verbatim("parts", name, "content").stdout == PAGE
    assert verbatim("observe", name, "--find", "closed").text == f"{name}!content:2:25: closed\n"
    verbatim("ingest", name)
    assert verbatim("resolve", "-", stdin=json.dumps(citation)).record["status"] == "verified"
    assert verbatim("search", "quay", "--json").record["parts"][0]["name"] == "content"
    assert verbatim("materialize", name).stdout == packed


@pytest.mark.needs("markdown")
def test_the_name_inside_a_compressed_file_is_its_own_without_the_suffix(verbatim):
    name = verbatim.write("notes.md.gz", gzip.compress(b"Just *prose*."))
    assert verbatim("text", name).text == "Just prose.\n"


@pytest.mark.needs("html")
@pytest.mark.parametrize(
    ("packed", "limit", "code"),
    [
        (gzip.compress(PAGE)[:-12], [], "malformed"),
        (gzip.compress(PAGE), ["--limit=inflated-bytes=20"], "limit-exceeded"),
    ],
    ids=["cut", "large"],
)
def test_a_compressed_file_that_cannot_be_read_whole_is_declined(verbatim, packed, limit, code):
    name = verbatim.write("a.html.gz", packed)
    assert verbatim("describe", name, *limit, code=3).record["decline"]["code"] == code
