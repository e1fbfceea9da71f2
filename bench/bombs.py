"""Holds the program to what it promises of small files that ask for much, and of large sheets.

`scripts/bench growth` prints these tables too. Alone, this needs only Python, `time` and `prlimit`,
and exits with 1 if a promise is broken.
"""

import argparse
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from bomb_shapes import BOMBS, Bomb, workbook
from growth_shapes import linked_words, observe
from large_sheets import ods_ledger, xlsx_ledger
from measure import Word, fresh, print_table, run, run_with_peak

MEMORY_CAP = 1 << 30
MOST_SECONDS = 20
SMALL_SOURCE, MOST_STORED = 100_000, 50_000_000
MOST_FOR_A_SHEET = {"xlsx": 150, "ods": 250}  # Megabytes. The XML of an ODS alone takes 135.
MOST_GROWTH = 12  # For ten times the input.
FAILS = "**fails**"


class Trials:
    """Runs one program, and counts what fails."""

    def __init__(self, program: Path, folder: Path, seconds: int = MOST_SECONDS) -> None:
        self.program, self.folder, self.seconds = program, folder, seconds
        self.failures = 0

    def judged(self, holds: bool, words: str) -> str:
        self.failures += not holds
        return words if holds else f"{FAILS}: {words}"

    def capped(self, *words: Word, must_read: bool = False) -> str:
        """What came of a command under the caps, its time, and its peak memory."""
        report = self.folder / "peak"
        timed = ("/usr/bin/time", "-f", "%M", "-o", report, "timeout", "-sKILL", str(self.seconds))
        done = run(*timed, self.program, *words, codes=range(256), memory_cap=MEMORY_CAP)
        is_declined = "limit-exceeded" in done.stderr
        outcome = "declined" if is_declined else "read"
        holds = done.code in ((0, 3) if is_declined else (0,))
        if not holds or "not enough memory" in done.stderr:
            holds, outcome = False, f"exit {done.code}"
        peak = int(report.read_text().split()[-1]) * 1024 / 1e6
        is_right = holds and not (must_read and is_declined)
        return self.judged(is_right, f"{outcome}, {done.seconds:.1f} s, {peak:.0f} MB")

    def bomb_row(self, bomb: Bomb) -> list[str]:
        file, store = self.folder / bomb.name, fresh(self.folder / "bomb.db")
        size = file.write_bytes(bomb.make())
        is_archive = any(ending in bomb.name for ending in (".zip", ".tar", ".warc"))
        text = "" if is_archive else self.capped("text", file, must_read=bomb.is_real)
        ingest = self.capped("ingest", "--unpack", "--jobs=2", file, "--store", store)
        stored = sum(path.stat().st_size for path in self.folder.glob("bomb.db*"))
        growth = self.judged(
            size >= SMALL_SOURCE or stored <= MOST_STORED, f"{stored / 1e6:.1f} MB"
        )
        kind = bomb.name.partition(".")[2]
        return [kind, bomb.title, f"{size / 1000:,.0f} kB", text, ingest, growth]

    def link_rows(self) -> Iterator[list[str]]:
        file = self.folder / "links.pdf"
        times = []
        for links in (5_000, 50_000):
            file.write_text(linked_words(20 * links), "ascii")
            times.append(min(run(self.program, *observe("link"), file).seconds for _ in range(3)))
        growth = times[1] / times[0]
        yield [
            "Time for ten times the links on one PDF page",
            self.judged(growth <= MOST_GROWTH, f"{growth:.1f}x"),
        ]

    def sheet_row(self, title: str, suffix: str, content: bytes) -> list[str]:
        file = self.folder / f"cells.{suffix}"
        file.write_bytes(content)
        with zipfile.ZipFile(file) as package:
            xml = sum(member.file_size for member in package.infolist()) / 1e6
        most = MOST_FOR_A_SHEET[suffix]
        peaks = (run_with_peak(self.program, command, file)[1] for command in ("markdown", "chunk"))
        judged = (self.judged(peak <= most, f"{peak:.0f} MB") for peak in peaks)
        return [title, f"{xml:.0f} MB", *judged, f"{most} MB"]

    def sheet_rows(self) -> Iterator[list[str]]:
        cells = b"".join(b"<c><v>%d</v></c>" % (7919 * column) for column in range(20))
        yield self.sheet_row(
            "XLSX, bare numbers", "xlsx", workbook(b"<row>%s</row>" % cells, 50_000)
        )
        yield self.sheet_row("XLSX, a ledger", "xlsx", xlsx_ledger())
        yield self.sheet_row("ODS, a ledger", "ods", ods_ledger())

    def report_bombs(self, bombs: list[Bomb]) -> None:
        header = ["Format", "Input", "Source", "`text`", "`ingest --unpack`", "Store"]
        title = f"Small files that ask for much, under a cap of 1 GiB and {self.seconds} s"
        print_table(title, header, map(self.bomb_row, bombs))

    def report(self) -> None:
        self.report_bombs(BOMBS)
        print_table("Links", ["Cost", "Measured"], self.link_rows())
        header = ["Sheet", "Its XML", "`markdown`", "`chunk`", "Allowed"]
        print_table("Peak memory for a million cells", header, self.sheet_rows())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="such as build/full/bin/verbatim")
    parser.add_argument("endings", nargs="*", help="only the files whose names end so, such as pdf")
    parser.add_argument("--seconds", type=int, default=MOST_SECONDS, help="more for a debug build")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        trials = Trials(arguments.program.resolve(), Path(folder), arguments.seconds)
        if endings := tuple(arguments.endings):
            trials.report_bombs([bomb for bomb in BOMBS if bomb.name.endswith(endings)])
        else:
            trials.report()
    sys.exit(1 if trials.failures else 0)


if __name__ == "__main__":
    main()
