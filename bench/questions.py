"""Questions on the Python docs, against plain FTS5 over the same chunks; and a sync."""

import json
import re
import shutil
import sqlite3
import statistics
import subprocess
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

# Each has the pages that answer it, and a pattern for words that do. All are model-written.
QUESTIONS = [
    (question, pages.split(), re.compile(answer))
    for line in Path(__file__).with_name("questions.tsv").read_text().splitlines()
    for question, pages, answer in [line.split("\t")]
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


def agent_rows(store: Path) -> list[list[str]]:
    """What a model gets from the tool `search`, at its defaults."""
    sizes, with_page, with_answer = [], 0, 0
    for question, pages, answer in QUESTIONS:
        call = {"name": "search", "arguments": {"query": question}}
        request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call})
        line = subprocess.check_output([VERBATIM, "mcp", "--store", store], input=request.encode())
        result = json.loads(line)["result"]
        hits = result["structuredContent"]["hits"]
        sizes.append(len(result["content"][0]["text"]))
        with_page += answered([hit["source"] for hit in hits], pages)
        with_answer += any(answer.search(hit["text"]) for hit in hits)
    return [
        ["Characters in a reply, on average", f"{statistics.mean(sizes):,.0f}"],
        [f"Replies of {len(QUESTIONS)} that have the right page", str(with_page)],
        ["Replies that have the words of the answer", str(with_answer)],
    ]


def quality_row(store: Path) -> list[str]:
    index = plain_index(store)
    ours = theirs = 0
    for question, pages, _ in QUESTIONS:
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
    small = setup.scratch / "small.db"
    run(VERBATIM, "ingest", setup.python_docs, "--store", small)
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
        quality_row(small),
        [
            "A question of ten words, on ten copies",
            milliseconds(times["ours"]),
            milliseconds(times["plain"]),
        ],
        ["The median of the differences", milliseconds([lag]), ""],
        ["The store with its index, against its HTML", f"{size:.3f}x", ""],
    ]
    print_table("Questions", ["", "`search --any`", "FTS5 in the `sqlite3` shell"], rows)
    print_table("An agent's search", ["", "`search` over MCP"], agent_rows(small))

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
