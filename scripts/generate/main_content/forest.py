"""Grows boosted trees with LightGBM, and puts them in the adapter's form."""

from typing import Any

import lightgbm
import numpy as np
from lexicon import Array

LEAVES = 16
UNITS_PER_LOGIT = 128
# As Split and DecisionTree lie in memory.
SPLIT = np.dtype([("leaf", "i1"), ("feature", "u1"), ("threshold", "i1")])
TREE = np.dtype([("splits", SPLIT, LEAVES - 1), ("leaves", "i1", LEAVES)])

SETTINGS = {
    "objective": "cross_entropy",
    "boost_from_average": False,
    "num_leaves": LEAVES,
    "max_bin": 63,
    "feature_fraction": 0.3,
    # A page weighs about 1, so no leaf serves a single page.
    "min_sum_hessian_in_leaf": 1.0,
    "lambda_l2": 3.0,
    "num_threads": 1,
    "force_col_wise": True,
    "deterministic": True,
    "seed": 1,
    "verbose": -1,
}


def convert(root: dict[str, Any]) -> tuple[list[tuple[int, int, int]], list[int]]:
    splits: list[tuple[int, int, int]] = []
    leaves = [0] * LEAVES
    pending = [(root, 0)]
    while pending:
        node, leaf = pending.pop()
        if "leaf_value" in node:
            leaves[leaf] = int(np.clip(round(node["leaf_value"] * UNITS_PER_LOGIT), -127, 127))
        else:
            splits.append((leaf, node["split_feature"], int(np.floor(node["threshold"]))))
            pending += [(node["right_child"], len(splits)), (node["left_child"], leaf)]
    never = (0, 0, 127)
    return splits + [never] * (LEAVES - 1 - len(splits)), leaves


def grow(
    features: Array, main: Array, weights: Array, logits: Array, *, trees: int, rate: float
) -> Array:
    """Trees that correct `logits`."""
    data = lightgbm.Dataset(
        features.astype("f4"), main, weight=weights, init_score=logits / UNITS_PER_LOGIT
    )
    booster = lightgbm.train(SETTINGS | {"learning_rate": rate}, data, trees)
    return np.array([convert(t["tree_structure"]) for t in booster.dump_model()["tree_info"]], TREE)
