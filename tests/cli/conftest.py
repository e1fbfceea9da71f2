"""Runs the built program as a user would. VERBATIM_BINARY says which one."""

import functools
import io
import json
import os
import subprocess
import zipfile
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BINARY = Path(os.environ.get("VERBATIM_BINARY", ROOT / "build/full/bin/verbatim")).resolve()


@functools.cache
def built_plugins():
    libraries = (BINARY.parents[1] / "lib/verbatim/plugins").glob("*.so")
    return {plugin for path in libraries for plugin in path.stem.split("+")}


def zipped(members, method=zipfile.ZIP_DEFLATED):
    """The bytes of a ZIP file with these members, the same on every run."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            packing = zipfile.ZIP_STORED if name == "mimetype" else method
            archive.writestr(zipfile.ZipInfo(name), content, packing)
    return file.getvalue()


def pytest_configure(config):
    config.addinivalue_line("markers", "needs(*ids): skip unless these plugins are built")
    config.addinivalue_line("markers", "unsanitized: skip if the program is built with a sanitizer")


def pytest_runtest_setup(item):
    for marker in item.iter_markers("needs"):
        if missing := set(marker.args) - built_plugins():
            pytest.skip(f"not built: {', '.join(sorted(missing))}")
    if item.get_closest_marker("unsanitized") and os.environ.get("VERBATIM_SANITIZE"):
        pytest.skip("a sanitizer is in the way")


@dataclass
class Result:
    code: int
    stdout: bytes
    stderr: str

    @property
    def text(self):
        return self.stdout.decode()

    @property
    def records(self):
        return [json.loads(line) for line in self.stdout.split(b"\n") if line]

    @property
    def record(self):
        (only,) = self.records
        return only


class Verbatim:
    """The program, in a folder of its own."""

    binary = BINARY

    def __init__(self, folder):
        self.folder = folder
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith("VERBATIM_")
        }

    def write(self, name, content):
        """Writes a file in the folder, and returns its name."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def __call__(self, *words, code=0, stdin=b"", env=None, **options):
        """Runs a command and checks its exit code, unless `code` is None."""
        done = subprocess.run(
            [self.binary, *words],
            cwd=self.folder,
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            env=self.environment | (env or {}),
            timeout=120,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options,
        )
        result = Result(done.returncode, done.stdout, done.stderr.decode())
        assert code is None or result.code == code, result.stderr
        return result

    def heeding_permissions(self, *words, stdin=b""):
        """Runs a command. Root heeds permissions only once it has given up the right not to."""
        rights = "--bounding-set=-dac_override,-dac_read_search"
        prefix = ["setpriv", rights] if os.geteuid() == 0 else []
        done = subprocess.run(
            [*prefix, self.binary, *words],
            cwd=self.folder,
            env=self.environment,
            input=stdin,
            capture_output=True,
            timeout=120,
        )
        return Result(done.returncode, done.stdout, done.stderr.decode())

    def start(self, *words, **options):
        """Starts a command, and returns its Popen."""
        return subprocess.Popen(
            [self.binary, *words], cwd=self.folder, env=self.environment, **options
        )


@pytest.fixture
def verbatim(tmp_path):
    return Verbatim(tmp_path)


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def browser(request, tmp_path_factory):
    """One browser serves all the tests of a file."""
    from browser import WANTED, start  # Only these tests pay for its imports.

    if request.param not in WANTED:
        pytest.skip(f"{request.param} is not installed, or not in VERBATIM_BROWSERS")
    with start(request.param, tmp_path_factory.mktemp("profile")) as started:
        yield started


@pytest.fixture
def view(verbatim, browser):
    from view_page import ViewPage

    yield ViewPage(verbatim, browser)
    assert browser.complaints() == []
