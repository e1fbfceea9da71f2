"""Writes a model as the C++ that the HTML adapter includes."""

from collections.abc import Iterable

from lexicon import Array
from model import Model

HEADER = """\
// Written by scripts/train-main-content. Do not edit.
//
// Learned from the development pages of WCXB v1.0, copyright 2026 Murrough Foley (CC BY 4.0), and
// from evaluation pages of Trafilatura, by Adrien Barbaresi and others (Apache 2.0). It holds
// weights and thresholds, and the first eight bytes of words that many sites use.
"""


def joined(numbers: Iterable[object]) -> str:
    return ",".join(map(str, numbers))


def array_of(kind: str, name: str, rows: list[str], per_line: int) -> str:
    lines = (",".join(rows[at : at + per_line]) for at in range(0, len(rows), per_line))
    body = ",\n".join(lines)
    return f"constexpr std::array<{kind}, {len(rows)}> {name}{{{{\n{body}\n}}}};\n"


def forest_of(name: str, trees: Array) -> str:
    def row(tree: Array) -> str:
        splits = joined("{" + joined(split) + "}" for split in tree["splits"].tolist())
        return "{{{" + splits + "}},{" + joined(tree["leaves"]) + "}}"

    return array_of("DecisionTree", name, [row(tree) for tree in trees], 1)


def source_of(model: Model) -> str:
    words = [f"{{{int(each['word']):#x},{joined(each['weights'])}}}" for each in model.lexicon]
    return "\n".join(
        [
            HEADER,
            array_of("WordWeights", "word_weights", words, 3),
            forest_of("first_forest", model.first),
            forest_of("second_forest", model.second),
        ]
    )
