"""Which pages of a PDF are pictures for OCR, and the warning of large ones that it passes over."""

import pytest
from agent import call
from pdf_files import pdf, picture, stream, text

pytestmark = pytest.mark.needs("pdf")

UPRIGHT, LANDSCAPE = (612, 792), (792, 612)
SENTENCE = "This copy was certified by the registry of the county on the third of May."


def typed(rows, size=10):
    return "".join(text(SENTENCE, 60, 520 - 1.1 * size * row, size) for row in range(rows))


def pages(*contents, size=UPRIGHT, scale=1, dpi=150, page="", catalog=""):
    """Each content lies over a picture, which fills its page at a scale of 1."""
    width, height = (round(side * scale * dpi / 72) for side in size)
    entries = f"/Subtype/Image/Width {width}/Height {height}/ColorSpace/DeviceGray"
    image = stream(b"\xff" * (height * ((width + 7) // 8)), entries + "/BitsPerComponent 1")
    under = f"q {size[0] * scale} 0 0 {size[1] * scale} 0 0 cm /I Do Q\n"
    return pdf(
        *(under + content for content in contents),
        more=[image],
        resources="/XObject<</I 4 0 R>>",
        page=f"/MediaBox[0 0 {size[0]} {size[1]}]{page}",
        catalog=catalog,
    )


def tagged(content):
    tree = "/StructTreeRoot<</K[<</S/P/Pg 5 0 R/K 0>>]>>/MarkInfo<</Marked true>>"
    return pages(f"/P<</MCID 0>>BDC {content} EMC", catalog=tree)


def filled_form():
    field = f"/Subtype/Widget/FT/Tx/Ff 4096/DA(/F 10 Tf)/V({SENTENCE * 30})/Rect[60 120 550 680]"
    return pages("", page=f"/Annots[<<{field}>>]")


SCAN, PASSED_OVER = ["page-without-text"], ["unread-picture"]
CASES = {
    "a scan with a long notice": (pages(typed(12)), SCAN),
    "a landscape scan with a notice": (pages(typed(12), size=LANDSCAPE), SCAN),
    "a coarse scan with a stamp": (pages(typed(2), dpi=72), SCAN),
    "a scan that is shrunk to make room": (pages(typed(12), scale=0.85), SCAN),
    "a scanned form that is filled in": (filled_form(), SCAN),
    "a stamp, and a few invisible letters": (pages(typed(2) + "3 Tr " + text("copy", y=300)), SCAN),
    "a scan with a text layer and a stamp": (pages(typed(1) + "3 Tr " + typed(12)), []),
    "a stamp in a box": (pages("q 1 g 50 480 360 60 re f Q 50 480 360 60 re S " + typed(3)), SCAN),
    "a chart on stationery": (pages("q .8 g 60 100 480 300 re f Q " + typed(3)), PASSED_OVER),
    "a letter on stationery": (pages(typed(36)), PASSED_OVER),
    "a slide": (pages(typed(2, size=18), size=LANDSCAPE), PASSED_OVER),
    "white type on a photograph": (pages("1 g " + typed(12)), PASSED_OVER),
    "a tagged brochure": (tagged(typed(12)), PASSED_OVER),
    "a large figure with a caption": (pages(typed(2), scale=0.75), PASSED_OVER),
    "a small figure": (pages(typed(2), scale=0.4), []),
    "a tint": (pdf(picture() + typed(12)), []),
}


def warnings_of(verbatim, content):
    record = verbatim("describe", verbatim.write("a.pdf", content), "--ocr", "off").record
    return record.get("warnings", [])


@pytest.mark.parametrize(("content", "codes"), CASES.values(), ids=CASES)
def test_a_large_picture_is_for_ocr_or_is_told(verbatim, content, codes):
    assert [warning["code"] for warning in warnings_of(verbatim, content)] == codes


def test_many_pages_share_one_warning(verbatim):
    (warning,) = warnings_of(verbatim, pages(*[typed(2, size=18)] * 120, size=LANDSCAPE))
    assert warning["message"].startswith("large pictures on pages 1, 2, 3,")
    assert "12 and 108 more may have words" in warning["message"]


def test_the_warning_reaches_a_store_and_an_agent(verbatim):
    name = verbatim.write("a.pdf", CASES["a slide"][0])
    told = "a large picture on page 1 may have words, which OCR reads only with"
    assert f"{told} --ocr all" in verbatim("ingest", name).stderr
    assert verbatim("list", "--json").record["warnings"][0]["code"] == "unread-picture"
    (line,) = call(verbatim, "read", document=name)["warnings"]
    assert line.startswith(f"unread-picture: {told}")
