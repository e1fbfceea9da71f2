"""OCR beside the tesseract program, with one job and two, and its memory on a long scan."""

import os
import re
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

from measure import (
    VERBATIM,
    Setup,
    Word,
    files_in,
    fresh,
    interleaved,
    output_of,
    print_table,
    ratio,
    require,
    run,
)


def scan_of(manual: Path, pages: int, folder: Path) -> tuple[Path, list[Path]]:
    """Its first pages as a scanner would save them: a PDF of JPEGs, and those alone."""
    run("pdftoppm", "-r", "200", "-gray", "-jpeg", "-l", str(pages), manual, folder / "page")
    pictures = sorted(folder.glob("page-*.jpg"))
    require(len(pictures) == pages, f"{manual} has fewer than {pages} pages")
    run("img2pdf", "--output", folder / "scan.pdf", *pictures)
    return folder / "scan.pdf", pictures


def words_in(printed: bytes) -> Counter[str]:
    return Counter(re.findall(r"[a-z]+", printed.decode()))


def resident_bytes(process: int) -> int:
    """With all that it has started. A file in memory counts where it is mapped."""
    try:
        own = int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE")
        lists = [path.read_text() for path in Path(f"/proc/{process}/task").glob("*/children")]
    except OSError:
        return 0
    return own + sum(resident_bytes(int(child)) for child in " ".join(lists).split())


def peak_of_all_processes(*command: Word) -> int:
    peak = 0
    with tempfile.TemporaryFile() as output, subprocess.Popen(command, stdout=output) as process:
        while process.poll() is None:
            peak = max(peak, resident_bytes(process.pid))
            time.sleep(0.05)
    require(process.returncode == 0, f"{command} failed")
    return peak


def report(setup: Setup) -> None:
    os.environ["OMP_THREAD_LIMIT"] = "1"
    manual = min(files_in(setup.manuals[0]), key=lambda path: len(str(path)))  # The English one.
    scan, pictures = scan_of(manual, 20, setup.scratch)
    page = pictures[-1]
    ours, theirs = output_of(VERBATIM, "text", page), output_of("tesseract", page, "stdout")
    shared = words_in(ours) & words_in(theirs)
    require(shared.total() >= 0.95 * words_in(theirs).total(), "the words of a page differ")

    rounds = min(setup.rounds, 3)  # A page takes seconds.
    store = setup.scratch / "scans.db"
    times = interleaved(
        {
            "one": lambda: run(VERBATIM, "ingest", scan, "-j1", "--store", fresh(store)).seconds,
            "two": lambda: run(VERBATIM, "ingest", scan, "-j2", "--store", fresh(store)).seconds,
            "ours": lambda: run(VERBATIM, "text", page).cpu_seconds,
            "theirs": lambda: run("tesseract", page, "stdout").cpu_seconds,
        },
        rounds,
    )
    long_scan = setup.scratch / "long.pdf"
    run("img2pdf", "--output", long_scan, *pictures * 10)
    peak = peak_of_all_processes(VERBATIM, "ingest", long_scan, "-j2", "--store", fresh(store))
    rows = [
        [
            "A page, in times the CPU time of `tesseract`",
            ratio(times["ours"], times["theirs"]),
            "1.5x",
        ],
        ["`ingest` of 20 pages with one job", f"{statistics.median(times['one']):.0f} s", ""],
        ["The speed of two jobs", ratio(times["one"], times["two"]), "1.7x"],
        ["Memory of all processes, for 200 pages and two jobs", f"{peak / 2**20:.0f} MiB", "1 GiB"],
    ]
    print_table("Scans", ["Job", "Result", "Target"], rows)
