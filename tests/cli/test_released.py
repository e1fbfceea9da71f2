"""What worked with release 1.0.0 still does. tests/released/README.md describes the files."""

import functools
import hashlib
import json
import runpy
import subprocess

import pytest
from conftest import BINARY, ROOT

RELEASED = ROOT / "tests/released"
BUILT = BINARY.parents[1] / "tests/released"
ADAPTER = BUILT / "cards/cards.so"
RECORDER = runpy.run_path(str(RELEASED / "record.py"))


def test_the_released_files_never_change():
    digest = hashlib.sha256()
    for pattern in ["*.cpp", "*.py", "*.toml", "golden/*", "sources/*"]:
        for path in sorted(RELEASED.glob(pattern)):
            digest.update(path.name.encode() + path.read_bytes())
    assert digest.hexdigest()[:16] == "0b1331eb83b05087"


def test_the_released_program_passes(verbatim):
    done = subprocess.run(
        [BUILT / "program", ADAPTER],
        cwd=verbatim.folder,
        env=verbatim.environment,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert (done.returncode, done.stderr) == (0, "")


def name_in_a_growing_list(item):
    """What tells a plugin, a check, a detector or a selector from the others. Else None."""
    if not isinstance(item, dict) or not item.keys() & {"selectors", "check", "priority", "usage"}:
        return None
    return next(item[key] for key in ["id", "check", "detector", "name"] if key in item)


def kept_from(old, new):
    """The part of `new` that `old` has too."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: kept_from(old[name], new[name]) for name in old if name in new}
    if not (isinstance(old, list) and isinstance(new, list)):
        return new
    if old and name_in_a_growing_list(old[0]):
        by_name = {name_in_a_growing_list(item): item for item in new}
        new = [by_name.get(name_in_a_growing_list(item)) for item in old]
    return list(map(kept_from, old, new)) if len(old) == len(new) else new


@functools.cache
def profile_1(command):
    """The option, for a command that takes it."""
    usage = subprocess.run([BINARY, command, "--help"], capture_output=True, check=True).stdout
    return ["--text-profile", "1"] if b"--text-profile" in usage else []


def plugins_in(name, session):
    """Those that it needs, and those whose detectors it has heard."""
    golden = (RELEASED / f"golden/{name}.jsonl").read_text()
    heard = [plugin for plugin in ["html", "markdown"] if f'"{plugin}/name"' in golden]
    return [*session["needs"], *heard]


@pytest.mark.parametrize(
    "session",
    [
        pytest.param(name, marks=pytest.mark.needs(*plugins_in(name, session)))
        for name, session in RECORDER["SESSIONS"].items()
    ],
)
def test_each_command_answers_as_the_release_did(session, tmp_path):
    golden = map(json.loads, (RELEASED / f"golden/{session}.jsonl").read_bytes().splitlines())
    answers = RECORDER["answers"](session, BINARY, ADAPTER, tmp_path, profile_1)
    for old, new in zip(golden, answers, strict=True):
        if old["run"] == "resolve saved.jsonl":
            old["records"][0]["source"] = "tides"  # The one name that the store has for its bytes.
        assert kept_from(old, new) == old
