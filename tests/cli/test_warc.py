"""ingest --unpack."""

import base64
import gzip
import http.server
import random
import shutil
import subprocess
import threading
import zlib

import pytest
from conftest import zipped
from warc_files import checked_brotli_record, chunked, digest, record, response, stored, zstd

BODY = b"<d>Giant kelp " + random.Random(1).randbytes(300).hex().encode() + b"</d>"
ZIPPED = gzip.compress(BODY)


PACKINGS = {
    "plain": b"".join,
    "members": lambda records: b"".join(map(gzip.compress, records)),
    "whole": lambda records: gzip.compress(b"".join(records)),
    "zstd": lambda records: b"".join(map(zstd, records)),
    "wacz": lambda records: zipped(
        {"datapackage.json": "{}", "archive/data.warc.gz": b"".join(map(gzip.compress, records))}
    ),
}


@pytest.mark.parametrize("packing", PACKINGS)
def test_each_response_and_resource_becomes_a_source(verbatim, packing):
    gzipped, in_chunks = "Content-Encoding: gzip", "transfer-encoding: Chunked"
    nested = record("http://inner.test/", response(b"inner"))
    big = random.Random(2).randbytes(5_000_000)
    cases = {
        "plain": (response(BODY), BODY),
        "empty": (response(b"", gzipped, in_chunks), b""),
        "chunked": (response(chunked(BODY), in_chunks), BODY),
        "gzip": (response(ZIPPED, gzipped), BODY),
        "both": (response(chunked(ZIPPED), gzipped, in_chunks), BODY),
        "two-members": (response(ZIPPED * 2, gzipped), BODY * 2),
        "deflate": (response(zlib.compress(BODY), "Content-Encoding: deflate"), BODY),
        "bare-deflate": (response(zlib.compress(BODY)[2:-4], "Content-Encoding: deflate"), BODY),
        "decoded-already": (response(BODY, gzipped, in_chunks), BODY),
        "download.gz": (response(ZIPPED, "Content-Type: application/gzip"), ZIPPED),
        "brotli": (response(b"\x0b\x00\x80a\x03", "Content-Encoding: br"), b"a"),
        "brotli-decoded-already": (response(BODY, "Content-Encoding: br"), BODY),
        "zstd": (response(zstd(BODY), "Content-Encoding: zstd"), BODY),
        "continued": (b"HTTP/1.1 100 Continue\r\n\r\n" + response(BODY), BODY),
        "bare-line-ends": (b"HTTP/1.0 404 Gone\nodd line\n\n" + BODY, BODY),
        "not-http": (b"192.0.2.1", b"192.0.2.1"),
        "nested": (response(nested), nested),
        "big": (response(gzip.compress(big, 0), gzipped), big),
    }
    records = [record(f"<http://a.test/{name}>", block) for name, (block, _) in cases.items()]
    records += [record("http://a.test/", b"x", kind) for kind in ["request", "metadata"]]
    records += [record("file:///resource", response(BODY), "resource")]
    records += [
        record("cut", response(chunked(BODY)[:150], in_chunks), extra="WARC-Truncated: length\r\n")
    ]
    verbatim("ingest", "--unpack", "-", stdin=PACKINGS[packing](records))
    wrappers = ("sha256:", "stdin!/")
    assert {
        name: body for name, body in stored(verbatim).items() if not name.startswith(wrappers)
    } == {
        **{f"http://a.test/{name}": body for name, (_, body) in cases.items()},
        "file:///resource": response(BODY),
        "cut": BODY[:132],
    }


@pytest.mark.parametrize("library", ["libbrotlidec.so.1", "libmd.so.0"])
def test_a_record_is_not_taken_unchecked_or_undecoded_for_lack_of_a_library(verbatim, library):
    verbatim.write(f"broken/{library}", "no library")
    archive = verbatim.write("a.warc", checked_brotli_record("http://a.test/"))
    broken = {"LD_LIBRARY_PATH": str(verbatim.folder / "broken")}
    result = verbatim("ingest", "--unpack", archive, env=broken, code=4)
    assert f"needs the library {library}, which cannot be loaded" in result.stderr
    assert "http://a.test/" not in stored(verbatim)
    verbatim("ingest", "--unpack", archive)
    assert stored(verbatim)["http://a.test/"] == b"a"


