"""Scores a choice of blocks as the scrapinghub article benchmark scores a text."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from pages import Page, shingles_of, tokens_of


class Score(NamedTuple):
    type: str
    shared: int
    found: int
    wanted: int


def score(page: Page, kept: Iterable[bool]) -> Score:
    blocks = (block for block, is_kept in zip(page.blocks, kept, strict=True) if is_kept)
    found = Counter(shingles_of([token for block in blocks for token in block.tokens]))
    wanted = Counter(shingles_of(tokens_of(page.truth)))
    return Score(page.type, (found & wanted).total(), found.total(), wanted.total())


def print_table(scores: list[Score]) -> None:
    print(f"{'type':<16}{'pages':>6}{'precision':>11}{'recall':>8}{'F1':>8}")
    for kind in [*sorted({each.type for each in scores}), "all"]:
        group = [each for each in scores if kind in (each.type, "all")]
        precision = fmean(each.shared / each.found for each in group if each.found)
        recall = fmean(each.shared / each.wanted for each in group if each.wanted)
        f1 = 2 * precision * recall / (precision + recall)
        print(f"{kind:<16}{len(group):>6}{precision:>11.3f}{recall:>8.3f}{f1:>8.3f}")
