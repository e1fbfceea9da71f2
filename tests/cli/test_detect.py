import re
import shutil

import pytest
from conftest import BINARY, ROOT, built_plugins, zipped

XHTML = "<html xmlns='http://www.w3.org/1999/xhtml'><body><p>x</p></body></html>"

# Each case lists the detectors that would claim it, by priority. The first whose plugin is built
# must win, so the table holds for every combination of the gates.
CASES = [
    ("a.dat", XHTML, "html/marker xml/well-formed"),
    ("a.md", "<!DOCTYPE HTML><p>x", "html/marker markdown/name"),
    ("a", "<?pi?><!-- c --> <HTML lang=en><p>x", "html/marker"),
    ("a.dat", "<htmlx>a<br>", ""),
    ("a.dat", "<!doctype htmlx>a", ""),
    ("A.MD", "<p>x</p>", "markdown/name xml/well-formed"),
    ("A.HTM", "<p>x</p>", "html/name xml/well-formed"),
    ("a.html", "Some words, <b>then</b> markup", "html/name"),
    ("a.html", "<my-card>a<br></my-card>", "html/name"),
    ("a.html", "<feed><p>x</p></feed>", "xml/well-formed"),
    ("a.html", "<div><html/></div>", "xml/well-formed html/fragment"),
    ("a.html", "<div><html><br></div>", "html/fragment"),
    ("a", "<p>x</p>", "xml/well-formed html/fragment"),
    ("a", "<p>x<br>", "html/fragment"),
    ("a.vue", "<p>x<br>", "plain/name"),
    ("a", "# A\n\n- b\n- c\n", "markdown/structure"),
    ("a.rst.txt", "# A\n\n- b\n- c\n", "plain/name"),
    ("llms.txt", "A", "markdown/name plain/name"),
    ("LLMS-full.txt", "A", "markdown/name plain/name"),
    ("llms-notes.txt", "A", "plain/name"),
    ("a.mdx", "A", "markdown/name"),
    ("a.Rmd", "A", "markdown/name"),
    ("a.qmd", "A", "markdown/name"),
    ("a.log", "<!doctype html>", "html/marker plain/name"),
    ("a.py", "# A\n\n- b\n- c\n", "plain/name"),
]


@pytest.mark.parametrize(("name", "content", "detectors"), CASES)
def test_detectors_run_by_priority(verbatim, name, content, detectors):
    built = [name for name in detectors.split() if name.split("/")[0] in built_plugins()]
    record = verbatim("detect", verbatim.write(name, content), "--json").record
    assert record["detector"] == [*built, "raw/any"][0]


@pytest.mark.parametrize(
    ("content", "reason", "advice"),
    [
        (b"\xfe\xff\0a", "utf16-bom", "--encoding auto"),
        (b"\xe9\n\0", "nul-byte", "byte 2 (line 2)"),
        (b"<a>\n\xe9</a>", "not-utf8", "byte 4 (line 2)"),
        (b"", "empty", "empty"),
        (b"words", "not-recognized", "--as FORMAT"),
        (b"words", "not-recognized", "--fallback plain"),
        (b"a stray \0 in words", "nul-byte", "--encoding auto"),
        ("wide words".encode("utf-16-le"), "nul-byte", "--encoding utf-16le"),
        (b"GIF89a\0\0", "nul-byte", "GIF image"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "nul-byte", "it looks like"),
        (zipped({"a.txt": "words"}), "nul-byte", "ZIP file"),
        (b"WARC/1.1\r\n", "not-recognized", "ingest --unpack"),
    ],
)
def test_an_opaque_source_has_a_reason_and_advice(verbatim, content, reason, advice):
    name = verbatim.write("a.dat", content)
    assert verbatim("detect", name, "--json").record["reason"] == reason
    assert advice in verbatim("text", name, code=3).stderr
    item = verbatim("observe", name, "--metadata", "--json").record
    assert item == {"source": name, "kind": "metadata", "name": "byteLength", "value": len(content)}


def test_explain_gives_every_answer_in_order(verbatim):
    name = verbatim.write("a.dat", "<a>")
    answers = verbatim("detect", name, "--explain", "--json").record["detectors"]
    priorities = [answer["priority"] for answer in answers]
    assert priorities == sorted(priorities, reverse=True)
    assert [answer["detector"] for answer in answers if answer["claims"]] == ["raw/any"]
    assert "not well-formed XML at line 1" in verbatim("detect", name, "--explain").text


def test_the_message_names_a_plugin_that_is_left_out(verbatim):
    name = verbatim.write("a.xml", "<a/>")
    message = verbatim("text", name, "--plugins", "raw", code=3).stderr
    assert "not loaded" in message
    assert "xml" in message.split("--plugins")[1]


