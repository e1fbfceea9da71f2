"""One search hit, and one page over MCP, in a short and in a long document."""

import json
import random
import re
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from measure import (
    VERBATIM,
    Setup,
    files_in,
    interleaved,
    milliseconds,
    output_of,
    print_table,
    ratio,
    require,
    run,
)
from office import rows_of, write_xlsx
from pdf_file import pdf_of

NEEDLE = "xylocarp"  # It stands once in each document, in the middle.


def write_pages(path: Path, words: list[str], count: int) -> None:
    chance = random.Random(1)
    pages = [[" ".join(chance.choices(words, k=8)) for _ in range(50)] for _ in range(count)]
    pages[count // 2][25] += f" {NEEDLE}"
    shown = (" ".join(f"({line}) '" for line in page) for page in pages)
    path.write_text(pdf_of([f"BT /F 10 Tf 13 TL 50 740 Td {lines} ET" for lines in shown]))


def write_rows(path: Path, words: list[str], count: int) -> None:
    rows = enumerate(rows_of(words, count))
    write_xlsx(path, ([NEEDLE, *row[1:]] if at == count // 2 else row for at, row in rows))


class Stored:
    """A document, alone in a store."""

    def __init__(self, path: Path) -> None:
        self.path, self.store = path, path.with_suffix(".db")
        self.request = path.with_suffix(".json")
        self.ingest_seconds = run(VERBATIM, "ingest", path, "--store", self.store).seconds
        hit = json.loads(output_of(VERBATIM, "search", NEEDLE, "--json", "--store", self.store))
        page = {"document": hit["source"], "start": hit["range"]["start"], "maxChars": 4000}
        call = {"method": "tools/call", "params": {"name": "read", "arguments": page}}
        self.request.write_text(json.dumps({"jsonrpc": "2.0", "id": 1, **call}))
        answer = subprocess.check_output(
            [VERBATIM, "mcp", "--store", self.store], input=self.request.read_bytes()
        )
        markdown = json.loads(answer)["result"]["structuredContent"]["markdown"]
        require(NEEDLE in markdown and len(markdown) > 3000, f"{path} gives no full page")

    def search(self) -> float:
        return run(VERBATIM, "search", NEEDLE, "--json", "--store", self.store).seconds

    def read(self) -> float:
        with self.request.open("rb") as request:
            return run(VERBATIM, "mcp", "--store", self.store, stdin=request).seconds

    def cost(self) -> list[str]:
        sizes = (f"{path.stat().st_size / 1e6:.1f} MB" for path in (self.path, self.store))
        return [f"{self.ingest_seconds:.1f} s", *sizes]


def compare(setup: Setup, title: str, short: Stored, long: Stored) -> Iterator[list[str]]:
    for name, job in (("A search hit", Stored.search), ("MCP `read`", Stored.read)):
        lanes: dict[str, Callable[[], float]] = {
            "short": partial(job, short),
            "long": partial(job, long),
        }
        times = interleaved(lanes, 3 * setup.rounds)
        growth = ratio(times["long"], times["short"])
        yield [f"{name}, {title}", *map(milliseconds, times.values()), growth, "3x or less"]


def report(setup: Setup) -> None:
    text = output_of(VERBATIM, "text", *files_in(setup.python_docs)[:100]).decode()
    words = sorted(set(re.findall("[a-z]{3,10}", text)))
    rows: list[list[str]] = []
    costs = []
    for suffix, write, unit, few, many in (
        ("pdf", write_pages, "PDF pages", 10, 1000),
        ("xlsx", write_rows, "rows", 5000, 500_000),
    ):
        stored = []
        for count in (few, many):
            write(path := setup.scratch / f"{count}.{suffix}", words, count)
            stored.append(Stored(path))
        rows += compare(setup, f"{few:,} and {many:,} {unit}", *stored)
        costs.append([f"{many:,} {unit}", *stored[1].cost()])
    print_table("Long documents", ["Job", "Short", "Long", "Ratio", "Target"], rows)
    print_table("Keeping them", ["Document", "`ingest`", "Source", "Store"], costs)
