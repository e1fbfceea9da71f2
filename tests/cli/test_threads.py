"""Many threads give what one gives. scripts/test-threads runs this under ThreadSanitizer."""

import pytest


@pytest.fixture
def folder(verbatim):
    for number in range(150):
        words = f"kelp{number % 7} cafe\u0301 " * (100_000 if number == 20 else 1 + number)
        verbatim.write(f"d/{number}.html", f"<!doctype html><h1>{number}</h1><p>{words}")
        verbatim.write(f"d/{number}.md", f"# {number % 50}\n\n*kelp* &amp; tide")
        verbatim.write(f"d/{number}.xml", f"<a>kelp {number} é</a>".encode("latin-1"))
    verbatim.write("d/opaque", bytes(range(256)) * 20_000)
    return "d"


@pytest.mark.parametrize("options", [[], ["--isolate"]])
def test_parallel_ingest_equals_serial_ingest(verbatim, folder, options):
    results = []
    for jobs in ("1", "4"):
        shared = ["--store", f"{jobs}.db", "--jobs", jobs, "--json"]
        descriptors = verbatim("ingest", folder, "--encoding", "auto", *shared, *options).records
        hits = verbatim("search", "kelp", "--top", "5", *shared).records
        verbatim("verify", *shared)
        results.append((descriptors, hits))
    assert len(results[0][0]) == 451
    assert results[0] == results[1]


def test_a_store_is_indexed_merged_read_and_restored_in_parallel(verbatim, folder):
    parallel = ["--jobs", "4"]
    verbatim("ingest", folder, "--no-index", "--encoding", "auto", "--store", "a.db", *parallel)
    verbatim("merge", "a.db", *parallel)
    assert len(verbatim("search", "kelp", "--json", *parallel).records) == 10
    ids = [record["document"]["id"] for record in verbatim("list", "--json").records]
    assert len(verbatim("detect", *ids, "--json", *parallel).records) == 451
    verbatim("materialize", "--all", "-o", "copy", *parallel)
    for path in (verbatim.folder / folder).iterdir():
        assert (verbatim.folder / "copy" / path.name).read_bytes() == path.read_bytes()
