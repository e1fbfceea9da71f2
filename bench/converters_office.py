"""converters_office.py PAGES FOLDER: writes reports, workbooks and decks from Markdown pages.

Debian has few office files, and those are small. It runs in an environment of its own, since
Debian has no python-pptx.
"""

import datetime
import itertools
import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import docx
import pptx
import xlsxwriter

FILES = 24  # Of each format.
SLIDES = 30  # The most in a deck.
BULLETS = 5  # The most on a slide.
TABLE_EVERY = 6  # Sections.
HEADER = ("Day", "Name", "Group", "Count", "Price", "Share")
NUMBER_FORMATS = ("yyyy-mm-dd", "General", "General", "General", "#,##0.00", "0.0%")

Row = tuple[datetime.date, str, str, int, float, float]


class Section(NamedTuple):
    level: int
    title: str
    paragraphs: list[str]  # An item of a list starts with "* ".


def sections_of(page: Path) -> list[Section]:
    """Its prose, without comments, code, HTML, tables and the targets of links."""
    source = re.sub(r"(?s)<!--.*?-->|```.*?```", "", page.read_text())
    source = re.sub(r"\[([^][]*)\](\[[^][]*\]|\([^()]*\))", r"\1", source)
    sections: list[Section] = []
    for block in re.split(r"\n\n+|\n *(?=\* )", source):
        words = " ".join(block.split())
        if heading := re.match("(#+) (.*)", words):
            sections.append(Section(len(heading[1]), heading[2].replace("`", ""), []))
        elif sections and words and words[0] not in "<|[":
            sections[-1].paragraphs.append(words)
    return sections


def rows_of(names: list[str], count: int, chance: random.Random) -> Iterator[Row]:
    for number in range(count):
        day = datetime.date(2020, 1, 1) + datetime.timedelta(number // 5)
        price, share = chance.randrange(100, 500_000) / 100, chance.randrange(1000) / 1000
        yield day, chance.choice(names), chance.choice(names[:8]), number % 97, price, share


def add_runs(paragraph: Any, words: str) -> None:
    """What stands in backticks is bold."""
    for number, stretch in enumerate(words.removeprefix("* ").split("`")):
        run = paragraph.add_run()
        run.text = stretch
        if number % 2 == 1:
            run.font.bold = True


def fill(table: Any, names: list[str], chance: random.Random) -> None:
    contents = [HEADER, *rows_of(names, len(table.rows) - 1, chance)]
    for row, values in zip(table.rows, contents, strict=True):
        for cell, value in zip(row.cells, values, strict=True):
            cell.text = str(value)


def write_report(path: Path, sections: list[Section], names: list[str]) -> None:
    chance, document = random.Random(path.name), docx.Document()
    for number, section in enumerate(sections, 1):
        document.add_heading(section.title, section.level)
        for words in section.paragraphs:
            style = "List Bullet" if words.startswith("* ") else None
            add_runs(document.add_paragraph(style=style), words)
        if number % TABLE_EVERY == 0:
            fill(document.add_table(8, len(HEADER), "Table Grid"), names, chance)
    document.save(str(path))


def write_deck(path: Path, sections: list[Section], names: list[str]) -> None:
    """Slides of a title and bullets, with the rest of the section in the notes; and of tables."""
    chance, deck = random.Random(path.name), pptx.Presentation()
    with_bullets, title_only = deck.slide_layouts[1], deck.slide_layouts[5]
    for number, section in enumerate(sections[:SLIDES], 1):
        has_table = number % TABLE_EVERY == 0
        slide = deck.slides.add_slide(title_only if has_table else with_bullets)
        slide.shapes.title.text = section.title
        if has_table:
            box = map(pptx.util.Inches, (0.5, 2, 9, 4))
            fill(slide.shapes.add_table(8, len(HEADER), *box).table, names, chance)
            continue
        body = slide.placeholders[1].text_frame
        for index, words in enumerate(section.paragraphs[:BULLETS]):
            add_runs(body.add_paragraph() if index else body.paragraphs[0], words)
        if notes := section.paragraphs[BULLETS:]:
            slide.notes_slide.notes_text_frame.text = "\n".join(notes)
    deck.save(str(path))


def write_workbook(path: Path, names: list[str]) -> None:
    """One to three sheets, of 20 to 2,000 rows."""
    chance = random.Random(path.name)
    with xlsxwriter.Workbook(str(path)) as book:
        formats = [book.add_format({"num_format": code}) for code in NUMBER_FORMATS]
        for _ in range(chance.randint(1, 3)):
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, HEADER, book.add_format({"bold": True}))
            count = round(20 * 100 ** chance.random())
            for row, values in enumerate(rows_of(names, count, chance), 1):
                for column, value in enumerate(values):
                    sheet.write(row, column, value, formats[column])


def main(pages: Path, folder: Path) -> None:
    long_enough = (page for page in sorted(pages.glob("*.md")) if page.stat().st_size > 10_000)
    for page in itertools.islice(long_enough, FILES):
        sections = sections_of(page)
        names = sorted(set(re.findall("[A-Za-z]{5,}", page.read_text())))
        write_report(folder / f"docx/{page.stem}.docx", sections, names)
        write_deck(folder / f"pptx/{page.stem}.pptx", sections, names)
        write_workbook(folder / f"xlsx/{page.stem}.xlsx", names)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
