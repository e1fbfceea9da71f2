"""What is done with the words of a scan. The transcripts are given, so no test runs OCR."""

import json
import sqlite3
from contextlib import closing

import pytest
from pdf_files import lines, pdf, picture
from scan_files import blank, hocr, png, tiff

pytestmark = pytest.mark.needs("image")

DUES = "Visitors pay 85@41 crowns a night.\nThe north channel is closed until 14 May."
LETTER = (850, 1100)
NO_OCR = {"TESSDATA_PREFIX": "/none"}

ALTO = """<?xml version="1.0" encoding="UTF-8"?>
<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#"><Layout>
<Page WIDTH="1800" HEIGHT="1400"><PrintSpace><TextBlock><TextLine>
<String CONTENT="Kelp &amp;" HPOS="20" VPOS="400" WIDTH="240" HEIGHT="60" WC="0.97"/><SP/>
<String CONTENT="wrack" HPOS="280" VPOS="400" WIDTH="200" HEIGHT="60" WC="0.8"/>
</TextLine></TextBlock></PrintSpace></Page></Layout></alto>
"""


def ingest(verbatim, transcript, *options, source=None, name="a.png", code=0):
    verbatim.write(name, source or png(blank()))
    given = verbatim.write("t.xml", transcript)
    words = ["ingest", name, "--transcript", given, "--json", *options]
    result = verbatim(*words, code=code, env=NO_OCR)
    return result.record["document"]["id"] if code == 0 else result.stderr


def resolved(verbatim, citation, *options, code=0):
    return verbatim(
        "resolve", "-", *options, stdin=json.dumps(citation), code=code, env=NO_OCR
    ).record


def test_doubt_is_on_citations_chunks_and_hits(verbatim):
    stored = ingest(verbatim, hocr(DUES))
    for command in (
        ["cite", stored, "pay 85 crowns"],
        ["chunk", stored],
        ["search", "crowns", "--json"],
    ):
        record = verbatim(*command).record
        assert (record["recognized"], record["confidence"], record["doubted"]) == (
            True,
            0.41,
            ["85"],
        )
        assert (record["page"], record["parts"][0]["name"]) == (1, "transcript/1")
        assert record["boxes"][0]["y0"] == 200
    sure = verbatim("cite", stored, "north channel").record
    assert (sure["confidence"], "doubted" in sure) == (0.96, False)
    assert "read by OCR with confidence 0.41" in verbatim("search", "crowns").text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_alto_is_scaled_to_the_picture(verbatim, encoding):
    citation = verbatim("cite", ingest(verbatim, ALTO.encode(encoding)), "Kelp & wrack").record
    assert citation["confidence"] == 0.8
    assert citation["boxes"] == [{"page": 1, "x0": 10, "y0": 200, "x1": 240, "y1": 230}]


def test_lines_without_words_or_confidence_are_taken(verbatim):
    line = "<span class='ocr_line' title='bbox 100 200 210 230'>Kelp  wrack</span>"
    citation = verbatim(
        "cite", ingest(verbatim, f"<div class='ocr_page'>{line}</div>"), "wrack"
    ).record
    assert (citation["recognized"], citation["confidence"]) == (True, None)
    assert (citation["boxes"][0]["x0"], citation["boxes"][0]["x1"]) == (160, 210)


@pytest.mark.parametrize(
    ("transcript", "cause"),
    [
        ("Kelp", "it has no page of hOCR or ALTO"),
        (hocr("a", "b"), "it has 2 pages, and the source 1"),
        (hocr(DUES)[:400], "the hOCR is cut short"),
        (ALTO[:300], "the ALTO is cut short"),
        (hocr("Kelp").replace("bbox 40", "box 40"), "a word of the hOCR has no bbox"),
        (hocr(DUES, size=(700, 900)), "page 1 is 900 by 700 in the source, and 700 by 900 in"),
        (hocr(DUES, size=(908, 700)), "page 1 is 900 by 700 in the source, and 908 by 700 in"),
        (ALTO.replace('"1400"', '"2400"'), "page 1 is 900 by 700 in the source, and 1800 by 2400"),
        (hocr(20 * "Kelp ", size=(0, 0)), "it has words outside page 1, which is 900 by 700"),
    ],
)
def test_a_bad_transcript_is_named_with_the_cause(verbatim, transcript, cause):
    assert f"the transcript t.xml cannot be taken: {cause}" in ingest(verbatim, transcript, code=2)


