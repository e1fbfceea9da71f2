"""Spreads files and web archives over Spark's executors.

Each partition publishes one store, and its chunks and sources as Parquet. `run` is for a program
that has a SparkContext; `python -m verbatim.spark` is the command.
"""

from importlib.util import find_spec

if missing := [name for name in ("pyspark", "pyarrow") if not find_spec(name)]:
    raise ModuleNotFoundError(
        f"verbatim.spark needs {' and '.join(missing)}; the extra `spark` installs both"
    )

from verbatim.spark._job import run
from verbatim.spark._options import Options
from verbatim.spark._tables import Totals

__all__ = ["Options", "Totals", "run"]
