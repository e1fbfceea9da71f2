"""Mail and saved web pages."""

import pytest
from messages import HEAD, attachment, encoded, leaf, multipart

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
    "flowed text keeps its columns and its signature": (
        leaf("text/plain; format=flowed", " From  1   500\r\n>> a \r\n> b\r\nbye \r\n-- \r\nPort"),
        "From  1   500\n>> a \n> b\nbye \n-- \nPort",
    ),
    "the last alternative is chosen": (multipart("alternative", HTML, PLAIN), "plain"),
    "but not a page without words": (
        multipart(
            "alternative",
            PLAIN,
            multipart(
                "related",
                leaf("text/html", "<title>T</title><style>p{}</style><p>&nbsp;<br>"),
                leaf("image/png", "x"),
            ),
        ),
        "plain",
    ),
    "nor one whose words are all hidden": (
        multipart("alternative", PLAIN, leaf("text/html", "<p hidden>Pay</p><img src=cid:x>")),
        "plain",
    ),
    "nor parts that cannot be shown": (
        multipart("alternative", PLAIN, multipart("mixed", leaf("application/x-card", "1"))),
        "plain",
    ),
    "nor an unknown kind of text": (
        multipart("alternative", PLAIN, leaf("text/x-a", "a")),
        "plain",
    ),
    "which is plain if it is alone": (leaf("text/markdown", "*a*"), "*a*"),
    "a bounce has its report": (
        multipart("report", PLAIN, leaf("message/delivery-status", "Status: 5.1.1")),
        "plain\n\nStatus: 5.1.1",
    ),
    "a body may have a file name": (
        multipart("mixed", leaf("text/html", "a", 'Content-Disposition: inline; filename="a.htm"')),
        "a",
    ),
    "the root is named": (
        multipart("related", PLAIN, leaf("text/html", "root", "Content-ID: <R@x>")).replace(
            b"related;", b'related; start="r@x";'
        ),
        "root",
    ),
    "or follows its pictures": (multipart("related", leaf("image/png", "x"), HTML), "10^6"),
    "and has no disposition": (
        multipart("related", leaf("text/html", "root", "Content-Disposition: attachment")),
        "root",
    ),
    "a type that is not valid": (leaf("text; charset=koi8-r", "мир".encode("koi8-r")), "мир"),
    "an empty type": (leaf("", "Dues"), "Dues"),
    "ISO-2022-JP as Windows writes it": (
        leaf("text/plain; charset=iso-2022-jp", b"\x1b$B9A-!\x1b(I1\x1b(B\x1b$By!\x1b(B"),
        "港①ｱ纊",
    ),
    "ISO-2022-JP with no label": (leaf("text/plain", "東京".encode("iso-2022-jp")), "東京"),
    "UTF-8 labelled as that": (leaf("text/plain; charset=iso-2022-jp", "東京"), "東京"),
    "ISO-2022-KR": (leaf("text/plain; charset=ISO-2022-KR", "서울".encode("iso2022_kr")), "서울"),
    "HZ": (leaf("text/plain; charset=hz-gb-2312", "港口".encode("hz")), "港口"),
    "UTF-7 by its old name": (
        leaf("text/plain; charset=unicode-1-1-utf-7", "café 𝄞".encode("utf-7")),
        "café 𝄞",
    ),
    "a code page of DOS": (leaf("text/plain; charset=cp850", "Gebühr".encode("cp850")), "Gebühr"),
    "UTF-16 with no mark": (encoded("text/plain; charset=utf-16", "Ebb".encode("utf-16be")), "Ebb"),
    "and as Windows writes it": (
        encoded("text/html; charset=utf-16", "<p>Ebb".encode("utf-16le")),
        "Ebb",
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


SUBJECTS = {
    "padding": (b"=?utf-8?B?R2Viw7xocjogMTI=?=\r\n =?utf-8?B?NTA=?=", "Gebühr: 1250"),
    "no padding": (b"=?utf-8?b?YQ?= =?utf-8?b?YmM?= d", "abc d"),
    "a split character": (b"=?utf-8?B?Y2Fmww==?= =?UTF-8?Q?=A9_au?=", "café au"),
    "a language": (b"=?utf-8*en?q?a?=", "a"),
    "Windows-1252 as Latin-1": (b"=?iso-8859-1?q?=8035?=", "€35"),
    "UTF-8 as ASCII": (b"=?us-ascii?q?caf=C3=A9?=", "café"),
    "GBK as GB2312": (b"=?gb2312?q?=E9F?=", "镕"),
    "a circled digit": (b"=?ISO-2022-JP?B?GyRCOUEtIRsoQg==?= =?ISO-2022-JP?B?YQ==?=", "港①a"),
    "bare escapes": (b"\x1b$B9A\x1b(B", "港"),
    "the charset of the body": ("мир".encode("koi8-r"), "мир"),
    "no encoded word": (b"2+2 =? 4 ?=", "2+2 =? 4 ?="),
}


@pytest.mark.parametrize(("written", "subject"), SUBJECTS.values(), ids=SUBJECTS)
def test_subject(verbatim, written, subject):
    body = leaf("text/plain; charset=koi8-r", "x")
    name = verbatim.write("a.eml", b"Subject: " + written + b"\r\n" + HEAD + body)
    assert verbatim("text", name).text == f"{SHOWN[:-1]}Subject: {subject}\n\nx\n"


def test_white_space_may_stand_before_a_colon(verbatim):
    name = verbatim.write("a", "From  : a@example.org\nSubject\t: Dues\n\nEbb\nFrom b\nc: d\n")
    assert (
        verbatim("text", name).text == "From: a@example.org\nSubject: Dues\n\nEbb\nFrom b\nc: d\n"
    )


def test_one_bad_character_does_not_cost_a_body(verbatim):
    body = leaf("text/plain; charset=iso-2022-jp", b"\x1b$B9A)!9A\x1b(B dues")
    name = verbatim.write("a.eml", HEAD + body)
    result = verbatim("text", name)
    assert result.text == SHOWN + "港\ufffd港 dues\n"
    assert "not text in iso-2022-jp" in result.stderr
    parts = verbatim("cite", name, "dues").record["parts"]
    assert parts == [{"name": "part/1/utf-8", "start": 10, "end": 14}]
    assert verbatim("parts", name, "part/1/utf-8").stdout[10:] == b"dues"


@pytest.mark.parametrize("media_type", ["message/rfc822", "message/global"])
def test_a_message_in_base64_is_read_as_any_other(verbatim, media_type):
    inner = b"Subject: Dues\r\n" + multipart("digest", PLAIN, attachment("a.bin", b"\0"))
    name = verbatim.write("a.eml", HEAD + multipart("mixed", PLAIN, encoded(media_type, inner)))
    assert verbatim("text", name).text == SHOWN + "plain\n\nSubject: Dues\n\nplain\n"
    citation = verbatim("cite", name, "Dues").record
    assert citation["place"] == "message 2, headers"
    assert citation["parts"] == [{"name": "part/2", "start": 9, "end": 13}]
    assert verbatim("observe", name, "--attachment", "--json").record["part"] == "part/2.2"


def test_a_named_text_after_the_body_is_an_attachment(verbatim):
    notes = leaf('text/plain; name="=?utf-8?B?w6k=?=\r\n =?utf-8?B?LnR4dA==?="', "notes")
    name = verbatim.write("a.eml", HEAD + multipart("mixed", PLAIN, notes))
    assert verbatim("text", name).text == SHOWN + "plain\n"
    assert verbatim("observe", name, "--attachment", "--json").record["name"] == "é.txt"


def test_mail_with_pictures_and_no_recipient_is_no_saved_page(verbatim):
    name = verbatim.write("a.eml", b"From: a@example.org\r\n" + multipart("related", HTML))
    assert verbatim("text", name).text == "From: a@example.org\n\n10^6\n"


@pytest.mark.parametrize(
    ("body", "markdown"),
    [
        ("<img src=cid:logo alt=Logo><p>Pay.", "![Logo](cid:logo)\n\nPay.\n"),
        ("<table role=presentation><tr><td><td><p>Pay.<p>Now.</table>", "Pay.\n\nNow.\n"),
    ],
)
def test_the_markdown_of_a_body_follows_the_headers(verbatim, body, markdown):
    name = verbatim.write("a.eml", HEAD + leaf("text/html", body))
    assert verbatim("markdown", name).text == SHOWN.replace("\nTo", "\n\nTo") + markdown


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


def test_a_part_keeps_its_last_byte_where_line_ends_are_mixed(verbatim):
    message = "From: a@example.org\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n"
    message += "--b\r\n\r\nThe fee is 40\n--b\r\n\r\nCafé\n--b--\r\n"
    assert verbatim("text", verbatim.write("a.eml", message)).text.split()[-2:] == ["40", "Café"]


def test_a_line_that_is_no_header_is_no_part_of_the_next(verbatim):
    message = b"From: a@example.org\r\nContent-Type: message/rfc822\r\n\r\n"
    message += b"stray\x96words\r\nTo: b@example.org\r\n\r\nKelp\r\n"
    printed = verbatim("text", verbatim.write("a.eml", message)).text
    assert printed.split() == ["From:", "a@example.org", "To:", "b@example.org", "Kelp"]
