"""Which capture of a URL is the latest: dates, statuses and revisits."""

import itertools

import pytest
from warc_files import digest, id_of, record, response, stored

A, B = b"<d>fee 10</d>", b"<d>fee 20</d>"


def capture(url, body, day, status="200 OK"):
    block = response(body, status=status)
    return record(url, block, extra=digest("Payload", body), date=f"2024-05-0{day}T00:00:00Z")


def revisit(url, reference, day, status="200 OK"):
    block = response(b"", f"Day: {day}", status=status)
    return record(url, block, "revisit", reference, date=f"2024-05-0{day}T00:00:00Z")


def ingest(verbatim, *records, store="verbatim.db"):
    return verbatim("ingest", "--unpack", "-", "--store", store, stdin=b"".join(records))


def test_the_latest_is_that_of_the_latest_date_of_any_granularity(verbatim):
    dates = ["2023", "2023-02", "2023-02-02", "2023-02-02T03:00+02:00", "2023-02-02T01:30Z"]
    dates += ["2023-02-02T01:30:01Z", "2023-02-02T01:30:01.5Z", "2023-02-02T01:30:01.750000001Z"]
    for url, pair in enumerate(itertools.pairwise(dates)):
        ingest(verbatim, *(record(url, response(d.encode()), date=d) for d in reversed(pair)))
    assert [body.decode() for body in stored(verbatim).values()] == dates[1:]


@pytest.mark.parametrize("status", [206, 301, 304, 404, 503])
def test_a_later_response_that_is_not_the_page_is_kept_but_not_the_latest(verbatim, status):
    ingest(verbatim, capture("page", A, 1), capture("page", b"<d>fee none</d>", 2, f"{status} X"))
    versions = verbatim("list", "--json").records
    assert {r["archive"]["status"]: r["latest"] for r in versions} == {200: True, status: False}
    assert str(status) in verbatim("list").text
    assert stored(verbatim) == {"page": A}
    assert verbatim("search", "fee", "--json").record["snippet"] == "fee 10"


REFERENCES = {
    "digest": digest("Payload", A),
    "id": f"WARC-Refers-To: {id_of(response(A))}\r\n",
    "url and date": "WARC-Refers-To-Target-URI: page\r\nWARC-Refers-To-Date: 2024-05-01\r\n",
}


@pytest.mark.parametrize("reference", REFERENCES)
@pytest.mark.parametrize("way", ["together", "revisits first", "merged"])
def test_a_revisit_is_a_version_with_the_bytes_of_its_original(verbatim, reference, way):
    originals = [capture("page", A, 1), capture("page", B, 2)]
    revisits = [revisit(url, REFERENCES[reference], 3) for url in ("page", "copy")]
    if way == "together":
        ingest(verbatim, *originals, *revisits)
    elif way == "revisits first":
        assert "copy: the original of this revisit is missing" in ingest(verbatim, *revisits).stderr
        ingest(verbatim, *originals)
    else:
        ingest(verbatim, *revisits, store="one.db")
        ingest(verbatim, *originals, store="two.db")
        verbatim("merge", "one.db", "two.db")
    assert stored(verbatim) == {"page": A, "copy": A}
    assert verbatim("search", "fee", "--json").record["snippet"] == "fee 10"
    assert verbatim("list", "--missing").stdout == b""


def test_not_modified_speaks_of_the_capture_before_it(verbatim):
    ingest(verbatim, capture("page", A, 1), revisit("page", "", 2, "304 Not Modified"))
    assert [r["archive"]["status"] for r in verbatim("list", "--json").records] == [200, 200]
    assert verbatim("list", "--missing").stdout == b""


def test_a_revisit_never_gets_bytes_that_its_digest_rules_out(verbatim):
    reference = REFERENCES["url and date"] + digest("Payload", B)
    ingest(verbatim, capture("page", A, 1), revisit("copy", reference, 2))
    assert stored(verbatim) == {"page": A}
    assert verbatim("list", "--missing", "--json").record["source"] == "copy"
