"""Timing of whole processes, and the statistics and tables that every part prints."""

from __future__ import annotations

import math
import os
import resource
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

BIN = Path(__file__).parents[1] / "build/full/bin"
VERBATIM = BIN / "verbatim"

Word = str | Path


@dataclass
class Setup:
    python_docs: Path
    node_docs: Path
    xml: Path
    manuals: list[Path]
    office_files: list[Path]
    documents: Path | None
    pages: Path | None
    legacy: Path | None
    scratch: Path
    rounds: int


@dataclass
class Run:
    seconds: float
    cpu_seconds: float
    code: int
    stderr: str


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(
    *command: Word,
    codes: Sequence[int] = (0,),
    stdin: IO[bytes] | None = None,
    memory_cap: int | None = None,
) -> Run:
    """Runs a command with its output thrown away, and fails unless it exits as expected."""
    if memory_cap is not None:
        # With preexec_fn the time would include a fork of this process, which may be large.
        command = ("prlimit", f"--as={memory_cap}", *command)

    # Not /dev/null, where grep would stop at its first match.
    with open("/dev/zero", "wb") as sink:
        cpu_start, start = cpu_of_children(), time.perf_counter()
        done = subprocess.run(command, stdin=stdin, stdout=sink, stderr=subprocess.PIPE)
        seconds = time.perf_counter() - start
    stderr = done.stderr.decode(errors="replace")
    if done.returncode not in codes:
        raise RuntimeError(f"{command} exited {done.returncode}: {stderr[-500:]}")
    return Run(seconds, cpu_of_children() - cpu_start, done.returncode, stderr)


def run_with_peak(
    *command: Word, codes: Sequence[int] = (0,), stdin: IO[bytes] | None = None
) -> tuple[float, float]:
    """Seconds and peak resident megabytes. A child of this process would inherit its peak."""
    with tempfile.NamedTemporaryFile("r") as report:
        done = run(
            "/usr/bin/time", "-f", "%M", "-o", report.name, *command, codes=codes, stdin=stdin
        )
        return done.seconds, int(report.read().split()[-1]) * 1024 / 1e6


def output_of(*command: Word) -> bytes:
    return subprocess.run(command, check=True, capture_output=True).stdout


def interleaved(lanes: dict[str, Callable[[], float]], rounds: int) -> dict[str, list[float]]:
    """The seconds of each lane in each round. The lane that goes first changes every round."""
    names = list(lanes)
    seconds: dict[str, list[float]] = {name: [] for name in names}
    for number in range(rounds):
        for turn in range(len(names)):
            name = names[(number + turn) % len(names)]
            seconds[name].append(lanes[name]())
    return seconds


def ratio(numerators: Sequence[float], denominators: Sequence[float]) -> str:
    """The median of the paired ratios, and its 95% interval by the sign test."""
    ratios = sorted(a / b for a, b in zip(numerators, denominators, strict=True))
    count = len(ratios)
    cut = 0
    while sum(math.comb(count, i) for i in range(cut + 2)) / 2**count <= 0.025:
        cut += 1
    return f"{statistics.median(ratios):.2f}x ({ratios[cut]:.2f} to {ratios[-1 - cut]:.2f})"


def speed(size: int, seconds: Sequence[float]) -> str:
    return f"{size / statistics.median(seconds) / 1e6:,.0f} MB/s"


def milliseconds(seconds: Sequence[float]) -> str:
    return f"{statistics.median(seconds) * 1000:,.1f} ms"


def require(holds: bool, what: str) -> None:
    if not holds:
        raise RuntimeError(f"the lanes are not comparable: {what}")


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def size_of(folder: Path) -> int:
    return sum(path.stat().st_size for path in files_in(folder))


def fresh(store: Path) -> Path:
    for suffix in ("", "-wal", "-shm"):
        Path(f"{store}{suffix}").unlink(missing_ok=True)
    return store


def evict(path: Path) -> None:
    """Takes a file out of the page cache."""
    with path.open("rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
