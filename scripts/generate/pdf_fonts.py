#!/usr/bin/env python3
"""Writes the tables in plugins/pdf/fonts/: pdf_fonts.py [ROOT]

The data is Adobe's, and plugins/pdf/fonts/NOTICE has its licences. It is read from three Debian
packages, which are installed, or unpacked in ROOT:

    aglfn                    the Adobe Glyph List
    poppler-data             the CMaps, in its folder cMap; the other folders are not used
    python-matplotlib-data   the metrics (AFM files) of the 14 standard fonts
"""

import base64
import re
import sys
import textwrap
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

OUTPUT = Path(__file__).resolve().parents[2] / "plugins/pdf/fonts"
SHARE = Path(sys.argv[1] if len(sys.argv) > 1 else "/") / "usr/share"
HEADER = "// Made by scripts/generate/pdf_fonts.py from Adobe's data: see NOTICE. Do not edit.\n"

# The predefined CMaps of ISO 32000, table 118, less their -H or -V. The reader takes a Uni*-UCS2
# map for the UTF16 one, which extends it.
ENCODINGS = """
    GB-EUC GBpc-EUC GBK-EUC GBKp-EUC GBK2K UniGB-UTF16 B5pc HKscs-B5 ETen-B5 ETenms-B5 CNS-EUC
    UniCNS-UTF16 83pv-RKSJ 90ms-RKSJ 90msp-RKSJ 90pv-RKSJ Add-RKSJ EUC Ext-RKSJ UniJIS-UTF16
    UniJIS-UCS2-HW KSC-EUC KSCms-UHC KSCms-UHC-HW KSCpc-EUC UniKS-UTF16"""
COLLECTIONS = "CNS1 GB1 Japan1 Korea1 KR"
FONTS = """
    Helvetica Helvetica-Bold Times-Roman Times-Bold Times-Italic Times-BoldItalic Symbol
    ZapfDingbats"""

# Names in TeX's fonts that the glyph list lacks. The sizes of one sign, such as "parenleftBigg",
# and the numbered pieces of tall ones are found by the reader.
TEX_NAMES = """
    angbracketleft ⟨ angbracketright ⟩ arrowbothv ↕ arrowdblbothv ⇕ arrowhookleft ↪
    arrowhookright ↩ arrowleftbothalf ↽ arrowlefttophalf ↼ arrownortheast ↗ arrownorthwest ↖
    arrowrightbothalf ⇁ arrowrighttophalf ⇀ arrowsoutheast ↘ arrowsouthwest ↙ asteriskcentered ∗
    bardbl ∥ blacksquare ■ ceilingleft ⌈ ceilingright ⌉ check ✓ circlecopyrt ○ circledivide ⊘
    circledot ⊙ circleminus ⊖ complement ∁ contintegral ∮ coproduct ∐ cwm \u200c defines ≜
    diamondmath ⋄ dotlessj ȷ emptysetstress ∅ epsilon1 ϵ equivasymptotic ≍ flat ♭ floorleft ⌊
    floorright ⌋ follows ≻ followsequal ⪰ Germandbls SS greatermuch ≫ greaterorequalslant ⩾
    greaterorsimilar ≳ hat ˆ hyphenchar - Ifractur ℑ intersectionsq ⊓ latticetop ⊤ lessmuch ≪
    lessorequalslant ⩽ lessorsimilar ≲ lscript ℓ mapsto ↦ measuredangle ∡ multicloseleft ⋉
    multicloseright ⋊ natural ♮ negationslash \u0338 Ng Ŋ ng ŋ notexistential ∄ owner ∋
    perthousandzero 0 pi1 ϖ planckover2pi ℏ planckover2pi1 ℏ precedesequal ⪯ prime ′ Rfractur ℜ
    rho1 ϱ sharp ♯ similarequal ≃ slurabove ⌢ slurbelow ⌣ square □ squaresolid ■ star ⋆
    subsetnoteql ⊊ subsetsqequal ⊑ supersetnoteql ⊋ supersetsqequal ⊒ tie ⁀ triangle △
    triangleinv ▽ triangleleft ◁ triangleright ▷ turnstileleft ⊢ turnstileright ⊣ unionmulti ⊎
    unionsq ⊔ vector \u20d7 vextenddouble ∥ vextendsingle | visiblespace ␣ visualspace ␣
    wreathproduct ≀ bracehtipdownleft ⏞ bracehtipdownright ⏞ bracehtipupleft ⏟ bracehtipupright ⏟
    parenlefttp ⎛ parenleftex ⎜ parenleftbt ⎝ parenrighttp ⎞ parenrightex ⎟ parenrightbt ⎠
    bracketlefttp ⎡ bracketleftex ⎢ bracketleftbt ⎣ bracketrighttp ⎤ bracketrightex ⎥
    bracketrightbt ⎦ bracelefttp ⎧ braceleftmid ⎨ braceleftbt ⎩ braceex ⎪ bracerighttp ⎫
    bracerightmid ⎬ bracerightbt ⎭ arrowvertex ⏐ registerserif ® registersans ® copyrightserif ©
    copyrightsans © trademarkserif ™ trademarksans ™"""

Range = tuple[int, int, list[int]]  # The first code, the last, and what the first stands for.


def literal(lines: Iterable[str]) -> str:
    return "\n".join(f'  "{line}"' for line in lines)


def pieces(text: str) -> list[str]:
    return [text[at : at + 96] for at in range(0, len(text), 96)]


def glyph_list(name: str) -> dict[str, str]:
    lines = (SHARE / "aglfn" / name).read_text().splitlines()
    rows = (line.split(";") for line in lines if line and not line.startswith("#"))
    return {name: "".join(chr(int(code, 16)) for code in codes.split()) for name, codes in rows}


