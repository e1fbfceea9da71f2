"""What an archive costs and can answer: Verbatim beside two archives written in Python."""

import hashlib
import json
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import baseline
from measure import (
    VERBATIM,
    Setup,
    Word,
    evict,
    files_in,
    fresh,
    interleaved,
    milliseconds,
    output_of,
    print_table,
    run,
)

BASELINE = [sys.executable, baseline.__file__]
PYTHON_LANES: dict[str, list[str]] = {"Sources and views": [], "Views alone": ["--views-only"]}

Records = list[dict[str, Any]]

# Each question: its title, the selector that asks it, and how to get the answer from the records.
QUESTIONS: dict[str, tuple[str, str, str, Callable[[Records], Any]]] = {
    "heading": ("A heading's text", "heading", "text", lambda r: [x["text"] for x in r[:1]]),
    "element-span": (
        "An element's span",
        "html-element=title",
        "span",
        lambda r: list(r[0]["span"].values()),
    ),
    "attribute-span": ("An attribute's span", "html-attr=charset", "span", lambda r: r[0]["span"]),
    "link": ("A link's target", "link", "href", lambda r: [x["href"] for x in r[:1]]),
    "scripts": ("Raw script bytes", "html-scripts", "literal", lambda r: [x["literal"] for x in r]),
    "find": ("A find", f"find={baseline.SOUGHT}", "kind", len),
    "element-count": ("The element count", "html-element", "kind", len),
}


def verbatim_command(store: Path, question: str, page: Path) -> list[Word]:
    source = "sha256:" + hashlib.sha256(page.read_bytes()).hexdigest()
    if question == "original":
        return [VERBATIM, "materialize", source, "--store", store]
    _, selector, field, _ = QUESTIONS[question]
    return [
        VERBATIM,
        "observe",
        source,
        "--select",
        selector,
        "--json",
        "--fields",
        field,
        "--store",
        store,
    ]


def verbatim_answer(store: Path, question: str, page: Path) -> Any:
    output = output_of(*verbatim_command(store, question, page))
    if question == "original":
        return hashlib.sha256(output).hexdigest()
    return QUESTIONS[question][3]([json.loads(line) for line in output.splitlines()])


def cold_and_warm(store: Path, commands: list[list[Word]]) -> str:
    cold, warm = [], []
    for command in commands:
        evict(store)
        cold.append(run(*command).seconds)
        warm.append(run(*command).seconds)
    return f"{milliseconds(cold)}, {milliseconds(warm)}"


def python_cell(store: Path, question: str, pages: list[Path], expected: list[Any]) -> str:
    start = time.perf_counter()
    answers = [baseline.ask(str(store), question, str(page)) for page in pages]
    within = (time.perf_counter() - start) / len(pages)
    if None in answers:
        return "cannot"
    agreeing = sum(a == b for a, b in zip(answers, expected, strict=True))
    times = cold_and_warm(store, [[*BASELINE, "ask", store, question, page] for page in pages])
    return f"{times}; {milliseconds([within])} in process; agrees on {agreeing}/{len(pages)}"


def rows(setup: Setup) -> Iterator[list[str]]:
    docs = setup.python_docs
    ours = setup.scratch / "verbatim.db"
    theirs = {lane: setup.scratch / f"{lane}.db" for lane in PYTHON_LANES}

    def build_python(lane: str) -> float:
        return run(*BASELINE, "build", fresh(theirs[lane]), docs, *PYTHON_LANES[lane]).seconds

    def build_ours() -> float:
        return run(VERBATIM, "ingest", docs, "--no-index", "-j1", "--store", fresh(ours)).seconds

    builders: dict[str, Callable[[], float]] = {"Verbatim": build_ours}
    builders |= {lane: partial(build_python, lane) for lane in theirs}
    yield ["Build time", *map(milliseconds, interleaved(builders, 3).values())]
    yield ["Bytes stored", *(f"{s.stat().st_size / 1e6:.1f} MB" for s in [ours, *theirs.values()])]

    pages = files_in(docs)[::25]
    for question in [*QUESTIONS, "original"]:
        expected = [verbatim_answer(ours, question, page) for page in pages]
        yield [
            QUESTIONS[question][0] if question in QUESTIONS else "The original bytes",
            cold_and_warm(ours, [verbatim_command(ours, question, page) for page in pages]),
            *(python_cell(store, question, pages, expected) for store in theirs.values()),
        ]


def report(setup: Setup) -> None:
    print_table("An archive", ["Cold, warm", "Verbatim", *PYTHON_LANES], rows(setup))