def test_the_archive_record_and_date_are_kept_and_a_rerun_adds_nothing(verbatim, tmp_path):
    blocks = [response(b"<d>old</d>"), response(b"<d>new</d>")]
    (tmp_path / "a.warc").write_bytes(b"".join(record("http://a.test/", block) for block in blocks))
    printed = verbatim("ingest", "--unpack", "a.warc", "--json").records
    verbatim("ingest", "--unpack", "a.warc")
    verbatim("merge", "verbatim.db", "--store", "merged.db")
    expected = [
        {
            "name": str(tmp_path / "a.warc"),
            "recordId": f"<urn:test:{zlib.crc32(block)}>",
            "date": "2024-05-01T09:30:00Z",
            "status": 200,
        }
        for block in blocks
    ]
    for records in [printed, verbatim("list", "--json", "--store", "merged.db").records]:
        assert [r["archive"] for r in records] == expected
    assert verbatim("materialize", "http://a.test/").stdout == b"<d>new</d>"


def test_only_unpack_opens_an_archive_and_it_opens_nothing_else(verbatim, tmp_path):
    archive = gzip.compress(record("http://a.test/", response(BODY)))
    (tmp_path / "a.warc.gz").write_bytes(archive)
    (tmp_path / "b.gz").write_bytes(ZIPPED)
    assert verbatim("ingest", "a.warc.gz", "--json").records[0]["decline"]["code"] == "opaque"
    verbatim("ingest", "--unpack", "b.gz")
    verbatim("ingest", "--unpack", "-", "--name", "piped", stdin=b"WARC/ is a format")
    assert stored(verbatim) == {
        f"{tmp_path}/a.warc.gz": archive,
        f"{tmp_path}/b.gz": ZIPPED,
        "piped": b"WARC/ is a format",
    }


def test_the_charset_is_a_hint_that_the_store_remembers(verbatim):
    block = response("<d>привет</d>".encode("koi8-r"), "Content-Type: text/xml; charset=KOI8-R")
    archive = record("http://a.test/", block)
    [descriptor] = verbatim(
        "ingest", "--unpack", "-", "--encoding", "auto", "--json", stdin=archive
    ).records
    assert verbatim("text", descriptor["document"]["id"]).stdout.decode() == "привет\n"
    verbatim("search", "привет")


@pytest.mark.needs("html")
def test_the_media_type_is_a_hint(verbatim):
    archive = record("http://a.test/page.php", response(b"<p>one<p>two", "Content-Type: text/html"))
    assert (
        verbatim("ingest", "--unpack", "-", "--json", stdin=archive).records[0]["document"][
            "format"
        ]
        == "html"
    )


def test_a_body_that_inflates_past_the_limit_is_kept_as_sent(verbatim):
    bomb = gzip.compress(bytes(5_000_000))
    archive = record("bomb", response(bomb, "Content-Encoding: gzip"))
    done = verbatim(
        "ingest", "--unpack", "-", "--limit", "document-bytes=100000", "--json", stdin=archive
    )
    assert done.records[0]["decline"]["limit"] == "document-bytes"
    assert stored(verbatim) == {"bomb": bomb}


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :]


BAD = record("http://bad.test/", response(BODY))
DAMAGED_RECORDS = {
    "short length": record("http://bad.test/", response(BODY), length=20),
    "long length": record("http://bad.test/", response(BODY), length=900),
    "huge length": record("http://bad.test/", response(BODY), length=2**63),
    "no length": record("http://bad.test/", response(BODY), length="-1"),
    "block digest": record("http://bad.test/", response(BODY), extra=digest("Block", b"other")),
    "payload digest": record("http://bad.test/", response(BODY), extra=digest("Payload", b"other")),
    "no url": record("", response(BODY)),
    "no magic": flipped(BAD, 1),
    "cut": BAD[:-100],
    "segment": record("http://bad.test/", response(BODY), extra="WARC-Segment-Number: 1\r\n"),
    "http header": record("http://bad.test/", b"HTTP/1.1 200 OK\r\nServer: x"),
    "gzip body": record(
        "http://bad.test/", response(flipped(ZIPPED, len(ZIPPED) - 6), "Content-Encoding: gzip")
    ),
    "cut gzip body": record("http://bad.test/", response(ZIPPED[:-20], "Content-Encoding: gzip")),
    "cut chunks": record(
        "http://bad.test/", response(chunked(BODY)[:150], "Transfer-Encoding: chunked")
    ),
}
MEMBER = gzip.compress(BAD)
DAMAGED_MEMBERS = {
    "magic": flipped(MEMBER, 0),
    "data": flipped(MEMBER, 20),
    "late data": flipped(MEMBER, len(MEMBER) - 100),
    "checksum": flipped(MEMBER, len(MEMBER) - 6),
    "cut member": MEMBER[:-100],
}


