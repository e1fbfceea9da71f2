#!/usr/bin/env python3
"""Writes plugins/markup/named_references.inc from the WHATWG table that Python ships."""

from html.entities import html5
from pathlib import Path

OUTPUT = Path(__file__).parents[2] / "plugins/markup/named_references.inc"


def row(name: str) -> str:
    text = "".join(f"\\x{byte:02X}" for byte in html5[f"{name};"].encode())
    return f'{{"{name}", "{text}", {str(name in html5).lower()}}},\n'


def main() -> None:
    names = sorted(name[:-1] for name in html5 if name.endswith(";"))
    header = "// Made by scripts/generate/named_references.py. Do not edit.\n"
    OUTPUT.write_text(header + "".join(map(row, names)))


if __name__ == "__main__":
    main()
