"""Trains the lexicon and the two forests."""

import struct
import subprocess
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from forest import TREE, grow
from lexicon import Array, LexiconLearner
from pages import Page

INNER_FOLDS = 4
# A lighter block is drawn by chance, and then weighs this much. Most are links in menus.
SAMPLE_WEIGHT = 0.01


def no_trees() -> Array:
    return np.zeros(0, TREE)


@dataclass
class Model:
    lexicon: Array
    first: Array = field(default_factory=no_trees)
    second: Array = field(default_factory=no_trees)

    def judge(self, probe: Path, pages: list[Page]) -> Array:
        """What the adapter would do with this model: a record for each block."""
        arrays = (self.lexicon, self.first, self.second)
        model = b"".join(struct.pack("I", len(array)) + array.tobytes() for array in arrays)
        output = subprocess.check_output([probe, "judge", *(p.path for p in pages)], input=model)
        count = len(output) // sum(len(page.blocks) for page in pages) - 5
        return np.frombuffer(output, [("features", "i1", count), ("logit", "i4"), ("kept", "?")])


@dataclass
class Examples:
    """A sample of the blocks of some pages, as a model sees them that was not trained on them."""

    judged: Array
    main: Array
    weights: Array

    @staticmethod
    def draw(probe: Path, model: Model, pages: list[Page]) -> "Examples":
        main, weights = np.transpose([(b.main, b.weight) for page in pages for b in page.blocks])
        drawn = np.random.default_rng(1).random(len(main)) * SAMPLE_WEIGHT < weights
        judged = model.judge(probe, pages)
        return Examples(judged[drawn], main[drawn], np.maximum(weights[drawn], SAMPLE_WEIGHT))


def grow_from(parts: list[Examples], *, trees: int, rate: float) -> Array:
    judged = np.concatenate([part.judged for part in parts])
    main = np.concatenate([part.main for part in parts])
    weights = np.concatenate([part.weights for part in parts])
    return grow(judged["features"], main, weights, judged["logit"], trees=trees, rate=rate)


def train(probe: Path, learner: LexiconLearner, is_used: Array) -> Model:
    """Each stage learns from what the stage before says of sites that it has not seen."""
    numbers = np.array([page.fold(INNER_FOLDS, "inner") for page in learner.pages])
    folds = [is_used & (numbers == number) for number in range(INNER_FOLDS)]
    pages = [[learner.pages[at] for at in np.flatnonzero(fold)] for fold in folds]
    models = [Model(learner.learn(is_used & ~fold)) for fold in folds]

    def examples() -> list[Examples]:
        return [Examples.draw(probe, *pair) for pair in zip(models, pages, strict=True)]

    def first_forest(parts: list[Examples]) -> Array:
        return grow_from(parts, trees=48, rate=0.2)

    parts = examples()
    for at, model in enumerate(models):
        models[at] = replace(model, first=first_forest(parts[:at] + parts[at + 1 :]))
    second = grow_from(examples(), trees=80, rate=0.08)
    return Model(learner.learn(is_used), first_forest(parts), second)