@pytest.mark.parametrize("damage", [*DAMAGED_RECORDS, *DAMAGED_MEMBERS])
def test_a_damaged_record_is_named_and_the_rest_goes_on(verbatim, tmp_path, damage):
    pack, name = (bytes, "a.warc") if damage in DAMAGED_RECORDS else (gzip.compress, "a.warc.gz")
    bad = {**DAMAGED_RECORDS, **DAMAGED_MEMBERS}[damage]
    good = [pack(record(f"good{number}", response(BODY))) for number in range(3)]
    (tmp_path / name).write_bytes(bad + good[0] + good[1] + bad + good[2] + bad)
    records = verbatim("ingest", "--unpack", name, "--json", code=4).records
    assert [r["source"] for r in records] == [name, "good0", "good1", name, "good2", name]
    assert {r["error"]["code"] for r in records if "error" in r} == {"damaged-record"}
    assert stored(verbatim) == {f"good{number}": BODY for number in range(3)}


def test_one_changed_byte_in_a_gzipped_archive_costs_one_record_at_most(verbatim, tmp_path):
    archive = PACKINGS["members"]([record(f"r{number}", response(BODY)) for number in range(4)])
    places = random.Random(3).sample(range(len(archive)), 300)
    (tmp_path / "in").mkdir()
    for place in places:
        (tmp_path / f"in/{place}.warc.gz").write_bytes(flipped(archive, place))
    records = verbatim("ingest", "--unpack", "in", "--json", code=4).records
    assert len({r["document"]["id"] for r in records if "error" not in r}) == 1
    for place in places:
        good = [
            r for r in records if r.get("archive", {}).get("name", "").endswith(f"/{place}.warc.gz")
        ]
        named = any(r["source"] == f"in/{place}.warc.gz" for r in records)
        assert len(good) == 4 or (len(good) == 3 and named), place


