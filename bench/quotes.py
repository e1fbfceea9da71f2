#!/usr/bin/env python3
"""Measures how `cite` and `audit` judge generated quotes, honest and false, from real documents.

    bench/quotes.py build/full/bin/verbatim FOLDER... [--quotes 5000] [--seed 1]

The exit code is 1 if under 99.9% of the honest quotes are accepted at their place, or any false one
is accepted. The documents are only read as data. docs/reference/audit.md has the figures.
"""

import argparse
import random
import re
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from citations import Document, Program, interval, read_documents
from rewordings import CLIPPED, FALSE, HONEST, Passage, Rewording


@dataclass
class Quote:
    kind: str
    text: str
    passage: Passage


def passages_of(text: str) -> Iterator[Passage]:
    """Sentences of 6 to 50 words, each with the one that comes two later."""
    found = [
        match
        for match in re.finditer(r"(?:^|(?<=[.!?] ))[A-Z][^\n\t]*?[.!?](?= [A-Z]|$)", text, re.M)
        if 6 <= len(match[0].split()) <= 50
    ]
    for match, later in zip(found, found[2:], strict=False):
        yield Passage(match[0], match.start(), later[0])


def squeezed(text: str) -> str:
    return " ".join(text.split())


def stands_in(quote: str, text: str) -> bool:
    """A changed sentence may be one that the document has too. This owes nothing to `cite`."""
    parts = (re.escape(part.strip().rstrip(".!?")) for part in squeezed(quote).split(" ... "))
    words = " ".join(parts)
    if words[:1].isalpha():  # It may stand inside a sentence.
        words = f"(?i:{words[0]}){words[1:]}"
    return bool(re.search(r"(?<![\w.'’-])" + words + r"(?![\w'’-])", text))


def draw(
    kinds: dict[str, Rewording],
    count: int,
    passages: list[tuple[int, Passage]],
    texts: list[str] | None,
    generator: random.Random,
) -> Iterator[tuple[int, Quote]]:
    """As many of each kind. With `texts`, none that its document has."""
    for index, (kind, reword) in enumerate(kinds.items()):
        wanted = len(range(index, count, len(kinds)))
        for number, passage in generator.sample(passages, len(passages)):
            text = reword(passage, generator) if wanted > 0 else None
            if text and text != passage.text and not (texts and stands_in(text, texts[number])):
                wanted -= 1
                yield number, Quote(kind, text, passage)


def judge(
    run: Program, document: Document, quotes: list[Quote], counts: Counter[tuple[str, str]]
) -> None:
    lines = [quote.text for quote in quotes]
    places = defaultdict(list)
    for citation in run("cite", document.path, "--quotes", "-", lines=lines):
        places[citation["quote"]].append(interval(citation, 1))
    verdicts = run("audit", "-", "--lines", "--in", document.path, "--json", lines=lines)
    for quote, verdict in zip(quotes, verdicts, strict=True):
        first, last = quote.passage.start, quote.passage.start + len(quote.passage.text)
        is_quoted = verdict["verdict"] == "quoted"
        if quote.kind in HONEST:
            cited = [interval(one, 1) for one in verdict.get("citations", [])]
            is_right = is_quoted and any(
                first <= start and end <= last for start, end in cited + places[quote.text]
            )
        else:
            is_right = not is_quoted and (quote.kind in CLIPPED or not places[quote.text])
        counts.update([(quote.kind, "quotes"), (quote.kind, verdict["verdict"])])
        counts[quote.kind, "right"] += is_right
        if not is_right:
            print(f"{quote.kind}: {quote.text!r} for {quote.passage.text!r}", file=sys.stderr)


def report(title: str, kinds: dict[str, Rewording], counts: Counter[tuple[str, str]]) -> float:
    columns = "quotes", "right", "quoted", "clipped", "altered", "not-found"
    print(f"\n{title:24}" + "".join(f"{name:>10}" for name in columns))
    for kind in kinds:
        print(f"{kind:24}" + "".join(f"{counts[kind, name]:10}" for name in columns))
    totals = [sum(counts[kind, name] for kind in kinds) for name in columns]
    print(f"{'all':24}" + "".join(f"{total:10}" for total in totals))
    return totals[1] / totals[0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("binary", type=Path)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--quotes", type=int, default=5000, help="honest ones, and as many false")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    run, generator = Program(arguments.binary.resolve()), random.Random(arguments.seed)
    with tempfile.TemporaryDirectory() as scratch:
        documents: list[Document] = []
        for folder in arguments.folders:
            documents += read_documents(run, folder, Path(tempfile.mkdtemp(dir=scratch)))
        passages = [(n, each) for n, one in enumerate(documents) for each in passages_of(one.text)]
        texts = [squeezed(document.text) for document in documents]
        drawn = defaultdict(list)
        for number, quote in [
            *draw(HONEST, arguments.quotes, passages, None, generator),
            *draw(FALSE, arguments.quotes, passages, texts, generator),
            *draw(CLIPPED, arguments.quotes // 20, passages, None, generator),
        ]:
            drawn[number].append(quote)
        counts: Counter[tuple[str, str]] = Counter()
        for number, quotes in drawn.items():
            judge(run, documents[number], quotes, counts)
    print(f"Quotes from {len(drawn)} of {len(documents)} documents")
    honest, false = report("honest", HONEST, counts), report("false", FALSE, counts)
    report("clipped", CLIPPED, counts)
    return 0 if honest >= 0.999 and false == 1 else 1


if __name__ == "__main__":
    sys.exit(main())
