"""Trains the HTML adapter's model of main content. Run it through scripts/train-main-content."""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from lexicon import LexiconLearner
from model import train
from pages import read_pages
from scores import Score, print_table, score
from table import source_of

ROOT = Path(__file__).parents[3]
PROBE = ROOT / "build/full/bin/verbatim-main-probe"
FOLDS = 5


def cross_validate(learner: LexiconLearner) -> list[Score]:
    """The score of each page, by a model that has seen no page of its site."""
    numbers = np.array([page.fold(FOLDS, "outer") for page in learner.pages])
    scores: list[Score] = []
    for number in range(FOLDS):
        unseen = [learner.pages[at] for at in np.flatnonzero(numbers == number)]
        kept = train(PROBE, learner, numbers != number).judge(PROBE, unseen)["kept"]
        ends = np.cumsum([len(page.blocks) for page in unseen])
        scores += map(score, unseen, np.split(kept, ends[:-1]))
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/train-main-content", description=__doc__)
    parser.add_argument("folder", type=Path, help="with truth.jsonl and pages/ID.html.gz")
    parser.add_argument("--cross-validate", action="store_true", help="score, and write nothing")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        learner = LexiconLearner(read_pages(arguments.folder, PROBE, Path(scratch)))
        if arguments.cross_validate:
            print_table(cross_validate(learner))
        else:
            model = train(PROBE, learner, np.full(len(learner.pages), True))
            (ROOT / "plugins/webpage/main/model.inc").write_text(source_of(model))


if __name__ == "__main__":
    main()
