"""Hostile input at n and at 10n, and input past the limits."""

from collections.abc import Callable, Iterator
from functools import partial

from measure import (
    VERBATIM,
    Setup,
    interleaved,
    milliseconds,
    print_table,
    ratio,
    run,
    run_with_peak,
)

TEXT = ["text"]
UNLIMITED = ["--limit", "depth=100M,attributes=100M"]
N = 50_000


def observe(selector: str) -> list[str]:
    return ["observe", "--select", selector, "--json", "--fields", "span,line,column,range"]


def table(columns: int) -> str:
    return "|".join("a" * columns) + "\n" + "|".join("-" * columns) + "\n" + "a\n" * columns


def references(count: int) -> str:
    return "".join(f"[r{i}]: /{i}\n" for i in range(count)) + "".join(
        f"[r{i}] " for i in range(count)
    )


SHAPES: list[tuple[str, str, Callable[[int], str], list[str]]] = [
    (
        "html",
        "Deep nesting, then stray end tags",
        lambda n: "<div><b>" * n + "</i></p></li>" * n,
        TEXT,
    ),
    (
        "html",
        "Attributes on one element",
        lambda n: "<p" + "".join(f" a{i}=b" for i in range(n)) + ">",
        observe("html-attr"),
    ),
    ("html", "Unclosed comments", lambda n: "<p>" + "<!--a--" * 10 * n, TEXT),
    ("html", "Self-closed scripts", lambda n: "<script/>a" * 4 * n, TEXT),
    ("html", "A run of `<`", lambda n: "<p>" + "<" * 20 * n, TEXT),
    ("html", "A run of `&`", lambda n: "<p>" + "&&a" * 10 * n, TEXT),
    ("html", "Combining marks", lambda n: "<p>a" + "\u0301\u0323" * n, TEXT),
    ("html", "One long line with many hits", lambda n: "<p>" + "é hit " * n, observe("find=hit")),
    ("html", "A path on a deep tree", lambda n: "<div>" * n, observe("html-path=//div//div//div")),
    ("xml", "Deep nesting", lambda n: "<a>" * n + "</a>" * n, TEXT),
    (
        "xml",
        "Attributes on one element",
        lambda n: "<p" + "".join(f" a{i}='b'" for i in range(n)) + "/>",
        TEXT,
    ),
    ("xml", "One long comment", lambda n: "<a><!--" + "x" * 100 * n + "--></a>", TEXT),
    ("markdown", "A run of `[`", lambda n: "[" * 4 * n, TEXT),
    ("markdown", "A run of `*a `", lambda n: "*a " * 2 * n, TEXT),
    (
        "markdown",
        "Backticks",
        lambda n: "a" + "".join("`" * (i % 40 + 1) + "e" for i in range(n)),
        TEXT,
    ),
    ("markdown", "A run of `> `", lambda n: "> " * n + "a", TEXT),
    ("markdown", "A run of `<!--`", lambda n: "a " + "<!--" * 4 * n, TEXT),
    ("markdown", "Nested lists", lambda n: "- " * n + "a", TEXT),
    ("markdown", "A wide table", table, TEXT),
    ("markdown", "References", references, TEXT),
]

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


def growth_rows(setup: Setup) -> Iterator[list[str]]:
    for format_name, title, make, words in SHAPES:
        commands = {}
        for size in (N, 10 * N):
            path = setup.scratch / f"{size}.{SUFFIXES[format_name]}"
            path.write_text(make(size), "utf-8")
            commands[str(size)] = [str(VERBATIM), *words, str(path), *UNLIMITED]
        lanes: dict[str, Callable[[], float]] = {
            size: partial(seconds_of, command) for size, command in commands.items()
        }
        small, large = interleaved(lanes, setup.rounds).values()
        peaks = [f"{run_with_peak(*command)[1]:.0f}" for command in commands.values()]
        yield [
            format_name,
            title,
            milliseconds(small),
            ratio(large, small),
            " to ".join(peaks) + " MB",
        ]


def seconds_of(command: list[str]) -> float:
    return run(*command).seconds


def limit_rows(setup: Setup) -> Iterator[list[str]]:
    for format_name, limit, make in PAST_A_LIMIT:
        path = setup.scratch / f"large.{SUFFIXES[format_name]}"
        path.write_text(make(), "utf-8")
        times = []
        for words in (TEXT, observe(f"{SUFFIXES[format_name]}-tree")):
            done = run(VERBATIM, *words, path, codes=[3, 4, 6], memory_cap=1 << 30)
            is_declined = f"--limit {limit}=" in done.stderr
            times.append(
                milliseconds([done.seconds]) if is_declined else f"fails: exit {done.code}"
            )
        yield [format_name, f"`{limit}`", f"{path.stat().st_size / 1e6:.0f} MB", *times]
        path.unlink()


def report(setup: Setup) -> None:
    header = ["Format", "Input", "Time at n", "Time at 10n", "Peak memory"]
    print_table("Hostile input", header, growth_rows(setup))
    header = ["Format", "Limit", "Source", "`text` declines in", "The tree declines in"]
    print_table("Past a limit, under a 1 GiB cap", header, limit_rows(setup))
