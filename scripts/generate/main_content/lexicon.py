"""Learns what each word says about main content, by three logistic regressions."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, TypeAlias

import numpy as np
from pages import Page
from scipy import optimize, sparse, special

Array: TypeAlias = "np.ndarray[Any, Any]"

# As WordWeights lies in memory.
WORD = np.dtype([("word", "u8"), ("weights", "i1", 3)], align=True)
UNITS_PER_LOGIT = 32
# A word must be common, so that the model learns the web's habits and no site's.
LEAST_SITES_FOR_LABEL = 6
LEAST_SITES_FOR_TEXT = 25
LEAST_WEIGHT = 3


@dataclass
class Regression:
    """Examples from all pages, of which any may be fitted."""

    inputs: Any  # A sparse matrix, with a column for each word.
    targets: Array
    weights: Array
    pages: Array
    penalty: float

    def fit(self, is_used: Array, is_known: Array) -> Array:
        """The weight of each word, from the used pages. It is 0 unless the word is known."""
        rows = is_used[self.pages] & (self.weights > 0)
        inputs, targets, weights = self.inputs[rows], self.targets[rows], self.weights[rows]
        # Scaling each word by its curvature makes a few steps enough.
        scale = np.append(inputs.power(2).T @ weights / 8 + self.penalty, weights.sum() / 8) ** -0.5
        scale[:-1] *= is_known

        def loss(scaled: Array) -> tuple[float, Array]:
            words, bias = (scaled * scale)[:-1], scaled[-1] * scale[-1]
            logits = inputs @ words + bias
            errors = weights * (special.expit(logits) - targets)
            value = weights @ (np.logaddexp(0, logits) - targets * logits)
            slope = np.append(inputs.T @ errors + self.penalty * words, errors.sum())
            return value + self.penalty * (words @ words) / 2, slope * scale

        start = np.zeros(len(scale))
        best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 20})
        return (best.x * scale)[:-1]


def labels_of(page: Page) -> set[int]:
    return {word for element in page.elements for word in element.labels}


def text_of(page: Page) -> set[int]:
    return {word for block in page.blocks for word in block.words}


def paths_of(page: Page) -> Iterable[list[int]]:
    paths: list[list[int]] = [[]]
    for element in page.elements[1:]:
        paths.append(paths[element.parent] + element.labels)
    return (paths[block.element] for block in page.blocks)


def element_examples(page: Page) -> Iterable[tuple[float, float]]:
    """The share of each element that is main, and a weight that lets small elements count."""
    weight = [0.0, *accumulate(block.weight for block in page.blocks)]
    main = [0.0, *accumulate(block.weight * block.main for block in page.blocks)]
    for element in page.elements:
        first, end = element.blocks.start, element.blocks.stop
        whole = weight[end] - weight[first]
        yield (main[end] - main[first]) / (whole + 1e-12), min(whole, 0.1)


class LexiconLearner:
    def __init__(self, pages: list[Page]) -> None:
        self.pages = pages
        self.labels, self.texts = list(map(labels_of, pages)), list(map(text_of, pages))
        self.words = np.array(sorted(set().union(*self.common(np.full(len(pages), True)))), "u8")
        self.columns = {int(word): at for at, word in enumerate(self.words)}

        blocks = [(b.main, b.weight, at) for at, page in enumerate(pages) for b in page.blocks]
        main, weights, owners = map(np.array, zip(*blocks, strict=True))
        elements = [(*e, at) for at, page in enumerate(pages) for e in element_examples(page)]
        element_main, element_weights, element_owners = map(np.array, zip(*elements, strict=True))
        texts = [block.words for page in pages for block in page.blocks]
        damping = sparse.diags([(len(words) + 1) ** -0.5 for words in texts])
        paths = self.matrix(path for page in pages for path in paths_of(page))
        labels = self.matrix(element.labels for page in pages for element in page.elements)
        self.regressions = [
            Regression(paths, main, weights, owners, penalty=4.0),
            Regression(labels, element_main, element_weights, element_owners, penalty=2.0),
            Regression(damping @ self.matrix(texts), main, weights, owners, penalty=0.1),
        ]

    def matrix(self, rows: Iterable[list[int]]) -> Any:
        columns: list[int] = []
        ends = [0]
        for row in rows:
            columns += [self.columns[word] for word in row if word in self.columns]
            ends.append(len(columns))
        shape = (len(ends) - 1, len(self.words))
        matrix = sparse.csr_matrix((np.ones(len(columns)), columns, ends), shape)
        matrix.sum_duplicates()
        return matrix

    def common(self, is_used: Array) -> tuple[list[int], list[int]]:
        """The labels, and the words of text, that enough of these pages' sites have."""

        def on_sites(found: list[set[int]], least: int) -> list[int]:
            sites: dict[str, set[int]] = {}
            for at in np.flatnonzero(is_used):
                sites.setdefault(self.pages[at].site, set()).update(found[at])
            counts = Counter(word for words in sites.values() for word in words)
            return [word for word, count in counts.items() if count >= least]

        return on_sites(self.labels, LEAST_SITES_FOR_LABEL), on_sites(
            self.texts, LEAST_SITES_FOR_TEXT
        )

    def learn(self, is_used: Array) -> Array:
        """A lexicon that owes nothing to the pages that are not used."""
        labels, text = (np.isin(self.words, np.array(w, "u8")) for w in self.common(is_used))
        columns = [
            regression.fit(is_used, is_known)
            for regression, is_known in zip(self.regressions, (labels, labels, text), strict=True)
        ]
        lexicon = np.zeros(len(self.words), WORD)
        lexicon["word"] = self.words
        lexicon["weights"] = np.clip(np.round(np.transpose(columns) * UNITS_PER_LOGIT), -127, 127)
        return lexicon[np.abs(lexicon["weights"]).max(axis=1) >= LEAST_WEIGHT]
