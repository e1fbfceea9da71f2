"""The output folder of a job, in which a file appears whole or not at all."""

import os
import shutil
import stat
import uuid
from dataclasses import dataclass
from pathlib import Path

_SUCCESS = "_SUCCESS"  # By which Hadoop and its kin tell that a job is done.


@dataclass(frozen=True)
class Output:
    """Names depend on a partition's number alone, so a retry replaces and never adds."""

    folder: Path

    def store(self, partition: int) -> Path:
        return self.folder / "stores" / f"part-{partition:05}.db"

    def chunks(self, partition: int) -> Path:
        return self.folder / "chunks" / f"part-{partition:05}.parquet"

    def sources(self, partition: int) -> Path:
        return self.folder / "sources" / f"part-{partition:05}.parquet"

    @property
    def manifest(self) -> Path:
        return self.folder / "job.json"

    @property
    def pending(self) -> Path:
        """Holds files on their way in, and so all that a task which is killed leaves behind."""
        return self.folder / "_pending"

    def is_unused(self) -> bool:
        return not self.folder.exists() or all(e == self.pending for e in self.folder.iterdir())

    def has(self, partition: int) -> bool:
        return all(path(partition).exists() for path in (self.store, self.chunks, self.sources))

    def publish(self, file: Path, destination: Path) -> None:
        """Copies a file into the folder, and gives it its name once it is durable."""
        self.pending.mkdir(parents=True, exist_ok=True)
        destination.parent.mkdir(exist_ok=True)
        copy = self.pending / uuid.uuid4().hex
        copy.touch(stat.S_IMODE(file.stat().st_mode))  # A store stays private.
        shutil.copyfile(file, copy)
        _sync(copy)
        copy.replace(destination)
        _sync(destination.parent)
        _sync(self.folder)

    def begin(self) -> None:
        (self.folder / _SUCCESS).unlink(missing_ok=True)

    def finish(self) -> None:
        shutil.rmtree(self.pending, ignore_errors=True)
        (self.folder / _SUCCESS).touch()


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
