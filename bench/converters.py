"""A folder to Markdown, against the converters that a user would pick instead.

Each peer first converts the files of a format, as many as it can in SAMPLE_SECONDS, and its words
are compared with Verbatim's. Then both are timed on the files that both read, copied so often that
the peer's start-up hardly counts.
"""

import json
import math
import random
import re
import shutil
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from converters_setup import FORMATS, KREUZBERG, PEERS, Peer, mixed_folder
from measure import (
    VERBATIM,
    Setup,
    Word,
    files_in,
    interleaved,
    output_of,
    print_table,
    ratio,
    require,
    run,
)
from pdf_file import pdf_of

TARGETS = {"pdf": "10x", "docx": "8x", "xlsx": "6x", "pptx": "3x", "html": "14x"}  # For Kreuzberg.
SAMPLE_SECONDS = 8
MOST_START_UP = 0.1  # As a share of the peer's time.
AIMED_START_UP = 0.075  # Which leaves room for noise.
# Verbatim may not win by leaving out what a peer gives. A peer may leave out more, such as charts
# and embedded files, since that only saves it time.
LEAST_OF_THEIRS = 0.85
LEAST_OF_OURS = 0.5

LINK_TARGET = re.compile(r"\]\([^)\n]*\)")
# Figures are left out, since a peer may give a cell's value and not what it shows. A Chinese,
# Japanese or Korean character counts as a word, since a line may break after any.
WORD = re.compile(r"[\u3000-\ud7ff]|[^\W\d_\u3000-\ud7ff]{2,}")


class Text:
    """The distinct words of some Markdown."""

    def __init__(self, markdown: str) -> None:
        prose = LINK_TARGET.sub("]", markdown).lower()
        self.words = set(WORD.findall(prose))
        self.letters = re.sub(r"[\W\d_]+", "", prose)

    def count_in(self, other: "Text") -> int:
        """Spaces do not count: MarkItDown runs the words of a tightly set PDF together."""
        return sum(word in other.words or word in other.letters for word in self.words)


@dataclass
class Converted:
    """A file that both read."""

    path: Path
    ours: Text
    theirs: Text
    peer_seconds: float


def our_command(peer: Peer, folder: Path) -> list[Word]:
    return [VERBATIM, "markdown", folder, *peer.options, "--ocr=off", "-j1"]


def folder_of(files: list[Path], scratch: Path) -> Path:
    """A new folder with copies of these files, whose names keep their order."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    for number, file in enumerate(files):
        shutil.copyfile(file, folder / f"{number:06}{file.suffix}")
    return folder


def sample(peer: Peer, files: list[Path], scratch: Path) -> list[Converted]:
    """Those of the files, in a fixed random order, that both read before the peer's time is up."""
    folder = folder_of(random.Random(1).sample(files, len(files)), scratch)
    # It may decline some, and then its exit code is not 0.
    printed = subprocess.run([*our_command(peer, folder), "--json"], capture_output=True).stdout
    records = map(json.loads, printed.splitlines())
    ours = {record["source"]: record["markdown"] for record in records if "markdown" in record}
    theirs = map(json.loads, output_of(*peer.command(folder, str(SAMPLE_SECONDS))).splitlines())
    return [
        Converted(Path(name), Text(ours[name]), Text(record["markdown"]), record["seconds"])
        for record in theirs
        if (name := record["source"]) in ours
    ]


def share_found(pairs: list[tuple[Text, Text]]) -> float:
    """Of the words of the first of each pair, the share that the second has."""
    words = sum(len(one.words) for one, _ in pairs)
    return sum(one.count_in(other) for one, other in pairs) / max(words, 1)


def shared_words(files: list[Converted], job: str) -> str:
    require(bool(files), f"{job}: no file is read by both")
    of_theirs = share_found([(file.theirs, file.ours) for file in files])
    of_ours = share_found([(file.ours, file.theirs) for file in files])
    shares = f"{of_theirs:.1%}, {of_ours:.1%}"
    are_alike = of_theirs >= LEAST_OF_THEIRS and of_ours >= LEAST_OF_OURS
    require(are_alike, f"{job}: the shared words are {shares}")
    return shares


