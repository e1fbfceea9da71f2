"""Chunks and hits as text with flat metadata, which is all that vector stores take."""

import logging
import os
import uuid
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias
from urllib.parse import quote

from verbatim._arguments import Names, count
from verbatim._document import Record
from verbatim._errors import Decline
from verbatim._store import Store

Metadata: TypeAlias = dict[str, str | int | float]

# Chosen at random, once. Another would give every passage in a user's vector store a new id.
_ID_NAMESPACE = uuid.UUID("2e4f32b6-effc-41ec-adef-bbc2faae7013")


class Passage(NamedTuple):
    id: str
    text: str
    metadata: Metadata


def _id_of(name: str, source_id: str, start: int, end: int) -> str:
    """A UUID, as Qdrant and others demand. The id of a chunk is none, and equal files share it."""
    key = f"{source_id}@{start}-{end} {quote(os.fsencode(name))}"
    return str(uuid.uuid5(_ID_NAMESPACE, key))


def _flattened(record: Record, place: Record, format: str, warnings: list[Record]) -> Passage:
    """`store.open(source_id, format=format).cite_range(start, end)` cites all of the text."""
    start, end = place["range"]["start"], place["range"]["end"]
    metadata = {
        "id": record["id"],
        # A name need not be UTF-8, and a vector store takes nothing else.
        "source": os.fsencode(record["source"]).decode(errors="replace"),
        # LlamaIndex would overwrite a `document_id` with its own.
        "source_id": record["documentId"],
        "format": format,
        "start": start,
        "end": end,
        "byte_start": place["span"]["start"],
        "byte_end": place["span"]["end"],
        "title": record.get("title"),
        "headings": " > ".join(record["headings"]),
        "page": record.get("page"),
        "place": record.get("place"),
        "hidden": record.get("hidden"),
        "recognized": record.get("recognized"),
        "confidence": record.get("confidence"),
        "table_header": record.get("tableHeader"),
        "score": record.get("score"),
        "warnings": ", ".join(sorted({warning["code"] for warning in warnings})),
    }
    return Passage(
        _id_of(record["source"], record["documentId"], start, end),
        place["text"],
        {name: value for name, value in metadata.items() if value not in (None, "")},
    )


def stored_chunks(
    store: Store,
    max_chars: int,
    overlap: int,
    main: bool,
    include: Names | None,
    exclude: Names | None,
) -> Iterator[Passage]:
    """A document that is declined, such as one with a password, is logged and passed over."""
    for document in store.documents(include=include, exclude=exclude):
        try:
            chunks = document.chunks(max_chars, overlap=overlap, main=main)
        except Decline as decline:
            logging.getLogger("verbatim").warning("left out: %s", decline)
            continue
        format, warnings = document.format, document.warnings
        yield from (_flattened(chunk, chunk, format, warnings) for chunk in chunks)


def answers(
    store: Store, question: str, k: int, main: bool, include: Names | None, exclude: Names | None
) -> list[Passage]:
    top = count("k", k, least=1)
    hits = store.search(question, any=True, top=top, main=main, include=include, exclude=exclude)
    return [_flattened(hit, hit["passage"], hit["format"], hit.get("warnings", [])) for hit in hits]
