"""Questions on the Python docs, against plain FTS5 over the same chunks; and a sync."""

import json
import re
import shutil
import sqlite3
import statistics
from contextlib import closing
from pathlib import Path

from measure import (
    VERBATIM,
    Setup,
    files_in,
    interleaved,
    milliseconds,
    output_of,
    print_table,
    run,
    size_of,
)
from processes import compared, ten_copies

# Each has the pages that answer it. Both are model-written.
QUESTIONS = [
    (question, pages.split())
    for line in Path(__file__).with_name("questions.tsv").read_text().splitlines()
    for question, pages in [line.split("\t")]
]
TEN_WORDS = "How do I copy a whole directory tree with links?"


def plain_index(store: Path) -> Path:
    path = store.with_suffix(".fts")
    chunks = output_of(VERBATIM, "chunk", "--stored", "--store", store, "--fields", "text")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(
            "CREATE VIRTUAL TABLE t USING fts5 (source UNINDEXED, text, tokenize = 'porter')"
        )
        database.executemany(
            "INSERT INTO t VALUES (:source, :text)", map(json.loads, chunks.splitlines())
        )
    return path


def plain_query(index: Path, question: str, columns: str, top: int) -> list[str]:
    words = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", question))
    return [
        "sqlite3",
        str(index),
        f"SELECT {columns} FROM t WHERE t MATCH '{words}' ORDER BY rank LIMIT {top}",
    ]


def answered(sources: list[str], pages: list[str]) -> bool:
    return any(source.endswith(f"/{page}.html") for source in sources for page in pages)


def quality_row(setup: Setup) -> list[str]:
    store = setup.scratch / "small.db"
    run(VERBATIM, "ingest", setup.python_docs, "--store", store)
    index = plain_index(store)
    ours = theirs = 0
    for question, pages in QUESTIONS:
        hits = output_of(
            VERBATIM, "search", "--any", question, "--top=5", "--json", "--store", store
        )
        ours += answered([json.loads(hit)["source"] for hit in hits.splitlines()], pages)
        theirs += answered(
            output_of(*plain_query(index, question, "source", 5)).decode().split(), pages
        )
    return [
        f"Questions of {len(QUESTIONS)} with their page in the top five",
        str(ours),
        str(theirs),
    ]


def report(setup: Setup) -> None:
    copies, store = ten_copies(setup), setup.scratch / "large.db"
    run(VERBATIM, "ingest", "--sync", copies, "--store", store)
    plain = plain_query(plain_index(store), TEN_WORDS, "source, text", 10)
    search = [str(VERBATIM), "search", "--any", TEN_WORDS, "--store", str(store)]
    times = interleaved(
        {"ours": lambda: run(*search).seconds, "plain": lambda: run(*plain).seconds},
        3 * setup.rounds,
    )
    lag = statistics.median(a - b for a, b in zip(times["ours"], times["plain"], strict=True))
    size = store.stat().st_size / size_of(copies)
    rows = [
        quality_row(setup),
        [
            "A question of ten words, on ten copies",
            milliseconds(times["ours"]),
            milliseconds(times["plain"]),
        ],
        ["The median of the differences", milliseconds([lag]), ""],
        ["The store with its index, against its HTML", f"{size:.3f}x", ""],
    ]
    print_table("Questions", ["", "`search --any`", "FTS5 in the `sqlite3` shell"], rows)

    again = shutil.copy(store, setup.scratch / "again.db")
    times = interleaved(
        {
            "sync": lambda: run(VERBATIM, "ingest", "--sync", copies, "--store", store).seconds,
            "read": lambda: run(VERBATIM, "ingest", copies, "--store", again).seconds,
        },
        setup.rounds,
    )
    count = len(files_in(copies))
    title = f"`ingest --sync` of {count:,} unchanged files, against a plain `ingest`"
    print_table(
        "Sync",
        ["Job", "Time", "The other", "Speed ratio"],
        [compared(title, times["sync"], times["read"], "")[:-1]],
    )
