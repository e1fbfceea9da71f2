"""The example adapters, and what the engine gives them for nothing."""

import re

import pytest
from built_for_tests import loading
from conftest import ROOT

TEXT = loading("text")
SUBTITLES = loading("subtitles")
SAMPLE = ROOT / "examples/adapter-subtitles/sample.srt"
CUE = "1\n00:00:01,000 --> 00:00:02,000\n"


@pytest.mark.parametrize(
    ("source", "pages"),
    [
        ("one\ntwo\r\n \r\nthree", ["one\ntwo\n\nthree"]),
        ("é\ftwo\f", ["é\n\n", "two"]),
        ("one\f\fthree\n", ["one\n\n", "", "three"]),
        ("\ftwo", ["", "two"]),
        ("", [""]),
    ],
)
def test_form_feeds_make_pages(verbatim, source, pages):
    name = verbatim.write("a.TXT", source)
    found = verbatim("describe", name, *TEXT).record["representation"]
    assert [found["canonicalText"][r["start"] : r["end"]] for r in found["offsetMap"]] == pages
    for number, (page, text) in enumerate(zip(found["pageMap"], pages, strict=True), 1):
        item = verbatim("observe", name, f"--page={number}", "--json", *TEXT).record
        assert (item["page"], item["span"], item["text"]) == (number, page["span"], text.strip())
    assert verbatim("observe", name, f"--page={len(pages) + 1}", "--json", *TEXT).records == []


def test_cues_have_their_numbers_times_and_text(verbatim):
    cues = verbatim("observe", SAMPLE, "--srt-cues", "--json", *SUBTITLES).records
    assert [(cue["number"], cue["startMs"], cue["endMs"], cue["text"]) for cue in cues] == [
        (1, 1000, 3500, "The tide is turning."),
        (2, 4000, 7250, "Bring the boats in\nbefore the fog."),
        (3, 62500, 64000, "Is the café open?"),
    ]
    at_time = verbatim("observe", SAMPLE, "--srt-cues=00:00:04,000", "--json", *SUBTITLES)
    assert at_time.record == cues[1]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("\ufeff\n" + CUE.replace("\n", "\r\n") + "a\r\nb\r\n", "a\nb"),
        (CUE + "1 < 2 <x> {y} <B>z</B>", "1 < 2 <x> {y} z"),
        (CUE + "\n\n2\n100:00:00.000 --> 100:00:01.000 X1:4 X2:9\nlate", "late"),
    ],
)
def test_subtitles_are_read_as_players_read_them(verbatim, source, text):
    assert verbatim("text", "-", *SUBTITLES, stdin=source).text == text + "\n"


def test_a_broken_cue_is_declined_with_its_line(verbatim):
    result = verbatim("describe", "-", *SUBTITLES, stdin=CUE + "a\n\n2\n00:61:00,000 -->", code=3)
    assert result.record["decline"]["code"] == "malformed"
    assert "line 6" in result.record["decline"]["message"]


def test_the_engine_finds_stores_and_searches_for_an_adapter(verbatim):
    match = verbatim("observe", SAMPLE, "--find", "is turning", "--json", *SUBTITLES).record
    assert match["literal"] == "is <i>turning"
    verbatim("ingest", SAMPLE, *SUBTITLES)
    assert verbatim("materialize", SAMPLE).stdout == SAMPLE.read_bytes()
    assert "boats" in verbatim("search", "boats", "--json", *SUBTITLES).record["snippet"]


@pytest.mark.parametrize("page", ["guide/adapter.md", "reference/installing.md"])
def test_the_code_in_the_docs_is_the_code_of_the_examples(page):
    text = (ROOT / "docs" / page).read_text()
    blocks = re.findall(r"<!-- (examples/\S+) -->\n```\w+\n(.*?)```", text, re.DOTALL)
    assert len(blocks) == len(re.findall(r"```(?:c|cpp)\n", text)) + text.count(".txt -->") > 0
    for path, code in blocks:
        assert code in (ROOT / path).read_text(), path
