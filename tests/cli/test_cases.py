"""The cases in cases/*.toml.

A case writes `input` (in the encoding `encode`) to `file`, and passes `options` to every command.
It then checks the detected `format`, the canonical `text`, and the command `run`, in which `{}` is
the file: its `exit` code, a part of its `stderr`, and in `json` the fields of each record.
"""

import tomllib
from pathlib import Path

import pytest

NEEDS = {
    "html": ["html"],
    "markdown-xml": ["html", "markdown"],
    "encodings": ["html", "markdown"],
    "citations": ["html", "markdown"],
}
CASES = [
    pytest.param(case, id=f"{path.stem}/{name}", marks=pytest.mark.needs(*NEEDS[path.stem]))
    for path in sorted(Path(__file__).with_name("cases").glob("*.toml"))
    for name, case in tomllib.loads(path.read_text("utf-8")).items()
]


def shaped_like(expected, actual):
    """The parts of `actual` that `expected` speaks of, in its notation."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: shaped_like(expected[key], actual.get(key, "<absent>")) for key in expected}
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        return list(map(shaped_like, expected, actual))
    return "<null>" if actual is None else actual


@pytest.mark.parametrize("case", CASES)
def test_case(verbatim, case):
    source = case["input"].encode(case.get("encode", "utf-8"))
    name = verbatim.write(case.get("file", "a.html"), source)
    options = case.get("options", [])
    assert case.keys() & {"format", "text", "run"}

    if "format" in case:
        assert verbatim("detect", name, "--json", *options).record["format"] == case["format"]
    if "text" in case:
        assert verbatim("text", name, *options).text == case["text"] + "\n"
    if "run" in case:
        words = [word.replace("{}", name) for word in case["run"]]
        result = verbatim(*words, *options, code=case.get("exit", 0))
        assert case.get("stderr", "").lower() in result.stderr.lower()
    if "json" in case:
        assert shaped_like(case["json"], result.records) == case["json"]
        for record in result.records:
            if "literal" in record and "encode" not in case:
                span = record["span"]
                assert source[span["start"] : span["end"]].decode() == record["literal"]
