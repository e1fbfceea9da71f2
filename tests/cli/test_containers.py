"""What holds for every format whose text lies in parts."""

import pytest
from built_for_tests import shipped
from conftest import ROOT, zipped

SEEDS = sorted((ROOT / "tests/fuzz/seeds").glob("*/*.members")) + [
    ROOT / "tests/fuzz/seeds/mail/attached.eml"
]


def content_of(seed):
    """A seed for a package has its members between form feeds, each after a line with its name."""
    if seed.suffix != ".members":
        return seed.read_bytes()
    return zipped(dict(part.split("\n", 1) for part in seed.read_text("utf-8").split("\f")))


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(seed, id=seed.parent.name, marks=pytest.mark.needs(seed.parent.name))
        for seed in SEEDS
    ],
)
def test_it_passes_the_check_and_reads_the_same_when_isolated(verbatim, seed):
    name = verbatim.write("sample", content_of(seed))
    format_ = seed.parent.name
    verbatim("plugins", "check", shipped(format_), name, f"--plugins={format_}")
    described = verbatim("describe", name, "--source-map").record
    assert described["document"]["format"] == format_
    assert verbatim("describe", name, "--source-map", "--isolate").record == described
