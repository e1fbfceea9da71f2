#!/usr/bin/env python3
"""Measures how well citations are made, verified and re-anchored in folders of real documents.

    bench/citations.py build/full/bin/verbatim FOLDER... [--quotes 10000] [--seed 1]

It takes random quotes from the HTML and Markdown files, cites them, and resolves the citations in
the same file and in an edited copy. The exit code is 1 if a target is missed. The documents are
only read as data. docs/reference/citations.md has the figures.
"""

import argparse
import bisect
import gzip
import html
import json
import random
import re
import subprocess
import sys
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Record = dict[str, Any]
Interval = tuple[int, int]

EDITS = (
    "paragraph before",
    "paragraph after",
    "paragraph inside",
    "markup inside",
    "typo inside",
    "typo nearby",
)
FILLER = "the survey found more waders on mud than on sand after each spring tide in March"
QUOTES_PER_COPY = 25


@dataclass
class Document:
    path: Path
    source: bytes
    text: str


@dataclass
class Edit:
    """Replaces `removed` bytes of the source at `at`."""

    at: int
    removed: int
    inserted: bytes


class Program:
    def __init__(self, binary: Path) -> None:
        self.binary = binary

    def __call__(self, *words: str | Path, lines: list[str] | None = None) -> list[Record]:
        stdin = "\n".join(lines or []).encode()
        done = subprocess.run([self.binary, *words], input=stdin, capture_output=True)
        if done.returncode > 1:
            sys.exit(done.stderr.decode())
        return [json.loads(line) for line in done.stdout.split(b"\n") if line]

    def resolve(self, citations: list[Record], path: Path) -> list[Record]:
        return self("resolve", "-", "--in", path, lines=list(map(json.dumps, citations)))


def read_documents(run: Program, folder: Path, scratch: Path) -> Iterator[Document]:
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    for number, path in enumerate(paths):
        name = path.name.removesuffix(".gz")
        if name.endswith((".html", ".md")):
            source = gzip.decompress(path.read_bytes()) if name != path.name else path.read_bytes()
            copy = scratch / f"{number}-{name}"
            copy.write_bytes(source)
            if text := run("text", "--json", copy)[0]["text"]:
                yield Document(copy, source, text)


def interval(citation: Record, selector: int) -> Interval:
    position = citation["target"]["selector"][selector]
    return position["start"], position["end"]


# ---- Quotes, and the check of their bytes ----


def random_ranges(text: str, count: int, generator: random.Random) -> list[Interval]:
    """Each is 1 to 30 words, across any breaks. Short ones are as likely as long ones."""
    words = [match.span() for match in re.finditer(r"[^ \t\n]+", text)]
    firsts = (generator.randrange(len(words)) for _ in range(count))
    return [
        (words[first][0], words[min(first + generator.randrange(30), len(words) - 1)][1])
        for first in firsts
    ]


def letters(text: str) -> str:
    """What is left of a text without white space and the characters that are dropped."""
    return unicodedata.normalize("NFC", re.sub(r"[\s\x00-\x1f\x7f-\x9f\xad\ufeff]", "", text))


def can_be_read_as(written: str, quote: str) -> bool:
    """Whether Python's own decoding can turn `written` into `quote`. A reference may be decoded
    and a backslash dropped, or, as in code, they stand for themselves."""
    reached = {0}
    for token in re.findall(r"&#?\w+;?|[^&\\]+|.", written, re.DOTALL):
        readings = {token, "" if token == "\\" else html.unescape(token)}
        reached = {
            at + len(reading)
            for reading in map(letters, readings)
            for at in reached
            if quote.startswith(reading, at)
        }
    return len(quote) in reached


def supplied_ranges(document: Document, rows: list[list[int]]) -> list[Interval]:
    """The text that stands for markup, and that no bytes spell: a list number, or a "^"."""
    return [
        (first, last)
        for first, last, start, end, is_verbatim in rows
        if not is_verbatim
        and not document.source.startswith(b"&", start, end)
        and not can_be_read_as(
            document.source[start:end].decode(), letters(document.text[first:last])
        )
    ]


def has_right_bytes(document: Document, citation: Record, quote: str) -> bool:
    pieces = [(piece["start"], piece["end"]) for piece in citation["pieces"]]
    edges = [edge for piece in pieces for edge in piece]
    written = " ".join(document.source[start:end].decode() for start, end in pieces)
    return (
        edges == sorted(edges)
        and interval(citation, 2) == (edges[0], edges[-1])
        and can_be_read_as(written, letters(quote))
    )


