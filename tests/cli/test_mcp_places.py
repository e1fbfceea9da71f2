"""What a model is told of where words stand, and how much it gets of each passage."""

from urllib.parse import unquote

import pytest
from agent import call
from conftest import zipped
from ooxml import page, presentation, shape, workbook
from pdf_files import lines, pdf


def stored(verbatim, name, content):
    verbatim("ingest", verbatim.write(name, content))
    return name


@pytest.fixture
def survey(verbatim):
    pages = [lines("The quay is old. Boats wait for the"), lines("spring tide at the bar.")]
    return stored(verbatim, "a.pdf", pdf(*pages, "", lines("Dues are paid in May.")))


@pytest.mark.needs("pdf")
@pytest.mark.parametrize(
    ("query", "number"), [("quay", 1), ("boats spring tide", 2), ("old boats tide", 1), ("dues", 4)]
)
def test_a_hit_has_the_page_of_its_words(verbatim, survey, query, number):
    (hit,) = call(verbatim, "search", query=query)["hits"]
    assert hit["page"] == number
    assert hit["url"].endswith(f"{survey}#page={number}")
    assert "for the\n<!-- page 2 -->\nspring tide" in hit["text"]


@pytest.mark.needs("pdf")
def test_a_folder_whose_name_ends_like_an_archives_is_linked_as_a_folder(verbatim):
    verbatim.write("read me!/a.pdf", pdf(lines("Kelp")))
    verbatim.write("read me!/b.zip", zipped({"c.pdf": pdf(lines("Wrack"))}))
    verbatim("ingest", "read me!")
    for query, file in [("kelp", "a.pdf#page=1"), ("wrack", "b.zip")]:
        (hit,) = call(verbatim, "search", query=query)["hits"]
        assert unquote(hit["url"]).endswith(f"/read me!/{file}")


@pytest.mark.needs("pdf")
def test_read_marks_pages_and_starts_at_one(verbatim, survey):
    whole = call(verbatim, "read", document=survey)
    assert whole["markdown"].split("\n\n") == [
        "<!-- page 1 -->",
        "The quay is old. Boats wait for the",
        "<!-- page 2 -->",
        "spring tide at the bar.",
        "<!-- page 4 -->",
        "Dues are paid in May.",
    ]
    for asked, given in [(1, 1), (2, 2), (3, 4), (4, 4)]:
        part = call(verbatim, "read", document=survey, page=asked)
        assert (part["page"], part["pageCount"]) == (given, 4)
        assert (
            part["markdown"] == whole["markdown"][whole["markdown"].index(f"<!-- page {given}") :]
        )
    assert "the last is 4" in call(verbatim, "read", document=survey, page=5)
    assert "only one of" in call(verbatim, "read", document=survey, page=2, start=3)


@pytest.mark.needs("pdf")
def test_a_quote_may_run_across_a_mark(verbatim, survey):
    for gap in ("\n", "\n\n"):
        quote = f"wait for the{gap}<!-- page 2 -->{gap}spring tide"
        (citation,) = call(verbatim, "cite", document=survey, quote=quote)["citations"]
        assert [box["page"] for box in citation["boxes"]] == [1, 2]
    answer = '"Boats wait for the <!-- page 2 --> spring tide"'
    assert call(verbatim, "audit", answer=answer)["allQuoted"]


@pytest.mark.needs("pdf")
def test_a_page_far_into_a_kept_text(verbatim):
    pages = (
        lines(*(f"Caf\xe9 b{number}x{row} is shut today." for row in range(40)))
        for number in range(60)
    )
    name = stored(verbatim, "a.pdf", pdf(*pages))
    markdown = call(verbatim, "read", document=name, page=55, maxChars=100)["markdown"]
    assert markdown.startswith("<!-- page 55 -->\n\nCafé b54x0 ")
    assert call(verbatim, "search", query="b54x39")["hits"][0]["page"] == 55


@pytest.mark.needs("pptx")
def test_a_slide_is_a_page(verbatim):
    name = stored(
        verbatim, "a.pptx", zipped(presentation(page(shape("Kelp")), page(shape("Sand"))))
    )
    part = call(verbatim, "read", document=name, page=2)
    assert (part["markdown"], part["place"]) == ("<!-- page 2 -->\n\nSand", "slide 2")


@pytest.mark.needs("xlsx")
def test_a_sheet_and_the_header_of_its_rows(verbatim):
    def row(*texts):
        cells = (f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in texts)
        return f"<row>{''.join(cells)}</row>"

    rows = row("Berth", "Boat") + "".join(
        row(f"b{number}", "Sea Swallow") for number in range(4000)
    )
    name = stored(verbatim, "a.xlsx", zipped(workbook(rows, '<autoFilter ref="A1:B4001"/>')))
    (hit,) = call(verbatim, "search", query="b3900")["hits"]
    assert (hit["tableHeader"], hit["place"]) == ("Berth\tBoat", "Fees!A3902")
    assert "tableHeader" not in call(verbatim, "search", query="b1")["hits"][0]
    assert (
        call(verbatim, "read", document=name, start=hit["range"]["start"])["place"][:6] == "Fees!A"
    )
    assert call(verbatim, "read", document=name, sheet="Fees")["markdown"].startswith("# Fees\n")
    assert "no sheet 'Dues'" in call(verbatim, "read", document=name, sheet="Dues")
    assert "has no pages" in call(verbatim, "read", document=name, page=1)


@pytest.mark.needs("html")
def test_a_short_hit_in_a_table_has_whole_rows_and_their_header(verbatim):
    rows = "".join(f"<tr><td>b{number}<td>Sea Swallow" for number in range(60))
    stored(verbatim, "a.html", f"<html><table><tr><th>Berth<th>Boat{rows}</table>")
    stored(verbatim, "b.txt", "b30 b30")
    hit = call(verbatim, "search", query="b30", maxChars=1)["hits"][1]
    assert hit["tableHeader"] == "Berth\tBoat"
    assert hit["text"].startswith("… b30\tSea Swallow\n") and hit["text"].endswith("Swallow …")


@pytest.mark.parametrize(
    ("filler", "words"),
    [("Bøats wait hére. ", "Kelp grows. "), ("船在这里等", "海带"), ("mud ", "kelp ")],
)
def test_the_best_passages_are_whole_and_the_others_are_cut(verbatim, filler, words):
    half = filler * (600 // len(filler))
    texts = {f"{number}.txt": f"{half}{words}{half}{number}" for number in range(9)}
    verbatim("ingest", *(verbatim.write(name, text) for name, text in texts.items()))
    hits = call(verbatim, "search", query=words, top=8, maxChars=4400)["hits"]
    assert ["…" in hit["text"] for hit in hits] == [False] * 2 + [True] * 6
    for hit in hits:
        shown = texts[hit["source"][-5:]][hit["range"]["start"] : hit["range"]["end"]]
        assert hit["text"].removeprefix("… ").removesuffix(" …") == shown
        assert words.strip() in shown
    assert words.strip() in call(verbatim, "read", document=hits[-1]["documentId"])["markdown"]
    roomy = call(verbatim, "search", query=words, maxChars=30_000)["hits"]
    assert not any("…" in hit["text"] for hit in roomy)
