"""Web archives, built in memory."""

import base64
import hashlib
import subprocess
import zlib


def record(url, block, kind="response", extra="", length=None, date="2024-05-01T09:30:00Z"):
    header = (
        f"WARC/1.1\r\nWARC-Type: {kind}\r\nWARC-Target-URI: {url}\r\n"
        f"WARC-Record-ID: {id_of(block)}\r\n"
        f"WARC-Date: {date}\r\n{extra}"
        f"Content-Length: {len(block) if length is None else length}\r\n\r\n"
    )
    return header.encode() + block + b"\r\n\r\n"


def id_of(block):
    return f"<urn:test:{zlib.crc32(block)}>"


def response(body, *fields, status="200 OK"):
    return "\r\n".join([f"HTTP/1.1 {status}", *fields, "", ""]).encode() + body


def digest(of, data, algorithm="sha1", encode=base64.b32encode):
    """The field with the digest of a "Block" or a "Payload"."""
    value = encode(hashlib.new(algorithm, data).digest()).decode()
    return f"WARC-{of}-Digest: {algorithm}:{value}\r\n"


def checked_brotli_record(url):
    """Its body is "a", and it has a digest in SHA-1."""
    block = response(b"\x0b\x00\x80a\x03", "Content-Encoding: br")
    return record(url, block, extra=digest("Block", block))


def zstd(data, *options):
    return subprocess.run(
        ["zstd", "-c", *options], input=data, capture_output=True, check=True
    ).stdout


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
