"""chunk: where it cuts, and that every chunk is what it says it is."""

import hashlib
import random

import pytest

pytestmark = pytest.mark.needs("html", "markdown")

FAMILY = "👨\u200d👩\u200d👧"
CODE = "```\na = 1\n\nb = 2\n```\n"

# name: (Markdown, --max-chars, the chunks)
CUTS = {
    "all fits": ("# A\n\none\n\n# B\n\ntwo", 99, ["A\n\none\n\nB\n\ntwo"]),
    "heading before paragraph": (
        "one\n\n# A\n\ntwo\n\nthree",
        14,
        ["one", "A\n\ntwo\n\nthree"],
    ),
    "paragraph before line": ("one one\n\ntwo\\\nthree", 13, ["one one", "two\nthree"]),
    "line before sentence": ("one one\\\nTwo. Three.", 13, ["one one", "Two. Three."]),
    "sentence before word": ("One two. Three four.", 15, ["One two.", "Three four."]),
    "word": ("one two-three four", 10, ["one", "two-three", "four"]),
    "sentence without spaces": ("潮が満ちる。月が出る。", 8, ["潮が満ちる。", "月が出る。"]),
    "grapheme": (FAMILY * 3, 12, [FAMILY * 2, FAMILY]),
    "flags": ("🇫🇷🇩🇪🇯🇵", 3, ["🇫🇷", "🇩🇪", "🇯🇵"]),
    "long word": ("abcdefgh", 3, ["abc", "def", "gh"]),
    "grapheme longer than a chunk": (FAMILY, 3, [FAMILY[:3], FAMILY[3:]]),
    "exactly the maximum": ("one two three", 7, ["one two", "three"]),
    "heading keeps its text": ("# Title\n\nOne two. Three.", 16, ["Title\n\nOne two.", "Three."]),
    "headings in a row": ("one one\n\n# A\n\n## B\n\ntwo", 14, ["one one", "A\n\nB\n\ntwo"]),
    "nothing but headings": ("# A\n# B\n# C\n# D", 7, ["A\n\nB\n\nC", "D"]),
    "heading goes alone rather than split a word": ("# Title\n\nabcdefg", 9, ["Title", "abcdefg"]),
    "small sections are joined": (
        "# A\n\na\n\n# B\n\nb\n\n# C\n\nc",
        12,
        ["A\n\na\n\nB\n\nb", "C\n\nc"],
    ),
    "a scrap joins a paragraph that is cut anyway": (
        "Hi\n\nOne two. Three four. Five six.",
        20,
        ["Hi\n\nOne two.", "Three four.", "Five six."],
    ),
    "code stays whole": ("one one\n\n" + CODE, 16, ["one one", "a = 1\n\nb = 2"]),
    "code stays whole after a heading": ("# Title\n\n" + CODE, 14, ["Title", "a = 1\n\nb = 2"]),
    "long code keeps its indentation": ("```\nif a:\n    b()\n```", 9, ["if a:", "    b()"]),
    "rows": ("|a|b|\n|-|-|\n|c|d|\n|e|f|", 9, ["a\tb\nc\td", "e\tf"]),
    "a row with paragraphs stays whole": (
        "<table><tr><td>one<td>two<tr><td>x<td><p>y<p>z z z</table>",
        14,
        ["one\ttwo", "x\ty\n\nz z z"],
    ),
    "no text": ("<!-- nothing -->", 9, []),
}


def chunks_of(verbatim, markdown, *options):
    return verbatim("chunk", verbatim.write("a.md", markdown), *map(str, options)).records


def texts(chunks):
    return [chunk["text"] for chunk in chunks]


@pytest.mark.parametrize(("markdown", "most", "expected"), CUTS.values(), ids=CUTS)
def test_cuts_at_the_best_place(verbatim, markdown, most, expected):
    assert texts(chunks_of(verbatim, markdown, "--max-chars", most)) == expected


def test_a_chunk_names_its_document_and_its_bytes(verbatim):
    (chunk,) = chunks_of(verbatim, "# Caf&eacute;\n\n*au* lait\n")
    described = verbatim("describe", "a.md").record
    assert chunk == {
        "source": "a.md",
        "id": described["document"]["id"] + "#2-24",
        "documentId": described["document"]["id"],
        "index": 0,
        "text": "Café\n\nau lait",
        "range": {"start": 0, "end": 13},
        "span": {"start": 2, "end": 24},
        "textProfile": "markdown/3",
        "textHash": described["representation"]["textHash"],
        "offsetUnit": "codepoint",
        "headings": ["Café"],
        "title": None,
        "hash": hashlib.sha256("Café\n\nau lait".encode()).hexdigest(),
    }


