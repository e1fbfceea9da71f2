"""layers.py: checks that the folders of core include one way only."""

import re
import sys
from pathlib import Path

CORE = Path(__file__).resolve().parents[2] / "core/src"
# A folder may include itself and those before it.
ORDER = [
    "records",
    "system",
    "source",
    "batch",
    "text",
    "encoding",
    "archive",
    "plugins",
    "isolate",
    "registry",
    "ocr",
    "rendition",
    "document",
    "structure",
    "observe",
    "markdown",
    "chunk",
    "store",
    "cache",
    "search",
    "ingest",
    "figure",
    "quote",
    "citation",
    "resolve",
    "claim",
    "answer",
    "audit",
    "diff",
    "view",
    "check",
]


def faults_in(path: Path) -> list[str]:
    own = path.relative_to(CORE).parts[0]
    if own not in ORDER:
        return [f"{path}: the folder {own} has no place in scripts/lib/layers.py"]
    allowed = ORDER[: ORDER.index(own) + 1]
    included = re.findall(r'^#include "(([^/"]+)/[^"]+)"', path.read_text(), re.MULTILINE)
    return [
        f"{path}: {own} may not include {header}"
        for header, folder in included
        if folder not in allowed
    ]


def main() -> int:
    faults = [fault for path in sorted(CORE.rglob("*.[ch]pp")) for fault in faults_in(path)]
    for fault in faults:
        print(fault)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
