"""Files as people save them."""

import contextlib
import hashlib
import json
import os
import random
import sqlite3
import unicodedata

import pytest

SAMPLES = [
    ("utf-16le", "utf-16-le", "Æ 東京 🦀"),
    ("utf-16be", "utf-16-be", "Æ 東京 🦀"),
    ("utf-32le", "utf-32-le", "Æ 東京 🦀"),
    ("utf-32be", "utf-32-be", "Æ 東京 🦀"),
    ("windows-874", "cp874", "ภาษา ไทย"),
    ("windows-1250", "cp1250", "Žluťoučký kůň"),
    ("windows-1251", "cp1251", "Прилив «и» отлив"),
    ("windows-1252", "cp1252", "“crème” 5 €"),
    ("windows-1253", "cp1253", "παλίρροια €"),
    ("windows-1254", "cp1254", "ığdır İş"),
    ("windows-1255", "cp1255", "גאות ושפל"),
    ("windows-1256", "cp1256", "مد وجزر"),
    ("windows-1257", "cp1257", "plūdmaiņas ž"),
    ("windows-1258", "cp1258", "đư ơ"),
    ("iso-8859-2", "iso8859-2", "przypływ ż"),
    ("iso-8859-3", "iso8859-3", "ĉiu ĝi"),
    ("iso-8859-4", "iso8859-4", "ķēde ŗ"),
    ("iso-8859-5", "iso8859-5", "прилив ё"),
    ("iso-8859-6", "iso8859-6", "مد وجزر"),
    ("iso-8859-7", "iso8859-7", "παλίρροια ά"),
    ("iso-8859-8", "iso8859-8", "גאות ושפל"),
    ("iso-8859-10", "iso8859-10", "ŋ ŧ"),
    ("iso-8859-13", "iso8859-13", "ą ų"),
    ("iso-8859-14", "iso8859-14", "ŵ ẁ"),
    ("iso-8859-15", "iso8859-15", "œuf €"),
    ("iso-8859-16", "iso8859-16", bytes(range(0xAE, 0x100)).decode("iso8859-16")),
    ("koi8-r", "koi8-r", "Прилив ё"),
    ("koi8-u", "koi8-u", "їжак є"),
    ("ibm866", "cp866", "Прилив ё"),
    ("macintosh", "mac-roman", "crème ƒ"),
    ("x-mac-cyrillic", "mac-cyrillic", "Прилив ё"),
    ("shift_jis", "cp932", "表\\~ ｶﾅ ①東京"),
    ("euc-jp", "euc-jp", "ｶﾅ 東京丂"),
    ("euc-kr", "cp949", "밀물 똠"),
    ("gbk", "gbk", "潮汐 镕"),
    ("gb18030", "gb18030", "潮汐 🦀"),
    ("big5", "big5", "功蓋 潮汐"),
]


def document(verbatim, content, encoding, name="a.xml", code=0):
    options = ["--encoding", encoding] if encoding else []
    return verbatim("describe", verbatim.write(name, content), *options, code=code).record


@pytest.mark.parametrize(("label", "codec", "words"), SAMPLES)
def test_spans_are_those_of_the_original_bytes(verbatim, label, codec, words):
    bom = "\ufeff" if label.startswith("utf-") else ""
    element = f'<b k="{words}">{words}</b>'
    content = f'{bom}<?xml version="1.0" encoding="{label}"?><a>{element * 9}</a>'.encode(codec)
    record = document(verbatim, content, None)
    assert record["document"]["encoding"] == label
    assert record["document"]["encodingReason"] == ("bom" if bom else "declared")
    assert record["document"]["contentHash"] == hashlib.sha256(content).hexdigest()
    assert record["representation"]["canonicalText"] == "\n".join([words] * 9)

    for selector, field in [("xml-attr", "valueSpan"), (f"find={words}", "span")]:
        items = verbatim("observe", "a.xml", "--select", selector, "--json", "--encoding", label)
        spans = [item[field] for item in items.records]
        assert [content[s["start"] : s["end"]].decode(codec) for s in spans] == [words] * 9


