"""diff."""

import random

import pytest


def changes(verbatim, old, new):
    names = verbatim.write("a.txt", old), verbatim.write("b.txt", new)
    result = verbatim("diff", *names, "--json", code=None)
    assert result.code == (1 if result.records else 0), result.stderr
    return result.records


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("It is 2.5 m.", "It is 3.5 m.", [("replaced", "2.5", "3.5")]),
        ("It is safe.", "It is not safe.", [("added", "", "not")]),
        ("One.\n\nTwo.\n\nThree.", "One.\n\nThree.", [("removed", "Two.", "")]),
        ("a b\nc", "a\n\nb  c", []),
        ("25 to 30", "35 to 40", [("replaced", "25", "35"), ("replaced", "30", "40")]),
        (
            "go over the old bar",
            "sail past the new pier",
            [("replaced", "go over the old bar", "sail past the new pier")],
        ),
        (" ", "new", [("added", "", "new")]),
    ],
)
def test_changes_are_whole_words_and_numbers(verbatim, old, new, expected):
    records = changes(verbatim, old, new)
    assert [(r["change"], r["old"]["text"], r["new"]["text"]) for r in records] == expected
    for record in records:
        for side, source in ((record["old"], old), (record["new"], new)):
            assert source[side["span"]["start"] : side["span"]["end"]] == side["text"]


@pytest.mark.parametrize("size", [30, 6000])
@pytest.mark.parametrize("kinds", [3, 10_000])
def test_the_changes_turn_the_old_text_into_the_new(verbatim, size, kinds):
    chance = random.Random(size + kinds)
    lines = [f"w{chance.randrange(kinds)} x" for _ in range(size)]
    edited = [chance.choice([line] * 9 + ["new", f"{line} more\nline"]) for line in lines[3:]]
    text, new = "\n".join(lines), "\n".join(edited)
    for change in reversed(changes(verbatim, text, new)):
        place = change["old"]["range"]
        text = f"{text[: place['start']]} {change['new']['text']} {text[place['end'] :]}"
    assert text.split() == new.split()


def test_a_name_is_compared_with_its_version_before(verbatim):
    verbatim("ingest", verbatim.write("a.txt", "fee 25"))
    verbatim("diff", "a.txt")
    verbatim("ingest", verbatim.write("a.txt", "fee 35"))
    assert verbatim("diff", "a.txt", code=1).text == "replaced at 4:6 of the new text\n- 25\n+ 35\n"


def test_a_source_without_text_is_named(verbatim):
    names = verbatim.write("a.txt", "a"), verbatim.write("b.bin", b"\0")
    assert "b.bin" in verbatim("diff", *names, code=3).stderr
