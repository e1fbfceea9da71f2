"""How often a command has an adapter pass over a source."""

import pytest
from built_for_tests import loading


@pytest.mark.parametrize("isolation", [[], ["--isolate"]], ids=["in-process", "isolated"])
@pytest.mark.parametrize(
    ("words", "answered"),
    [
        (["text"], "text"),
        (["text", "--main"], "text main"),
        (["chunk"], "text metadata block"),
        (["markdown"], "text metadata block"),
        (["observe", "--link"], "text metadata link"),
        (["cite", "**Some** words"], "text block"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_one_pass_gives_just_what_a_command_needs(verbatim, words, answered, isolation):
    name = verbatim.write("a", "tally\nSome words.")
    result = verbatim(words[0], name, *words[1:], *loading("tally"), *isolation)
    passes = [line.split("warning: ")[1].split(" (")[0] for line in result.stderr.splitlines()]
    assert passes == [f"1: {answered}"]
