"""Compares canonical text through the Python package with the same work in C++.

Run it with a Python that has the package installed. Both sides have the folder's .html files in
memory; Python also pays for making a str of each text. The sides take turns on one core, and the
median of the rounds' ratios counts. Exits 1 if Python keeps less than 80% of the C++ speed.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import verbatim

LEAST_SHARE = 0.8
BENCH = Path(__file__).resolve().parents[1] / "build/full/bin/verbatim-bench"


def python_seconds(pages: list[tuple[str, bytes]]) -> float:
    """One pass after one to warm up, as the C++ side does it."""
    for _ in range(2):
        start = time.thread_time()
        for name, content in pages:
            len(verbatim.open(content, name=name).text)
    return time.thread_time() - start


def cpp_seconds(bench: Path, folder: Path) -> float:
    return float(subprocess.check_output([bench, "text-seconds", folder]))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--bench", type=Path, default=BENCH, help="the verbatim-bench program")
    parser.add_argument("--rounds", type=int, default=15)
    arguments = parser.parse_args()

    paths = sorted(path for path in arguments.folder.rglob("*.html") if path.is_file())
    if not paths:
        parser.error(f"there is no .html file in {arguments.folder}")
    pages = [(str(path), path.read_bytes()) for path in paths]
    megabytes = sum(len(content) for _, content in pages) / 1e6

    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])  # The C++ side inherits the core.
    rounds = [
        (cpp_seconds(arguments.bench, arguments.folder), python_seconds(pages))
        for _ in range(arguments.rounds)
    ]
    cpp = median(seconds for seconds, _ in rounds)
    python = median(seconds for _, seconds in rounds)
    share = median(cpp_round / python_round for cpp_round, python_round in rounds)
    print(f"{len(pages)} pages, {megabytes:.1f} MB, median of {len(rounds)} rounds")
    print(f"C++     {megabytes / cpp:6.0f} MB/s")
    print(f"Python  {megabytes / python:6.0f} MB/s, {share:.0%} of C++")
    return 0 if share >= LEAST_SHARE else 1


if __name__ == "__main__":
    sys.exit(main())