def is_right_copy(run: Program, document: Document, citations: list[Record]) -> list[bool]:
    """The same words may stand in many places. So this changes one letter within the bytes of each
    citation, and looks whether the text changes within its range."""
    source = bytearray(document.source)
    probes = [next(iter(word_places(document, citation)), None) for citation in citations]
    for at in {probe for probe in probes if probe is not None}:
        source[at] = ord("z" if document.source[at] == ord("q") else "q")
    copy = document.path.with_stem("probed")
    copy.write_bytes(source)
    text = run("text", "--json", copy)[0]["text"]
    if len(text) != len(document.text) and len(citations) > 1:  # A probe has broken a link.
        half = len(citations) // 2
        parts = citations[:half], citations[half:]
        return [verdict for part in parts for verdict in is_right_copy(run, document, part)]
    ranges = (slice(*interval(citation, 1)) for citation in citations)
    return [
        at is None or text[part] != document.text[part]
        for at, part in zip(probes, ranges, strict=True)
    ]


# ---- Edits ----


def word_places(document: Document, citation: Record) -> list[int]:
    """The source positions of the cited letters that have a letter on both sides."""
    return [
        piece["start"] + match.start()
        for piece in citation["pieces"]
        for match in re.finditer(
            rb"&#?\w+;?|(?<=[A-Za-z])([a-z])(?=[a-z])",
            document.source[piece["start"] : piece["end"]],
        )
        if match[1]
    ]


def typo(document: Document, at: int, generator: random.Random) -> Edit:
    other = bytes([generator.choice([c for c in b"aeinrstx" if c != document.source[at]])])
    return generator.choice([Edit(at, 1, other), Edit(at, 1, b""), Edit(at, 0, other)])


def paragraph(document: Document, at: int, generator: random.Random) -> Edit:
    words = " ".join(generator.choices(FILLER.split(), k=generator.randint(8, 60))).capitalize()
    form = "\n\n{}.\n\n" if document.path.suffix == ".md" else "<p>{}.</p>"
    return Edit(at, 0, form.format(words).encode())


def edit_for(
    kind: str, document: Document, citation: Record, rows: list[list[int]], generator: random.Random
) -> Edit | None:
    """Nothing if the quote has no place for this kind of edit."""
    start, end = interval(citation, 2)
    low = bisect.bisect_left(rows, start - 400, key=lambda row: row[3])
    near = [row for row in rows[low : low + 400] if row[4] and row[2] < end + 400]
    text_start, text_end = interval(citation, 1)

    def places(pattern: bytes, first: int, last: int) -> list[int]:
        """Source positions where the pattern matches, between two positions of the text."""
        return [
            row[2] + match.start()
            for row in near
            for match in re.finditer(pattern, document.source[row[2] : row[3]])
            if first <= row[0] + len(match.string[: match.start()].decode()) < last
        ]

    letter, space = rb"(?<=[A-Za-z])[a-z](?=[a-z])", rb"(?<=\w) (?=\w)"
    inside = text_start, text_end
    before, after = (text_start - 32, text_start), (text_end, text_end + 32)
    pattern, stretches = {
        "paragraph before": (space, [before]),
        "paragraph after": (space, [after]),
        "paragraph inside": (space, [inside]),
        "markup inside": (letter, [inside]),
        "typo inside": (letter, [inside]),
        "typo nearby": (letter, [before, after]),
    }[kind]
    choices = [at for stretch in stretches for at in places(pattern, *stretch)]
    if not choices:
        return None
    at = generator.choice(choices)
    if kind == "markup inside":
        return Edit(at, 1, b"<em>" + document.source[at : at + 1] + b"</em>")
    return (typo if kind.startswith("typo") else paragraph)(document, at, generator)


def edited(source: bytes, edits: list[Edit]) -> bytes:
    result = bytearray(source)
    for edit in sorted(edits, key=lambda edit: -edit.at):
        result[edit.at : edit.at + edit.removed] = edit.inserted
    return bytes(result)


def shifted(position: int, edits: list[Edit]) -> int:
    return position + sum(len(e.inserted) - e.removed for e in edits if e.at < position)


def apart(citations: list[Record]) -> list[list[Record]]:
    """Groups in which no quote comes near another, so that each meets only its own edit."""
    groups: list[list[Record]] = []
    for citation in sorted(citations, key=lambda citation: interval(citation, 1)):
        start = interval(citation, 1)[0]
        fitting = (
            group
            for group in groups
            if len(group) < QUOTES_PER_COPY and interval(group[-1], 1)[1] + 100 < start
        )
        if group := next(fitting, None):
            group.append(citation)
        else:
            groups.append([citation])
    return groups