def test_headings_are_the_path_in_force_at_the_start(verbatim):
    markdown = "pre\n\n# A\n\naaa\n\n### B\n\nbbb\n\nbbb\n\n## C\n\nccc\n\n# D\n\nddd"
    paths = [chunk["headings"] for chunk in chunks_of(verbatim, markdown, "--max-chars", 6)]
    assert paths == [[], ["A"], ["A", "B"], ["A", "B"], ["A", "C"], ["D"]]


def test_a_heading_that_is_never_closed_is_not_repeated_whole(verbatim):
    verbatim.write("a.html", "<!doctype html><h1>" + "word " * 2000)
    assert {len(chunk["headings"][0]) for chunk in verbatim("chunk", "a.html").records} == {299}


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("one two three four five six", ["one two three", "three four", "four five six"]),
        ("one two three\n\n# A\n\nfour", ["one two three", "A\n\nfour"]),
        ("one two three\n\n" + CODE, ["one two three", "a = 1\n\nb = 2"]),
    ],
    ids=["whole words", "not into a new section", "not if it would split code"],
)
def test_overlap_repeats_the_end_of_the_chunk_before(verbatim, markdown, expected):
    assert texts(chunks_of(verbatim, markdown, "--max-chars", 14, "--overlap", 6)) == expected


def test_the_offset_unit_changes_ranges_and_not_cuts(verbatim):
    chunks = chunks_of(verbatim, "😀😀 😀😀", "--max-chars", 2, "--offset-unit", "utf16")
    assert [tuple(chunk["range"].values()) for chunk in chunks] == [(0, 4), (5, 9)]


@pytest.mark.needs("xml")
def test_a_format_without_headings_is_chunked(verbatim):
    verbatim.write("a.xml", "<log><e>one two</e><e>three</e></log>")
    chunks = verbatim("chunk", "a.xml", "--max-chars", "8").records
    assert [(c["text"], c["headings"]) for c in chunks] == [("one two", []), ("three", [])]


def test_spans_and_blocks_count_the_original_bytes_of_another_encoding(verbatim):
    source = ("\ufeffcafé noir\n\n" + CODE).encode("utf-16le")
    chunks = chunks_of(verbatim, source, "--max-chars", 17, "--encoding", "auto")
    cut = [source[c["span"]["start"] : c["span"]["end"]].decode("utf-16le") for c in chunks]
    assert cut == texts(chunks) == ["café noir", "a = 1\n\nb = 2"]


@pytest.mark.parametrize(
    "options", [["--max-chars", "0"], ["--max-chars", "9", "--overlap", "9"], ["--overlap", "-1"]]
)
def test_sizes_that_make_no_sense_are_refused(verbatim, options):
    assert verbatim("chunk", verbatim.write("a.md", "a"), *options, code=2).stdout == b""


def test_a_declined_source_does_not_stop_the_others(verbatim):
    names = verbatim.write("a.bin", b"\0"), verbatim.write("b.md", "b")
    declined, chunk = verbatim("chunk", *names, "--fields", "text", code=3).records
    assert (declined["decline"]["code"], chunk) == ("opaque", {"source": "b.md", "text": "b"})


PIECES = [
    *[
        "tide",
        "Moon.",
        "é",
        FAMILY,
        "潮が満ちる。",
        "x" * 40,
        "&amp;",
        "q\u0323\u0307",
        " ",
        " ",
        " ",
    ],
    *[
        "<p>",
        "<br>",
        "<h1>",
        "</h1>",
        "<h2>Head</h2>",
        "<pre>",
        "</pre>",
        "\n",
        "\n\n",
        "\t",
        "    ",
    ],
    *["<table>", "</table>", "<tr>", "<td>", "<li>", "<b>"],
]


@pytest.mark.parametrize(("most", "overlap"), [(1, 0), (2, 1), (7, 0), (30, 10), (90, 0), (90, 89)])
def test_chunks_are_true_bounded_and_cover_the_text(verbatim, most, overlap):
    generator = random.Random(most + overlap)
    for number in range(40):
        body = "".join(generator.choices(PIECES, k=120))
        verbatim.write(f"pages/{number}.html", "<!doctype html>" + body)
    chunks = verbatim("chunk", "pages", f"--max-chars={most}", f"--overlap={overlap}").records
    for document in verbatim("text", "pages", "--json").records:
        text, last = document["text"], {"start": -1, "end": 0}
        for index, chunk in enumerate(c for c in chunks if c["source"] == document["source"]):
            start, end = chunk["range"].values()
            assert (chunk["index"], chunk["text"]) == (index, text[start:end])
            assert 0 < len(chunk["text"].strip()) <= end - start <= most
            assert start > last["start"] and end > last["end"] and last["end"] - start <= overlap
            assert text[last["end"] : start].strip() == ""
            last = chunk["range"]
        assert text[last["end"] :] == ""