class Site(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        body = BODY
        self.send_response(200)
        if "gzip" in self.path:
            self.send_header("Content-Encoding", "gzip")
            body = ZIPPED
        if "chunked" in self.path:
            self.send_header("Transfer-Encoding", "chunked")
            body = chunked(body).replace(b"A: b\r\n", b"")
        else:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.mark.skipif(not shutil.which("wget"), reason="wget is not installed")
@pytest.mark.parametrize(
    ("options", "name"), [([], "crawl.warc.gz"), (["--no-warc-compression"], "crawl.warc")]
)
def test_the_archives_that_wget_wrote_are_read_with_their_revisits(
    verbatim, tmp_path, options, name
):
    with http.server.HTTPServer(("127.0.0.1", 0), Site) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        urls = [
            f"http://127.0.0.1:{server.server_port}/{path}"
            for path in ["", "gzip", "chunked", "gzip-chunked"]
        ]
        wget = [
            "wget",
            "--no-config",
            "--no-proxy",
            "--no-hsts",
            "-q",
            "-O",
            "pages",
        ]
        for more in (
            ["--warc-file=crawl", "--warc-cdx"],
            ["--warc-file=again", "--warc-dedup=crawl.cdx"],
        ):
            subprocess.run([*wget, *more, *options, *urls], cwd=tmp_path, check=True, timeout=30)
        server.shutdown()
    again = verbatim("ingest", "--unpack", name.replace("crawl", "again"))
    assert "4 revisit" in again.text
    assert [r["source"] for r in verbatim("list", "--missing", "--json").records] == sorted(urls)
    verbatim("ingest", "--unpack", name)
    assert verbatim("list", "--missing").stdout == b""
    pages = {url: body for url, body in stored(verbatim).items() if url.startswith("http:")}
    assert pages == dict.fromkeys(urls, BODY)


def test_the_status_and_a_truncation_are_recorded(verbatim):
    gone = b"HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 410 Gone\r\n\r\n" + BODY
    archive = (
        record("http://a.test/cut", response(BODY), extra="WARC-Truncated: length\r\n")
        + record("http://a.test/gone", gone)
        + record("http://a.test/resource", BODY, kind="resource")
    )
    verbatim("ingest", "--unpack", "-", stdin=archive)
    origins = [version["archive"] for version in verbatim("list", "--json").records]
    assert [(origin.get("status"), origin.get("truncated")) for origin in origins] == [
        (200, "length"),
        (410, None),
        (None, None),
    ]


@pytest.mark.parametrize("way", ["plain", "members", "whole", "pipe"])
def test_a_length_that_is_far_too_great_costs_only_its_record(verbatim, way):
    records = [
        record(f"r{number}", response(b"%d" % number), length=None if number % 34 else 999_999_999)
        for number in range(1030)
    ]
    archive = PACKINGS.get(way, b"".join)(records)
    name = "-" if way == "pipe" else verbatim.write("archive", archive)
    printed = verbatim("ingest", "--unpack", name, "--json", stdin=archive, code=4)
    assert "1030 response" in printed.stderr
    assert len(verbatim("list", "--json").records) == 999
    plain = b"".join(records)
    skipped = [r["error"]["skipped"] for r in printed.records if "error" in r]
    assert [plain[span["start"] : span["end"]] for span in skipped] == records[::34]


@pytest.mark.parametrize("algorithm", ["md5", "sha1", "sha256", "sha512"])
@pytest.mark.parametrize("encode", [base64.b32encode, base64.b16encode, base64.b64encode])
def test_a_digest_is_checked_however_it_is_written(verbatim, algorithm, encode):
    block = response(BODY)
    fields = digest("Block", block, algorithm, encode) + digest("Payload", BODY, algorithm, encode)
    archive = record("good", block, extra=fields) + record("bad", flipped(block, 40), extra=fields)
    assert "WARC-Block-Digest" in verbatim("ingest", "--unpack", "-", stdin=archive, code=4).stderr
    assert stored(verbatim) == {"good": BODY}


def test_a_wrong_payload_digest_in_an_intact_record_is_a_warning(verbatim):
    block = response(BODY)
    archive = record("page", block, extra=digest("Block", block) + digest("Payload", b"other"))
    assert "wrong WARC-Payload-Digest" in verbatim("ingest", "--unpack", "-", stdin=archive).stderr
    assert stored(verbatim) == {"page": BODY}


@pytest.mark.parametrize("pack", [bytes, zstd])
def test_a_zstd_archive_is_read_with_its_dictionary(verbatim, tmp_path, pack):
    records = [record(f"r{number}", response(BODY + b"%d" % number)) for number in range(40)]
    samples = [verbatim.write(f"samples/{n}", data) for n, data in enumerate(records)]
    subprocess.run(["zstd", "-q", "--train", *samples, "-o", "words"], cwd=tmp_path, check=True)
    dictionary = pack((tmp_path / "words").read_bytes())
    archive = b"\x5d\x2a\x4d\x18" + len(dictionary).to_bytes(4, "little") + dictionary
    archive += b"".join(zstd(data, "-D", tmp_path / "words") for data in records[:3])
    verbatim("ingest", "--unpack", "-", stdin=archive)
    assert stored(verbatim) == {f"r{number}": BODY + b"%d" % number for number in range(3)}


@pytest.mark.needs("plain")
def test_a_wet_file_gives_its_text_and_the_summary_counts_every_record(verbatim):
    archive = record("", b"software: x", "warcinfo")
    archive += record(
        "http://a.test/", b"Kelp grows.", "conversion", "Content-Type: text/plain\r\n"
    )
    summary = verbatim("ingest", "--unpack", "-", stdin=gzip.compress(archive)).text
    assert "1 conversion, 1 warcinfo" in summary
    assert verbatim("search", "kelp", "--json").record["source"] == "http://a.test/"


def test_a_record_cannot_take_the_name_of_a_file(verbatim, tmp_path):
    verbatim("ingest", verbatim.write("fees.xml", "<d>mine</d>"))
    names = [tmp_path / "fees.xml", "fees.xml"]
    archive = b"".join(record(name, response(b"<d>theirs</d>"), date="2999") for name in names)
    verbatim("ingest", "--unpack", verbatim.write("a.warc", archive))
    for name in names:
        assert verbatim("materialize", name).text == "<d>mine</d>"


def test_a_url_of_very_many_segments_is_restored_with_the_rest(verbatim, tmp_path):
    archive = record("http://a.test/" + "a/" * 100_000, response(b"deep"))
    verbatim("ingest", "--unpack", "-", stdin=archive + record("http://a.test/b", response(b"b")))
    paths = [r["path"] for r in verbatim("materialize", "--all", "-o", "out", "--json").records]
    assert sorted((tmp_path / path).read_bytes() for path in paths) == [b"b", b"deep"]


@pytest.mark.needs("markdown")
def test_a_body_that_is_gzipped_twice_meets_the_limit_on_inflating(verbatim):
    bomb = gzip.compress(gzip.compress(b"*a*\n\n" * 20_000_000))
    archive = record("http://a.test/a.md", response(bomb, "Content-Encoding: gzip, gzip"))
    printed = verbatim("ingest", "--unpack", "-", "--json", stdin=archive).record
    assert printed["decline"]["limit"] == "inflated-bytes"
