"""Measures what one Spark task does on one core: a .warc.gz in, a store and Parquet out.

Run it with a Python that has verbatim and pyarrow. It packs the folder's .html files into an
archive, each copy with bytes of its own, and counts the CPU time of the task without Spark.
"""

import argparse
import gzip
import resource
import tempfile
import time
from pathlib import Path

import verbatim
from verbatim.spark import Options, Totals
from verbatim.spark._output import Output
from verbatim.spark._plan import find_files, plan
from verbatim.spark._task import publish_partition


def write_archive(archive: Path, pages: list[Path], copies: int) -> None:
    with archive.open("wb") as file:
        for number, page in enumerate(pages * copies):
            block = b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n%b<!-- %d -->" % (
                page.read_bytes(),
                number,
            )
            header = (
                f"WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: http://site.test/{number}\r\n"
                f"WARC-Record-ID: <urn:bench:{number}>\r\nWARC-Date: 2024-01-01T00:00:00Z\r\n"
                "Content-Type: application/http; msgtype=response\r\n"
                f"Content-Length: {len(block)}\r\n\r\n"
            )
            file.write(gzip.compress(header.encode() + block + b"\r\n\r\n", compresslevel=6))


def run_task(file: Path, output: Output, options: Options) -> Totals:
    (partition,) = plan(find_files([file.absolute()], output, options), output, options, 1, 1)
    return publish_partition(partition, output, options)


def measure(archive: Path, output: Output, options: Options) -> None:
    start = time.process_time()
    totals = run_task(archive, output, options)
    seconds = time.process_time() - start
    print(
        f"index={options.index}: {totals.sources} pages, {totals.bytes / 1e6:.0f} MB, "
        f"{totals.chunks} chunks in {seconds:.2f} s: {totals.sources / seconds:.0f} pages/s, "
        f"{totals.bytes / 1e6 / seconds:.1f} MB/s"
    )
    for name, path in (
        ("archive", archive),
        ("store", output.store(0)),
        ("chunks", output.chunks(0)),
    ):
        print(f"  {name:8}{path.stat().st_size / totals.sources / 1e3:6.1f} kB a page")
    print(
        f"  peak memory so far {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MiB"
    )


def measure_merge(store: Path, into: Path) -> None:
    start = time.process_time()
    with verbatim.Store(into) as merged:
        merged.merge(store, jobs=1)
        seconds = time.process_time() - start
        print(f"merge: {len(merged.list()) / seconds:.0f} pages/s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--copies", type=int, default=1, help="more make Parquet too small")
    arguments = parser.parse_args()
    pages = sorted(path for path in arguments.folder.rglob("*.html") if path.is_file())
    if not pages:
        parser.error(f"there is no .html file in {arguments.folder}")

    with tempfile.TemporaryDirectory() as scratch:
        archive, plain = Path(scratch, "pages.warc.gz"), Output(Path(scratch, "plain"))
        write_archive(archive, pages, arguments.copies)
        run_task(pages[0], Output(Path(scratch, "warm")), Options())  # Arrow imports on first use.
        measure(archive, plain, Options())
        measure(archive, Output(Path(scratch, "indexed")), Options(index=True))
        measure_merge(plain.store(0), Path(scratch, "merged.db"))


if __name__ == "__main__":
    main()
