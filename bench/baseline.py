"""The archive that one would write in Python: views from html.parser, kept in SQLite.

baseline.py build STORE FOLDER [--views-only]
baseline.py ask STORE QUESTION NAME
"""

import hashlib
import json
import sqlite3
import sys
import zlib
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
SOUGHT = "the"


class Views(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text: list[str] = []
        self.headings: list[str] = []
        self.links: list[str] = []
        self.scripts: list[str] = []
        self.elements: list[tuple[str, int, int]] = []  # The name, line and column of each.
        self.heading_start = 0
        self.hidden = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.elements.append((tag, *self.getpos()))
        if tag in HEADINGS:
            self.heading_start = len(self.text)
        elif tag == "a" and "href" in (values := dict(attrs)):
            self.links.append(values["href"] or "")
        elif tag in ("script", "style", "title"):
            self.hidden = tag
            if tag != "title":
                self.scripts.append("")

    def handle_endtag(self, tag: str) -> None:
        self.hidden = ""
        if tag in HEADINGS:
            self.headings.append(" ".join("".join(self.text[self.heading_start :]).split()))

    def handle_data(self, data: str) -> None:
        if not self.hidden:
            self.text.append(data)
        elif self.hidden != "title":
            self.scripts[-1] += data


def build(store: str, folder: str, keeps_sources: bool) -> None:
    database = sqlite3.connect(store)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("CREATE TABLE pages(name TEXT PRIMARY KEY, hash, views, source)")
    for path in sorted(Path(folder).rglob("*.html")):
        source = path.read_bytes()
        views = Views()
        views.feed(source.decode())
        views.close()
        kept = {name: getattr(views, name) for name in ("headings", "links", "scripts", "elements")}
        kept["text"] = " ".join("".join(views.text).split())
        digest = hashlib.sha256(source).hexdigest()
        packed = zlib.compress(source, 1) if keeps_sources else None
        database.execute(
            "INSERT INTO pages VALUES (?, ?, ?, ?)", (str(path), digest, json.dumps(kept), packed)
        )
    database.commit()
    database.close()


def ask(store: str, question: str, name: str) -> Any:
    """The answer, or None if this archive cannot give it."""
    database = sqlite3.connect(store)
    row = database.execute("SELECT views, source FROM pages WHERE name = ?", (name,)).fetchone()
    database.close()
    if question == "original":
        return row[1] and hashlib.sha256(zlib.decompress(row[1])).hexdigest()
    views = json.loads(row[0])
    if question == "element-span" and row[1]:
        return title_span(zlib.decompress(row[1]), views["elements"])
    answers = {
        "heading": views["headings"][:1],
        "link": views["links"][:1],
        "scripts": views["scripts"],
        "find": views["text"].count(SOUGHT),
        "element-count": len(views["elements"]),
    }
    return answers.get(question)


def title_span(source: bytes, elements: list[tuple[str, int, int]]) -> list[int]:
    """html.parser gives a line and a column in characters; the source turns them into bytes."""
    line, column = next((line, column) for tag, line, column in elements if tag == "title")
    lines = source.split(b"\n")
    start = sum(len(earlier) + 1 for earlier in lines[: line - 1])
    start += len(lines[line - 1].decode()[:column].encode())
    return [start, source.index(b"</title>", start) + len(b"</title>")]


if __name__ == "__main__":
    if sys.argv[1] == "build":
        build(sys.argv[2], sys.argv[3], "--views-only" not in sys.argv)
    else:
        print(json.dumps(ask(*sys.argv[2:5])))
