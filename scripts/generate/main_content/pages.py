"""Pages with a known main text, as the adapter's blocks with the share of each that is main."""

import gzip
import hashlib
import json
import re
import subprocess
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from urllib.parse import urlparse

SHINGLE = 4  # Texts are compared as bags of this many words in a row.


@dataclass
class Element:
    parent: int
    blocks: range
    labels: list[int]


@dataclass
class Block:
    element: int
    words: list[int]
    tokens: list[str]
    main: float = 0.0
    weight: float = 0.0  # What a mistake in it costs the page's score.


@dataclass
class Page:
    path: Path
    type: str
    site: str
    truth: str
    elements: list[Element] = field(default_factory=lambda: [Element(0, range(0), [])])
    blocks: list[Block] = field(default_factory=list)

    def fold(self, count: int, salt: str) -> int:
        """All pages of a site are in one fold."""
        return hashlib.sha256(f"{salt} {self.site}".encode()).digest()[0] % count


def tokens_of(text: str) -> list[str]:
    return re.findall(r"\w+", text)


def shingles_of(tokens: list[str]) -> list[tuple[str, ...]]:
    starts = range(max(len(tokens) - SHINGLE + 1, 1) if tokens else 0)
    return [tuple(tokens[at : at + SHINGLE]) for at in starts]


def site_of(url: str) -> str:
    """The name that subdomains and national domains share: "ikea" for www.ikea.co.uk."""
    names = (urlparse(url).hostname or url).split(".")[:-1] or [url]
    if len(names) > 1 and names[-1] in {"ac", "co", "com", "edu", "gov", "net", "org"}:
        names.pop()
    return names[-1]


def find_truth(tokens: list[str], truth: list[str]) -> list[bool]:
    """Which tokens of a page are in the truth."""
    wanted = Counter(shingles_of(truth))
    places: dict[tuple[str, ...], list[int]] = defaultdict(list)
    matches = [0] * len(tokens)
    for at, shingle in enumerate(shingles_of(tokens)):
        if shingle in wanted:
            places[shingle].append(at)
            matches[at] = 1
    before = [0, *accumulate(matches)]

    def company(at: int) -> int:
        return before[min(at + 60, len(tokens))] - before[max(at - 60, 0)]

    # Where the page has more copies than the truth, those among other matches are the true ones.
    found = [False] * len(tokens)
    for shingle, starts in places.items():
        for at in sorted(starts, key=company, reverse=True)[: wanted[shingle]]:
            found[at : at + len(shingle)] = [True] * len(shingle)
    return found


def label(page: Page) -> None:
    truth = tokens_of(page.truth.lower())
    found = find_truth([token.lower() for block in page.blocks for token in block.tokens], truth)
    # Little can be learned from a page that lacks its truth, as when a script writes the text.
    trust = min(sum(found) / max(0.8 * len(truth), 1), 1.0) ** 2
    scale = trust / (0.85 * max(len(truth), 100) + 0.15 * len(found))
    end = 0
    for block in page.blocks:
        start, end = end, end + len(block.tokens)
        if block.tokens:
            block.main = sum(found[start:end]) / len(block.tokens)
            block.weight = scale * (len(block.tokens) + 2)


def read_pages(folder: Path, probe: Path, scratch: Path) -> list[Page]:
    """Reads `truth.jsonl` and `pages/ID.html.gz`, and leaves the pages unpacked in `scratch`."""
    pages = []
    for row in map(json.loads, (folder / "truth.jsonl").read_bytes().splitlines()):
        path = scratch / f"{row['id']}.html"
        path.write_bytes(gzip.decompress((folder / "pages" / f"{path.name}.gz").read_bytes()))
        pages.append(Page(path, row["type"], site_of(row["url"]), row["text"]))

    remaining = iter(pages)
    for line in subprocess.check_output([probe, "words", *(p.path for p in pages)]).splitlines():
        kind, *fields = line.decode().split("\t")
        numbers = [list(map(int, text.split())) for text in fields[:2]]
        if kind == "page":
            page = next(remaining)
        elif kind == "element":
            (parent, first, end), labels = numbers
            page.elements.append(Element(parent, range(first, end), labels))
        else:
            (element,), words = numbers
            page.blocks.append(Block(element, words, tokens_of(fields[2])))
    for page in pages:
        label(page)
    return pages
