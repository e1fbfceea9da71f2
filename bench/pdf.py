"""PDF text with its source map, beside pdftotext and mutool. Each file is a process of its own."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from measure import (
    VERBATIM,
    Setup,
    Word,
    files_in,
    interleaved,
    output_of,
    print_table,
    require,
    run,
)
from processes import compared

Command = Callable[[Path], list[Word]]

PEERS: dict[str, tuple[Command, str]] = {
    "pdftotext": (lambda path: ["pdftotext", path, "-"], "3x"),
    "mutool": (lambda path: ["mutool", "draw", "-q", "-F", "txt", path], ""),
}


def words_of(*command: Word) -> Counter[str]:
    return Counter(re.findall(r"[a-z]+", output_of(*command).decode(errors="replace")))


def report(setup: Setup) -> None:
    manuals = [path for folder in setup.manuals for path in files_in(folder)]
    for path in manuals:
        ours, theirs = words_of(VERBATIM, "text", path), words_of("pdftotext", path, "-")
        require((ours & theirs).total() >= 0.9 * theirs.total(), f"the words of {path} differ")

    def lane(command: Command) -> Callable[[], float]:
        return lambda: sum(run(*command(path)).seconds for path in manuals)

    lanes = {name: lane(command) for name, (command, _) in PEERS.items()}
    lanes["ours"] = lane(lambda path: [VERBATIM, "observe", path, "--find", "Debian", "--json"])
    times = interleaved(lanes, setup.rounds)
    rows = [
        compared(f"{len(manuals)} manuals against {name}", times["ours"], times[name], target)
        for name, (_, target) in PEERS.items()
    ]
    print_table("PDF", ["Job", "Time", "The other", "Speed ratio", "Target"], rows)
