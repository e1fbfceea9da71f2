"""The Parquet tables. Their columns have the names of the command line's JSON fields."""

from dataclasses import astuple, dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from verbatim import Record

_ROWS_IN_GROUP = 16_384

_INTERVAL = pa.struct([("start", pa.int64()), ("end", pa.int64())])
_ARCHIVE = pa.struct(
    [
        ("name", pa.string()),
        ("recordId", pa.string()),
        ("date", pa.string()),
        ("status", pa.int64()),
        ("truncated", pa.string()),
    ]
)
_PART = pa.struct([("name", pa.string()), *_INTERVAL])
_BOX = pa.struct(
    [("page", pa.int64()), *((side, pa.float64()) for side in ("x0", "y0", "x1", "y1"))]
)
_PROBLEM = pa.struct([("code", pa.string()), ("message", pa.string())])

CHUNKS = pa.schema(
    [
        ("source", pa.string()),
        ("id", pa.string()),
        ("documentId", pa.string()),
        ("index", pa.int64()),
        ("text", pa.string()),
        ("range", _INTERVAL),
        ("span", _INTERVAL),
        ("headings", pa.list_(pa.string())),
        ("textProfile", pa.string()),
        ("textHash", pa.string()),
        ("offsetUnit", pa.string()),
        ("archive", _ARCHIVE),
        ("parts", pa.list_(_PART)),
        ("page", pa.int64()),
        ("place", pa.string()),
        ("boxes", pa.list_(_BOX)),
        ("title", pa.string()),
        ("hash", pa.string()),
        ("tableHeader", pa.string()),
        ("markdown", pa.string()),
        ("recognized", pa.bool_()),
        ("confidence", pa.float64()),
    ]
)

SOURCES = pa.schema(
    [
        ("source", pa.string()),
        ("documentId", pa.string()),
        ("byteLength", pa.int64()),
        ("format", pa.string()),
        ("encoding", pa.string()),
        ("title", pa.string()),
        ("chunks", pa.int64()),
        ("archive", _ARCHIVE),
        (
            "warnings",
            pa.list_(pa.struct([*_PROBLEM, ("span", _INTERVAL), ("parts", pa.list_(_PART))])),
        ),
        ("decline", _PROBLEM),
        ("error", _PROBLEM),
    ]
)


def valid_unicode(record: Record) -> Record:
    """Parquet's strings are UTF-8, so any other byte of a name becomes U+FFFD, as in JSON."""
    valid = dict(record)
    for name, value in record.items():
        if isinstance(value, dict):
            valid[name] = valid_unicode(value)
        elif isinstance(value, str) and not value.isascii():
            valid[name] = value.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
    return valid


class TableWriter:
    """Writes rows as they come, and holds about one row group of them."""

    def __init__(self, path: Path, schema: pa.Schema) -> None:
        self._file = path.open("wb")  # Arrow itself takes only paths that are UTF-8.
        self._writer = pq.ParquetWriter(self._file, schema, compression="zstd")
        self._rows: list[Record] = []

    def __enter__(self) -> "TableWriter":
        return self

    def __exit__(self, *exception: object) -> None:
        with self._file, self._writer:
            self._flush()

    def add(self, row: Record) -> None:
        self._rows.append(row)
        if len(self._rows) == _ROWS_IN_GROUP:
            self._flush()

    def _flush(self) -> None:
        rows, self._rows = self._rows, []
        if rows:
            self._writer.write_table(pa.Table.from_pylist(rows, schema=self._writer.schema))


@dataclass(frozen=True)
class Totals:
    """What a job has published. `sources` counts the declined and the failed too."""

    partitions: int = 0
    sources: int = 0
    bytes: int = 0
    chunks: int = 0
    declined: int = 0
    failed: int = 0

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(*map(sum, zip(astuple(self), astuple(other), strict=True)))


def totals_in(sources: Path) -> Totals:
    """The totals of one partition, from its table of sources."""
    with sources.open("rb") as file:
        table = pq.ParquetFile(file).read(
            ["byteLength", "chunks", "decline", "error"], use_threads=False
        )
    return Totals(
        partitions=1,
        sources=len(table),
        bytes=sum(filter(None, table["byteLength"].to_pylist())),
        chunks=sum(table["chunks"].to_pylist()),
        declined=len(table) - table["decline"].null_count,
        failed=len(table) - table["error"].null_count,
    )
