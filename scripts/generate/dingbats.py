#!/usr/bin/env python3
"""Writes plugins/office/flow/dingbats.inc: dingbats.py DINGBATS_JS

Unicode has a character for nearly every sign of Wingdings and Webdings. Which one is read from
dist/dingbats.js of the npm package dingbat-to-unicode 1.0.2, which is under the BSD licence.
"""

import re
import sys
from pathlib import Path

OUTPUT = Path(__file__).parents[2] / "plugins/office/flow/dingbats.inc"
PRIVATE = 0xF000

# Boxes, ticks, bullets and arrows carry meaning. They are given as the characters that people type
# and that fonts have, whatever their weight.
FAMILIAR = {
    "WINGDINGS": {
        "☐": [0x6F, 0x70, 0x71, 0x72, 0xA8],
        "☒": [0x78, 0xFD],
        "☑": [0xFE],
        "✗": [0xFB],
        "●": [0x6C],
        "■": [0x6E],
        "○": [0xA1],
        "➢": [0xD8],
        "←": [0xDF, 0xE7],
        "→": [0xE0, 0xE8],
        "↑": [0xE1, 0xE9],
        "↓": [0xE2, 0xEA],
        "⇔": [0xF3],
    },
    "WINGDINGS 2": {"☐": [0x2A, 0xA3], "☒": [0x51, 0x53], "✗": [0x4F], "✓": [0x50]},
    "WINGDINGS 3": {"←": [0x21, 0x66], "→": [0x22, 0x67], "↑": [0x23, 0x68], "↓": [0x24, 0x69]},
    "WEBDINGS": {"☐": [0x63], "■": [0x67], "●": [0x6E], "✓": [0x61], "✗": [0x72]},
}


def table(font: str, source: str) -> str:
    entries = source.partition(f'"{font}": {{')[2].partition("}")[0]
    signs = {int(code): int(sign) for code, sign in re.findall(r"(\d+): (\d+)", entries)}
    signs |= {code: ord(sign) for sign, codes in FAMILIAR[font].items() for code in codes}
    text = [chr(signs[c]) if c in signs else f"\\u{PRIVATE + c:X}" for c in range(0x20, 0x100)]
    rows = "".join(f'\n    U"{"".join(text[at : at + 16])}"' for at in range(0, len(text), 16))
    return f"constexpr std::u32string_view {font.lower().replace(' ', '_')}_signs ={rows};\n"


def main() -> None:
    source = Path(sys.argv[1]).read_text(encoding="utf-8")
    header = "// Made by scripts/generate/dingbats.py. Do not edit. Each starts at the code 0x20.\n"
    OUTPUT.write_text(header + "".join(table(font, source) for font in FAMILIAR), encoding="utf-8")


if __name__ == "__main__":
    main()
