import shutil
from pathlib import Path

import pytest
import verbatim

HOCR = """<div class='ocr_page'>
<span class='ocrx_word' title='bbox 9 9 90 40; x_wconf 41'>Kelp</span>
</div>"""


@pytest.fixture(autouse=True)
def scan(folder):
    shutil.copy(Path(__file__).parents[2] / "examples/scans/berths.png", folder)


def test_a_scan_gives_what_the_command_line_does(cli):
    (citation,) = verbatim.open("berths.png").cite("inner quay")
    assert citation["recognized"]
    assert [citation] == cli("cite", "berths.png", "inner quay")


@pytest.mark.parametrize(
    ("keywords", "cause"), [({"ocr": "off"}, "OCR is off"), ({"ocr_language": "xyz"}, "ocr-xyz")]
)
def test_the_keywords_reach_ocr(keywords, cause):
    with pytest.raises(verbatim.Decline, match=cause):
        verbatim.open("berths.png", **keywords).chunks()


def test_a_store_takes_a_transcript_and_passes_over_a_picture_without_one():
    Path("t.hocr").write_text(HOCR)
    with verbatim.Store("a.db") as store:
        store.ingest(Path("berths.png").read_bytes(), name="a.png", ocr="off")
        assert list(store.documents()) == []
        store.ingest("berths.png", transcript="t.hocr")
        (hit,) = store.search("kelp")
        assert (hit["recognized"], hit["confidence"]) == (True, 0.41)