@pytest.mark.parametrize(
    ("content", "option", "encoding", "reason", "text"),
    [
        ("<a>é</a>".encode(), "auto", "utf-8", "valid-utf8", "é"),
        ("<a>é</a>".encode("utf-8-sig"), "koi8-r", "utf-8", "bom", "é"),
        ("<a>é</a>".encode(), "Latin-1", "utf-8", "valid-utf8", "é"),
        ("<a>é</a>".encode(), "utf-16le", "utf-8", "valid-utf8", "é"),
        (
            b"<?xml version='1.0' encoding='koi8-r'?><a>\xe9</a>",
            "l1",
            "windows-1252",
            "option",
            "é",
        ),
        ("<a>é</a>".encode("utf-16-be"), "utf-16be", "utf-16be", "option", "é"),
        (b"<a>\xe9</a>", "auto", "windows-1252", "fallback", "é"),
        ("<a>“CAFÉ”</a>".encode("cp1252"), "auto", "windows-1252", "fallback", "“CAFÉ”"),
        ("<a>é</a>".encode("utf-16-le"), "auto", "utf-16le", "fallback", "é"),
        (
            "<?xml version='1.0'?><a>é</a>".encode("utf-16-be"),
            "auto",
            "utf-16be",
            "fallback",
            "é",
        ),
        (b"<a>\xae\xbe</a>", "koi8-u", "koi8-u", "option", "ўЎ"),
        (b"<a>5\x80 \x81\x80</a>", "gbk", "gbk", "option", "5€ 亐"),
    ],
)
def test_the_descriptor_names_the_encoding_and_why(
    verbatim, content, option, encoding, reason, text
):
    record = document(verbatim, content, option)
    assert (record["document"]["encoding"], record["document"]["encodingReason"]) == (
        encoding,
        reason,
    )
    assert record["representation"]["canonicalText"] == text
    assert ("warnings" in record) == (reason == "fallback")


@pytest.mark.parametrize(
    ("content", "label", "span"),
    [
        (b"<a>x\xff\xfey</a>", "utf-8", (4, 6)),
        (b"<a>xy\x93</a>", "shift_jis", (5, 6)),
        (b"<a>xy\x81\x30</a>", "gbk", (5, 6)),
        ("<a>x\ud83ey</a>".encode("utf-16-le", "surrogatepass"), "utf-16le", (8, 10)),
    ],
)
def test_bytes_that_do_not_decode_are_a_warning_and_take_no_markup(verbatim, content, label, span):
    record = document(verbatim, content, label)
    (warning,) = record["warnings"]
    assert (warning["code"], tuple(warning["span"].values())) == ("undecodable-bytes", span)
    assert "\ufffd" in record["representation"]["canonicalText"]


LATIN_1 = b"<?xml version='1.0' encoding='latin1'?>"


