"""audit: the sources that an answer names, and those that it must not use."""

import json

import pytest
from pdf_files import pdf, text

FILES = {
    "d/rules.txt": "Boats must carry two fenders. The fee is 340 crowns a month.",
    "d/Old Notes 2019.txt": "The lock was built of oak.",
    "d/scan.bin": b"\x00\x01",
}
QUOTE = '"must carry two fenders"'


def audit(verbatim, answer, *options, stored=False, code=None):
    for name, content in FILES.items():
        verbatim.write(name, content)
    verbatim.write("answer.md", answer)
    if stored:
        verbatim("ingest", "d")
    return verbatim("audit", "answer.md", *([] if stored else ["--in", "d"]), *options, code=code)


def verdicts(verbatim, answer, *options, stored=False):
    records = audit(verbatim, answer, "--json", *options, stored=stored).records
    return " ".join(one["verdict"] for one in records)


MARKERS = {
    f"Boats {QUOTE} (rules.txt).": "quoted",
    f"Boats {QUOTE} (see D/Rules.TXT).": "quoted",
    f"Boats {QUOTE} (Old Notes 2019.txt).": "misattributed",
    f"Boats {QUOTE} (other/rules.txt).": "misattributed",
    f"Boats {QUOTE} (missing.ipynb).": "misattributed",
    f"Boats {QUOTE} (missing.srt).": "misattributed",
    f"Boats {QUOTE} (console.log).": "quoted",
    f"Boats {QUOTE} (rules.txt; lease.pdf).": "misattributed",
    f"Boats {QUOTE} (scan.bin).": "unreadable",
    f"Boats {QUOTE} (as on Amazon.com).": "quoted",
    f"Boats {QUOTE} [7].": "quoted",
    f"Boats {QUOTE}.[^a]\n\n[^a]: Old Notes 2019.txt": "misattributed",
    f"Boats {QUOTE} [1, 2].\n\n## References\n\n1. rules.txt\n2. Old Notes 2019.txt": "quoted",
    f"Boats {QUOTE} [2].\n\n**Sources:**\n1. rules.txt\n2. Old Notes 2019": "misattributed",
    f"Boats {QUOTE} ([source](d/Old%20Notes%202019.txt)).": "misattributed",
    f"Boats {QUOTE} [1](https://example.org/rules).": "misattributed",
    f'Boats {QUOTE} (rules.txt), and it "was built of oak" (Old Notes 2019.txt).': "quoted quoted",
    f'{QUOTE} (Old Notes 2019.txt), "built of oak" (rules.txt).': "misattributed misattributed",
    f'The file "Old Notes 2019.txt" says that boats {QUOTE}.': "misattributed",
    "> Boats must carry two fenders. (rules.txt)": "quoted",
    "> Boats must carry two fenders.\n> — Old Notes 2019.txt": "misattributed",
    "rules.txt says:\n\n> The lock was built of oak.": "misattributed",
    "According to rules.txt, the fee is 340 crowns a month.": "matched",
    "According to lease.pdf, the fee is 340 crowns a month.": "misattributed",
    "The lock was built of oak. [rules.txt]": "misattributed",
    "You pay a fee of 340 crowns (Old Notes 2019.txt).": "misattributed",
    "The fee is 350 crowns a month (rules.txt).": "altered",
    "The lock was built of oak.\n\nSource: rules.txt": "misattributed",
    f"The lock was built of oak.\n\n{QUOTE}\n\nSources:\n- rules.txt": "misattributed quoted",
    "The lock was built of oak.\n\nSource: the documents that you gave me": "matched",
    "The fee is 340 crowns (Old Notes 2019.txt), or 340 (rules.txt).": "misattributed unverified",
    f"Boats {QUOTE} [1].\n\n[1] Harbour office (2019). Rules. rules.txt, p. 3.": "quoted",
    f"Boats {QUOTE}【4:0†Old Notes 2019.txt】.": "misattributed",
    "The lock is shut (scan.bin).": "unreadable",
}


@pytest.mark.parametrize("stored", [False, True])
@pytest.mark.parametrize(("answer", "expected"), MARKERS.items())
def test_what_is_attributed_must_be_in_that_source(verbatim, answer, expected, stored):
    assert verdicts(verbatim, answer, stored=stored) == expected


def test_a_misattributed_quote_says_where_it_is(verbatim):
    record = audit(verbatim, f"Boats {QUOTE} (lease.pdf).", "--json", code=1).record
    assert (record["reason"], record["named"]) == ("there is no source lease.pdf", ["lease.pdf"])
    assert record["citations"][0]["source"] == "d/rules.txt"


