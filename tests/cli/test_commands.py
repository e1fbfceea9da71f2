"""What all commands share. It uses XML, which is always built."""

import hashlib
import os
import re
import signal
import subprocess

import pytest

TIDES = "<a>\n <b>The Tide\n  rises, 🦀</b><b>the tide f&#97;lls</b></a>"


def found(verbatim, *words):
    name = verbatim.write("a.xml", TIDES)
    return verbatim("observe", name, "--json", "--find", *words).records


def test_every_command_has_help_with_an_example(verbatim):
    commands = re.findall(r"^  ([a-z]+) {2,}", verbatim("--help").text, re.MULTILINE)
    assert {"ingest", "materialize", "text", "observe", "plugins"} <= set(commands)
    for command in commands:
        assert re.search(rf"Example:\n.*verbatim {command}", verbatim(command, "--help").text)
    assert re.fullmatch(r"verbatim \d+\.\d+\.\d+\n", verbatim("--version").text)


def test_the_variable_that_chose_a_text_is_refused(verbatim):
    name = verbatim.write("a.xml", TIDES)
    done = verbatim("text", name, env={"VERBATIM_TEXT_PROFILE": "1"}, code=2)
    assert done.text == ""
    assert re.search("VERBATIM_TEXT_PROFILE is gone.*unset it", done.stderr)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "a command is needed"),
        ("txet a.xml", "'txet' is not a command"),
        ("text", "needs a SOURCE"),
        ("text a.xml --jso", "--jso is not an option"),
        ("text a.xml --text-profile 1", "each format has one text; leave it out"),
        ("refresh --text-profile=2", "each format has one text; leave it out"),
        ("text a.xml --jobs -1", "--jobs needs a whole number"),
        ("text a.xml --as", "--as needs FORMAT"),
        ("text a.xml --as xml --as raw", "given twice"),
        ("text a.xml --limit width=3", "'width' is no limit"),
        ("text a.xml --limit depth=-1", "--limit needs NAME=N"),
        ("text a.xml --offset-unit mile", "no offset unit"),
        ("text a.xml --encoding klingon", "no encoding"),
        ("text a.xml a.xml --name b", "single source"),
        ("text a.xml --plugin-dir nowhere", "nowhere"),
        ("observe a.xml", "needs one selector"),
        ("observe a.xml --text --link", "needs one selector"),
        ("observe a.xml --xml-tree --plugins raw", "--xml-tree is not an option"),
        ("observe a.xml --select nothing", "not a selector"),
        ("observe a.xml --text -i", "go with --find"),
        ("observe a.xml --page 0", "page number"),
        ("observe a.xml --find=", "is empty"),
        ("observe a.xml --xml-find=", "is empty"),
        ("observe a.xml --regex --find (", "missing )"),
    ],
)
def test_usage_errors(verbatim, words, message):
    verbatim.write("a.xml", TIDES)
    result = verbatim(*words.split(), code=2)
    assert message in result.stderr
    assert result.stdout == b""


@pytest.mark.parametrize(
    ("words", "literals"),
    [
        (["tide"], ["tide"]),
        (["tide", "-i"], ["Tide", "tide"]),
        (["Tide \t rises"], ["Tide\n  rises"]),
        (["🦀 the"], ["🦀</b><b>the"]),
        (["fa"], ["f&#97;"]),
        (["t.de"], []),
        (["^t.e", "--regex", "-i"], ["The", "the"]),
        (["x*", "--regex"], []),
        (["--json"], []),
    ],
)
def test_find(verbatim, words, literals):
    assert [item["literal"] for item in found(verbatim, *words)] == literals


@pytest.mark.parametrize(("unit", "start"), [("codepoint", 27), ("utf16", 28), ("byte", 30)])
def test_an_item_has_its_place_in_both_views(verbatim, unit, start):
    assert found(verbatim, "falls", "--offset-unit", unit) == [
        {
            "source": "a.xml",
            "kind": "match",
            "span": {"start": 46, "end": 55},
            "line": 3,
            "column": 27,
            "literal": "f&#97;lls",
            "text": "falls",
            "range": {"start": start, "end": start + 5},
        }
    ]


