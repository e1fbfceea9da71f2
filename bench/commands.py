"""The commands that read documents, as whole processes, beside a parser that only prints text."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from measure import (
    BIN,
    VERBATIM,
    Setup,
    Word,
    files_in,
    interleaved,
    milliseconds,
    output_of,
    print_table,
    ratio,
    require,
    run,
)

WITH_OPENSSL = BIN.parents[1] / "openssl/bin/verbatim"
LEAST_AGREEMENT = 0.95
FIND = "observe --find deprecated --json"


def agreement(ours: bytes, theirs: bytes) -> float:
    """The share of all letters that both have. White space and marks differ by design."""
    a, b = (Counter(re.sub(rb"[^A-Za-z]+", b"", text)) for text in (ours, theirs))
    return (a & b).total() / (a | b).total()


def cpu_seconds(*command: Word) -> float:
    return run(*command).cpu_seconds


def compare(
    folder: Path, peer: str, rounds: int, *jobs: tuple[str, Path, str, str]
) -> Iterator[list[str]]:
    """A job is the format's name, a program, its arguments and the target."""
    other = [BIN / f"verbatim-peer-{peer}", *files_in(folder)]
    share = agreement(output_of(VERBATIM, "text", folder), output_of(*other))
    require(share >= LEAST_AGREEMENT, f"{peer} agrees on {share:.1%} of {folder}")
    lanes = {
        f"{name}: `{words}`": partial(cpu_seconds, program, *words.split(), folder, "-j1")
        for name, program, words, _ in jobs
    }
    times = interleaved({peer: partial(cpu_seconds, *other), **lanes}, rounds)
    for title, (*_, target) in zip(lanes, jobs, strict=True):
        against = f"{peer} {milliseconds(times[peer])}"
        yield [title, milliseconds(times[title]), against, ratio(times[peer], times[title]), target]


def start_up_row(rounds: int) -> list[str]:
    page = Path(__file__).parents[1] / "examples/tides.html"
    ours: list[Word] = [VERBATIM, "text", page]
    theirs: list[Word] = ["xmllint", "--html", "--nonet", page]
    require(all(b"twice a day" in output_of(*one) for one in (ours, theirs)), "the text is lost")
    lanes = {"ours": lambda: cpu_seconds(*ours), "xmllint": lambda: cpu_seconds(*theirs)}
    times = interleaved(lanes, rounds)
    against = f"xmllint {milliseconds(times['xmllint'])}"
    speed = ratio(times["xmllint"], times["ours"])
    return ["A small page: `text`", milliseconds(times["ours"]), against, speed, "0.5x"]


def rows(setup: Setup) -> Iterator[list[str]]:
    docs, many = setup.python_docs, 5 * setup.rounds
    same = output_of(VERBATIM, "chunk", docs) == output_of(WITH_OPENSSL, "chunk", docs)
    require(same, "the two builds give other chunks")
    yield from compare(
        docs,
        "libxml2",
        setup.rounds,
        ("HTML", VERBATIM, "text", "8x"),
        ("HTML", VERBATIM, FIND, "7.2x"),
        ("HTML", VERBATIM, "chunk", "1.8x"),
        ("HTML, built with OpenSSL", WITH_OPENSSL, "chunk", "3x"),
        ("HTML", VERBATIM, "observe --link --json", "2x"),
        ("HTML", VERBATIM, "observe --html-element --fields name,span --json", "1x"),
    )
    yield from compare(setup.node_docs, "md4c", many, ("Markdown", VERBATIM, FIND, "1x"))
    yield from compare(setup.xml, "expat", many, ("XML", VERBATIM, "text", "0.8x"))
    yield start_up_row(30 * setup.rounds)


def report(setup: Setup) -> None:
    header = ["Command", "CPU time", "Peer", "Speed ratio", "Target"]
    print_table("Reading commands", header, rows(setup))
