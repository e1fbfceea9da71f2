"""Whole commands: ingest and search."""

import json
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import baseline
from measure import (
    BIN,
    VERBATIM,
    Setup,
    files_in,
    fresh,
    interleaved,
    milliseconds,
    output_of,
    print_table,
    ratio,
    require,
    run,
    size_of,
)

QUERY = "garbage collector"


def stored_hashes(store: Path) -> set[str]:
    records = output_of(VERBATIM, "list", "--json", "--store", store).splitlines()
    return {json.loads(record)["document"]["contentHash"] for record in records}


def compared(title: str, ours: list[float], other: list[float], target: str) -> list[str]:
    return [title, milliseconds(ours), milliseconds(other), ratio(other, ours), target]


def ingest_rows(setup: Setup) -> Iterator[list[str]]:
    docs = setup.python_docs
    plain, indexed, other = (setup.scratch / f"{name}.db" for name in ("plain", "indexed", "other"))

    def ingest(store: Path, *options: str) -> float:
        return run(VERBATIM, "ingest", docs, "--store", fresh(store), *options).seconds

    def python() -> float:
        return run(sys.executable, baseline.__file__, "build", fresh(other), docs).seconds

    hashes = set(output_of(BIN / "verbatim-floor", fresh(other), docs).decode().split())
    for store, options in [(plain, ["--no-index"]), (indexed, ["--isolate"])]:
        ingest(store, *options)
        require(stored_hashes(store) == hashes, "ingest stored other sources than the floor")
    python()
    with closing(sqlite3.connect(other)) as database:
        kept = {row[0] for row in database.execute("SELECT hash FROM pages")}
    require(kept == hashes, "the baseline stored other sources than the floor")

    times = interleaved(
        {
            "floor": lambda: run(BIN / "verbatim-floor", fresh(other), docs).seconds,
            "plain": lambda: ingest(plain, "--no-index", "-j1"),
            "plain 2": lambda: ingest(plain, "--no-index", "-j2"),
            "python": python,
            "indexed": lambda: ingest(indexed, "-j1"),
            "indexed 2": lambda: ingest(indexed, "-j2"),
            "isolated 2": lambda: ingest(indexed, "-j2", "--isolate"),
        },
        setup.rounds,
    )
    for title, ours, against, target in [
        ("`ingest --no-index` against the floor", "plain", "floor", "0.7x"),
        ("`ingest` against the Python baseline", "indexed", "python", "8x"),
        ("`ingest --no-index`, two jobs against one", "plain 2", "plain", "1.7x"),
        ("`ingest`, two jobs against one", "indexed 2", "indexed", "1.7x"),
        ("`ingest --isolate` against in process, two jobs", "isolated 2", "indexed 2", "0.77x"),
    ]:
        yield compared(title, times[ours], times[against], target)


def ten_copies(setup: Setup) -> Path:
    """A folder with each page of the Python docs ten times, made distinct."""
    copies = setup.scratch / "copies"
    copies.mkdir()
    for number, page in enumerate(files_in(setup.python_docs) * 10):
        (copies / f"{number}.html").write_bytes(page.read_bytes() + b"<!--%d-->" % number)
    return copies


def search_rows(setup: Setup) -> Iterator[list[str]]:
    docs, small, large = setup.python_docs, setup.scratch / "indexed.db", setup.scratch / "large.db"
    run(VERBATIM, "ingest", ten_copies(setup), "--store", large)

    grep = ["grep", "-r", "-i", "-F", QUERY, str(docs)]
    search = [str(VERBATIM), "search", f'"{QUERY}"', "--store"]
    hits = output_of(*search, small, "--json").splitlines()
    matching = output_of(*grep, "-l").decode().split()
    require(json.loads(hits[0])["source"] in matching, "grep does not find the best hit")
    times = interleaved(
        {
            "grep": lambda: run(*grep).seconds,
            "small": lambda: run(*search, small).seconds,
            "large": lambda: run(*search, large).seconds,
        },
        5 * setup.rounds,
    )
    yield compared("`search` against `grep -r`", times["small"], times["grep"], "1x")
    yield compared("`search`, ten times the documents", times["large"], times["small"], "0.33x")


def rows(setup: Setup) -> Iterator[list[str]]:
    yield from ingest_rows(setup)
    yield from search_rows(setup)


def report(setup: Setup) -> None:
    print_table(
        "Storing and searching", ["Job", "Time", "The other", "Speed ratio", "Target"], rows(setup)
    )
    sizes = []
    for title, name, target in [
        ("Sources alone", "plain", "0.18x"),
        ("With the index", "indexed", "0.33x"),
    ]:
        size = (setup.scratch / f"{name}.db").stat().st_size
        sizes.append(
            [title, f"{size / 1e6:.1f} MB", f"{size / size_of(setup.python_docs):.3f}x", target]
        )
    print_table("Store size", ["Store", "Size", "Of the sources", "Target"], sizes)
