"""What the driver does. Spark does all the scheduling and retrying."""

import os
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from verbatim._arguments import Path, count, paths_bytes
from verbatim.spark._options import Options
from verbatim.spark._output import Output
from verbatim.spark._plan import find_files, plan, shared_path
from verbatim.spark._tables import Totals
from verbatim.spark._task import publish_partition

if TYPE_CHECKING:
    from pyspark import SparkContext


class Job:
    """All that can be checked before Spark starts is checked when one is made."""

    def __init__(
        self, inputs: Path | Iterable[Path], output: Path, options: Options, partitions: int | None
    ) -> None:
        options.check()
        self._options = options
        self._partitions = None if partitions is None else count("partitions", partitions, least=1)
        self._output = Output(shared_path(output))
        paths = [shared_path(os.fsdecode(path)) for path in paths_bytes(inputs)]
        self._files = find_files(paths, self._output, options)

    def run(self, context: "SparkContext") -> Totals:
        partitions = plan(
            self._files, self._output, self._options, self._partitions, context.defaultParallelism
        )
        self._output.begin()
        task = partial(publish_partition, output=self._output, options=self._options)
        totals: list[Totals] = context.parallelize(partitions, len(partitions)).map(task).collect()
        self._output.finish()
        return sum(totals, Totals())


def run(
    context: "SparkContext",
    inputs: Path | Iterable[Path],
    output: Path,
    options: Options | None = None,
    *,
    partitions: int | None = None,
) -> Totals:
    """Ingests and chunks files, folders and web archives into the folder `output`.

    Every executor must see the same paths as the driver. Running a job again does only the
    partitions that are missing. A source that fails is counted and has its row in `sources/`.
    """
    return Job(inputs, output, options or Options(), partitions).run(context)
