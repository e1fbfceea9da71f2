#!/usr/bin/env python3
"""Writes plugins/markdown/syntax/unicode_tables.inc from Python's Unicode database."""

import sys
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

OUTPUT = Path(__file__).resolve().parents[2] / "plugins/markdown/syntax/unicode_tables.inc"
BEYOND_ASCII = range(0x80, sys.maxunicode + 1)


def edges(*categories: str) -> Iterator[str]:
    """Yields each code point at which being in one of the categories starts or stops."""
    inside = False
    for code in BEYOND_ASCII:
        if unicodedata.category(chr(code)).startswith(categories) != inside:
            inside = not inside
            yield f"{code:#x}"


def foldings() -> Iterator[str]:
    for code in BEYOND_ASCII:
        folded = chr(code).casefold()
        if folded != chr(code):
            escaped = "".join(f"\\x{byte:02x}" for byte in folded.encode())
            yield f'{{{code:#x},"{escaped}"}}'


def table(element: str, name: str, rows: Iterable[str]) -> str:
    body = textwrap.fill(", ".join(rows), 100, initial_indent="  ", subsequent_indent="  ")
    return f"constexpr {element} {name}[] = {{\n{body}\n}};\n"


def main() -> None:
    version = unicodedata.unidata_version
    parts = [
        f"// Made by scripts/generate/markdown_unicode.py from Unicode {version}. Do not edit.\n",
        table("char32_t", "space_edges", edges("Zs")),
        table("char32_t", "punctuation_edges", edges("P", "S")),
        table("Folding", "foldings", foldings()),
    ]
    OUTPUT.write_text("\n".join(parts), encoding="utf-8")


if __name__ == "__main__":
    main()
