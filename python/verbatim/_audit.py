"""Checks every quote in an answer against its sources."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from verbatim import _native
from verbatim._arguments import text_bytes
from verbatim._document import Document, Record
from verbatim._store import Store


@dataclass(frozen=True)
class Audit:
    """What `audit` found. It is true only if every quote is `quoted`."""

    __module__ = "verbatim"

    verdicts: list[Record]
    """A record for each quote, with its `verdict`: "quoted", "altered" or "not-found"."""
    report: str = field(repr=False)
    """A self-contained web page that shows the answer with those verdicts."""

    def __bool__(self) -> bool:
        return all(record["verdict"] == "quoted" for record in self.verdicts)


def audit(
    answer: str, sources: Document | Store | Iterable[Document | Store], *, lines: bool = False
) -> Audit:
    """Checks the block quotes of an answer, and each three or more words in quote marks.

    With `lines`, each line is a quote. A store is searched through its index.
    """
    quotes = _native.Audit(text_bytes("the answer", answer), lines)
    for source in [sources] if isinstance(sources, Document | Store) else sources:
        if isinstance(source, Store):
            source._look_for(quotes)
        elif isinstance(source, Document):
            quotes.look_in(source._native)
        else:
            raise TypeError(f"a source is a Document or a Store, not {type(source).__name__}")
    return Audit(quotes.verdicts(), quotes.report())
