"""Parsing in memory, beside the peers."""

import json
from collections.abc import Iterator
from pathlib import Path

from measure import BIN, Setup, output_of, print_table, ratio, require, speed

LEAST_AGREEMENT = 0.95
LEAST_AGREEMENT_OF_MARKDOWN = 0.4  # It also has the targets of links.


def rows_of(
    job: str, folder: Path, rounds: int, *pairs: tuple[str, str, str, str]
) -> Iterator[list[str]]:
    result = json.loads(output_of(BIN / "verbatim-bench", job, folder, str(rounds)))
    size, seconds = result["bytes"], result["seconds"]
    for title, ours, peer, target in pairs:
        agreement = result["agreement"][peer]
        least = LEAST_AGREEMENT_OF_MARKDOWN if job == "html-markdown" else LEAST_AGREEMENT
        require(agreement >= least, f"{peer} agrees on {agreement:.1%} of {folder}")
        yield [
            title,
            speed(size, seconds[ours]),
            f"{peer} {speed(size, seconds[peer])}",
            ratio(seconds[peer], seconds[ours]),
            target,
            f"{agreement:.1%}",
        ]


def rows(setup: Setup) -> Iterator[list[str]]:
    docs, few, many = setup.python_docs, setup.rounds, 5 * setup.rounds
    for name, pages, rounds in [("Python docs", docs, few), ("web pages", setup.pages, many)]:
        if pages:
            read = f"HTML text, {name}", "verbatim", "libxml2", "8x"
            yield from rows_of("html-text", pages, rounds, read)
            written = f"HTML to Markdown, {name}", "verbatim", "libxml2", "1x"
            yield from rows_of("html-markdown", pages, rounds, written)
    yield from rows_of(
        "html-tree", docs, few, ("HTML tree, Python docs", "verbatim", "gumbo", "15x")
    )
    yield from rows_of(
        "markdown-text",
        setup.node_docs,
        many,
        ("Markdown text", "verbatim", "md4c", "1x"),
        ("Markdown text", "verbatim", "cmark-gfm", "1x"),
    )
    yield from rows_of(
        "xml-text",
        setup.xml,
        many,
        ("XML text", "verbatim", "expat", "0.7x"),
        ("XML text, with detection", "detected", "expat", "0.4x"),
    )


def report(setup: Setup) -> None:
    header = ["Job", "Verbatim", "Peer", "Speed ratio", "Target", "Answers agree"]
    print_table("Parsing", header, rows(setup))
