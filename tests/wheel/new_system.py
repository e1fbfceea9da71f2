"""The system in the folder VERBATIM_SYSTEM, which has the wheel in a virtual environment."""

import os
import subprocess
from pathlib import Path

from conftest import BINARY, Result

SYSTEM = Path(os.environ["VERBATIM_SYSTEM"])
VENV = "/opt/venv"
WORK = SYSTEM / "srv"


def finished(command, stdin, **how):
    done = subprocess.run(command, input=stdin.encode(), capture_output=True, timeout=300, **how)
    return Result(done.returncode, done.stdout, done.stderr.decode())


def inside(*command, stdin="", code=0, **variables):
    """Runs a command there, and checks its exit code unless `code` is None."""
    enter = ["/usr/bin/unshare", f"--root={SYSTEM}", "--mount-proc", f"--wd=/{WORK.name}"]
    result = finished([*enter, *command], stdin, env={"PATH": f"{VENV}/bin:/usr/bin"} | variables)
    assert code is None or result.code == code, result.stderr
    return result


def built(*words, stdin=""):
    """Runs the program of the normal build on this machine, in the same folder."""
    return finished([BINARY, *words], stdin, cwd=WORK, env={"PATH": os.defpath})


def same_as_built(*words, stdin="", code=0):
    result = inside("verbatim", *words, stdin=stdin, code=code)
    assert result == built(*words, stdin=stdin)
    return result


def write(name, content):
    path = WORK / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def install(name):
    """Installs a package there. This machine's apt fetches it, with what it depends on."""
    archives = SYSTEM / "var/cache" / name
    (archives / "partial").mkdir(parents=True)
    there = [f"-oDir::State::status={SYSTEM}/var/lib/dpkg/status", f"-oDir::Cache={archives}"]
    there += [f"-oDir::Cache::archives={archives}", "-oAPT::Sandbox::User=root"]
    fetch = ["install", "-qq", "--download-only", "--no-install-recommends", name]
    subprocess.run(["apt-get", *there, *fetch], check=True)
    debs = [f"/{path.relative_to(SYSTEM)}" for path in archives.glob("*.deb")]
    inside("dpkg", "--force-unsafe-io", "--install", *debs, PATH="/usr/sbin:/usr/bin")