def start_up_seconds(peer: Peer, scratch: Path) -> float:
    """Its time for a line of PDF and one of HTML, since it may load a library at the first use."""
    line = "The ferry leaves at noon."
    contents = {"pdf": pdf_of([f"BT /F 12 Tf 72 700 Td ({line}) Tj ET"]), "html": f"<p>{line}</p>"}
    folder = folder_of([], scratch)
    for kind in contents.keys() & peer.formats:
        (folder / f"line.{kind}").write_text(contents[kind])
    return min(run(*peer.command(folder)).cpu_seconds for _ in range(2))


def timed(setup: Setup, peer: Peer, files: list[Converted], start_up: float) -> list[str]:
    """The columns from "Copies" to "Speed ratio"."""
    rounds = min(setup.rounds, peer.most_rounds)
    seconds_a_copy = sum(file.peer_seconds for file in files)
    while True:
        copies = math.ceil(start_up / AIMED_START_UP / seconds_a_copy)
        folder = folder_of([file.path for file in files] * copies, setup.scratch)
        ours, theirs = cpu_times(our_command(peer, folder), peer.command(folder), rounds)
        shutil.rmtree(folder)
        peer_seconds = statistics.median(theirs)
        if start_up < MOST_START_UP * peer_seconds:
            break
        seconds_a_copy = peer_seconds / copies  # The sample was slower, as a first pass may be.
    times = [f"{statistics.median(ours):.3f} s", f"{peer_seconds:.2f} s"]
    return [str(copies), str(rounds), *times, f"{start_up / peer_seconds:.1%}", ratio(theirs, ours)]


def cpu_times(ours: list[Word], theirs: list[Word], rounds: int) -> tuple[list[float], list[float]]:
    lanes = {"ours": lambda: run(*ours).cpu_seconds, "theirs": lambda: run(*theirs).cpu_seconds}
    times = interleaved(lanes, rounds)
    return times["ours"], times["theirs"]


def peer_rows(setup: Setup, peer: Peer, folder: Path) -> Iterator[list[str]]:
    start_up = start_up_seconds(peer, setup.scratch)

    def row(job: str, files: list[Converted], total: int, target: str) -> list[str]:
        size = sum(file.path.stat().st_size for file in files)
        taken = f"{len(files)} of {total}, {size / 1e6:.1f} MB"
        shares = shared_words(files, f"{job} with {peer.name}")
        return [job, taken, shares, *timed(setup, peer, files, start_up), target]

    found = {kind: sorted(folder.rglob(f"*.{kind}")) for kind in peer.formats}
    samples = {kind: sample(peer, files, setup.scratch) for kind, files in found.items() if files}
    for kind, files in samples.items():
        yield row(kind.upper(), files, len(found[kind]), TARGETS[kind] if peer is KREUZBERG else "")
    if len(samples) > 1:
        mixed = [file for files in samples.values() for file in files]
        random.Random(1).shuffle(mixed)
        yield row("All, mixed", mixed, sum(map(len, found.values())), "")


def report(setup: Setup) -> None:
    """Times the user's folder if one is given, and else the one that is made here."""
    folder = setup.documents or mixed_folder(setup)
    kinds = {file.suffix[1:] for file in files_in(folder)}
    if kinds.isdisjoint(FORMATS):
        raise SystemExit(f"{folder} has no file that ends in .{', .'.join(FORMATS)}")
    header = ["Format", "Files", "Shared words: of its, of ours", "Copies", "Rounds", "CPU time"]
    header += ["The other", "Its start-up", "Speed ratio", "Target"]
    for peer in PEERS:
        if not kinds.isdisjoint(peer.formats):
            command = " ".join(("markdown", *peer.options))
            title = f"`{command}` against {peer.name} {peer.version}"
            print_table(title, header, peer_rows(setup, peer, folder))
