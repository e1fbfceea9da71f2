"""Pictures and scanned PDFs are read by Tesseract, whichever way up they are."""

import os
import pty
import random
import re
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest
from conftest import zipped
from pdf_files import lines, pdf, picture, text
from scan_files import DPI, Grey, blank, drawn, hocr, png, poppler, scanned_pdf, tiff

pytestmark = pytest.mark.needs("image", "pdf")

WORDS = [
    "The north channel is closed for dredging",
    "until the end of the month.",
    "Keep to 4 knots.",
]
NOTICE = lines(*WORDS, x=40, y=130)
FEES = lines("Visitors pay 35 crowns a night.", x=40, y=130)


def words_of(verbatim, name, content, *options):
    return verbatim("text", verbatim.write(name, content), *options).text.split()


def cited(verbatim, name, quote, *options):
    return verbatim("cite", name, quote, *options).record


def decline_of(verbatim, name, *options, **settings):
    return verbatim("text", name, "--json", *options, code=3, **settings).record["decline"]


def transcripts_in(verbatim):
    with closing(sqlite3.connect(verbatim.folder / "verbatim.db")) as database:
        return database.execute("SELECT part, made_by, made_at FROM transcripts").fetchall()


def with_pdftoppm(verbatim, script):
    """An environment in which this script runs before the real program."""
    real = shutil.which("pdftoppm")
    path = verbatim.folder / verbatim.write(
        "bin/pdftoppm", f'#!/bin/sh\n{script}\nexec {real} "$@"\n'
    )
    path.chmod(0o755)
    return {"PATH": f"{path.parent}:{os.environ['PATH']}"}


def inverted(grey):
    return Grey(grey.width, grey.height, bytes(255 - value for value in grey.pixels))


def on_a_table(grey):
    chance = random.Random(1)
    grain = [bytes(chance.randrange(20, 120) for _ in range(150)) for _ in range(grey.height)]
    rows = (side + row + side for side, row in zip(grain, grey.rows(), strict=True))
    return Grey(grey.width + 300, grey.height, b"".join(rows))