def glyph_names() -> dict[str, str]:
    words = TEX_NAMES.split()
    return glyph_list("glyphlist.txt") | dict(zip(words[::2], words[1::2], strict=True))


def name_table(table: str, names: dict[str, str]) -> str:
    rows = (f"{name}={''.join(f'{ord(c):04X}' for c in names[name])};" for name in sorted(names))
    return f"constexpr char {table}[] =\n{literal(pieces(';' + ''.join(rows)))};\n"


def metrics(font: str) -> Iterator[tuple[int, int, int]]:
    """Yields the code, the character and the width of each glyph."""
    names = glyph_list("zapfdingbats.txt") | glyph_names()
    text = (SHARE / f"matplotlib/mpl-data/fonts/pdfcorefonts/{font}.afm").read_text()
    for code, width, name in re.findall(r"^C (-?\d+) ; WX (\d+) ; N (\w+)", text, re.MULTILINE):
        yield int(code), ord(names[name]), int(width)


def array(element: str, name: str, values: Iterable[str]) -> str:
    body = textwrap.fill(", ".join(values), 100, initial_indent="  ", subsequent_indent="  ")
    return f"constexpr {element} {name}[] = {{\n{body}\n}};\n"


def encodings() -> Iterator[str]:
    def of_font(font: str) -> dict[int, int]:
        return {code: character for code, character, _ in metrics(font)}

    def of_codec(codec: str) -> dict[int, int]:
        decoded = {code: bytes([code]).decode(codec, "ignore") for code in range(32, 256)}
        return {code: ord(text) for code, text in decoded.items() if text and code != 127}

    tables = {
        "standard": of_font("Times-Roman"),
        "symbol": of_font("Symbol"),
        "dingbats": of_font("ZapfDingbats"),
        "windows": dict.fromkeys(range(127, 160), ord("•")) | of_codec("cp1252"),
        "mac": of_codec("mac_roman") | {0xDB: ord("¤")},
    }
    for name, table in tables.items():
        yield array("char16_t", f"{name}_encoding", (str(table.get(c, 0)) for c in range(256)))


def widths() -> Iterator[str]:
    for font in FONTS.split():
        rows = sorted((character, width) for _, character, width in metrics(font))
        name = font.lower().replace("-", "_")
        yield array("Width", f"{name}_widths", (f"{{{c},{width}}}" for c, width in rows))


def sections(text: str, name: str, columns: int) -> Iterator[list[str]]:
    for body in re.findall(f"begin{name}(.*?)end{name}", text, re.DOTALL):
        words = body.split()
        yield from (words[at : at + columns] for at in range(0, len(words), columns))


def code_of(word: str) -> int:
    return int(word.strip("<>"), 16)


def target_of(word: str) -> list[int]:
    """A CID, or characters without their variation selectors."""
    if word.isdigit():
        return [int(word)]
    codes = [ord(c) for c in bytes.fromhex(word.strip("<>")).decode("utf-16-be")]
    return codes[:1] + [c for c in codes[1:] if c < 0xE0100 and not 0xFE00 <= c <= 0xFE0F]


def ranges(text: str) -> list[Range]:
    found: list[Range] = []
    for kind in ("cid", "bf"):
        for code, target in sections(text, f"{kind}char", 2):
            found.append((code_of(code), code_of(code), target_of(target)))
        for low, high, target in sections(text, f"{kind}range", 3):
            found.append((code_of(low), code_of(high), target_of(target)))
    return sorted(found)


def varints(numbers: Iterable[int]) -> bytes:
    packed = bytearray()
    for number in numbers:
        rest = number
        while rest > 127:
            packed.append(rest & 127 | 128)
            rest >>= 7
        packed.append(rest)
    return bytes(packed)


def numbers_of(text: str) -> Iterator[int]:
    """The code spaces and then the ranges, as `unpack` in cmap.cpp reads them."""
    spaces = list(sections(text, "codespacerange", 2))
    yield len(spaces)
    for first, last in spaces:
        yield from (len(first) // 2 - 1, code_of(first), code_of(last))
    code = value = 0
    for low, high, (*prefix, target) in ranges(text):
        step = target - value
        yield from (low - code, high - low, 2 * step if step >= 0 else -2 * step - 1)
        yield from (len(prefix), *prefix)
        code, value = low, target


def cmaps() -> Iterator[str]:
    names = {f"{name}-{mode}" for name in ENCODINGS.split() for mode in "HV"} | {"H", "V"}
    names |= {f"Adobe-{name}-UCS2" for name in COLLECTIONS.split()}
    for path in sorted(SHARE.glob("poppler/cMap/*/*")):
        if path.name in names:
            text = path.read_text("latin-1")
            parent = "".join(re.findall(r"/(\S+) usecmap", text))
            data = varints(numbers_of(text))
            packed = base64.b64encode(zlib.compress(data, 9)).decode().rstrip("=")
            collection = path.parent.name.removeprefix("Adobe-")
            yield f'{{"{path.name}", "{parent}", "{collection}", {len(data)},\n'
            yield literal(pieces(packed)) + "},\n"


def main() -> None:
    tables = [
        name_table("glyph_list", glyph_names()),
        name_table("dingbat_list", glyph_list("zapfdingbats.txt")),
        *encodings(),
        *widths(),
    ]
    (OUTPUT / "standard_tables.inc").write_text(HEADER + "".join(tables))
    (OUTPUT / "predefined_cmaps.inc").write_text(HEADER + "".join(cmaps()))


if __name__ == "__main__":
    main()
