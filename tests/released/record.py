"""record.py BINARY ADAPTER: writes golden/ with what a release answers to sessions.toml."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

HERE = Path(__file__).parent
SESSIONS = tomllib.loads((HERE / "sessions.toml").read_text())
# Of these fields, only the type is kept. A score compares only within one search.
VARYING = {"ingestedAt", "message", "why", "help", "score"}
VARYING_IN_PLUGINS = VARYING | {"version", "path", "textProfile"}


def steady(value, varying):
    if isinstance(value, list):
        return [steady(item, varying) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: f"<{type(item).__name__}>" if name in varying else steady(item, varying)
        for name, item in value.items()
    }


def answers(session, binary, adapter, folder, options=lambda command: []):
    """Runs a session in an empty folder, and yields what must not change of each command."""
    shutil.copytree(HERE / "sources", folder, dirs_exist_ok=True)
    environment = {name: value for name, value in os.environ.items() if "VERBATIM_" not in name}
    if session == "adapter":
        environment["VERBATIM_PLUGIN_PATH"] = str(adapter.parent)
    for line in SESSIONS[session]["commands"]:
        typed, _, saved = line.partition(" > ")
        words = [str(adapter) if word == "ADAPTER" else word for word in shlex.split(typed)]
        done = subprocess.run(
            [binary, *words, *options(words[0])],
            cwd=folder,
            env=environment,
            capture_output=True,
            timeout=120,
        )
        if saved:
            (folder / saved).write_bytes(done.stdout)
        output = done.stdout.decode().replace(str(folder.resolve()), "<folder>")
        output = output.replace(str(adapter), "ADAPTER")
        answer = {"run": line, "exit": done.returncode}
        if output.startswith("{"):
            varying = VARYING_IN_PLUGINS if words[0] == "plugins" else VARYING
            yield answer | {"records": steady(list(map(json.loads, output.splitlines())), varying)}
        else:
            yield answer | {"stdout": output}


if __name__ == "__main__":
    binary, adapter = (Path(word).resolve() for word in sys.argv[1:])
    for session in SESSIONS:
        with tempfile.TemporaryDirectory() as folder:
            found = list(answers(session, binary, adapter, Path(folder)))
        lines = [json.dumps(answer, ensure_ascii=False) + "\n" for answer in found]
        (HERE / "golden" / f"{session}.jsonl").write_text("".join(lines), "utf-8")