def in_shadow(grey):
    rows = (
        bytes(v * (60 + 195 * x // grey.width) // 255 for x, v in enumerate(row))
        for row in grey.rows()
    )
    return Grey(grey.width, grey.height, b"".join(rows))


def fax(grey):
    rows = grey.rows()[::2]
    return tiff(Grey(grey.width, len(rows), b"".join(rows)), resolution=(300, 150))


FILES = {
    "png": lambda: png(drawn(NOTICE)),
    "jpeg": lambda: poppler(NOTICE, "-jpeg"),
    "big-endian tiff": lambda: tiff(drawn(NOTICE), order=">"),
    "fax": lambda: fax(drawn(NOTICE, dpi=300)),
    "screenshot": lambda: png(drawn(NOTICE, dpi=96)),
    "light on dark": lambda: png(inverted(drawn(NOTICE))),
    "on a table": lambda: png(on_a_table(drawn(NOTICE))),
    "in a shadow": lambda: png(in_shadow(drawn(NOTICE))),
    "pdf": lambda: scanned_pdf(drawn(NOTICE)),
    "pdf in strips": lambda: scanned_pdf(drawn(NOTICE), strips=7),
}


@pytest.mark.parametrize("kind", FILES)
def test_each_kind_of_scan_gives_its_words(verbatim, kind):
    assert words_of(verbatim, "scan", FILES[kind]()) == " ".join(WORDS).split()


def test_a_citation_names_its_page_its_box_and_bytes_of_the_transcript(verbatim):
    name = verbatim.write("a.tif", tiff(drawn(NOTICE), drawn(FEES)))
    citation = cited(verbatim, name, "Visitors pay", "--isolate")
    assert (citation["page"], citation["recognized"]) == (2, True)
    assert 0.8 < citation["confidence"] <= 1
    (box,) = citation["boxes"]
    assert (box["x0"], box["y0"]) == pytest.approx((40 * DPI / 72, 62.7 * DPI / 72), abs=4)
    transcript = verbatim("parts", name, "transcript/2").stdout
    assert [transcript[p["start"] : p["end"]] for p in citation["parts"]] == [b"Visitors", b"pay"]


# Where the middle of the word "Keep" is on the page as it is stored, in points.
@pytest.mark.parametrize(
    ("content", "rotate", "middle"),
    [
        (NOTICE, 90, (108.5, 51.5)),
        (NOTICE, 180, (308.5, 108.5)),
        (NOTICE, 270, (91.5, 308.5)),
        (".990 .139 -.139 .990 0 0 cm\n" + NOTICE, 0, (35.9, 85.4)),
        (".990 -.139 .139 .990 0 0 cm\n" + NOTICE, 90, (100.3, 66.1)),
    ],
    ids=["sideways", "upside down", "the other side", "skewed", "sideways and skewed"],
)
def test_a_turned_page_is_read_and_its_boxes_stay_as_stored(verbatim, content, rotate, middle):
    name = verbatim.write("a.png", png(drawn(content, rotate=rotate)))
    citation = cited(verbatim, name, "Keep")
    quote = citation["target"]["selector"][0]
    assert quote["prefix"].split()[-3:] == ["of", "the", "month."]
    assert quote["suffix"].split() == ["to", "4", "knots."]
    (box,) = citation["boxes"]
    found = [(box[f"{axis}0"] + box[f"{axis}1"]) / 2 * 72 / DPI for axis in "xy"]
    assert found == pytest.approx(middle, abs=2.5)


def test_a_stamp_is_given_once_and_as_typed_text(verbatim):
    name = verbatim.write("a.pdf", scanned_pdf(drawn(NOTICE), over=text("Exhibit 17", 280, 185)))
    assert verbatim("text", name).text.split() == ["Exhibit", "17", *" ".join(WORDS).split()]
    assert "recognized" not in cited(verbatim, name, "Exhibit 17")


def test_small_words_under_a_large_stamp_are_kept(verbatim):
    content = scanned_pdf(drawn(NOTICE), over="1 Tr 0.1 w 0.8 G " + text("I I", 100, 100, size=90))
    assert {"channel", "closed", "month."} <= set(words_of(verbatim, "a.pdf", content))


@pytest.mark.parametrize(
    "stamp",
    [
        text("Digitally signed by the Harbour Office, on 3 May 2024", 20, 60),
        "3 Tr " + text("Downloaded from the registry of the county, copy 17 of 20", 20, 10),
    ],
    ids=["a signature", "an invisible footer"],
)
def test_a_long_stamp_does_not_hide_a_scan(verbatim, stamp):
    content = scanned_pdf(drawn(FEES, size=(300, 400)), over=stamp, size=(300, 400))
    assert "crowns" in words_of(verbatim, "a.pdf", content)


TERMS = [f"Clause {n}: this copy was certified by the registry of the county." for n in range(9)]


@pytest.mark.parametrize(
    ("size", "dpi", "slant"),
    [((420, 595), 150, 0), ((595, 420), 150, 0), ((420, 595), 100, 0), ((420, 595), 150, 0.02)],
    ids=["upright", "landscape", "coarse", "typed askew"],
)
def test_a_scan_under_a_long_notice_gives_each_word_once(verbatim, size, dpi, slant):
    notice = "".join(text(row, 40, 330 - 11 * n, size=8) for n, row in enumerate(TERMS))
    over = f"1 {slant} {-slant} 1 0 0 cm\n{notice}"
    content = scanned_pdf(drawn(NOTICE, size=size, dpi=dpi), over=over, size=size)
    assert words_of(verbatim, "a.pdf", content) == " ".join(TERMS + WORDS).split()


def test_a_transcript_that_lacks_the_words_of_ocr_is_refused(verbatim):
    said = [*WORDS, "Visitors should report before sunset."]
    verbatim("ingest", verbatim.write("a.png", png(drawn(lines(*said, x=40, y=130)))))
    other = verbatim.write("b.hocr", hocr("The south channel is open", size=(1000, 556)))
    error = verbatim("ingest", "a.png", "--transcript", other, code=2).stderr
    assert "has clearly read on page 1, it has 1; so it is of another page or file" in error
    better = hocr("\n".join(said).upper().replace("KNOTS", "MILES"), size=(1000, 556))
    verbatim("ingest", "a.png", "--transcript", verbatim.write("a.hocr", better))
    verbatim("search", "miles")


def test_refresh_reads_the_scans_among_typed_pages(verbatim):
    verbatim.write("a.pdf", scanned_pdf(FEES, drawn(NOTICE)))
    verbatim.write("b.pdf", pdf(FEES))
    verbatim("ingest", "a.pdf", "b.pdf", "--ocr", "off")
    verbatim("refresh")
    assert verbatim("search", "dredging", "--json").record["page"] == 2


def test_a_small_page_among_others_is_no_icon(verbatim):
    small = drawn(text("Kelp", 20, 20), size=(80, 50))
    assert words_of(verbatim, "a.tif", tiff(drawn(FEES), small))[-1] == "Kelp"


@pytest.mark.parametrize("end", [b"", b"\xff\xd9"])
def test_a_damaged_picture_in_a_pdf_is_a_warning(verbatim, end):
    jpeg = poppler(NOTICE, "-jpeg")
    data = jpeg[: len(jpeg) * 6 // 10] + end
    image = "<</Subtype/Image/Width 1000/Height 556/ColorSpace/DeviceRGB/BitsPerComponent 8"
    image = (
        f"{image}/Filter/DCTDecode/Length {len(data)}>>stream\n".encode() + data + b"\nendstream"
    )
    content = pdf(
        "360 0 0 200 0 0 cm /I Do",
        more=[image],
        resources="/XObject<</I 4 0 R>>",
        page="/MediaBox[0 0 360 200]",
    )
    assert "its picture is damaged" in verbatim("text", verbatim.write("a.pdf", content)).stderr


def test_the_scans_of_an_archive_share_its_budget(verbatim):
    members = {f"{number}.pdf": pdf(*[picture(number)] * 250) for number in range(4)}
    result = verbatim(
        "ingest", verbatim.write("a.zip", zipped(members)), env={"TESSDATA_PREFIX": "/none"}
    )
    assert result.stderr.count("declined (limit-exceeded)") == 3


def test_a_ruled_table_among_prose_keeps_every_cell(verbatim):
    rows = [["Boat", "Trips"], ["Tern", "12"], ["Skua", "7"], ["Heron", "31"]]
    content = lines(
        *["The boats came in before the gale broke, and none was lost."] * 6, x=40, y=185
    )
    for number, row in enumerate(rows):
        content += "".join(text(cell, 43 + 90 * i, 87 - 16 * number) for i, cell in enumerate(row))
    content += "".join(f"40 {y} m 220 {y} l S\n" for y in range(35, 100, 16))
    content += "".join(f"{x} 35 m {x} 99 l S\n" for x in (40, 130, 220))
    name = verbatim.write("a.png", png(drawn(content, dpi=300)))
    printed = verbatim("text", name).text
    assert [line.split("\t") for line in printed.splitlines()[-4:]] == rows


def test_the_pages_show_the_picture_with_the_quote_on_it(verbatim):
    name = verbatim.write("a.png", FILES["png"]())
    verbatim("ingest", name)
    verbatim("view", name, "--quote", "north channel", "-o", "view.html")
    verbatim("audit", "-", "--report", "report.html", stdin='It "is closed for dredging".')
    view, report = ((verbatim.folder / page).read_text() for page in ("view.html", "report.html"))
    assert "jpeg;base64," in view
    assert report.count("jpeg;base64,") == 1
    assert "read by OCR" in view
    assert "read by OCR" in report


def test_a_scanned_list_is_a_list(verbatim):
    items = ["Keep to the south channel", "Report to the harbour office", "Pay before you leave"]
    content = lines(*(f"\\225  {item}" for item in items), x=40, y=130)
    printed = verbatim("markdown", verbatim.write("a.png", png(drawn(content, dpi=300)))).text
    assert printed.splitlines() == [f"- {item}" for item in items]


def test_a_page_with_a_text_layer_is_not_read_again(verbatim):
    layer = "3 Tr " + lines("What an earlier program has read on this page, rightly or not.", y=100)
    verbatim(
        "ingest", verbatim.write("a.pdf", scanned_pdf(drawn(NOTICE), over=layer)), "--ocr", "all"
    )
    assert transcripts_in(verbatim) == []


def test_only_all_reads_a_picture_among_typed_text(verbatim):
    typed = lines("This sentence was typed, and is long enough to be no stamp.", x=20, y=50)
    content = scanned_pdf(drawn(FEES), over=typed)
    assert "crowns" not in words_of(verbatim, "a.pdf", content)
    assert "unread-picture" not in verbatim("describe", "a.pdf", "--ocr", "all").text
    words = words_of(verbatim, "a.pdf", content, "--ocr", "all")
    assert (words.count("crowns"), words.count("typed,")) == (1, 1)


@pytest.mark.parametrize("is_ruled", [True, False])
def test_a_scan_has_its_heading_and_its_table(verbatim, is_ruled):
    rows = [["Boat", "Trips", "Catch"], ["Tern", "12", "4,300"], ["Skua", "", "2,150"]]
    rows += [["Heron", "31", "9,875"]]
    content = text("Summer landings", 40, 170, size=18) + lines(WORDS[0], x=40, y=145)
    for number, row in enumerate(rows):
        content += "".join(text(cell, 45 + 90 * i, 105 - 20 * number) for i, cell in enumerate(row))
    if is_ruled:
        content += "".join(f"40 {y} m 310 {y} l S\n" for y in range(39, 120, 20))
        content += "".join(f"{x} 39 m {x} 119 l S\n" for x in range(40, 311, 90))
    name = verbatim.write("a.png", png(drawn("1 .02 -.02 1 0 0 cm\n" + content, dpi=300)))
    printed = verbatim("markdown", name).text
    assert printed.startswith("# Summer landings\n")
    table = [[cell.strip() for cell in line.split("|")[1:-1]] for line in printed.splitlines()[-5:]]
    assert [table[0], *table[2:]] == rows


def photograph():
    chance = random.Random(1)
    coarse = [[chance.randrange(256) for _ in range(60)] for _ in range(40)]
    rows = (bytes(value for value in row for _ in range(10)) * 10 for row in coarse)
    return png(Grey(600, 400, b"".join(rows)))


def test_a_photograph_has_no_words_and_is_no_failure_in_a_folder(verbatim):
    assert decline_of(verbatim, verbatim.write("d/a.png", photograph()))["code"] == "no-text"
    verbatim.write("d/icon.png", png(blank(64, 64)))
    verbatim.write("d/b.txt", "Kelp\n")
    result = verbatim("text", "d")
    assert result.text.split() == ["Kelp"]
    assert "2 pictures" in result.stderr
    assert "as small as an icon" in verbatim("ingest", "d").text
    assert len(transcripts_in(verbatim)) == 1


def test_what_is_missing_is_named_with_its_package(verbatim):
    name = verbatim.write("a.pdf", FILES["pdf"]())
    missing = decline_of(verbatim, name, "--ocr-language", "eng+chi_old")
    assert "tesseract-ocr-chi-old" in missing["message"]
    assert "poppler-utils" in decline_of(verbatim, name, env={"PATH": "/none"})["message"]
    assert "OCR is off" in decline_of(verbatim, name, "--ocr", "off")["message"]
    verbatim("text", name, "--ocr-language", "../eng", code=2)
    verbatim("text", name, "--ocr", "on", code=2)


def test_a_failure_is_not_kept_and_a_sync_tries_again(verbatim):
    verbatim.write("d/a.pdf", scanned_pdf(FEES, drawn(NOTICE)))
    time.sleep(0.05)
    result = verbatim("ingest", "d", "--sync", env={"PATH": "/none"})
    assert "OCR has not read page 2: OCR of a PDF needs" in result.stderr
    verbatim("ingest", "d", "--sync")
    assert verbatim("search", "dredging", "--json").record["page"] == 2
    assert "warnings" not in verbatim("list", "--json").record


def test_a_picture_with_too_many_pixels_is_not_decoded(verbatim):
    name = verbatim.write("a.png", png(blank(8, 8), claimed_size=(60_000, 60_000)))
    assert decline_of(verbatim, name)["limit"] == "pixels"
    name = verbatim.write("a.pdf", FILES["pdf"]())
    assert decline_of(verbatim, name, "--limit", "pixels=1000")["limit"] == "pixels"


def test_a_damaged_picture_is_malformed(verbatim):
    whole = FILES["png"]()
    for size in (20, len(whole) // 2):
        assert decline_of(verbatim, verbatim.write("a.png", whole[:size]))["code"] == "malformed"


def test_a_page_that_takes_too_long_is_a_warning(verbatim):
    name = verbatim.write("a.pdf", scanned_pdf(FEES, drawn(NOTICE)))
    busy = with_pdftoppm(verbatim, "while :; do :; done")
    result = verbatim("text", name, "--limit", "page-seconds=1", env=busy)
    assert "crowns" in result.text
    assert "OCR has not read page 2: OCR takes more than 1 seconds" in result.stderr


def test_other_files_come_first_and_a_second_ingest_reads_nothing(verbatim):
    verbatim.write("d/a.png", FILES["png"]())
    verbatim.write("d/b.txt", "Kelp\n")
    verbatim.write("d/c.png", FILES["png"]())
    first = verbatim("ingest", "d", "--json").records
    assert [record["source"] for record in first] == ["d/b.txt", "d/a.png", "d/c.png"]
    assert "dredging" in first[2]["representation"]["canonicalText"]
    kept = transcripts_in(verbatim)
    assert len(kept) == 1
    again = verbatim("ingest", "d", "--json", env={"TESSDATA_PREFIX": "/none"}).records
    assert again == [first[1], first[0], first[2]]
    assert transcripts_in(verbatim) == kept


def test_finished_pages_outlast_an_interrupt(verbatim):
    name = verbatim.write("a.pdf", scanned_pdf(drawn(FEES), drawn(NOTICE)))
    verbatim.environment |= with_pdftoppm(
        verbatim, '[ "$2" = 1 ] && { touch waits; exec sleep 100; }'
    )
    with verbatim.start("ingest", name, "--jobs", "2", stdout=subprocess.PIPE) as process:
        while not ((verbatim.folder / "waits").exists() and transcripts_in(verbatim)):
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) != 0
    ((part, _, made_at),) = transcripts_in(verbatim)
    assert part == "transcript/2"
    verbatim("search", "crowns", code=1)
    with_pdftoppm(verbatim, "")
    assert verbatim("refresh", "--json").record["status"] == "refreshed"
    assert made_at in [row[2] for row in transcripts_in(verbatim)]
    assert verbatim("search", "crowns", "--json").record["page"] == 1


def test_a_stored_scan_is_read_only_by_ingest_and_refresh(verbatim):
    verbatim("ingest", verbatim.write("a.png", FILES["png"]()), "--ocr", "off")
    assert transcripts_in(verbatim) == []
    stored = verbatim("list", "--json").record["document"]["id"]
    assert "OCR has not read" in decline_of(verbatim, stored)["message"]
    verbatim("search", "dredging", code=1)
    verbatim("refresh")
    assert verbatim("search", "dredging", "--json").record["recognized"]


def test_progress_counts_pages_and_gives_the_time_left(verbatim):
    name = verbatim.write("a.pdf", scanned_pdf(drawn(FEES), drawn(NOTICE)))
    verbatim.environment |= with_pdftoppm(verbatim, "sleep 0.5")
    ours, theirs = pty.openpty()
    with verbatim.start(
        "text", name, "--jobs", "1", stdout=subprocess.PIPE, stderr=theirs
    ) as process:
        os.close(theirs)  # So that reading fails once the program has ended.
        shown = b""
        while not re.search(rb"1/2 pages, about \d+ s left", shown):
            shown += os.read(ours, 4096)
        assert b"crowns" in process.communicate()[0]
    os.close(ours)