@pytest.mark.needs("html", "pdf")
@pytest.mark.parametrize("options", [[], ["--isolate"]])
def test_a_source_is_named_though_its_plugin_is_left_out(verbatim, options):
    name = verbatim.write("a", b"%PDF-1.7\n%\xe2\xe3\n\0")
    message = verbatim("text", name, "--plugins", "html", *options, code=3).stderr
    assert "it looks like a PDF file" in message
    assert message.endswith("is not loaded: --plugins leaves out pdf\n")


@pytest.mark.parametrize("command", ["detect", "text", "describe", "ingest"])
def test_advice_is_spelled_as_a_flag_in_json_too(verbatim, command):
    result = verbatim(command, verbatim.write("a.txt", b"caf\xe9\n"), "--json", code=None)
    assert result.record.get("decline", result.record)["message"].endswith("try --encoding auto")


def test_a_document_that_reads_like_advice_keeps_its_words(verbatim):
    name = verbatim.write("a.txt", "try the option <encoding=auto>")
    assert verbatim("observe", name, "--text", "--json").record["text"].endswith("<encoding=auto>")


@pytest.mark.parametrize(
    "words",
    [["--as", "dvi"], ["--plugins", "dvi"], ["--plugins", "raw", "--as", "xml"]],
)
def test_a_plugin_that_is_not_loaded_is_a_usage_error(verbatim, words):
    assert "is not loaded" in verbatim("text", "-", *words, code=2).stderr


@pytest.mark.parametrize(
    ("name", "content", "gate"),
    [
        ("a", b"%PDF-1.7\n%\xe2\xe3\n\0", "VERBATIM_WITH_PDF"),
        ("a.docx", zipped({"word/document.xml": "<a/>"}), "VERBATIM_WITH_OFFICE"),
        ("a", b"\n<!DOCTYPE HTML><p>words", "VERBATIM_WITH_HTML"),
        ("A.MD", b"words", "VERBATIM_WITH_MARKDOWN"),
    ],
)
def test_the_message_names_the_gate_of_an_adapter_that_is_not_built(verbatim, name, content, gate):
    built, bare = BINARY.parents[1], verbatim.folder / "bare"
    plugins = "lib/verbatim/plugins"
    (bare / plugins).mkdir(parents=True)
    shutil.copy(built / plugins / "raw.so", bare / plugins)
    for library in built.glob("lib/libverbatim.so.[0-9]"):
        shutil.copy(library, bare / "lib")
    verbatim.environment["LD_LIBRARY_PATH"] = str(bare / "lib")
    (bare / "bin").mkdir()
    verbatim.binary = shutil.copy(BINARY, bare / "bin")
    assert f"-D{gate}=ON" in verbatim("text", verbatim.write(name, content), code=3).stderr
    assert f"option({gate} " in (ROOT / "cmake/VerbatimOptions.cmake").read_text()


def test_no_message_names_an_option_or_a_limit_that_does_not_exist(verbatim):
    code = "".join(
        path.read_text("utf-8")
        for folder in ["core/src", "host", "plugins"]
        for path in (ROOT / folder).rglob("*.[ch]pp")
    )
    messages = " ".join(re.findall(r'"((?:[^"\\\n]|\\.)*)"', code))
    overview = verbatim("--help").text
    commands = re.findall(r"^  ([a-z]+) ", overview, re.MULTILINE)
    helps = "".join(verbatim(command, "--help", code=None).text for command in commands)
    options = set(re.findall(r"^ +(?:-\w, )?(--[a-z-]+)", helps, re.MULTILINE))
    named = set(re.findall(r"(?<![\w!-])--[a-z]+(?:-[a-z]+)*", messages))
    assert "--encoding" in named
    assert named - options <= {"--version", "--text-profile"}  # The second is said to be gone.

    limits = re.findall(r'over_limit\(\s*"([a-z-]+)', code)
    limits += re.findall(r'Remedy::limit,\s*"([a-z-]+)=', code)
    assert "document-bytes" in limits
    fixed = {"archive-depth", "mail-depth", "member-bytes", "text-bytes"}
    settings = [f"--limit={limit}=1M" for limit in set(limits) - fixed]
    verbatim("detect", "-", *settings)


def test_a_chosen_format_does_not_make_bytes_text(verbatim):
    record = verbatim("detect", "-", "--as", "xml", "--json", stdin=b"<a>\0\1\2</a>").record
    assert (record["format"], record["reason"]) == ("raw", "nul-byte")