def test_plain_output_is_a_line_for_each_item(verbatim):
    name = verbatim.write("a.xml", TIDES)
    assert verbatim("observe", name, "--find", "🦀 the").text == "a.xml:3:10: 🦀\\nthe\n"
    columns = verbatim("observe", name, "--xml-element=a", "--fields", "name,path")
    assert columns.text == "a.xml:1:1: a\t/a\n"


def test_descriptor(verbatim):
    digest = hashlib.sha256(TIDES.encode()).hexdigest()
    text = "The Tide rises, 🦀\nthe tide falls"
    assert verbatim("describe", "-", "--name", "b.xml", "--source-map", stdin=TIDES).record == {
        "source": "b.xml",
        "document": {
            "id": f"sha256:{digest}",
            "contentHash": digest,
            "byteLength": 63,
            "format": "xml",
            "mediaType": "application/xml",
            "encoding": "utf-8",
            "encodingReason": "valid-utf8",
        },
        "representation": {
            "representationType": "xml-tree",
            "contentHash": digest,
            "canonicalText": text,
            "textProfile": "xml/2",
            "textHash": hashlib.sha256(text.encode()).hexdigest(),
            "offsetUnit": "codepoint",
            "offsetMap": [{"page": 1, "start": 0, "end": 32}],
            "sourceMap": [
                [0, 8, 8, 16, True],
                [9, 17, 19, 30, True],
                [18, 28, 37, 47, True],
                [28, 29, 47, 52, False],
                [29, 32, 52, 55, True],
            ],
        },
    }


def test_fields_never_drop_the_source_or_a_decline(verbatim):
    names = verbatim.write("a.xml", TIDES), verbatim.write("b.dat", "words")
    good, bad = verbatim("describe", *names, "--fields", "document.format", code=3).records
    assert good == {"source": "a.xml", "document": {"format": "xml"}}
    assert bad.keys() == {"source", "document", "decline"}


def test_one_bad_source_never_stops_a_batch_and_the_highest_code_wins(verbatim):
    names = ["missing.xml", verbatim.write("b.dat", "words"), verbatim.write("c.xml", "<a>c</a>")]
    missing, opaque, good = verbatim("text", *names, "--json", code=4).records
    assert missing["error"]["code"] == "not-found"
    assert opaque["decline"]["code"] == "opaque"
    assert good == {"source": "c.xml", "text": "c"}


def test_a_folder_is_walked_in_order_and_what_is_left_out_is_counted(verbatim):
    for name in ["d/b/z.xml", "d/c.xml", "d/a.xml", "d/.hidden.xml"]:
        verbatim.write(name, f"<a>{name}</a>")
    verbatim.write("d/picture", b"\0")
    (verbatim.folder / "d/loop").symlink_to(".")
    result = verbatim("text", "d")
    assert result.text.split() == ["d/a.xml", "d/b/z.xml", "d/c.xml"]
    assert "1 nul-byte" in result.stderr
    assert "1 hidden, 1 linked-folder" in result.stderr
    assert "d/.hidden.xml" in verbatim("text", "d", "--hidden").text


@pytest.fixture
def linked(verbatim):
    for name in ["d/a.xml", "d-out/file.xml", "d-out/folder/b.xml"]:
        verbatim.write(name, f"<a>{name}</a>")
    links = {
        "d/inner.xml": "../d/a.xml",
        "d/to-file.xml": "../d-out/file.xml",
        "d/to-folder": "../d-out/folder",
        "d/via.xml": "to-folder/b.xml",
        "d-out/folder/loop": ".",
        "named": "d",
    }
    for name, target in links.items():
        (verbatim.folder / name).symlink_to(target)
    return verbatim


@pytest.mark.parametrize("folder", ["d", "d/", "named"])
def test_a_link_that_leads_out_of_a_folder_is_passed_over_with_a_warning(linked, folder):
    read, stored = linked("text", folder), linked("ingest", folder)
    assert read.text.split() == ["d/a.xml"] * 2
    assert linked("text", "--stored").text == read.text
    for messages in (read.stderr, stored.stderr):
        warned = [line for line in messages.splitlines() if "--follow-links" in line]
        names = [line.split(": ")[1].rpartition("/")[2] for line in warned]
        assert names == ["to-file.xml", "to-folder", "via.xml"]


