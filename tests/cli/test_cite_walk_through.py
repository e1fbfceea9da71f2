"""The walk-through in docs/citations.md does what it says."""

import re
import subprocess

import pytest
from conftest import ROOT


@pytest.mark.needs("html", "markdown")
def test_the_walk_through_prints_what_the_page_shows(verbatim):
    section = (ROOT / "docs/citations.md").read_text("utf-8").split("\n## ")[1]
    script = "".join(re.findall(r"```sh\n(.*?)```", section, re.DOTALL))
    (shown,) = re.findall(r"```json\n(.*?)```", section, re.DOTALL)
    (verbatim.folder / "examples").symlink_to(ROOT / "examples")
    path = {"PATH": f"{verbatim.binary.parent}:{verbatim.environment['PATH']}"}
    printed = subprocess.check_output(
        ["sh", "-ec", script], cwd=verbatim.folder, env=verbatim.environment | path, text=True
    )
    assert printed.endswith(shown)
    assert not (verbatim.folder / "pages").exists()
