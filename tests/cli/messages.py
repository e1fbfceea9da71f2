"""Mail, written as MIME."""

import base64

HEAD = b"From: port@example.org\r\nTo: pilot@example.org\r\nMIME-Version: 1.0\r\n"


def leaf(media_type, body, *headers):
    lines = "".join(f"{header}\r\n" for header in (f"Content-Type: {media_type}", *headers))
    return lines.encode() + b"\r\n" + (body.encode() if isinstance(body, str) else body)


def multipart(kind, *parts):
    boundary = f"--{kind}".encode()
    body = b"".join(boundary + b"\r\n" + part + b"\r\n" for part in parts) + boundary + b"--\r\n"
    return leaf(f"multipart/{kind}; boundary={kind}", body)


def encoded(media_type, content, *headers):
    encoding = "Content-Transfer-Encoding: base64"
    return leaf(media_type, base64.encodebytes(content), encoding, *headers)


def attachment(name, content):
    return encoded(
        "application/octet-stream",
        content,
        f"Content-Disposition: attachment; filename*=utf-8''{name}",
    )
