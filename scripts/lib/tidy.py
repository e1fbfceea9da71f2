"""tidy.py BUILD_FOLDER FILE...: clang-tidy on those of the files that the build compiles.

It checks the units that the build compiles, most of which include many files. Each takes many
seconds, so a pass is remembered until one of the project's files in it, its flags, the checks or
clang-tidy itself change.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PASSES = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "verbatim/tidy")
TIDY = [
    "clang-tidy-16",
    "--quiet",
    "--extra-arg=-Wno-unknown-warning-option",
    "--extra-arg=-Wno-error",
]


def fingerprint(settings: bytes, entry: dict[str, str]) -> str:
    words = shlex.split(entry["command"])
    del words[words.index("-o") : words.index("-o") + 2]
    rule = subprocess.check_output([*words, "-MM"], cwd=entry["directory"], text=True)
    digest = hashlib.sha256(settings + " ".join(words).replace(str(ROOT), "").encode())
    for path in shlex.split(rule.replace("\\\n", " "))[1:]:
        digest.update(Path(entry["directory"], path).read_bytes().replace(bytes(ROOT), b""))
    return digest.hexdigest()


def sources_in(unit: str) -> set[Path]:
    included = re.findall(r'^#include "(/.*)"$', Path(unit).read_text(), re.MULTILINE)
    return {Path(path).resolve() for path in [unit, *included]}


def passes(build: str, settings: bytes, entry: dict[str, str]) -> bool:
    stamp = PASSES / fingerprint(settings, entry)
    if stamp.exists():
        return True
    done = subprocess.run([*TIDY, "-p", build, entry["file"]], capture_output=True, text=True)
    if done.returncode == 0:
        stamp.touch()
    else:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    build, *files = sys.argv[1:]
    wanted = {Path(file).resolve() for file in files}
    database = json.loads(Path(build, "compile_commands.json").read_text())
    entries = {entry["file"]: entry for entry in database if sources_in(entry["file"]) & wanted}
    settings = (ROOT / ".clang-tidy").read_bytes() + subprocess.check_output([*TIDY, "--version"])
    PASSES.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(partial(passes, build, settings), entries.values()))
    print(f"clang-tidy: {sum(results)} of {len(results)} units pass")
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
