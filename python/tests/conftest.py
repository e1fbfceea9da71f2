"""The tests run against an installed wheel, and compare it with the built command line."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BINARY = Path(os.environ.get("VERBATIM_BINARY", ROOT / "build/full/bin/verbatim")).resolve()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Each test starts in a folder of its own, which holds the examples."""
    for name in ("tides.html", "field-log.md", "harbour.xml", "report.docx"):
        shutil.copy(ROOT / "examples" / name, tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def cli():
    """Runs the command line, and returns its records."""

    def run(command, *words, code=0):
        done = subprocess.run([BINARY, command, "--json", *words], capture_output=True, timeout=120)
        assert done.returncode == code, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
