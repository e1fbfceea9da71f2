"""docs/tutorial.md prints what it shows."""

import re
import subprocess

import pytest
from conftest import ROOT


@pytest.mark.needs("html", "markdown", "docx", "pdf", "mail")
def test_each_command_prints_what_the_page_shows(verbatim):
    page = (ROOT / "docs/tutorial.md").read_text("utf-8")
    sessions = "".join(re.findall(r"```console\n(.*?)```", page, re.DOTALL))
    steps = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", sessions, re.MULTILINE)
    assert len(steps) > 8
    (verbatim.folder / "examples").symlink_to(ROOT / "examples")
    path = {"PATH": f"{verbatim.binary.parent}:{verbatim.environment['PATH']}"}
    for command, shown in steps:
        printed = subprocess.run(
            ["sh", "-c", f"{command} && sleep 0.03"],
            cwd=verbatim.folder,
            env=verbatim.environment | path,
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ).stdout
        assert printed.replace(str(verbatim.folder), "/home/me") == shown, command
