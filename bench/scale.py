"""Many documents, and large ones."""

import hashlib
import random
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from measure import VERBATIM, Setup, fresh, milliseconds, print_table, require, run, run_with_peak

WORDS = [f"word{number}" for number in range(5_000)]


def small_page(number: int) -> bytes:
    text = " ".join(random.Random(number).choices(WORDS, k=80))
    return f"<!doctype html><title>{number}</title><h1>page{number}</h1><p>{text}".encode()


def count_rows(setup: Setup) -> Iterator[list[str]]:
    folder, store = setup.scratch / "small", setup.scratch / "small.db"
    written = 0
    for count in (10_000, 100_000):
        for number in range(written, count):
            path = folder / str(number // 1000) / f"{number}.html"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(small_page(number))
        written = count
        seconds, peak = run_with_peak(VERBATIM, "ingest", folder, "--store", fresh(store))
        lookups, searches = [], []
        for number in range(0, count, count // 40):
            source = "sha256:" + hashlib.sha256(small_page(number)).hexdigest()
            lookups.append(run(VERBATIM, "text", source, "--store", store).seconds)
            searches.append(run(VERBATIM, "search", f"page{number}", "--store", store).seconds)
        yield [
            f"{count:,}",
            f"{seconds:.2f} s",
            f"{peak:.0f} MB",
            milliseconds(lookups),
            milliseconds(searches),
        ]
    shutil.rmtree(folder)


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
    header = ["Documents", "`ingest`", "Peak memory", "`text` by id", "`search`"]
    print_table("Many small documents", header, count_rows(setup))
    print_table("Large sources", ["Job", "Time", "Peak memory", "Target"], size_rows(setup))
