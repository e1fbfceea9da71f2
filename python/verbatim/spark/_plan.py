"""Finds the files of a job and divides them among partitions, the same way every time."""

import dataclasses
import hashlib
import json
import math
import os
import re
import stat
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import verbatim
from verbatim import UsageError, _native
from verbatim.spark._options import Options
from verbatim.spark._output import Output

# What a retry does again, and about the most scratch space that a task needs.
PARTITION_BYTES = 256 << 20
# Any file costs about as much as this many more bytes would.
FILE_OVERHEAD_BYTES = 4096


class InputFile(NamedTuple):
    path: str
    size: int = 0
    modified: int = 0
    problem: verbatim.Error | None = None  # Why it cannot be read, if the walk could tell.

    @property
    def weight(self) -> int:
        return self.size + FILE_OVERHEAD_BYTES


class Partition(NamedTuple):
    number: int
    files: list[InputFile]


def shared_path(path: str | os.PathLike[str]) -> Path:
    """The absolute path, since executors have other current folders."""
    if re.match(r"[a-z][a-z0-9+.-]*://", os.fspath(path)):
        raise UsageError("usage", f"{path} is a URL; give a path that every executor has mounted")
    absolute = Path(path).absolute()
    return absolute.resolve() if ".." in absolute.parts else absolute


def find_files(inputs: Iterable[Path], output: Output, options: Options) -> list[InputFile]:
    """Each file once, in the order in which `ingest` would meet them."""
    paths = []
    for path in inputs:
        mode = path.stat().st_mode
        if not (stat.S_ISDIR(mode) or stat.S_ISREG(mode)):
            raise UsageError("usage", f"{path} is neither a regular file nor a folder")
        if output.folder.resolve().is_relative_to(path.resolve()):
            raise UsageError("usage", f"the output {output.folder} lies within the input {path}")
        paths.append(os.fsencode(path))

    files = []
    for name, problem in dict(_native.walk(paths, options.hidden, options.follow_links)).items():
        if problem:
            files.append(InputFile(os.fsdecode(name), problem=problem))
        else:
            status = os.stat(name)
            files.append(InputFile(os.fsdecode(name), status.st_size, status.st_mtime_ns))
    if not files:
        raise UsageError("usage", "the input holds no files")
    return files


def divide(files: list[InputFile], count: int) -> list[Partition]:
    """Runs of neighbouring files, of about equal weight: `count` of them, or one for each file."""
    partitions: list[Partition] = []
    weight_left = sum(file.weight for file in files)
    room = 0.0
    for index, file in enumerate(files):
        to_open = count - len(partitions)
        if to_open > 0 and (file.weight / 2 > room or len(files) - index <= to_open):
            partitions.append(Partition(len(partitions), []))
            room = weight_left / to_open
        partitions[-1].files.append(file)
        room -= file.weight
        weight_left -= file.weight
    return partitions


def plan(
    files: list[InputFile], output: Output, options: Options, count: int | None, cores: int
) -> list[Partition]:
    """Claims an unused output for this job, or takes up the plan of its own earlier run."""
    job = {
        "version": verbatim.__version__,
        "options": json.loads(json.dumps(dataclasses.asdict(options), default=os.fspath)),
        "input": _fingerprint(files),
    }
    if output.manifest.exists():
        return divide(files, _earlier_count(output, job, count, len(files)))
    if not output.is_unused():
        raise UsageError("usage", f"the output {output.folder} is not empty")

    weight = sum(file.weight for file in files)
    partitions = divide(files, count or max(cores, math.ceil(weight / PARTITION_BYTES)))
    with tempfile.NamedTemporaryFile("w") as manifest:
        print(
            json.dumps(job | {"partitions": len(partitions)}, indent=2), file=manifest, flush=True
        )
        output.publish(Path(manifest.name), output.manifest)
    return partitions


def _fingerprint(files: list[InputFile]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(os.fsencode(f"{file.path}\0{file.size}\0{file.modified}\0"))
    return digest.hexdigest()


def _earlier_count(output: Output, job: Mapping[str, object], count: int | None, files: int) -> int:
    try:
        earlier = json.loads(output.manifest.read_bytes())
        earlier_count = int(earlier["partitions"])
    except (ValueError, LookupError, TypeError):
        raise UsageError("usage", f"{output.manifest} is not the manifest of a job") from None
    differences = [name for name, value in job.items() if earlier.get(name) != value]
    if count is not None and min(count, files) != earlier_count:
        differences.append("partitions")
    if differences:
        raise UsageError(
            "usage",
            f"the output {output.folder} belongs to a job that differs in its "
            f"{' and '.join(differences)}; choose another folder",
        )
    return earlier_count