def test_a_copy_of_another_size_may_have_been_read(verbatim):
    assert verbatim("text", ingest(verbatim, hocr("Kelp", size=(1111, 864)))).text == "Kelp\n"


@pytest.mark.needs("pdf")
@pytest.mark.parametrize("pages", [["Kelp"], ["Typed.", "Kelp"]])
def test_one_of_a4_is_not_of_a_letter_and_nothing_is_stored(verbatim, pages):
    source = pdf(lines("Typed."), picture())
    error = ingest(verbatim, hocr(*pages, size=(2480, 3508)), source=source, name="a.pdf", code=2)
    assert "is 612 by 792 in the source, and 2480 by 3508 in the transcript" in error
    assert verbatim("list", code=None).text == ""


def test_a_wrong_transcript_does_not_keep_out_the_right_one(verbatim):
    ingest(verbatim, hocr("Herons seldom gather\nbeyond these marshes\nduring stormy winters"))
    assert "crowns" in verbatim("text", ingest(verbatim, hocr(DUES))).text


def test_only_a_scan_takes_one(verbatim):
    assert "read as plain" in ingest(verbatim, hocr(DUES), source=b"Kelp", name="a.txt", code=2)


@pytest.mark.needs("pdf")
def test_its_pages_are_all_or_those_that_are_pictures(verbatim):
    source = pdf(lines("Typed."), picture(), picture())
    stored = ingest(verbatim, hocr("Kelp", "Wrack", size=LETTER), source=source, name="a.pdf")
    assert verbatim("text", stored).text.split() == ["Typed.", "Kelp", "Wrack"]
    assert verbatim("cite", stored, "Wrack").record["parts"][0]["name"] == "transcript/3"


@pytest.mark.needs("pdf")
def test_a_page_that_is_all_typed_gains_no_words(verbatim):
    stored = ingest(
        verbatim,
        hocr("Typo", "Kelp", size=LETTER),
        source=pdf(lines("Typed."), picture()),
        name="a.pdf",
    )
    assert verbatim("text", stored).text.split() == ["Typed.", "Kelp"]
    assert "no page of the source has a picture" in ingest(
        verbatim, hocr("Typo"), source=pdf(lines("Typed.")), name="b.pdf", code=2
    )


def test_a_better_transcript_gives_the_text_and_changes_no_old_citation(verbatim):
    source = tiff(blank(), blank())
    stored = ingest(verbatim, hocr("Dues of the harbour", DUES), source=source)
    old = verbatim("cite", stored, "harbour Visitors pay 85 crowns").record
    ingest(verbatim, hocr("All dues of the harbour", DUES.replace("85@41", "35")), source=source)
    assert "35 crowns" in verbatim("search", "crowns", "--json").record["passage"]["text"]
    verbatim("merge", "verbatim.db", "--store", "other.db")
    again = resolved(verbatim, old, "--store", "other.db")
    assert again == old | {"status": "verified", "superseded": True}
    assert resolved(verbatim, old, "--latest", code=1)["status"] == "changed"
    new = verbatim("cite", stored, "35 crowns").record
    assert resolved(verbatim, new) == new | {"status": "verified"}


def test_no_transcript_verifies_words_that_none_has(verbatim):
    citation = verbatim("cite", ingest(verbatim, hocr(DUES)), "pay 85 crowns").record
    ingest(verbatim, hocr(DUES.replace("85@41", "35")))
    citation["target"]["selector"][0]["exact"] = "pay 55 crowns"
    assert resolved(verbatim, citation, code=1)["status"] == "changed"


def test_the_words_count_where_the_cited_transcript_is_not_kept(verbatim):
    citation = verbatim("cite", ingest(verbatim, hocr(DUES)), "closed until 14 May").record
    ingest(verbatim, hocr("All " + DUES), "--store", "other.db")
    assert resolved(verbatim, citation, "--store", "other.db")["status"] == "moved"
    citation["target"]["selector"][0] |= {"exact": "Visitors pay", "prefix": "", "suffix": ""}
    assert resolved(verbatim, citation | {"textHash": "0"}, code=1)["status"] == "changed"


