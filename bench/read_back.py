#!/usr/bin/env python3
"""Measures whether the Markdown that Verbatim writes still says what its source does.

    bench/read_back.py build/full/bin/verbatim FOLDER...

cmark-gfm, which must be on the PATH, reads each document's Markdown back, and each of its
paragraphs is given to `cite`. The exit code is 1 if either fails in more than 1%. The documents
are only read as data. docs/reference/text.md has the figures.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path

from citations import Document, Program, read_documents

EXTENSIONS = ["-e", "table", "-e", "strikethrough", "-e", "autolink"]


class Text(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.text = ""
        self.feed(html)

    def handle_data(self, data: str) -> None:
        self.text += data


def has_words_in_order(text: str, other: str) -> bool:
    """Numbers that start a line may have become those of a list, which are not text in HTML."""
    words = iter(re.findall(r"\w+", other))
    unnumbered = re.sub(r"^(?:\d+\. )+", "", text, flags=re.MULTILINE)
    return all(word in words for word in re.findall(r"\w+", unnumbered))


def paragraphs_of(markdown: str) -> list[str]:
    """What stands between blank lines and has words; a fenced block stays whole."""
    blocks = [
        match[0]
        for match in re.finditer(r"(?s)(?:(`{3,})[^`\n]*\n.*?\1|[^\n]|\n(?![ >]*\n))+", markdown)
    ]
    return [
        block
        for block in blocks
        if re.search(r"\w", re.sub(r"!\[.*?\]\(.*?\)|\]\(.*?\)", "", block))
    ]


def measure(run: Program, document: Document, counts: Counter[str]) -> None:
    markdown = run("markdown", "--json", document.path)[0]["markdown"]
    html = subprocess.check_output(["cmark-gfm", *EXTENSIONS], input=markdown.encode()).decode()
    is_whole = has_words_in_order(document.text, Text(html).text)
    counts.update(documents=1, whole=is_whole)
    if not is_whole:
        print(f"words are missing: {document.path.name}", file=sys.stderr)
    # A block quote is how one run is given many quotes that have several lines.
    quotes = [
        "\n".join(f"> {line}" for line in each.strip("\n").split("\n"))
        for each in paragraphs_of(markdown)
    ]
    for record in run(
        "audit",
        "-",
        "--in",
        document.path,
        "--fields=quote,verdict",
        "--json",
        lines=["\n\n".join(quotes)],
    ):
        counts.update(paragraphs=1, cited=record["verdict"] == "quoted")
        if record["verdict"] != "quoted":
            print(f"not cited: {document.path.name}: {record['quote']!r}", file=sys.stderr)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("binary", type=Path)
    parser.add_argument("folders", type=Path, nargs="+")
    arguments = parser.parse_args()
    run, least = Program(arguments.binary.resolve()), 1.0
    for folder in arguments.folders:
        counts: Counter[str] = Counter()
        with tempfile.TemporaryDirectory() as scratch:
            for document in read_documents(run, folder, Path(scratch)):
                measure(run, document, counts)
        print(f"{folder}: {dict(counts)}")
        least = min(
            least, counts["whole"] / counts["documents"], counts["cited"] / counts["paragraphs"]
        )
    return 0 if least >= 0.99 else 1


if __name__ == "__main__":
    sys.exit(main())
