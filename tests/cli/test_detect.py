import pytest
from conftest import built_plugins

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
    ("a.php", "<p>x<br>", ""),
    ("a.txt", "# A\n\n- b\n- c\n", "markdown/structure"),
    ("a.py", "# A\n\n- b\n- c\n", ""),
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


@pytest.mark.parametrize(
    "words",
    [["--as", "pdf"], ["--plugins", "pdf"], ["--plugins", "raw", "--as", "xml"]],
)
def test_a_plugin_that_is_not_loaded_is_a_usage_error(verbatim, words):
    assert "is not loaded" in verbatim("text", "-", *words, code=2).stderr


def test_a_chosen_format_does_not_make_bytes_text(verbatim):
    record = verbatim("detect", "-", "--as", "xml", "--json", stdin=b"<a>\0</a>").record
    assert (record["format"], record["reason"]) == ("raw", "nul-byte")
