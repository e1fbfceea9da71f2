import os
import runpy
import shutil
import signal
import subprocess
import sys
import time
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


INTERRUPTED = """
import os, signal, verbatim
signal.signal(signal.SIGINT, signal.default_int_handler)
document = verbatim.open("a.pdf")
try:
    document.text
except KeyboardInterrupt:
    os.remove("bin/pdftoppm")
    print("asked again:", {warning["code"] for warning in document.warnings})
"""


def test_ctrl_c_stops_ocr_and_leaves_the_document_usable():
    files = runpy.run_path(str(Path(__file__).parents[2] / "tests/cli/pdf_files.py"))
    pages = [files["text"]("Kelp", 20, 50), *[files["picture"]()] * 3]
    Path("a.pdf").write_bytes(files["pdf"](*pages, page="/MediaBox[0 0 100 100]"))
    Path("bin").mkdir()
    Path("bin/pdftoppm").write_text("#!/bin/sh\ntouch waits\nexec sleep 600\n")
    Path("bin/pdftoppm").chmod(0o755)
    environment = os.environ | {"PATH": f"{Path('bin').resolve()}:{os.environ['PATH']}"}
    command = [sys.executable, "-c", INTERRUPTED]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as child:
        try:
            while not Path("waits").exists():
                assert child.poll() is None
                time.sleep(0.05)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=60)[0] == b"asked again: {'page-without-text'}\n"
        finally:
            child.kill()
