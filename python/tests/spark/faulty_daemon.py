"""Spark's Python daemon, with workers that die on purpose and keep a log of what they publish.

FAULTS is a folder. A file in it that is named like a published one, such as
"chunks-part-00001.parquet", kills the worker that is about to publish that, once.
"""

import os
import sys
import time
from pathlib import Path

from pyspark import TaskContext, daemon

FAULTS = Path(os.environ["FAULTS"])


def wait_for_second_executor():
    """Otherwise the executor that starts first could do every task."""
    (FAULTS / f"executor-{os.getppid()}").touch()
    deadline = time.monotonic() + 120
    while len(list(FAULTS.glob("executor-*"))) < 2 and time.monotonic() < deadline:
        time.sleep(0.1)


def on_event(event, arguments):
    if event != "os.rename" or not Path(arguments[1]).name.startswith("part-"):
        return
    wait_for_second_executor()
    name = "-".join(Path(arguments[1]).parts[-2:])
    with (FAULTS / "log").open("a") as log:
        print(name, TaskContext.get().attemptNumber(), os.getppid(), file=log)
    if (FAULTS / name).exists():
        (FAULTS / name).unlink()
        os._exit(1)


if __name__ == "__main__":
    sys.addaudithook(on_event)
    daemon.manager()