@pytest.mark.needs("pdf")
@pytest.mark.parametrize(
    ("marker", "verdict"),
    [
        ("(a.pdf, p. 2)", "matched"),
        ("(a.pdf, pp. 1-2)", "matched"),
        ("(a.pdf, page 1)", "misattributed"),
        ("(a.pdf) (p. 1)", "misattributed"),
        ("(a.pdf, p. 9)", "misattributed"),
        ("[a.pdf](a.pdf#page=1)", "misattributed"),
        ("(A.PDF#PAGE=2)", "matched"),
        ("(A.PDF#PAGE=1)", "misattributed"),
        ("[1, p. 1].\n\n[1] a.pdf\n\n", "misattributed"),
    ],
)
def test_a_page_must_be_the_right_one(verbatim, marker, verdict):
    verbatim.write("d/a.pdf", pdf(text("The sea is calm."), text("The buoy is painted green.")))
    assert verdicts(verbatim, f"The buoy is painted green {marker}") == verdict


def test_a_number_may_be_explained_by_a_name_an_id_or_a_chunk(verbatim):
    verbatim.write(
        "d/long.txt",
        "The quay is new.\n\n" + "Gulls cry. " * 300 + "\n\nThe buoy is painted green.",
    )
    first, *_, last = (one["id"] for one in verbatim("chunk", "d/long.txt").records)
    sources = {"1": "long.txt", "2": first.split("#")[0], "3": last, "4": first, "[5]": "rules.txt"}
    verbatim.write("sources.json", json.dumps(sources))
    answer = " ".join(f"The buoy is painted green [{number}]." for number in "123456")
    expected = "matched matched matched misattributed misattributed matched"
    assert verdicts(verbatim, answer, "--sources=sources.json") == expected
    assert verdicts(verbatim, answer, "--sources=sources.json", stored=True) == expected


@pytest.mark.parametrize("content", ["[]", '{"1": 2}', "{"])
def test_a_bad_file_of_sources_is_named(verbatim, content):
    assert (
        "s.json"
        in audit(verbatim, "x", "--sources", verbatim.write("s.json", content), code=2).stderr
    )


@pytest.mark.parametrize("stored", [False, True])
def test_the_summary_names_what_could_not_be_read(verbatim, stored):
    summary = audit(verbatim, QUOTE, stored=stored, code=0).stderr.splitlines()[-1]
    assert "could not read" in summary and summary.endswith("d/scan.bin")


def test_a_named_source_without_text_does_not_hide_a_failure(verbatim):
    audit(verbatim, '"whales may park here"', "--in", "d/scan.bin", code=1)


def test_what_only_an_earlier_version_has_is_outdated(verbatim):
    answer = 'The fee is 340 crowns a month. "The fee is 340" (rules.txt). It "was built of oak".'
    assert verdicts(verbatim, answer, stored=True) == "matched quoted quoted"
    verbatim.write("d/rules.txt", "The fee is 390 crowns a month.")
    (verbatim.folder / "d/Old Notes 2019.txt").unlink()
    verbatim("ingest", "d", "--sync")
    claim, quote, retired = verbatim("audit", "answer.md", "--json", code=1).records
    assert {claim["verdict"], quote["verdict"], retired["verdict"]} == {"outdated"}
    assert claim["evidence"][0]["text"] == quote["sentence"] == "The fee is 390 crowns a month."
    assert claim["differences"] == [{"kind": "number", "quoted": "340", "actual": "390"}]
    assert retired["earlier"]["text"] == "The lock was built of oak."


def test_the_answer_and_what_its_audit_wrote_are_no_sources(verbatim):
    verbatim.write("d/a.txt", "The lock is shut.")
    answer = 'Seals sleep on the slip. It says "whales may park here".'
    words = ["audit", verbatim.write("d/answer.md", answer), "--in=d", "--report=d/report.html"]
    verbatim.write("d/out.txt", verbatim(*words, code=1).stdout)
    verbatim.write("d/copy.txt", answer)
    verbatim("ingest", "d")
    for again in (words, words[:2], ["audit", "-"]):
        records = verbatim(*again, "--json", stdin=answer, code=1).records
        assert [one["verdict"] for one in records] == ["unverified", "not-found"]


def test_the_right_one_of_many_near_copies_is_found(verbatim):
    filler = " ".join(f"Rule {number} holds for each berth." for number in range(44))
    ending = "It is paid at the office of the harbour on the first day of the month."
    for fee in range(700, 730):
        verbatim.write(f"d/{fee}.txt", f"{filler}\n\nThe fee is {fee} crowns.\n\n{ending} {filler}")
    verbatim("ingest", "d")
    answer = "".join(
        f'"The fee is {fee} crowns. {ending}"\n\nThe fee is {fee} crowns.\n\n'
        for fee in range(700, 731)
    )
    records = verbatim("audit", "-", "--json", stdin=answer, code=1).records
    assert [one["verdict"] for one in records] == ["quoted", "matched"] * 30 + ["altered"] * 2
