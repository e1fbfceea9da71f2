"""One source, and the questions that it answers."""

from typing import Any, TypeAlias

from verbatim import _native
from verbatim._arguments import Names, count, names_list, optional_count, text_bytes
from verbatim._fields import with_fields_checked

Record: TypeAlias = dict[str, Any]


def checked_citation(citation: Record) -> Record:
    if not isinstance(citation, dict):
        raise TypeError(
            f"a citation is a dict, such as one item of cite(), not {type(citation).__name__}"
        )
    return citation


class Document:
    """A source that no longer changes, from `verbatim.open`, `Engine.open` or `Store.open`.

    Parsing waits for the first question, so that is what raises `Decline`. Threads may share a
    document; their questions take turns. `fields` chooses the fields of a record, such as
    ["span", "document.id"], and one that is left out is not computed.
    """

    __module__ = "verbatim"

    def __init__(self, native: _native.Document) -> None:
        self._native = native
        self._text: str | None = None

    def __repr__(self) -> str:
        return f"<verbatim.Document {self.name!r} ({self.format})>"

    @property
    def name(self) -> str:
        """The `source` of its records."""
        return self._native.name()

    @property
    def id(self) -> str:
        """The SHA-256 of the source bytes, after "sha256:"."""
        return self._native.id()

    @property
    def format(self) -> str:
        """The id of the plugin that reads it, which is "raw" if it is opaque."""
        return str(self.detect()["format"])

    @property
    def text(self) -> str:
        """The canonical text."""
        if self._text is None:
            self._text = self._native.text()
        return self._text

    @property
    def main_text(self) -> str:
        """The main content alone, without navigation or running heads. No range counts in it."""
        return self._native.main_text()

    @property
    def warnings(self) -> list[Record]:
        """Anything that may have cost text, each with its `code`, `message` and `span`."""
        return list(self.describe(fields="warnings").get("warnings", ()))

    def detect(self, *, explain: bool = False) -> Record:
        """What the source was found to be. `explain` adds the answer of every detector."""
        return self._native.detect(explain)

    def describe(self, *, source_map: bool = False, fields: Names | None = None) -> Record:
        """The descriptor. A decline is not raised: it is the record's `decline`."""
        return self._native.describe(source_map, names_list(fields))

    def observe(
        self,
        selector: str,
        argument: str | int | None = None,
        *,
        ignore_case: bool = False,
        regex: bool = False,
        main: bool = False,
        fields: Names | None = None,
    ) -> list[Record]:
        """The items of a selector, such as "heading", or "find" with a pattern, in source order.

        With `main`, only those in the main content.
        """
        if isinstance(argument, int):
            argument = str(argument)
        encoded = None if argument is None else text_bytes("the argument", argument)
        names = names_list(fields)
        items = self._native.observe(selector, encoded, ignore_case, regex, main, names)
        return with_fields_checked(items, names)

    def markdown(self, *, main: bool = False) -> str:
        """The document, or its main content, as Markdown. Any passage of it can be cited."""
        return self._native.markdown(main)

    def parts(self) -> list[Record]:
        """What a container holds, each part with its `name`, `span` and `byteLength`."""
        return self._native.parts()

    def part(self, name: str) -> bytes:
        """The bytes of one part, such as "word/document.xml"."""
        return self._native.part(text_bytes("the name", name))

    def cite(self, quote: str, *, max_errors: int = 0, partial_words: bool = False) -> list[Record]:
        """A citation for each occurrence at the best level that matches; none if it is absent."""
        return self._native.cite_quote(
            text_bytes("the quote", quote), count("max_errors", max_errors), partial_words
        )

    def cite_range(self, start: int, end: int) -> Record | None:
        """The citation of `text[start:end]`, or None if that is only white space."""
        return self._native.cite_range(count("start", start), count("end", end))

    def resolve(self, citation: Record, *, max_errors: int | None = None) -> Record:
        """The citation as it stands in this document, which may be another version of its own."""
        return self._native.resolve(
            checked_citation(citation), optional_count("max_errors", max_errors)
        )

    def chunks(
        self,
        max_chars: int = 1500,
        *,
        overlap: int = 0,
        main: bool = False,
        markdown: bool = False,
        fields: Names | None = None,
    ) -> list[Record]:
        """The text in pieces for retrieval, each with its `range`, `span` and `headings`.

        `main` keeps only the main content, and `markdown` gives each chunk a field of that name.
        """
        size, repeated = count("max_chars", max_chars, least=1), count("overlap", overlap)
        names = names_list(fields)
        return with_fields_checked(
            self._native.chunks(size, repeated, main, markdown, names), names
        )


def diff(old: Document, new: Document) -> list[Record]:
    """What changed in the text, word by word. Markup and white space do not count.

    Each record has `change` ("added", "removed" or "replaced"), and `old` and `new` with their
    `text`, `range` and `span`.
    """
    return old._native.diff(new._native)