@pytest.mark.parametrize(
    ("name", "content", "reason", "text"),
    [
        ("a.txt", "près du café".encode() + b" \xa9", "mostly-utf8", "près du café \ufffd"),
        ("a.txt", "東京".encode()[:-1], "mostly-utf8", "東\ufffd"),
        ("a.txt", "café café".encode()[:-1], "mostly-utf8", "café caf\ufffd"),
        ("a.xml", "<a>ca\0fé</a>".encode(), "valid-utf8", "café"),
        ("a.xml", LATIN_1 + b"<a>ca\0f\xe9</a>", "declared", "café"),
        ("a.xml", "<a>ca\0fé</a>".encode("utf-16"), "bom", "café"),
        ("a.txt", b"a padded note" + bytes(8), "valid-utf8", "a padded note"),
    ],
)
def test_a_few_bad_bytes_cost_only_themselves(verbatim, name, content, reason, text):
    record = document(verbatim, content, "auto", name)
    assert record["document"]["encodingReason"] == reason
    assert record["representation"]["canonicalText"] == text
    assert [warning["code"] for warning in record["warnings"]] == ["undecodable-bytes"]
    citation = verbatim("cite", name, text, "--encoding", "auto").stdout
    assert verbatim("resolve", "-", "--in", name, stdin=citation).record["status"] == "verified"


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("<?xml version='1.0' encoding='gbk'?><a>联通</a>".encode("gbk") + b"\n", "gbk"),
        (
            LATIN_1 + b"<rss><![CDATA[<br><meta charset=koi8-r>]]><meta charset='gbk'/>\xe9</rss>",
            "windows-1252",
        ),
        pytest.param(
            LATIN_1 + b"<html><meta charset='koi8-r'/>\xe9</html>",
            "koi8-r",
            marks=pytest.mark.needs("html"),
        ),
        pytest.param(
            LATIN_1 + b"<html><meta charset='odd'/>\xe9</html>",
            "windows-1252",
            marks=pytest.mark.needs("html"),
        ),
    ],
)
@pytest.mark.parametrize("options", [[], ["--isolate"]])
def test_the_right_declaration_is_heeded(verbatim, content, encoding, options):
    found = verbatim("describe", "-", "--encoding=auto", *options, stdin=content).record["document"]
    assert (found["encoding"], found["encodingReason"]) == (encoding, "declared")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("<a>東京</a>".encode("iso2022_jp"), "unsupported-encoding"),
        ("<a>서울</a>".encode("iso2022_kr"), "unsupported-encoding"),
        (bytes(100), "nul-byte"),
    ],
)
@pytest.mark.parametrize("option", [None, "auto", "shift_jis"])
def test_what_cannot_be_decoded_is_no_text(verbatim, content, reason, option):
    assert document(verbatim, content, option, "a.txt", code=3)["decline"]["reason"] == reason


@pytest.mark.parametrize("option", ["auto", "windows-1252", "utf-16le"])
def test_a_known_binary_format_is_never_decoded(verbatim, option):
    content = b"GIF89a\xe9" + b" and little but letters" * 9
    assert document(verbatim, content, option, "a.txt", code=3)["document"]["encoding"] is None


@pytest.mark.parametrize("option", ["auto", "windows-1252"])
@pytest.mark.parametrize("lowest", [0, 1])
def test_binary_files_stay_opaque(verbatim, option, lowest):
    content = bytes(random.Random(1).choices(range(lowest, 256), k=4000))
    record = document(verbatim, content, option, "a.md", code=3)
    assert record["decline"]["reason"] == ["nul-byte", "not-utf8"][lowest]


@pytest.mark.parametrize("options", [[], ["--isolate"]])
@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "utf-32"])
def test_plain_text_with_a_byte_order_mark_needs_no_option(verbatim, codec, options):
    name = verbatim.write("a.tsv", "Berth\tGebühr\r\n".encode(codec))
    result = verbatim("text", name, *options)
    assert (result.text, result.stderr) == ("Berth\tGebühr\n", "")


@pytest.mark.needs("html", "markdown")
@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.html", "<html><p>café</p></html>".encode("utf-16"), "utf16-bom"),
        ("a.html", LATIN_1 + b"<html><p>caf\xe9</p></html>", "not-utf8"),
        ("a.html", "<!doctype html><p>ca\0fé".encode(), "nul-byte"),
        ("a.md", "# café".encode("utf-16"), "utf16-bom"),
    ],
)
def test_html_and_markdown_are_decoded_only_on_request(verbatim, name, content, reason):
    assert document(verbatim, content, None, name, code=3)["decline"]["reason"] == reason
    assert document(verbatim, content, "auto", name)["representation"]["canonicalText"] == "café"


@pytest.mark.parametrize(
    ("codec", "words"),
    [
        ("cp1252", "Le café près du port ouvre à sept heures, même en été."),
        ("cp1251", "Прилив начинается на рассвете, и паром уходит от причала после полудня."),
        ("cp932", "フェリーは正午に港を出ます。満潮は夜明けごろになります。"),
        ("utf-16-be", "The ferry leaves at noon."),
    ],
)
def test_text_that_names_no_encoding_is_guessed_only_on_request(verbatim, codec, words):
    text = "1970,12.5\n" * 9000 + words
    assert (
        "--encoding"
        in document(verbatim, text.encode(codec), None, "a.txt", 3)["decline"]["message"]
    )
    record = document(verbatim, text.encode(codec), "auto", "a.txt")
    assert record["representation"]["canonicalText"] == text
    (warning,) = record["warnings"]
    assert warning["code"] == "encoding-guessed"
    assert "--encoding LABEL" in warning["message"]


