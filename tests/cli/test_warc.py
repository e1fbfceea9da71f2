"""ingest --unpack."""

import gzip
import http.server
import random
import shutil
import subprocess
import threading
import zlib

import pytest

BODY = b"<d>Giant kelp " + random.Random(1).randbytes(300).hex().encode() + b"</d>"
ZIPPED = gzip.compress(BODY)


def record(url, block, kind="response", extra="", length=None):
    header = (
        f"WARC/1.1\r\nWARC-Type: {kind}\r\nWARC-Target-URI: {url}\r\n"
        f"WARC-Record-ID: <urn:test:{zlib.crc32(block)}>\r\n"
        f"WARC-Date: 2024-05-01T09:30:00Z\r\n{extra}"
        f"Content-Length: {len(block) if length is None else length}\r\n\r\n"
    )
    return header.encode() + block + b"\r\n\r\n"


def response(body, *fields):
    return "\r\n".join(["HTTP/1.1 200 OK", *fields, "", ""]).encode() + body


def chunked(body):
    parts = [body[start : start + 100] for start in range(0, len(body), 100)]
    return (
        b"".join(b"%x;x=y\r\n%s\r\n" % (len(part), part) for part in parts) + b"0\r\nA: b\r\n\r\n"
    )


def stored(verbatim):
    return {
        r["source"]: verbatim("materialize", r["source"]).stdout
        for r in verbatim("list", "--json").records
    }


PACKINGS = {
    "plain": b"".join,
    "members": lambda records: b"".join(map(gzip.compress, records)),
    "whole": lambda records: gzip.compress(b"".join(records)),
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
        "brotli": (response(b"\x0b\x00\x80a\x03", "Content-Encoding: br"), b"\x0b\x00\x80a\x03"),
        "continued": (b"HTTP/1.1 100 Continue\r\n\r\n" + response(BODY), BODY),
        "bare-line-ends": (b"HTTP/1.0 404 Gone\nodd line\n\n" + BODY, BODY),
        "not-http": (b"192.0.2.1", b"192.0.2.1"),
        "nested": (response(nested), nested),
        "big": (response(gzip.compress(big, 0), gzipped), big),
    }
    records = [record(f"<http://a.test/{name}>", block) for name, (block, _) in cases.items()]
    records += [record("http://a.test/", b"x", kind) for kind in ["request", "metadata", "revisit"]]
    records += [record("file:///resource", response(BODY), "resource")]
    records += [
        record("cut", response(chunked(BODY)[:150], in_chunks), extra="WARC-Truncated: length\r\n")
    ]
    verbatim("ingest", "--unpack", "-", stdin=PACKINGS[packing](records))
    assert stored(verbatim) == {
        **{f"http://a.test/{name}": body for name, (_, body) in cases.items()},
        "file:///resource": response(BODY),
        "cut": BODY[:132],
    }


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
def test_an_archive_that_wget_wrote_is_read(verbatim, tmp_path, options, name):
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
            "--warc-file=crawl",
        ]
        subprocess.run([*wget, *options, *urls], cwd=tmp_path, check=True, timeout=30)
        server.shutdown()
    verbatim("ingest", "--unpack", name)
    pages = {url: body for url, body in stored(verbatim).items() if url.startswith("http:")}
    assert pages == dict.fromkeys(urls, BODY)


def test_the_latest_capture_is_that_of_the_latest_date_in_any_order(verbatim):
    for body, date in [(b"b", b"30:00.5Z"), (b"c", b"30:00.75Z"), (b"a", b"30:00Z")]:
        archive = record("page", response(body)).replace(b"30:00Z", date)
        verbatim("ingest", "--unpack", "-", stdin=archive)
    assert verbatim("materialize", "page").stdout == b"c"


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