class Measurement:
    def __init__(self, run: Program, generator: random.Random) -> None:
        self.run = run
        self.generator = generator
        self.counts: Counter[str] = Counter()
        self.edits: dict[str, Counter[str]] = {kind: Counter() for kind in (*EDITS, "all")}

    def count(self, name: str, holds: bool, document: Document, subject: object) -> None:
        self.counts[name] += holds
        if not holds:
            print(f"not {name}: {document.path.name}: {subject!r}", file=sys.stderr)

    def cite(self, document: Document, count: int) -> list[Record]:
        ranges = random_ranges(document.text, count, self.generator)
        quotes = [" ".join(document.text[start:end].split()) for start, end in ranges]
        records = self.run(
            "cite", document.path, "--quotes", "-", "--partial-words", lines=sorted(set(quotes))
        )
        found = {(record["quote"], interval(record, 1)): record for record in records}
        occurrences = Counter(record["quote"] for record in records)
        citations = []
        for quote, place in zip(quotes, ranges, strict=True):
            self.counts["quotes"] += 1
            self.counts["with several occurrences"] += occurrences[quote] > 1
            self.count("found at their own range", (quote, place) in found, document, quote)
            citations += [found[quote, place]] if (quote, place) in found else []
        return citations

    def verify(self, document: Document, citations: list[Record], rows: list[list[int]]) -> None:
        answers = self.run.resolve(citations, document.path)
        copies = is_right_copy(self.run, document, citations)
        supplied = supplied_ranges(document, rows)
        for citation, answer, is_right in zip(citations, answers, copies, strict=True):
            quote = citation["quote"]
            start, end = interval(citation, 1)
            is_spelled = not any(start < last and first < end for first, last in supplied)
            self.counts["spelled by their bytes"] += is_spelled
            is_right = is_right and has_right_bytes(document, citation, quote)
            self.counts["probed"] += bool(word_places(document, citation))
            if is_spelled:
                self.count("with the right bytes", is_right, document, quote)
            self.count("verified", answer["status"] == "verified", document, quote)

    def reanchor(self, document: Document, citations: list[Record], rows: list[list[int]]) -> None:
        kinds, edits = [], []
        for citation in citations:
            for kind in self.generator.sample(EDITS, len(EDITS)):
                if edit := edit_for(kind, document, citation, rows, self.generator):
                    break
            else:  # There is no word in or near it, as in a table of figures.
                kind = "paragraph before"
                edit = paragraph(document, interval(citation, 2)[0], self.generator)
            kinds.append(kind)
            edits.append(edit)
        copy = document.path.with_stem("edited")
        copy.write_bytes(edited(document.source, edits))

        answers = self.run.resolve(citations, copy)
        for citation, kind, answer in zip(citations, kinds, answers, strict=True):
            start, end = interval(citation, 2)
            expected = shifted(start + 1, edits) - 1, shifted(end, edits)
            is_right = answer["status"] != "lost" and interval(answer, 2) == expected
            self.count(
                "re-anchored", is_right, document, (kind, answer["status"], citation["quote"])
            )
            verdict = "right" if is_right else "lost" if answer["status"] == "lost" else "wrong"
            for row in self.edits[kind], self.edits["all"]:
                row["wrongly moved"] += not is_right and answer["status"] == "moved"
                row.update(["quotes", verdict, answer["status"] + " status"])

    def measure(self, document: Document, count: int) -> None:
        citations = self.cite(document, count)
        fields = "--fields", "representation.sourceMap"
        (described,) = self.run("describe", document.path, "--source-map", *fields)
        rows = described["representation"]["sourceMap"]
        self.verify(document, citations, rows)
        for group in apart(citations):
            self.reanchor(document, group, rows)

    def report(self) -> bool:
        for name, count in self.counts.items():
            print(f"{count:7} {name}")
        columns = "quotes", "right", "wrong", "lost", "wrongly moved", "verified status"
        print(f"\n{'edit':18}" + "".join(f"{name:>16}" for name in columns))
        for kind, row in self.edits.items():
            print(f"{kind:18}" + "".join(f"{row[name]:16}" for name in columns))
        total = self.counts["quotes"]
        exact = "found at their own range", "verified"
        return (
            all(self.counts[name] == total for name in exact)
            and self.counts["with the right bytes"] == self.counts["spelled by their bytes"]
            and self.counts["re-anchored"] >= 0.99 * total
            and self.edits["all"]["verified status"] == 0
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("binary", type=Path)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--quotes", type=int, default=10_000, help="shared evenly by the folders")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    run, generator = Program(arguments.binary.resolve()), random.Random(arguments.seed)
    measurement = Measurement(run, generator)
    for index, folder in enumerate(arguments.folders):
        with tempfile.TemporaryDirectory() as scratch:
            documents = list(read_documents(run, folder, Path(scratch)))
            if not documents:
                sys.exit(f"{folder} has no HTML or Markdown with text")
            share = len(range(index, arguments.quotes, len(arguments.folders)))
            lengths = [len(document.text) for document in documents]
            drawn = Counter(generator.choices(range(len(documents)), lengths, k=share))
            for number, count in sorted(drawn.items()):
                measurement.measure(documents[number], count)
            print(f"{folder}: {share} quotes from {len(drawn)} of {len(documents)} documents")
    return 0 if measurement.report() else 1


if __name__ == "__main__":
    sys.exit(main())
