"""The command: its arguments, its SparkContext and its summary."""

import argparse
import os
import sys
from dataclasses import fields
from pathlib import Path

from py4j.protocol import Py4JJavaError
from pyspark import SparkConf, SparkContext
from pyspark.errors import PySparkRuntimeError

import verbatim
from verbatim._arguments import NO_TEXT_PROFILE
from verbatim.spark._job import Job
from verbatim.spark._options import Options
from verbatim.spark._tables import Totals

_LOOPBACK = "127.0.0.1"
# Every core of this machine, and four tries for a task, as on a cluster.
_DEFAULT_MASTER = "local[*,4]"


def _limit(setting: str) -> tuple[str, int]:
    name, _, value = setting.partition("=")
    if not value.isdecimal():
        raise argparse.ArgumentTypeError(f"needs NAME=N, such as depth=500, not {setting!r}")
    return name, int(value)


def _no_profile(_: str) -> None:
    raise argparse.ArgumentTypeError(f"it {NO_TEXT_PROFILE}")


class _PrintScript(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(Path(__file__).with_name("__main__.py"))
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m verbatim.spark",
        description="Ingest and chunk files and web archives on Spark. Each partition publishes "
        "one store, and its chunks and sources as Parquet. Run it again to resume.",
        epilog='On a cluster: spark-submit ... "$(python -m verbatim.spark --script)" INPUT OUTPUT',
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("inputs", nargs="+", metavar="INPUT", help="a file, a folder, a .warc or a .warc.gz")
    add("output", metavar="OUTPUT", help="a new folder, or that of an earlier run of this job")
    add("--master", metavar="URL", help=f"where Spark runs ({_DEFAULT_MASTER})")
    add("--partitions", type=int, metavar="N", help="by default one a core, or for each 256 MiB")
    add(
        "--max-chars",
        type=int,
        default=Options.max_chars,
        metavar="N",
        help="in a chunk (%(default)s)",
    )
    add(
        "--overlap",
        type=int,
        default=Options.overlap,
        metavar="N",
        help="between chunks (%(default)s)",
    )
    add("--main", action="store_true", help="chunk only the main content")
    add("--markdown", action="store_true", help="give each chunk as Markdown too")
    add("--index", action="store_true", help="give each partition's store a search index")
    add("--hidden", action="store_true", help="also take entries whose names start with a dot")
    add("--follow-links", action="store_true", help="also follow links that lead out of a folder")
    add("--as", dest="format", help="read every source with this plugin")
    add("--encoding", help="auto or a label; without it only UTF-8 is text")
    add("--text-profile", type=_no_profile, help=argparse.SUPPRESS)
    add(
        "--limit",
        dest="limits",
        type=_limit,
        action="append",
        default=[],
        metavar="NAME=N",
        help="change a limit",
    )
    add("--plugins", metavar="LIST", help="load only these, such as html,xml")
    add(
        "--plugin-dir",
        dest="plugin_dirs",
        type=lambda folder: os.path.abspath(folder),
        action="append",
        default=[],
        metavar="DIR",
        help="also look for plugins here",
    )
    add("--isolate", action="store_true", help="run plugins in worker processes")
    add("--timeout", type=float, metavar="SECONDS", help="with --isolate: for each plugin call")
    add("--script", action=_PrintScript, nargs=0, help="print the script for spark-submit")
    return parser


def _options(arguments: argparse.Namespace) -> Options:
    given = {field.name: getattr(arguments, field.name) for field in fields(Options)}
    given["limits"] = dict(arguments.limits)
    return Options(**given)


def _start_spark(master: str | None) -> SparkContext:
    """A run on one machine opens no port to the network. A cluster's settings are left alone."""
    if "PYSPARK_GATEWAY_PORT" not in os.environ:  # spark-submit sets it, and has chosen a master.
        master = master or _DEFAULT_MASTER
    if master and master.startswith("local"):
        os.environ.setdefault("SPARK_LOCAL_IP", _LOOPBACK)
        os.environ.setdefault("PYSPARK_PYTHON", sys.executable)

    SparkContext._ensure_initialized()  # Only then does a SparkConf have spark-submit's settings.
    conf = SparkConf()
    if master:
        conf.setMaster(master)
    if str(conf.get("spark.master")).startswith("local"):
        conf.setIfMissing("spark.driver.bindAddress", _LOOPBACK)
        conf.setIfMissing("spark.driver.host", _LOOPBACK)
        conf.setIfMissing("spark.ui.enabled", "false")
    if conf.get("spark.app.name") in (None, "pyspark-shell", "__main__.py"):
        conf.setAppName("verbatim")
    return SparkContext(conf=conf)


def _summary(totals: Totals, output: str) -> str:
    counts = ", ".join(f"{field.name} {getattr(totals, field.name):,}" for field in fields(totals))
    return f"Published {output}: {counts}"


def _complain(message: object, exit_code: int) -> int:
    print(f"verbatim.spark: {message}", file=sys.stderr)
    return exit_code


def main() -> int:
    arguments = _parser().parse_args()
    try:
        job = Job(arguments.inputs, arguments.output, _options(arguments), arguments.partitions)
        with _start_spark(arguments.master) as context:
            totals = job.run(context)
    except verbatim.UsageError as error:
        return _complain(error, 2)
    except OSError as error:
        return _complain(error, 4)
    except Py4JJavaError as error:
        cause = str(error.java_exception).partition("\n\tat ")[0].strip()
        return _complain(f"{cause}\nWhat is published is kept: run it again to go on.", 1)
    except PySparkRuntimeError as error:
        return _complain(f"Spark did not start, and needs Java 17 or 21: {error}", 1)
    except KeyboardInterrupt:
        return _complain("interrupted; run it again to go on", 130)
    print(_summary(totals, arguments.output))
    if totals.failed:
        sources = os.path.join(arguments.output, "sources")
        return _complain(f"not all could be read: see the column `error` in {sources}", 4)
    return 0
