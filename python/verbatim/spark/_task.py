"""What an executor does with one partition."""

import os
import tempfile
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import verbatim
from verbatim import Record
from verbatim.spark._options import Options
from verbatim.spark._output import Output
from verbatim.spark._plan import InputFile, Partition
from verbatim.spark._tables import CHUNKS, SOURCES, TableWriter, Totals, totals_in, valid_unicode

_MISSING_ORIGINAL = {
    "code": "missing-original",
    "message": "the original of this revisit is not in its partition; `merge` resolves it",
}


def publish_partition(partition: Partition, output: Output, options: Options) -> Totals:
    """May run any number of times, even at once: every run makes the same three files."""
    number = partition.number
    if not output.has(number):
        _check_shared_files(partition, output)
        # SQLite needs a local disk to write on, and the output may be a network's.
        with tempfile.TemporaryDirectory(prefix="verbatim-", dir=_scratch_folder()) as scratch:
            store, chunks, sources = (Path(scratch, name) for name in ("db", "chunks", "sources"))
            _build(partition, options, store, chunks, sources)
            # The store goes first, so no chunk is ever seen whose source cannot be had.
            output.publish(store, output.store(number))
            output.publish(chunks, output.chunks(number))
            output.publish(sources, output.sources(number))
    return totals_in(output.sources(number))


def _scratch_folder() -> str | None:
    """Spark's own, which it clears even after a task that was killed."""
    folder = os.environ.get("SPARK_LOCAL_DIRS", "").split(",")[0]
    return folder if os.path.isdir(folder) else None


def _check_shared_files(partition: Partition, output: Output) -> None:
    """A missing mount is this executor's fault, and must not go on record as that of a source."""
    readable = (file.path for file in partition.files if not file.problem)
    for path in (str(output.manifest), *readable):
        if not os.path.exists(path):
            raise FileNotFoundError(
                f"this executor does not see {path}; all need the driver's input and output paths"
            )


def _build(
    partition: Partition, options: Options, store_path: Path, chunks_path: Path, sources_path: Path
) -> None:
    with (
        verbatim.Store(store_path, engine=options.engine()) as store,
        TableWriter(chunks_path, CHUNKS) as chunks,
        TableWriter(sources_path, SOURCES) as sources,
    ):
        store.ingest([])  # Even a partition in which nothing can be read has its store.
        for descriptor in _ingest(store, partition.files, options):
            source = _source_row(descriptor)
            origin = {"source": source["source"], "archive": source.get("archive")}
            for chunk in _chunks_of(store, source, options):
                chunks.add(chunk | origin)
            sources.add(source)
        for revisit in store.missing_originals():
            sources.add(valid_unicode(revisit) | {"chunks": 0, "warnings": [_MISSING_ORIGINAL]})
    if os.path.exists(f"{store_path}-wal"):
        raise RuntimeError(f"{store_path} was closed with a journal, so it cannot be copied alone")


def _ingest(store: verbatim.Store, files: list[InputFile], options: Options) -> Iterator[Record]:
    for problem, run in groupby(files, key=lambda file: file.problem):
        if problem:
            yield {"source": problem.source, "error": _record_of(problem)}
            continue
        yield from store.ingest(
            [file.path for file in run],
            format=options.format,
            encoding=options.encoding,
            limits=options.limits,
            unpack=True,
            index=options.index,
            jobs=1,  # Spark gives a task one core.
            fields=("document", "archive", "warnings"),
            check=False,
        )


def _source_row(descriptor: Record) -> Record:
    row = valid_unicode(descriptor)
    document: Record = row.pop("document", {})
    return row | document | {"documentId": document.get("id"), "chunks": 0}


def _chunks_of(store: verbatim.Store, source: Record, options: Options) -> list[Record]:
    """Also notes in the source's row what came of it."""
    if "decline" in source or "error" in source:
        return []
    try:
        # The same bytes may be in the store under another name, and read in another way.
        document = store.open(
            source["documentId"],
            format=source["format"],
            encoding=source["encoding"],
            limits=options.limits,
        )
        chunks = document.chunks(
            options.max_chars, overlap=options.overlap, main=options.main, markdown=options.markdown
        )
        source["chunks"] = len(chunks)
        return chunks
    except verbatim.Decline as decline:
        source["decline"] = _record_of(decline)
    except verbatim.PluginError as error:
        source["error"] = _record_of(error)
    return []


def _record_of(error: verbatim.Error) -> Record:
    return valid_unicode({"code": error.code, "message": error.message})
