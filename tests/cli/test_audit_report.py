"""What the report of an audit says. test_audit_report_browser.py has how it looks."""

import html
import re

import pytest
from conftest import ROOT
from pdf_files import pdf, text
from sheets import sheet


def report(verbatim, answer, *options, code=None):
    verbatim("audit", "-", "--in=d", "--report=out.html", *options, stdin=answer, code=code)
    return (verbatim.folder / "out.html").read_text()


def texts(page, pattern):
    """The text of each stretch of the page that the pattern's group matches."""
    stretches = re.findall(pattern, page, re.DOTALL)
    return [html.unescape(re.sub("<[^>]*>", "", one)).strip() for one in stretches]


def captions(page):
    return texts(page, "<figcaption>(.*?)</figcaption>")


REPORT = (ROOT / "examples/report.docx").read_bytes()


@pytest.mark.parametrize(
    ("content", "answer", "where"),
    [
        pytest.param(*case, id=case[2], marks=pytest.mark.needs(format_))
        for format_, *case in [
            ("docx", REPORT, '"reopens on 9 May"', "Harbour report · paragraph 1"),
            (
                "docx",
                REPORT,
                "Call on channel 12.",
                "Harbour report › Before you arrive · paragraph 1",
            ),
            ("docx", REPORT, '"Measured at low water"', "footnote 1"),
            ("pdf", pdf(text("Ebb."), text("The lock is shut.")), '"The lock is shut"', "page 2"),
            (
                "pdf",
                pdf(text("It is the lock"), text("that is shut.")),
                '"lock that is"',
                "pages 1–2",
            ),
            ("xlsx", sheet("xlsx", "Berth|Note\nQuay|shut in May"), '"shut in May"', "Fees!B2"),
            (
                "xlsx",
                sheet("xlsx", "Berth|Note\nQuay|shut in May", hidden_rows=[2]),
                '"shut in May"',
                "Fees!B2, hidden row hidden text",
            ),
        ]
    ],
)
def test_evidence_has_its_page_or_place(verbatim, content, answer, where):
    verbatim.write("d/a", content)
    assert captions(report(verbatim, answer, code=0)) == [f"a {where}"]


def test_a_name_has_only_the_folders_that_set_it_apart(verbatim):
    verbatim.write("d/secret/2023/terms.txt", "The lock is shut.")
    verbatim.write("d/secret/2024/terms.txt", "Seals rest here.\n\nThe slip is open.")
    verbatim.write("d/secret/old-terms.txt", "The quay is closed.")
    page = report(verbatim, '"The slip is open" and "The quay is closed"', code=0)
    assert captions(page) == ["2024/terms.txt paragraph 2", "old-terms.txt paragraph 1"]
    assert "secret" not in page

    verbatim("ingest", "d")
    verbatim("audit", "-", "--report=stored.html", stdin='"The slip is open"')
    assert captions((verbatim.folder / "stored.html").read_text()) == captions(page)[:1]


@pytest.mark.parametrize(
    ("answer", "options"), [("", []), ("# Tides\n", []), ("The lock is shut.", ["--quotes-only"])]
)
def test_an_answer_with_nothing_to_check_has_no_counts(verbatim, answer, options):
    verbatim.write("d/a.txt", "The lock is shut.")
    page = report(verbatim, answer, *options, code=3)
    (top,) = texts(page, "<header>(.*?)</header>")
    assert top.startswith("This answer has nothing to check") and "0" not in top
    assert texts(page, "<p class=answer[^>]*>(.*?)</p>") == answer.strip().splitlines()


def test_a_strict_audit_says_why_it_fails(verbatim):
    verbatim.write("d/a.txt", "The lock is shut.")
    assert "strict" in report(verbatim, "Seals sleep on the slip.", "--strict", code=1)


def test_only_a_difference_that_can_be_placed_is_stressed(verbatim):
    verbatim.write("d/a.txt", "The fee is 15 crowns for 150 days.\nIt takes 4 men for 4 long days.")
    page = report(
        verbatim, '"fee is 75 crowns for 150 days"\n\n"takes 9 men for 4 long days"', code=1
    )
    evidence = re.findall("<blockquote.*?</blockquote>", page, re.DOTALL)
    assert [texts(one, "<strong>(.*?)</strong>") for one in evidence] == [["15"], []]


def test_a_row_stands_under_its_headers(verbatim):
    verbatim.write("d/a.csv", "Berth,Night,Week\nNorth quay,18,90\nPontoon,24,120\n")
    page = report(verbatim, "A week at the pontoon is 120.")
    (table,) = re.findall("<blockquote[^>]*>(<table>.*?)</blockquote>", page)[:1]
    assert texts(table, "<t[hd]>([^<]*)") == ["Berth", "Night", "Week", "Pontoon", "24", "120"]
