"""Small input that would repeat itself into a huge answer. `scripts/bench growth` times these."""

import random
import re

import pytest

LINKS = "[r]: /" + "a" * 60_000 + "\n\n" + "[r] " * 20_000
ATTRIBUTES = "<html><" + "a" * 80_000 + "".join(f" b{number}" for number in range(4000)) + ">"


@pytest.mark.needs("html", "markdown")
@pytest.mark.parametrize(
    ("name", "content", "selector", "field", "count"),
    [
        ("a.md", LINKS, "--link", "span", 20_000),
        ("a.html", ATTRIBUTES, "--html-attr", "name", 4000),
        ("a.html", "<h1><div>some words of a heading, " * 4500, "--heading", "level", 4500),
    ],
    ids=["links", "attributes", "headings"],
)
def test_it_is_declined_unless_what_repeats_is_left_out(
    verbatim, name, content, selector, field, count
):
    command = ["observe", verbatim.write(name, content), selector, "--json"]
    assert verbatim(*command, code=3).record["decline"]["limit"] == "repeated-bytes"
    assert len(verbatim(*command, "--fields", field).records) == count


@pytest.mark.parametrize("seed", range(6))
def test_a_long_pattern_finds_what_a_regular_expression_does(verbatim, seed):
    chance = random.Random(seed)
    words = chance.choices(["a", "Я", "я", "aa"], weights=[60, 1, 1, 1], k=3000)
    paragraphs = (" ".join(words[start : start + 100]) for start in range(0, len(words), 100))
    name = verbatim.write("a.xml", "<d>" + "".join(f"<p>{p}</p>\n" for p in paragraphs) + "</d>")
    pattern = " " * (seed % 2) + " ".join(words[480:520]) + " " * (seed % 3)
    text = verbatim("text", name, "--json").record["text"]
    for options, flags in [([], 0), (["-i"], re.IGNORECASE)]:
        found = verbatim("observe", name, "--find", pattern, *options, "--json").records
        expected = re.finditer(re.sub(" +", r"\\s+", pattern), text, flags)
        assert (
            [(r["range"]["start"], r["range"]["end"]) for r in found]
            == [m.span() for m in expected]
            != []
        )


def test_a_long_phrase_is_searched_whole(verbatim):
    phrase = " ".join(["a"] * 200)
    verbatim("ingest", "-", stdin=f"<d>{phrase} b</d>")
    verbatim("search", f'"{phrase} b"')
    verbatim("search", f'"{phrase} c"', code=1)
    verbatim("search", '"' + "a " * 6000 + '"', code=1)
