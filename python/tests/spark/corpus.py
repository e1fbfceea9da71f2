"""A small collection with everything in it that could make partitions disagree."""

import gzip
import os
import shutil
from pathlib import Path

EXAMPLES = Path(__file__).parents[3] / "examples"


def page(number):
    paragraphs = (f"<p>Tide {number}.{n} 🌊 rose by the café &amp; fell.</p>" for n in range(30))
    return f"<title>Page {number}</title><h1>Log {number}</h1>{''.join(paragraphs)}".encode()


def response(url, body, day, media_type="text/html"):
    block = f"HTTP/1.1 200 OK\r\nContent-Type: {media_type}\r\n\r\n".encode() + body
    header = (
        f"WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: {url}\r\n"
        f"WARC-Record-ID: <urn:test:{day}:{url}>\r\nWARC-Date: 2024-03-{day:02}T00:00:00Z\r\n"
        f"Content-Type: application/http; msgtype=response\r\nContent-Length: {len(block)}\r\n\r\n"
    )
    return header.encode() + block + b"\r\n\r\n"


def crawl(day):
    return [
        *(response(f"http://site.test/{day}/{n}", page(100 * day + n), day) for n in range(10)),
        response("http://site.test/same", page(0), day),
        response("http://site.test/news", page(1000 + day), day),
        response(f"http://site.test/{day}/ru", b"<p>\xc4\xc1", day, "text/html; charset=koi8-r"),
    ]


def write_corpus(folder):
    shutil.copytree(
        EXAMPLES,
        folder / "examples",
        ignore=lambda _, names: set(names) - {"tides.html", "field-log.md", "harbour.xml"},
    )
    files = {
        "a.warc.gz": b"".join(map(gzip.compress, crawl(1))),
        "z.warc": b"".join(crawl(2)),
        "copy-of-0.html": page(0),
        "image.png": b"\x89PNG\0",
        "empty": b"",
        "two-ways.md": b"<p>*a*</p>\n\n*b*",
        "two-ways.html": b"<p>*a*</p>\n\n*b*",
        os.fsdecode(b"caf\xe9.html"): page(99),
        ".hidden.html": page(98),
    } | {f"page-{number:02}.html": page(number) for number in range(24)}
    for name, content in files.items():
        (folder / name).write_bytes(content)
