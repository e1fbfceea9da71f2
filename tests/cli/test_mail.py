"""Mail and saved web pages."""

import pytest
from messages import HEAD, attachment, leaf, multipart

pytestmark = pytest.mark.needs("mail")

SHOWN = "From: port@example.org\nTo: pilot@example.org\n\n"
PLAIN = leaf("text/plain", "plain")
HTML = leaf("text/html", "<p>10<sup>6</sup>")
BODIES = {
    "HTML is the chosen alternative": (multipart("alternative", PLAIN, HTML), "10^6"),
    "unless it is empty": (multipart("alternative", PLAIN, leaf("text/html", " ")), "plain"),
    "a calendar is not": (multipart("alternative", PLAIN, leaf("text/calendar", "BEGIN")), "plain"),
    "pictures serve their page": (multipart("related", HTML, leaf("image/png", "x")), "10^6"),
    "a signature is no text": (
        multipart("signed", PLAIN, leaf("application/pgp-signature", "x")),
        "plain",
    ),
    "a charset for each part": (
        multipart(
            "mixed",
            leaf("text/plain; charset=koi8-r", "мир".encode("koi8-r")),
            leaf("text/plain; charset=us-ascii", "café"),
            leaf("text/html", "<meta charset=shift_jis>港".encode("shift_jis")),
            leaf("text/plain; charset=iso-2022-jp", "東京".encode("iso-2022-jp")),
        ),
        "мир\n\ncafé\n\n港\n\n東京",
    ),
    "UTF-8 under another label": (leaf("text/plain; charset=iso-8859-1", "café"), "café"),
    "quoted-printable": (
        leaf("text/plain", "2=\r\n5 caf=C3=A9", "Content-Transfer-Encoding: quoted-printable"),
        "25 café",
    ),
    "flowed text": (
        leaf(
            "text/plain; format=flowed; delsp=yes", "> har \r\n> bour\r\n\r\none  \r\nline\r\nnext"
        ),
        "> harbour\n\none line\nnext",
    ),
}


@pytest.mark.parametrize(("body", "text"), BODIES.values(), ids=BODIES)
@pytest.mark.parametrize("options", [[], ["--encoding", "auto"]])
def test_body(verbatim, body, text, options):
    result = verbatim("text", verbatim.write("renamed.txt", HEAD + body), *options)
    assert (result.text, result.stderr) == (SHOWN + text + "\n", "")


def test_headers_are_text_and_metadata(verbatim):
    subject = b"Subject: =?iso-8859-1?q?Caf=E9?=\r\n =?utf-8?b?IG9wZW4=?=\r\nX-Spam: 0\r\n"
    name = verbatim.write("a.eml", subject + HEAD + PLAIN)
    assert verbatim("text", name).text == SHOWN[:-1] + "Subject: Café open\n\nplain\n"
    assert verbatim("chunk", name).record["title"] == "Café open"
    span = verbatim("observe", name, "--find", "pilot@example.org", "--json").record["span"]
    assert (subject + HEAD)[span["start"] : span["end"]] == b"pilot@example.org"


def test_a_nested_message_is_read_in_its_place(verbatim):
    inner = leaf("message/rfc822", b"Subject: Dues\r\n" + leaf("text/plain", "pay by May"))
    name = verbatim.write("a.eml", HEAD + multipart("mixed", PLAIN, inner))
    assert verbatim("text", name).text == SHOWN + "plain\n\nSubject: Dues\n\npay by May\n"
    citation = verbatim("cite", name, "by May").record
    assert citation["place"] == "message 2"
    assert citation["parts"] == [{"name": "part/2.1", "start": 4, "end": 10}]


def test_an_attachment_is_a_part_and_a_warning(verbatim):
    name = verbatim.write(
        "a.eml", HEAD + multipart("mixed", PLAIN, attachment("%C3%A9.bin", b"\0\1"))
    )
    assert "the attachment é.bin (part/2)" in verbatim("text", name).stderr
    assert verbatim("observe", name, "--attachment", "--json").record["part"] == "part/2"
    assert verbatim("parts", name, "part/2").stdout == b"\0\1"


def test_a_saved_page_has_no_headers_and_resolves_its_links(verbatim):
    page = leaf(
        "text/html", "<title>T</title><a href=b>on</a>", "Content-Location: https://example.org/a"
    )
    head = b"From: <Saved by a browser>\r\nMIME-Version: 1.0\r\n"
    name = verbatim.write("a", head + multipart("related", page, leaf("text/css", "a{}")))
    assert verbatim("markdown", name).text == "[on](https://example.org/b)\n"


def test_encrypted_mail_is_declined(verbatim):
    name = verbatim.write("a.eml", HEAD + multipart("encrypted", PLAIN))
    assert verbatim("describe", name, code=3).record["decline"]["code"] == "encrypted"


def test_a_wrong_boundary_is_a_warning(verbatim):
    name = verbatim.write("a.eml", HEAD + leaf("multipart/mixed; boundary=x", "--y\r\n\r\nlost"))
    assert "no part with the boundary" in verbatim("text", name).stderr


@pytest.mark.parametrize("limit", ["parts=1", "depth=1", "inflated-bytes=6"])
def test_limits(verbatim, limit):
    name = verbatim.write("a.eml", HEAD + multipart("mixed", PLAIN, PLAIN))
    assert (
        f"--limit {limit.split('=')[0]}" in verbatim("text", name, "--limit", limit, code=3).stderr
    )


def test_a_memo_that_starts_like_mail_keeps_its_format(verbatim):
    name = verbatim.write("memo.txt", "From: port@example.org\nTo: all\nRoom: 4\n\nPay.")
    assert verbatim("detect", name, "--json").record["format"] == "plain"


def test_mail_whose_lines_end_in_cr_alone_is_not_taken_for_one_header(verbatim):
    name = verbatim.write("a.eml", (HEAD + leaf("text/plain", "Kelp")).replace(b"\n", b""))
    assert "CR alone" in verbatim("text", name, code=3).stderr
