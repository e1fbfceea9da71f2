"""Hostile input at n and at 10n, and input past the limits."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from bombs import MEMORY_CAP, Trials
from growth_shapes import SHAPES, TEXT, Shape, observe
from measure import (
    VERBATIM,
    Setup,
    fresh,
    interleaved,
    milliseconds,
    print_table,
    ratio,
    run,
    run_with_peak,
)

UNLIMITED = ["--limit", "depth=100M,attributes=100M"]
N = 50_000

PAST_A_LIMIT: list[tuple[str, str, Callable[[], str]]] = [
    ("html", "depth", lambda: "<div>" * 20_000_000),
    ("html", "nodes", lambda: "<br>a" * 26_000_000),
    ("html", "attributes", lambda: "<p" + " a" * 50_000_000 + ">"),
    ("html", "string-bytes", lambda: "<p>" + "a" * 100_000_000),
    ("html", "document-bytes", lambda: "<p>" + "a" * 600_000_000),
    ("xml", "depth", lambda: "<a>" * 30_000_000),
    ("xml", "nodes", lambda: "<a>" + "<b/>c" * 26_000_000 + "</a>"),
    ("markdown", "depth", lambda: "> " * 50_000_000),
    ("markdown", "nodes", lambda: "***\n" * 51_000_000),
    ("markdown", "nodes", lambda: "*a*\n\n" * 18_000_000),
]
SUFFIXES = {"html": "html", "xml": "xml", "markdown": "md"}


class Trial:
    """One shape at one size, ready to run."""

    def __init__(self, shape: Shape, n: int, folder: Path) -> None:
        paths = {"FILE": f"{n}.{shape.suffix}", "STORE": f"{n}.db", "NEW": "new"}
        file, store, self.new = (folder / name for name in paths.values())
        content = shape.make(n)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        words = shape.command(n)
        if "STORE" in words:
            run(VERBATIM, "ingest", "--unpack", file, "--store", fresh(store))
        filled = (str(folder / paths[word]) if word in paths else word for word in words)
        self.command = [str(VERBATIM), *filled, *UNLIMITED]
        self.codes = [shape.code]

    def clear(self) -> None:
        shutil.rmtree(self.new, ignore_errors=True)
        fresh(self.new)

    def seconds(self) -> float:
        self.clear()
        return run(*self.command, codes=self.codes, memory_cap=MEMORY_CAP).cpu_seconds

    def megabytes(self) -> float:
        self.clear()
        return run_with_peak(*self.command, codes=self.codes)[1]


def growth_rows(setup: Setup) -> Iterator[list[str]]:
    for shape in SHAPES:
        trials = [Trial(shape, n, setup.scratch) for n in (N, 10 * N)]
        lanes = {"n": trials[0].seconds, "10n": trials[1].seconds}
        small, large = interleaved(dict(lanes), setup.rounds).values()
        peaks = " to ".join(f"{trial.megabytes():.0f}" for trial in trials)
        yield [shape.suffix, shape.title, milliseconds(small), ratio(large, small), f"{peaks} MB"]


def limit_rows(setup: Setup) -> Iterator[list[str]]:
    for format_name, limit, make in PAST_A_LIMIT:
        path = setup.scratch / f"large.{SUFFIXES[format_name]}"
        path.write_text(make(), "utf-8")
        times = []
        for words in (TEXT, observe(f"{SUFFIXES[format_name]}-tree")):
            done = run(VERBATIM, *words, path, codes=[3, 4, 6], memory_cap=MEMORY_CAP)
            is_declined = f"--limit {limit}=" in done.stderr
            times.append(
                milliseconds([done.cpu_seconds]) if is_declined else f"fails: exit {done.code}"
            )
        yield [format_name, f"`{limit}`", f"{path.stat().st_size / 1e6:.0f} MB", *times]
        path.unlink()


def report(setup: Setup) -> None:
    header = ["Format", "Input", "CPU time at n", "At 10n", "Peak memory"]
    print_table("Hostile input, under a 1 GiB cap", header, growth_rows(setup))
    header = ["Format", "Limit", "Source", "`text` declines in", "The tree declines in"]
    print_table("Past a limit, under a 1 GiB cap", header, limit_rows(setup))
    Trials(VERBATIM, setup.scratch).report()