def test_links_are_followed_when_asked_or_named(linked):
    outside = ["d-out/file.xml", "d-out/folder/b.xml", "d-out/folder/b.xml"]
    assert linked("text", "d", "--follow-links").text.split() == ["d/a.xml"] * 2 + outside
    assert linked("text", "d/to-file.xml").text == "d-out/file.xml\n"


def test_what_cannot_be_read_in_a_folder_is_named_and_the_rest_goes_on(verbatim):
    verbatim.write("d/z.xml", "<a>last</a>")
    os.mkfifo(verbatim.folder / "d/fifo")
    (verbatim.folder / "d/gone").symlink_to("nowhere")
    (verbatim.folder / "d/self").symlink_to("self")
    (verbatim.folder / "d/unreadable").symlink_to("/proc/self/mem")
    result = verbatim("text", "d", "--follow-links", code=4)
    assert result.text == "last\n"
    named = [line.split(": ")[1] for line in result.stderr.splitlines()]
    assert named == ["d/fifo", "d/gone", "d/self", "d/unreadable"]


def test_output_does_not_depend_on_jobs(verbatim):
    for number in range(120):
        words = 300_000 if number % 40 == 7 else number
        verbatim.write(f"d/{number}.xml", f"<a>{number}{' word' * words}</a>")
    one, many = (verbatim("text", "d", "--jobs", jobs).stdout for jobs in ("1", "6"))
    assert one == many
    assert one.count(b"\n") == 120


@pytest.mark.parametrize("output", [[], ["--json"]])
def test_control_characters_never_reach_the_terminal(verbatim, output):
    name = verbatim.write(os.fsdecode(b"d/\x1b[2J\xc2\x9b\xff\n.xml"), "<a b='\x7f\u009b'/>")
    verbatim.write("d/\x1b.xml", "<a>")
    for words in [["observe", "--xml-attr"], ["detect"], ["text"], ["describe"]]:
        result = verbatim(*words, name, "d/\x1b.xml", *output, code=None)
        assert result.code in (0, 3)
        assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f]", result.text + result.stderr)


@pytest.mark.parametrize(
    ("library", "user"), [("libsqlite3.so.0", "a store"), ("libzstd.so.1", "compressed data")]
)
def test_reading_a_file_needs_no_library_of_the_store(verbatim, library, user):
    verbatim.write(f"broken/{library}", "no library")
    note = verbatim.write("note.txt", "High water is at noon.")
    broken = {"LD_LIBRARY_PATH": str(verbatim.folder / "broken")}
    assert verbatim("text", note, env=broken).stdout == b"High water is at noon.\n"
    result = verbatim("ingest", note, env=broken, code=4)
    assert f"{user} needs the library {library}, which cannot be loaded" in result.stderr
    verbatim("ingest", note)
    result = verbatim("verify", env=broken, code=4)
    assert (result.text, "note.txt" in result.stderr) == ("", False)


def test_no_library_is_loaded_from_the_current_folder(verbatim):
    for name in ["libfmt.so.9", "libstdc++.so.6", "libsqlite3.so.0", "libexpat.so.1", "xml.so"]:
        verbatim.write(name, "not a library")
    result = verbatim("text", verbatim.write("a.xml", "<a>b</a>"))
    assert (result.text, result.stderr) == ("b\n", "")


def test_a_closed_pipe_ends_quietly(verbatim):
    name = verbatim.write("a.xml", f"<a>{'word ' * 200_000}</a>")
    with verbatim.start("text", name, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.read(1)
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == -signal.SIGPIPE


def test_a_full_disk_is_an_error(verbatim):
    with open("/dev/full", "wb") as full:
        result = verbatim("text", verbatim.write("a.xml", TIDES), stdout=full, code=4)
    assert result.stderr.count("No space left") == 1


def test_a_source_over_the_size_limit_is_hashed_as_a_stream(verbatim):
    content = b"<a>" + b"x" * 20_000_000
    for source, stdin in [(verbatim.write("a.xml", content), b""), ("-", content)]:
        words = ["describe", source, "--limit", "document-bytes=2M"]
        record = verbatim(*words, stdin=stdin, code=3).record
        assert record["document"]["contentHash"] == hashlib.sha256(content).hexdigest()
        assert record["document"]["format"] == "xml"
        assert record["decline"]["limit"] == "document-bytes"
