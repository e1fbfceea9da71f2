"""Many documents, and large ones."""

import hashlib
import random
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from measure import (
    VERBATIM,
    Setup,
    fresh,
    interleaved,
    milliseconds,
    print_table,
    ratio,
    require,
    run,
    run_with_peak,
)

WORDS = [f"word{number}" for number in range(5_000)]


def small_page(number: int) -> bytes:
    text = " ".join(random.Random(number).choices(WORDS, k=80))
    return f"<!doctype html><title>{number}</title><h1>page{number}</h1><p>{text}".encode()


class Collection:
    """Small pages in a folder, and their store."""

    def __init__(self, scratch: Path, count: int) -> None:
        self.folder, self.store = scratch / str(count), scratch / f"{count}.db"
        self.count = count
        self.random = random.Random(1)
        self.peak = 0.0
        for number in range(count):
            path = self.folder / str(number // 1000) / f"{number}.html"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(small_page(number))

    def ingest(self) -> float:
        seconds, peak = run_with_peak(VERBATIM, "ingest", self.folder, "--store", fresh(self.store))
        self.peak = max(self.peak, peak)
        return seconds

    def look_up(self) -> float:
        digest = hashlib.sha256(small_page(self.random.randrange(self.count))).hexdigest()
        return run(VERBATIM, "text", f"sha256:{digest}", "--store", self.store).seconds

    def search(self) -> float:
        word = f"page{self.random.randrange(self.count)}"
        return run(VERBATIM, "search", word, "--store", self.store).seconds


def count_rows(setup: Setup) -> Iterator[list[str]]:
    few, many = Collection(setup.scratch, 10_000), Collection(setup.scratch, 100_000)
    for title, job, rounds in [
        ("`ingest`", Collection.ingest, setup.rounds),
        ("`text` by id", Collection.look_up, 5 * setup.rounds),
        ("`search`", Collection.search, 5 * setup.rounds),
    ]:
        times = interleaved({"few": partial(job, few), "many": partial(job, many)}, rounds)
        yield [title, *map(milliseconds, times.values()), ratio(times["many"], times["few"])]
    peaks = [f"{collection.peak:.0f} MB" for collection in (few, many)]
    yield ["Peak memory of `ingest`", *peaks, f"{many.peak / few.peak:.2f}x"]


def write_repeated(path: Path, piece: bytes, size: int) -> str:
    """Returns the id of the file."""
    digest = hashlib.sha256()
    with path.open("wb") as file:
        for _ in range(size // len(piece)):
            file.write(piece)
            digest.update(piece)
    return "sha256:" + digest.hexdigest()


def size_rows(setup: Setup) -> Iterator[list[str]]:
    def row(title: str, measured: tuple[float, float], target: str) -> list[str]:
        return [title, f"{measured[0]:.1f} s", f"{measured[1]:.0f} MB", target]

    page = setup.scratch / "large.html"
    write_repeated(page, (setup.python_docs / "library/stdtypes.html").read_bytes(), 200_500_000)
    yield row("`text` of a 200 MB page", run_with_peak(VERBATIM, "text", page), "800 MB")
    page.unlink()

    # It repeats too far apart for zstd to notice.
    opaque, store = setup.scratch / "opaque", setup.scratch / "opaque.db"
    source = write_repeated(opaque, random.Random(1).randbytes(30_000_000), 3_000_000_000)
    ingest = [str(VERBATIM), "ingest", "--store"]
    yield row(
        "`ingest` of 3 GB from a path", run_with_peak(*ingest, fresh(store), opaque), "200 MB"
    )
    with subprocess.Popen(["cat", opaque], stdout=subprocess.PIPE) as cat:
        piped = run_with_peak(*ingest, fresh(store), "-", stdin=cat.stdout)
    yield row("`ingest` of 3 GB from a pipe", piped, "200 MB")
    opaque.unlink()
    restored = run_with_peak(VERBATIM, "materialize", source, "-o", opaque, "--store", store)
    with opaque.open("rb") as file:
        require(
            source.endswith(hashlib.file_digest(file, "sha256").hexdigest()), "the copy differs"
        )
    yield row("`materialize` of 3 GB", restored, "200 MB")
    opaque.unlink()
    fresh(store)


def report(setup: Setup) -> None:
    header = ["Job", "10,000 documents", "100,000 documents", "Ratio"]
    print_table("Many small documents", header, count_rows(setup))
    print_table("Large sources", ["Job", "Time", "Peak memory", "Target"], size_rows(setup))
