"""Whole commands that answer with more than text: main content and audits."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from measure import VERBATIM, Setup, interleaved, output_of, print_table, require, run
from processes import compared


def main_row(setup: Setup, title: str, pages: Path) -> list[str]:
    lanes = {
        "main": lambda: run(VERBATIM, "text", pages, "--main", "-j1").seconds,
        "whole": lambda: run(VERBATIM, "text", pages, "-j1").seconds,
    }
    times = interleaved(lanes, setup.rounds)
    return compared(
        f"`text --main` against `text`, {title}", times["main"], times["whole"], "0.25x"
    )


def audit_row(setup: Setup) -> list[str]:
    """Half of the 20 quotes are altered, which costs the most."""
    store, answer = setup.scratch / "docs.db", setup.scratch / "answer.txt"
    run(VERBATIM, "ingest", setup.python_docs, "--store", store)
    text = output_of(VERBATIM, "text", setup.python_docs).decode()
    quotes = random.Random(1).sample(re.findall(r"^[A-Z](?:[a-z]+,? ){9,20}", text, re.M), 20)
    quotes[10:] = [re.sub(r" \w+ ", " never ", quote, count=1) for quote in quotes[10:]]
    answer.write_text("\n".join(quotes))
    audit = [str(VERBATIM), "audit", str(answer), "--lines", "--store", str(store)]
    counts = run(*audit, codes=[1]).stderr
    require("10 altered, 10 quoted" in counts, f"the audit found {counts}")

    def grep() -> float:
        runs = (run("grep", "-r", "-F", quote, setup.python_docs, codes=[0, 1]) for quote in quotes)
        return sum(each.seconds for each in runs)

    times = interleaved(
        {"audit": lambda: run(*audit, codes=[1]).seconds, "grep": grep}, setup.rounds
    )
    return compared(
        "`audit` of 20 quotes against 20 of `grep -r`", times["audit"], times["grep"], "1x"
    )


def rows(setup: Setup) -> Iterator[list[str]]:
    yield main_row(setup, "Python docs", setup.python_docs)
    if setup.pages:
        yield main_row(setup, "web pages", setup.pages)
    yield audit_row(setup)


def report(setup: Setup) -> None:
    print_table("Answers", ["Job", "Time", "The other", "Speed ratio", "Target"], rows(setup))
