"""converters_peer.py PEER FOLDER [SECONDS]: prints the Markdown of each file, as a peer gives it.

It runs in the peer's own environment. With SECONDS it stops after so much CPU time, and prints a
JSON line for each file that the peer could read. Each peer keeps its defaults, but for a cache,
OCR and threads.
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Convert = Callable[[Path], Any]  # It gives a string, but the peers have no types where mypy runs.


def load_kreuzberg() -> Convert:
    import kreuzberg

    # OCR and the layout model, which it would download, are off unless they are configured.
    config = kreuzberg.ExtractionConfig(
        output_format="markdown",
        use_cache=False,
        concurrency=kreuzberg.ConcurrencyConfig(max_threads=1),
    )
    return lambda path: kreuzberg.extract_file_sync(path, config=config).content


def load_markitdown() -> Convert:
    import markitdown

    converter = markitdown.MarkItDown(enable_plugins=False)
    return lambda path: converter.convert_local(path).markdown  # `convert` would fetch a URL.


def load_pymupdf4llm() -> Convert:
    import pymupdf4llm

    # Its layout model comes in the package.
    return lambda path: pymupdf4llm.to_markdown(str(path), use_ocr=False)


def load_trafilatura() -> Convert:
    import trafilatura

    return lambda path: trafilatura.extract(path.read_bytes(), output_format="markdown") or ""


LOADERS = {
    "kreuzberg": load_kreuzberg,
    "markitdown": load_markitdown,
    "pymupdf4llm": load_pymupdf4llm,
    "trafilatura": load_trafilatura,
}


def print_sample(convert: Convert, files: list[Path], seconds: float) -> None:
    records, sys.stdout = sys.stdout, sys.stderr  # A peer may print notices.
    deadline = time.process_time() + seconds
    for file in files:
        start = time.process_time()
        if start > deadline:
            break
        try:
            record = {"source": str(file), "markdown": convert(file)}
        except Exception as error:
            print(f"{file}: {error}", file=sys.stderr)
            continue
        print(json.dumps({**record, "seconds": time.process_time() - start}), file=records)


def main(peer: str, folder: str, seconds: str | None = None) -> None:
    convert = LOADERS[peer]()
    files = sorted(path for path in Path(folder).rglob("*") if path.is_file())
    if seconds is not None:
        return print_sample(convert, files, float(seconds))
    for file in files:
        sys.stdout.buffer.write(convert(file).encode(errors="replace"))


if __name__ == "__main__":
    main(*sys.argv[1:])
