"""search --after, --before and --author."""

import pytest
from agent import call

pytestmark = pytest.mark.needs("html")


def page(**facts):
    metas = "".join(f'<meta name="{name}" content="{value}">' for name, value in facts.items())
    return f"<html>{metas}<p>kelp"


def found(verbatim, *options):
    hits = verbatim("search", "kelp", "--json", *options, code=None).records
    return "".join(sorted(hit["source"][-6] for hit in hits))


@pytest.fixture
def dated(verbatim):
    verbatim.write("d/a.html", page(date="2024-12-31T23:30:00-08:00", author="Doe, Zoë"))
    verbatim.write("d/b.html", page(date="2025-01-01", author="Zoe Ames (zoe@example.org)"))
    verbatim.write("d/c.html", page(date="2025-03"))
    verbatim.write("d/n.html", page())
    verbatim("ingest", "d")
    return verbatim


def test_the_forms_of_a_date(verbatim):
    forms = {
        "2024": "2024",
        "2024/5/1": "2024-05-01",
        "20240501T0930": "2024-05-01",
        "2024-05-01 09:30": "2024-05-01",
        "Wed, 1 May 2024 23:00:00 -0900": "2024-05-01",
        "1 Dec 98 10:00 GMT": "1998-12-01",
        "September 2nd, 2024": "2024-09-02",
        "Sep 2024": "2024-09",
        "Wed May 1 09:30:00 UTC 2024": "2024-05-01",
        "2023-02-29": None,
        "01/05/2024": None,
        "1714555800": None,
        "0101-01-01": None,
    }
    for number, written in enumerate(forms):
        verbatim.write(f"d/{number:02}.html", page(date=written))
    verbatim("ingest", "d")
    hits = verbatim("search", "kelp", "--json", "--top", "99").records
    hits.sort(key=lambda hit: hit["source"])
    assert [hit.get("date") for hit in hits] == list(forms.values())


def test_a_document_is_dated_by_its_publication_if_that_can_be_read(verbatim):
    verbatim.write("a.html", page(modified="2025-01-01", published="2020-01-01"))
    verbatim.write("b.html", page(modified="2025-01-01", published="soon"))
    verbatim("ingest", "a.html", "b.html")
    assert found(verbatim, "--before", "2021") == "a"
    assert found(verbatim, "--after", "2021") == "b"


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ([], "abcn"),
        (["--after", "2025-01-01"], "bc"),
        (["--before", "2025"], "a"),
        (["--any", "--after", "2025", "--before", "2025-03"], "b"),
        (["--author", "zoe"], "ab"),
        (["--author", "Zoe Doe"], "a"),
        (["--author", "zoe@example.org"], "b"),
        (["--author", "Do"], ""),
    ],
)
def test_filters(dated, options, names):
    assert found(dated, *options) == names


def test_a_model_has_the_same_filters(dated):
    (hit,) = call(dated, "search", query="kelp", after="2024", before="2026", author="Ames")["hits"]
    assert hit["date"] == "2025-01-01"


def test_finding_nothing_recalls_the_undated(dated):
    assert "no date" in dated("search", "kelp", "--after", "2030", code=1).stderr


@pytest.mark.parametrize("option", ["--after=2025-13", "--before=1.3.2025", "--author=?"])
def test_a_filter_that_makes_no_sense_is_refused(dated, option):
    assert f"'{option.partition('=')[2]}' is no" in dated("search", "kelp", option, code=2).stderr


@pytest.mark.needs("mail")
def test_a_kept_rendition_has_its_byline(verbatim):
    mail = "From: Ann <ann@example.org>\nDate: Mon, 2 Mar 2026 09:00:00 +0000\nSubject: A\n\nkelp"
    verbatim("ingest", verbatim.write("a.eml", mail))
    hit = verbatim("search", "kelp", "--json", "--author", "ann").record
    assert (hit["date"], hit["authors"]) == ("2026-03-02", ["Ann <ann@example.org>"])
