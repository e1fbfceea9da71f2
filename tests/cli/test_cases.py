"""The cases in cases/*.toml.

A file lists the plugins that it `needs`.

A case writes `input` (in the encoding `encode`) to `file`, and any other `files`, where a table is
a ZIP file of those members. It runs the shell commands in `before`, in which $CASES is this folder,
and passes `options` to every later command. It then checks the detected `format`, the canonical
`text`, and the command `run`, in which `{}` is the file: its `exit` code, its `stdout`, a part of
its `stderr`, and in `json` the fields of each record.
"""

import subprocess
import tomllib
from pathlib import Path

import pytest
from conftest import zipped

FOLDER = Path(__file__).with_name("cases")


def cases_in(path):
    cases = tomllib.loads(path.read_text("utf-8"))
    needs = pytest.mark.needs(*cases.pop("needs"))
    for name, case in cases.items():
        yield pytest.param(case, id=f"{path.stem}/{name}", marks=needs)


CASES = [case for path in sorted(FOLDER.glob("*.toml")) for case in cases_in(path)]


def shaped_like(expected, actual):
    """The parts of `actual` that `expected` speaks of, in its notation."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: shaped_like(expected[key], actual.get(key, "<absent>")) for key in expected}
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        return list(map(shaped_like, expected, actual))
    return "<null>" if actual is None else actual


@pytest.mark.parametrize("case", CASES)
def test_case(verbatim, case):
    source = case.get("input", "").encode(case.get("encode", "utf-8"))
    name = case.get("file", "a.html")
    options = case.get("options", [])
    assert case.keys() & {"format", "text", "run", "before"}

    if "input" in case:
        verbatim.write(name, source)
    for other, content in case.get("files", {}).items():
        verbatim.write(other, zipped(content) if isinstance(content, dict) else content)
    if "before" in case:
        subprocess.run(
            ["bash", "-ec", 'verbatim() { "$0" "$@"; }\n' + case["before"], verbatim.binary],
            cwd=verbatim.folder,
            env=verbatim.environment | {"CASES": str(FOLDER)},
            check=True,
        )

    if "format" in case:
        assert verbatim("detect", name, "--json", *options).record["format"] == case["format"]
    if "text" in case:
        assert verbatim("text", name, *options).text == case["text"] + "\n"
    if "run" in case:
        words = [word.replace("{}", name) for word in case["run"]]
        result = verbatim(*words, *options, code=case.get("exit", 0))
        assert case.get("stderr", "").lower() in result.stderr.lower()
        assert case.get("stdout", result.text) == result.text
    if "json" in case:
        assert shaped_like(case["json"], result.records) == case["json"]
        for record in result.records:
            if "literal" in record and "parts" not in record and "encode" not in case:
                span = record["span"]
                assert source[span["start"] : span["end"]].decode() == record["literal"]
