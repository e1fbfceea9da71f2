"""Measures what docs/internals/performance.md reports, and more. Run it through scripts/bench."""

import argparse
import tempfile
from pathlib import Path

import answers
import archive
import commands
import converters
import drive
import growth
import lengths
import office
import parsers
import pdf
import processes
import questions
import scale
import scans
from measure import Setup

PARTS = {
    "commands": commands.report,
    "converters": converters.report,
    "parsers": parsers.report,
    "processes": processes.report,
    "answers": answers.report,
    "questions": questions.report,
    "office": office.report,
    "drive": drive.report,
    "pdf": pdf.report,
    "scans": scans.report,
    "lengths": lengths.report,
    "archive": archive.report,
    "growth": growth.report,
    "scale": scale.report,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    parser.add_argument("--corpora", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--pages", type=Path, help="one more folder of .html files to time")
    parser.add_argument("--legacy", type=Path, help="a folder of .doc and .xls files to time")
    parser.add_argument("--documents", type=Path, help="the folder for the part `converters`")
    parser.add_argument("--rounds", type=int, default=11, help="of each slow lane (default 11)")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(unknown)}")

    corpora = arguments.corpora.resolve()
    for part in arguments.parts or PARTS:
        with tempfile.TemporaryDirectory(dir=corpora) as scratch:
            setup = Setup(
                python_docs=corpora / "python3.11-doc",
                node_docs=corpora / "nodejs-doc",
                xml=corpora / "khronos-api",
                manuals=[corpora / "developers-reference", corpora / "debian-history"],
                office_files=[corpora / "r-cran-officer", corpora / "r-cran-openxlsx"],
                documents=arguments.documents,
                pages=arguments.pages,
                legacy=arguments.legacy,
                scratch=Path(scratch),
                rounds=arguments.rounds,
            )
            PARTS[part](setup)


if __name__ == "__main__":
    main()
