"""A program that was written against release 1.0.0 still works."""

import runpy
import shutil
from pathlib import Path

RELEASED = Path(__file__).parents[2] / "tests/released"


def test_the_released_program_passes(folder):
    shutil.copytree(RELEASED / "sources", folder, dirs_exist_ok=True)
    runpy.run_path(str(RELEASED / "program.py"))