def test_utf16_that_is_also_valid_utf8_follows_its_label(verbatim):
    record = document(verbatim, "Прилив".encode("utf-16-le"), "utf-16le", "a.txt")
    assert record["representation"]["canonicalText"] == "Прилив"


def test_a_citation_is_resolved_in_the_encoding_that_it_names(verbatim):
    # These bytes of Windows-1252 are valid UTF-8 too.
    name = verbatim.write("a.txt", "cafÃ© noir".encode("cp1252"))
    citation = verbatim("cite", name, "café noir").record
    citation["encoding"] = "windows-1252"
    citation["target"]["selector"][0]["exact"] = "cafÃ© noir"
    verbatim("ingest", name)
    for place in [["--in", name], []]:
        result = verbatim("resolve", "-", *place, stdin=json.dumps(citation).encode())
        assert result.record["status"] == "verified"


def test_a_stored_source_is_read_in_the_encoding_on_record(verbatim):
    name = verbatim.write("a.txt", "cafÃ©".encode("cp1252"))
    verbatim("ingest", name)
    with contextlib.closing(sqlite3.connect(verbatim.folder / "verbatim.db")) as store, store:
        store.execute("UPDATE versions SET encoding = 'windows-1252', encoding_option = 'latin1'")
    assert verbatim("text", "--stored").text == "cafÃ©\n"


@pytest.mark.parametrize(
    ("codec", "options"), [("utf-16", []), ("utf-8-sig", []), ("cp1252", ["--encoding=latin1"])]
)
def test_an_answer_to_audit_is_decoded_as_plain_text_is(verbatim, codec, options):
    source = verbatim.write("a.txt", "The café opens at noon.")
    answer = verbatim.write("answer.md", 'It says "the café opens at noon".'.encode(codec))
    record = verbatim("audit", answer, "--in", source, "--json", *options).record
    assert record["verdict"] == "quoted"


@pytest.mark.parametrize("codec", ["cp1252", "utf-16-le"])
def test_an_answer_in_an_unknown_encoding_is_refused(verbatim, codec):
    answer = verbatim.write("answer.md", 'It says "the café opens at noon".'.encode(codec))
    message = verbatim("audit", answer, "--in", answer, code=2).stderr
    assert "answer.md" in message
    assert "--encoding" in message


CLEAN = {
    "html": "<!doctype html>\n<title>Café menu</title>\n<h1>Café menu</h1>\n<p>two\nwords</p>"
    "<pre>\nà la\n  carte\n</pre>\n",
    "md": "---\ntitle: Café menu\n---\n# Café menu\n\ntwo\nwords\n\n```\nà la\n  carte\n```\n",
    "xml": "<?xml version='1.0'?>\n<a>\n<title>Café menu</title>\n<b>two\nwords</b>\n</a>\n",
}
SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "no-break-space": lambda text: text.replace("é m", "é\u00a0m").replace("à l", "à\u00a0l"),
}


@pytest.mark.parametrize("change", SAVED_AS)
@pytest.mark.parametrize(
    "extension",
    [
        pytest.param("html", marks=pytest.mark.needs("html")),
        pytest.param("md", marks=pytest.mark.needs("markdown")),
        "xml",
    ],
)
def test_how_a_file_was_saved_does_not_change_its_text(verbatim, extension, change):
    clean = verbatim.write(f"a.{extension}", CLEAN[extension])
    odd_name = os.fsdecode(b"odd \xe9 #?[a].") + extension.upper()
    saved = verbatim.write(odd_name, SAVED_AS[change](CLEAN[extension]))
    fields = ["--fields", "document.format,document.title,representation.canonicalText"]
    expected, actual = verbatim("describe", clean, saved, *fields, env={"LC_ALL": "C"}).records
    assert expected["document"]["title"] == "Café menu"
    assert actual | {"source": clean} == expected

    hits = verbatim("observe", clean, saved, "--find", "words", "--json").records
    assert hits[0]["line"] == hits[1]["line"]