def test_a_citation_over_many_pages_outlasts_several_transcripts(verbatim):
    source = tiff(*[blank(270, 210)] * 8)
    words = ["Kelp", "wrack", "dulse", "laver", "nori", "kombu", "arame", "hijiki"]
    citation = verbatim(
        "cite", ingest(verbatim, hocr(*words), source=source), " ".join(words)
    ).record
    for ending in "sy":
        ingest(verbatim, hocr(*(ending + word for word in words)), source=source)
    assert resolved(verbatim, citation)["status"] == "verified"


def test_an_agent_is_told_of_doubt(verbatim):
    stored = ingest(verbatim, hocr(DUES))
    calls = [("search", {"query": "crowns"}), ("read", {"document": stored})]
    calls += [("cite", {"document": stored, "quote": "85 crowns"})]
    requests = [("initialize", {"protocolVersion": "2025-11-25"})]
    requests += [("tools/call", {"name": name, "arguments": given}) for name, given in calls]
    sent = "".join(
        json.dumps({"jsonrpc": "2.0", "id": number, "method": method, "params": params}) + "\n"
        for number, (method, params) in enumerate(requests)
    )
    found, read, cited = (
        r["result"]["structuredContent"] for r in verbatim("mcp", stdin=sent).records[1:]
    )
    for record in (found["hits"][0], read, cited["citations"][0]):
        assert (record["recognized"], record["doubted"]) == (True, ["85"])


@pytest.mark.needs("pdf")
def test_a_citation_of_an_earlier_text_layer_still_holds(verbatim):
    source = pdf(
        picture() + "3 Tr " + lines("Visitors pay 85 crowns a night, and dogs are free of charge.")
    )
    citation = verbatim("cite", verbatim.write("a.pdf", source), "85 crowns").record
    stored = ingest(
        verbatim, hocr("Visitors pay 35 crowns", size=LETTER), source=source, name="a.pdf"
    )
    assert verbatim("text", stored).text.split() == ["Visitors", "pay", "35", "crowns"]
    assert resolved(verbatim, citation)["superseded"]


def test_a_merge_brings_words_to_a_scan_that_had_none(verbatim):
    ingest(verbatim, hocr(DUES), "--store", "other.db")
    verbatim("ingest", "a.png", "--ocr", "off")
    verbatim("search", "crowns", code=1)
    verbatim("merge", "other.db")
    verbatim("search", "crowns")
    assert verbatim("list", "--unreadable", code=None).text == ""


def test_a_damaged_transcript_is_an_error_and_spares_the_source(verbatim):
    stored = ingest(verbatim, hocr(DUES))
    with closing(sqlite3.connect(verbatim.folder / "verbatim.db")) as database, database:
        database.execute("UPDATE transcripts SET length = length - 1")
    assert "transcript/1" in verbatim("text", stored, code=5).stderr
    assert verbatim("materialize", stored).stdout == png(blank())
    ingest(verbatim, hocr(DUES))
    verbatim("verify")


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ('"Visitors pay 35 crowns a night"', "unreadable"),
        ("Visitors pay 35 crowns a night (a.png).", "unreadable"),
        ('"Visitors paid 35 crowns a night"', "altered"),
        ("Visitors pay 35 crowns a week.", "altered"),
        ('"Visitors pay 85 crowns a week"', "altered"),
        ('"The north channel is closed until 19 May"', "altered"),
        ("The north channel is closed until 19 May.", "altered"),
        ('"Visitors pay 85 crowns a night"', "quoted"),
    ],
)
def test_an_audit_does_not_blame_the_answer_for_a_doubted_word(verbatim, answer, verdict):
    ingest(verbatim, hocr(DUES))
    record = verbatim("audit", "-", "--json", stdin=answer, code=int(verdict != "quoted")).record
    assert record["verdict"] == verdict
    assert ('"85"' in record.get("reason", "")) == (verdict == "unreadable")


def test_the_report_names_the_doubted_word(verbatim):
    ingest(verbatim, hocr(DUES))
    verbatim("audit", "-", "--report", "a.html", stdin='"Visitors pay 35 crowns a night"', code=1)
    assert "OCR is not sure of" in (verbatim.folder / "a.html").read_text()


def test_a_figure_that_was_read_as_no_figure_is_unreadable(verbatim):
    ingest(verbatim, hocr(DUES.replace("85", "SS")))
    answer = "Visitors pay 35 crowns a night."
    assert verbatim("audit", "-", "--json", stdin=answer, code=1).record["verdict"] == "unreadable"
