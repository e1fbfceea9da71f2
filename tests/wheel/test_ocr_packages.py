"""OCR names each package that it lacks, and works once they are installed."""

from conftest import ROOT
from new_system import inside, install, same_as_built, write
from pdf_files import text
from scan_files import drawn, scanned_pdf

FROM_PYTHON = "import sys, verbatim; print(verbatim.open(sys.argv[1]).text)"


def complaint_about(name):
    return inside("verbatim", "text", name, code=3).stderr


def test_ocr_works_once_it_has_the_packages_that_it_names():
    picture = write("berths.png", (ROOT / "examples/scans/berths.png").read_bytes())
    scan = write("scan.pdf", scanned_pdf(drawn(text("The inner quay is open", 30, 150, 16))))

    missing = "install the packages libtesseract5 and tesseract-ocr-eng"
    assert missing in complaint_about(picture)
    assert missing in complaint_about(scan)
    assert missing in inside("python", "-c", FROM_PYTHON, picture, code=1).stderr

    install("libtesseract5")
    assert "install the package tesseract-ocr-eng" in complaint_about(picture)

    install("tesseract-ocr-eng")
    assert "| North | 8 | 420 |" in same_as_built("markdown", picture).text
    assert "inner quay" in inside("python", "-c", FROM_PYTHON, picture).text
    assert "install the package poppler-utils" in complaint_about(scan)

    install("poppler-utils")
    assert "The inner quay is open" in same_as_built("text", scan).text
